#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

bool array_reserve(void *address, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return true;
    if (needed > SIZE_MAX / 4 / item_size)
        return false;
    size_t grown = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    if (grown < needed)
        grown = needed;
    void *items = NULL;
    memcpy(&items, address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items)
        return false;
    memcpy(address, &items, sizeof items);
    *capacity = grown;
    return true;
}
