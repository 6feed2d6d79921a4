#include "base/options.h"

#include "base/error.h"

#include <string.h>

/* Far above any real struct: a larger size is a field that was never set. */
enum { PLAUSIBLE_SIZE = 4096 };

static size_t declared_size(const void *theirs)
{
    size_t size = 0;
    memcpy(&size, theirs, sizeof size);
    return size;
}

/* Copies the fields that both structs have, after the size. */
static void copy_shared(void *to, const void *from, size_t size, size_t other_size)
{
    size_t shared = size < other_size ? size : other_size;
    if (shared > sizeof(size_t))
        memcpy((char *)to + sizeof(size_t), (const char *)from + sizeof(size_t),
               shared - sizeof(size_t));
}

ponder_status options_read(void *ours, size_t size, const void *theirs, ponder_error *error)
{
    memset(ours, 0, size);
    memcpy(ours, &size, sizeof size);
    if (!theirs)
        return PONDER_OK;
    size_t their_size = declared_size(theirs);
    if (their_size < sizeof(size_t) || their_size > PLAUSIBLE_SIZE)
        return fail(error, PONDER_INVALID, "set the options' size field to their sizeof");
    for (size_t at = size; at < their_size; at++)
        if (((const char *)theirs)[at] != 0)
            return fail(error, PONDER_INVALID, "these options need a later Ponder than %s",
                        PONDER_VERSION);
    copy_shared(ours, theirs, size, their_size);
    return PONDER_OK;
}

void options_write(void *theirs, const void *ours, size_t size)
{
    copy_shared(theirs, ours, size, declared_size(theirs));
}
