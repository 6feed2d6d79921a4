/* From the spelling of a number to its value. */
#ifndef CALC_LITERAL_H
#define CALC_LITERAL_H

#include "calc/numbers/value.h"

struct calc_literal {
    const char *text; /* after any '#', '~' and sign */
    size_t length;
    bool negative;
    bool rounded;
};

/* The caller owns the value. An error has no place. */
ponder_status calc_literal_read(struct calc_heap *heap, const struct calc_literal *literal,
                                calc_value *value);

#endif
