/* Fixed and growing arrays. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <ponder/ponder.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes room for `needed` items. `address` is the address of the array's pointer, which starts as
 * NULL and is released with free(). On failure the array stays as it was. */
PONDER_MUST_CHECK bool array_reserve(void *address, size_t *capacity, size_t needed,
                                     size_t item_size);

#endif
