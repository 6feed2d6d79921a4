/* Large zeroed tables. Where the system allows, a page costs nothing until it is touched. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stddef.h>

/* `size` zero bytes, aligned to at least a cache line, or NULL. */
void *pages_alloc(size_t size);

/* Asks for huge pages from now on. They make random access much faster, but the first touch of
 * each clears 2 MB, so they don't suit a table of which little will be used. */
void pages_make_huge(void *pages, size_t size);

/* `size` is what was allocated. NULL is allowed. */
void pages_free(void *pages, size_t size);

#endif
