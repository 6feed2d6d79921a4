/* What each built-in computes, on GMP's fractions. calc_apply() has reserved memory for a result as
 * large as the operands; one that may be larger reserves its own. */
#ifndef CALC_OPERATIONS_H
#define CALC_OPERATIONS_H

#include "calc/numbers/builtins.h"

struct calc_operation {
    struct calc_heap *heap;
    const struct calc_builtin *builtin;
    mpq_srcptr operands[CALC_MAX_OPERANDS]; /* 0 past the arity */
    mpq_ptr result;                         /* its denominator starts as 1 */
    unsigned marks;                         /* of the result; they start as the operands' */
};

typedef ponder_status calc_computation(struct calc_operation *operation);

/* arithmetic.c */
calc_computation calc_add, calc_subtract, calc_multiply, calc_divide, calc_remainder, calc_power;
calc_computation calc_comparison, calc_negate, calc_abs, calc_min, calc_max;
calc_computation calc_floor, calc_ceil, calc_round;
enum calc_order calc_order_of(mpq_srcptr left, mpq_srcptr right);
ponder_status calc_division_by_zero(struct calc_operation *operation);
/* The error "'NAME' needs WHAT". */
ponder_status calc_needs(struct calc_operation *operation, const char *what);

/* integers.c */
calc_computation calc_gcd, calc_lcm, calc_isqrt, calc_fact, calc_choose, calc_powmod, calc_isprime;

/* real.c */
calc_computation calc_sqrt, calc_exp, calc_ln, calc_sin, calc_cos, calc_tan, calc_atan, calc_pi;
calc_computation calc_real_power;
/* Cuts a rounded result to the working precision, so that a long calculation does not swell. */
calc_computation calc_trim;
/* Frees the constants that MPFR keeps for this thread. */
void calc_real_free(void);

#endif
