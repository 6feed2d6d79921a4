/* The words of the command line, and what a shell may have done to them. */
#include "calc/session.h"

#include "common/input.h"
#include "common/report.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* A script that starts "#!/usr/bin/ponder calc" comes as a path in place of an expression. */
static bool is_script(const char *word)
{
    struct stat facts;
    if (!strchr(word, '/') || stat(word, &facts) != 0 || !S_ISREG(facts.st_mode))
        return false;
    char start[sizeof "#!"] = "";
    FILE *file = fopen(word, "re");
    if (!file)
        return false;
    bool found = fgets(start, sizeof start, file) && strcmp(start, "#!") == 0;
    fclose(file);
    return found;
}

static bool is_file_name(const char *word)
{
    struct stat facts;
    return word[strspn(word, "./")] != '\0' && lstat(word, &facts) == 0;
}

static size_t files_here(void)
{
    glob_t found = {0};
    size_t count = glob("*", GLOB_NOSORT, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void explain_file_names(char *const *words, size_t count)
{
    const char *first = NULL;
    size_t files = 0;
    for (size_t i = 0; i < count; i++)
        if (is_file_name(words[i]) && files++ == 0)
            first = words[i];
    if (first && count > files && files >= files_here())
        report_notice("the shell has expanded a * into file names, such as '%s': write '*' or \\*, "
                      "or quote the whole expression",
                      first);
    else if (first)
        report_notice("'%s' is a file name: to run the file use -f, and if the shell has expanded "
                      "a *, quote the expression",
                      first);
}

void session_run_words(struct session *session, char *const *words, size_t count)
{
    if (is_script(*words)) {
        session_run_input(session, input_open_file(*words++));
        count--;
    }
    bool failed_before = session->failed;
    session->failed = false;
    session_run_input(session, input_open_words(words, count));
    if (session->failed && count > 0 && **words != ':') /* a command may well name a file */
        explain_file_names(words, count);
    session->failed |= failed_before;
}
