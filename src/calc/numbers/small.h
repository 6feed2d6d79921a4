/* Arithmetic on the words of small integers. Each function returns false, and leaves the work to
 * calc_apply(), if an operand is not small, if the result would not be, or if it is an error. */
#ifndef CALC_SMALL_H
#define CALC_SMALL_H

#include "calc/numbers/value.h"

typedef bool calc_small_operation(calc_value left, calc_value right, calc_value *result);

static inline bool calc_both_small(calc_value left, calc_value right)
{
    return calc_is_small(left | right);
}

static inline bool calc_small_add(calc_value left, calc_value right, calc_value *result)
{
    return calc_both_small(left, right) && !__builtin_add_overflow(left, right, result);
}

static inline bool calc_small_subtract(calc_value left, calc_value right, calc_value *result)
{
    return calc_both_small(left, right) && !__builtin_sub_overflow(left, right, result);
}

static inline bool calc_small_multiply(calc_value left, calc_value right, calc_value *result)
{
    return calc_both_small(left, right) && !__builtin_mul_overflow(left, right / 2, result);
}

/* It truncates. A divisor of -1 could take the least small integer out of range. */
static inline bool calc_small_divide(calc_value left, calc_value right, calc_value *result)
{
    if (!calc_both_small(left, right) || right == 0 || right == calc_small(-1))
        return false;
    *result = calc_small(left / right);
    return true;
}

static inline bool calc_small_remainder(calc_value left, calc_value right, calc_value *result)
{
    if (!calc_both_small(left, right) || right == 0)
        return false;
    *result = left % right;
    return true;
}

#endif
