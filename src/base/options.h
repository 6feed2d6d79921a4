/* Public structs that can grow. Each begins with `size_t size`, which the caller sets to its own
 * sizeof. New fields go at the end, and zero in any field means its default. */
#ifndef BASE_OPTIONS_H
#define BASE_OPTIONS_H

#include <ponder/ponder.h>

/* Copies the caller's struct (NULL for all defaults) into the library's, which has `size` bytes.
 * Refuses one whose size is not set, or that sets a field which this release doesn't know. */
PONDER_MUST_CHECK ponder_status options_read(void *ours, size_t size, const void *theirs,
                                             ponder_error *error);

/* The other way, for results: fills as much as the caller's `size` field has room for. */
void options_write(void *theirs, const void *ours, size_t size);

#endif
