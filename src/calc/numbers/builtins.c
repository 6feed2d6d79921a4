#include "calc/numbers/builtins.h"

#include "base/array.h"
#include "base/error.h"
#include "calc/numbers/operations.h"

#define OPERATOR(name, summary, compute, binding)       \
    {                                                   \
        name, "a b", summary, compute, 2, 0, binding, 0 \
    }
#define COMPARISON(name, summary, orders)                                                         \
    {                                                                                             \
        name, "a b", summary, calc_comparison, 2, CALC_GIVES_TRUTH, CALC_BINDS_COMPARISON, orders \
    }
#define FUNCTION(name, operands, summary, arity, compute, traits)              \
    {                                                                          \
        name, operands, summary, compute, arity, traits, CALC_BINDS_NOTHING, 0 \
    }

enum { ON_INTEGERS = CALC_TAKES_INTEGERS | CALC_GIVES_INTEGER };

const struct calc_builtin calc_builtins[] = {
    [CALC_ADD] = OPERATOR("+", "the sum", calc_add, CALC_BINDS_SUM),
    [CALC_SUBTRACT] = OPERATOR("-", "a minus b", calc_subtract, CALC_BINDS_SUM),
    [CALC_MULTIPLY] = OPERATOR("*", "the product", calc_multiply, CALC_BINDS_PRODUCT),
    [CALC_DIVIDE] = OPERATOR("/", "a divided by b; on two integers it truncates, unless exact",
                             calc_divide, CALC_BINDS_PRODUCT),
    [CALC_REMAINDER] =
        OPERATOR("%", "the remainder, with the sign of a", calc_remainder, CALC_BINDS_PRODUCT),
    [CALC_POWER] = OPERATOR("^", "a to the power b", calc_power, CALC_BINDS_POWER),
    [CALC_UNEQUAL] = COMPARISON("!=", "1 if a differs from b, else 0", CALC_LESS | CALC_GREATER),
    [CALC_IF] =
        FUNCTION("if", "c a b", "a if c is not 0, else b; only one is worked out", 3, NULL, 0),
    [CALC_AND] = {"and", "a b", "1 if neither is 0; b is worked out only if needed", NULL, 2,
                  CALC_GIVES_TRUTH, CALC_BINDS_AND, 0},
    [CALC_OR] = {"or", "a b", "1 unless both are 0; b is worked out only if needed", NULL, 2,
                 CALC_GIVES_TRUTH, CALC_BINDS_OR, 0},
    [CALC_NOT] = {"not", "a", "1 if a is 0, else 0", calc_comparison, 1, CALC_GIVES_TRUTH,
                  CALC_BINDS_NOT, CALC_EQUAL},
    [CALC_NEGATE] = {"neg", "a", "a with the other sign", calc_negate, 1, 0, CALC_BINDS_SIGN, 0},
    COMPARISON("=", "1 if a equals b, else 0", CALC_EQUAL),
    COMPARISON("<", "1 if a is less than b, else 0", CALC_LESS),
    COMPARISON("<=", "1 if a is at most b, else 0", CALC_LESS | CALC_EQUAL),
    COMPARISON(">", "1 if a is greater than b, else 0", CALC_GREATER),
    COMPARISON(">=", "1 if a is at least b, else 0", CALC_GREATER | CALC_EQUAL),
    FUNCTION("abs", "a", "a without its sign", 1, calc_abs, 0),
    FUNCTION("min", "a b", "the smaller", 2, calc_min, 0),
    FUNCTION("max", "a b", "the larger", 2, calc_max, 0),
    FUNCTION("floor", "a", "the integer at or below a", 1, calc_floor, CALC_GIVES_INTEGER),
    FUNCTION("ceil", "a", "the integer at or above a", 1, calc_ceil, CALC_GIVES_INTEGER),
    FUNCTION("round", "a", "the nearest integer; a half goes away from 0", 1, calc_round,
             CALC_GIVES_INTEGER),
    FUNCTION("gcd", "m n", "the greatest common divisor", 2, calc_gcd, ON_INTEGERS),
    FUNCTION("lcm", "m n", "the least common multiple", 2, calc_lcm, ON_INTEGERS),
    FUNCTION("isqrt", "n", "the square root, rounded down", 1, calc_isqrt, ON_INTEGERS),
    FUNCTION("fact", "n", "the factorial", 1, calc_fact, ON_INTEGERS),
    FUNCTION("choose", "n k", "the ways to pick k of n things", 2, calc_choose, ON_INTEGERS),
    FUNCTION("powmod", "n e m", "n to the power e, modulo m", 3, calc_powmod, ON_INTEGERS),
    FUNCTION("isprime", "n", "1 if n is prime, else 0", 1, calc_isprime,
             CALC_TAKES_INTEGERS | CALC_GIVES_TRUTH),
    FUNCTION("sqrt", "x", "the square root", 1, calc_sqrt, 0),
    FUNCTION("exp", "x", "e to the power x", 1, calc_exp, 0),
    FUNCTION("ln", "x", "the natural logarithm", 1, calc_ln, 0),
    FUNCTION("sin", "x", "the sine of x radians", 1, calc_sin, 0),
    FUNCTION("cos", "x", "the cosine of x radians", 1, calc_cos, 0),
    FUNCTION("tan", "x", "the tangent of x radians", 1, calc_tan, 0),
    FUNCTION("atan", "x", "the angle, in radians, whose tangent is x", 1, calc_atan, 0),
    FUNCTION("pi", "", "a circle's circumference over its diameter", 0, calc_pi, 0),
    {0},
};

