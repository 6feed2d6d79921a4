/* Stands in for libFuzzer in `make test`: gives a target each file of one folder. */
#include "fuzz/fuzz.h"
#include "support/files.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void replay(const char *path)
{
    printf("%s\n", path);
    fflush(stdout);
    size_t size = 0;
    char *content = read_file(path, &size);
    /* Without the terminator, so that a sanitizer sees a read past the end. */
    uint8_t *exact = malloc(size ? size : 1);
    assert(content && exact);
    LLVMFuzzerTestOneInput(memcpy(exact, content, size), size);
    free(exact);
    free(content);
}

int main(int argc, char **argv)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/*", argc == 2 ? argv[1] : ".");
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) {
        fprintf(stderr, "no inputs match %s\n", pattern);
        return 1;
    }
    for (size_t i = 0; i < found.gl_pathc; i++)
        replay(found.gl_pathv[i]);
    globfree(&found);
    return 0;
}
