#include "calc/names.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

/* FNV-1a. */
static size_t hash(const char *text, size_t length)
{
    uint32_t sum = 2166136261U;
    for (size_t i = 0; i < length; i++)
        sum = (sum ^ (unsigned char)text[i]) * 16777619U;
    return sum;
}

/* The slot that holds the name, or else the free one where it belongs. */
static struct calc_name *slot_for(const struct calc_names *names, const char *text, size_t length)
{
    for (size_t at = hash(text, length);; at++) {
        struct calc_name *slot = &names->slots[at & (names->capacity - 1)];
        if (!slot->text || (slot->length == length && memcmp(slot->text, text, length) == 0))
            return slot;
    }
}

struct calc_name *calc_names_find(const struct calc_names *names, const char *text, size_t length)
{
    struct calc_name *slot = names->count > 0 ? slot_for(names, text, length) : NULL;
    return slot && slot->text ? slot : NULL;
}

static bool grow(struct calc_names *names)
{
    struct calc_names larger = {.count = names->count};
    larger.capacity = names->capacity ? 2 * names->capacity : FIRST_CAPACITY;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < names->capacity; i++)
        if (names->slots[i].text)
            *slot_for(&larger, names->slots[i].text, names->slots[i].length) = names->slots[i];
    free(names->slots);
    *names = larger;
    return true;
}

struct calc_name *calc_names_add(struct calc_names *names, const char *text, size_t length)
{
    if (2 * names->count >= names->capacity && !grow(names))
        return NULL;
    struct calc_name *slot = slot_for(names, text, length);
    *slot = (struct calc_name){.text = text, .length = length};
    names->count++;
    return slot;
}

void calc_names_free(struct calc_names *names)
{
    free(names->slots);
    *names = (struct calc_names){0};
}
