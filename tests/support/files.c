#include "support/files.h"

#include "base/buffer.h"

#include <limits.h>
#include <stdio.h>

char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    struct buffer content = {0};
    char piece[BUFSIZ];
    size_t count = 0;
    do {
        count = fread(piece, 1, sizeof piece, file);
        buffer_add(&content, piece, count);
    } while (count == sizeof piece);
    if (ferror(file) || content.failed)
        buffer_free(&content);
    fclose(file);
    if (size)
        *size = content.length;
    return content.data;
}

static char *read_under(const char *folder, const char *name, size_t *size)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return read_file(path, size);
}

char *read_project_file(const char *name, size_t *size)
{
    return read_under(PONDER_ROOT, name, size);
}

char *read_shared_file(const char *name, size_t *size)
{
    char *content = read_under(PONDER_ROOT "/../shared", name, size);
    if (!content)
        fprintf(stderr, "skipped: ../shared/%s is not there\n", name);
    return content;
}
