/* A hash table of names, with open addressing. It starts as {0}, and borrows each name's text. */
#ifndef CALC_NAMES_H
#define CALC_NAMES_H

#include <stddef.h>

struct calc_name {
    const char *text; /* NULL in a free slot */
    size_t length;
    union {
        struct calc_definition *definition;
        size_t parameter;
    };
};

struct calc_names {
    struct calc_name *slots;
    size_t count, capacity; /* the capacity is a power of two, and at most half is used */
};

/* NULL if the name is not there. */
struct calc_name *calc_names_find(const struct calc_names *names, const char *text, size_t length);

/* Adds a name that is not there yet. NULL without memory. */
struct calc_name *calc_names_add(struct calc_names *names, const char *text, size_t length);

void calc_names_free(struct calc_names *names);

#endif
