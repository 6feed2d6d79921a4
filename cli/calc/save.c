/* Writing the definitions to a file, so that a failure leaves the old file whole. */
#include "calc/session.h"

#include "common/output.h"
#include "common/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_signature(const char *path)
{
    char start[sizeof PONDER_CALC_SIGNATURE] = "";
    FILE *file = fopen(path, "re");
    bool found =
        file && fgets(start, sizeof start, file) && strcmp(start, PONDER_CALC_SIGNATURE) == 0;
    if (file)
        fclose(file);
    return found;
}

/* These return 0 or an errno. */

static int write_file(const char *path, const char *mode, const char *text)
{
    FILE *file = fopen(path, mode);
    if (!file)
        return errno;
    int cause = fputs(text, file) < 0 || fflush(file) != 0 ? errno : 0;
    if (!cause && fsync(fileno(file)) != 0 && errno != EINVAL) /* a device may not know how */
        cause = errno;
    return fclose(file) != 0 && !cause ? errno : cause;
}

/* `old` describes the file that is there, or is NULL. A link stays a link. */
static int replace_file(const char *path, const struct stat *old, const char *text)
{
    char *target = old ? realpath(path, NULL) : must(strdup(path));
    if (!target)
        return errno;
    char *draft = formatted("%s.%ld.tmp", target, (long)getpid());
    int cause = old && access(target, W_OK) != 0 ? errno : write_file(draft, "wxe", text);
    if (!cause && ((old && chmod(draft, old->st_mode) != 0) || rename(draft, target) != 0))
        cause = errno;
    if (cause && cause != EEXIST)
        unlink(draft);
    free(draft);
    free(target);
    return cause;
}

static bool store(const char *path, const char *text, bool force)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    bool special = exists && !S_ISREG(old.st_mode);
    if (exists && !special && !force && old.st_size > 0 && !has_signature(path)) {
        report_error("'%s' was not written by :save, so it is kept; :save! replaces it", path);
        return false;
    }
    output_flush(); /* the file may be standard output */
    int cause =
        special ? write_file(path, "we", text) : replace_file(path, exists ? &old : NULL, text);
    if (cause)
        report_error("cannot write '%s': %s", path, strerror(cause));
    return !cause;
}

bool session_save(struct session *session, const char *path, bool force)
{
    const char *text = NULL;
    ponder_error error;
    if (ponder_calc_save(session->calc, false, &text, &error) == PONDER_OK)
        return store(path, text, force);
    report_error("cannot write '%s': %s", path, error.message);
    return false;
}