const struct calc_builtin *calc_builtin_find(const char *name, size_t length)
{
    for (const struct calc_builtin *builtin = calc_builtins; builtin->name; builtin++) {
        size_t same = 0;
        while (same < length && name[same] && name[same] == builtin->name[same])
            same++;
        if (same == length && !builtin->name[same])
            return builtin;
    }
    return NULL;
}

const char *ponder_calc_builtin(size_t index)
{
    return index < COUNT_OF(calc_builtins) ? calc_builtins[index].name : NULL;
}

static ponder_status prepare(struct calc_operation *operation, const calc_value *operands,
                             struct calc_view *views)
{
    const struct calc_builtin *builtin = operation->builtin;
    size_t bits = 0;
    for (unsigned i = 0; i < CALC_MAX_OPERANDS; i++) {
        calc_value value = i < builtin->arity ? operands[i] : 0;
        operation->operands[i] = calc_view(value, &views[i]);
        operation->marks |= calc_marks(value);
        bits += calc_size(operation->operands[i]);
        if ((builtin->traits & CALC_TAKES_INTEGERS) && !calc_is_whole(operation->operands[i]))
            return calc_needs(operation, builtin->arity == 1 ? "an integer" : "integers");
    }
    if (builtin->traits & CALC_GIVES_INTEGER)
        operation->marks &= CALC_ROUNDED;
    return calc_reserve(operation->heap, bits);
}

static ponder_status compute(struct calc_operation *operation, struct calc_cell *cell)
{
    operation->result = cell->number;
    ponder_status status = operation->builtin->compute(operation);
    if (!status && (operation->marks & CALC_ROUNDED))
        status = calc_trim(operation);
    cell->marks = operation->marks;
    return status;
}

ponder_status calc_apply(struct calc_heap *heap, const struct calc_builtin *builtin,
                         const calc_value *operands, calc_value *result)
{
    struct calc_view views[CALC_MAX_OPERANDS];
    struct calc_operation operation = {.heap = heap, .builtin = builtin};
    ponder_status status = prepare(&operation, operands, views);
    if (status)
        return status;
    struct calc_cell *cell = calc_cell_new(heap);
    if (!cell)
        return fail_memory(heap->error);
    status = compute(&operation, cell);
    if (!status)
        return calc_settle(heap, cell, result);
    calc_cell_free(heap, cell);
    return status;
}

ponder_status calc_compare(struct calc_heap *heap, calc_value left, calc_value right,
                           enum calc_order *order)
{
    struct calc_view views[2];
    mpq_srcptr a = calc_view(left, &views[0]);
    mpq_srcptr b = calc_view(right, &views[1]);
    ponder_status status = calc_reserve(heap, calc_size(a) + calc_size(b));
    if (!status)
        *order = calc_order_of(a, b);
    return status;
}
