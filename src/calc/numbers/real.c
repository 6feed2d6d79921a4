/* Functions whose results are rounded. MPFR works them out at the heap's precision, and they come
 * back as fractions, so that all other code knows one kind of number. */
#include "calc/numbers/operations.h"

#include "base/error.h"

#include <mpfr.h>

enum {
    SERIES_FACTOR = 32,       /* MPFR's series hold about this many numbers of the precision */
    MAX_ANGLE_BITS = 1 << 20, /* reducing an angle takes as many bits of pi */
    SPARE_GUARD_BITS = 96     /* the part of the guard that reducing a rounded angle may use up */
};

typedef int real_function(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

/* An operand gets as many more bits as it has itself, so that neither sin 1e100 nor the logarithm
 * of a number very near 1 loses any digits. */
static void load(mpfr_ptr real, const struct calc_operation *operation, int index)
{
    size_t bits = operation->heap->precision + calc_size(operation->operands[index]);
    mpfr_init2(real, (mpfr_prec_t)bits);
    mpfr_set_q(real, operation->operands[index], MPFR_RNDN);
}

/* On success, finish() must follow. */
static ponder_status begin(struct calc_operation *operation, mpfr_ptr result)
{
    ponder_status status =
        calc_reserve(operation->heap, operation->heap->precision * SERIES_FACTOR);
    if (!status)
        mpfr_init2(result, (mpfr_prec_t)operation->heap->precision);
    return status;
}

/* `inexact` is what MPFR returned: an inexact zero is a number too small to hold. */
static ponder_status finish(struct calc_operation *operation, mpfr_ptr result, int inexact)
{
    ponder_status status = PONDER_OK;
    if (mpfr_regular_p(result)) {
        double exponent = (double)mpfr_get_exp(result);
        status = calc_reserve_result(operation->heap, exponent < 0 ? -exponent : exponent);
    } else if (inexact) {
        status = calc_too_large(operation->heap);
    }
    if (!status)
        mpfr_get_q(operation->result, result);
    mpfr_clear(result);
    operation->marks = CALC_FRACTION | CALC_ROUNDED;
    return status;
}

static ponder_status evaluate(struct calc_operation *operation, real_function *function)
{
    mpfr_t x;
    mpfr_t result;
    ponder_status status = begin(operation, result);
    if (status)
        return status;
    load(x, operation, 0);
    int inexact = function(result, x, MPFR_RNDN);
    mpfr_clear(x);
    return finish(operation, result, inexact);
}

/* The root of 0.01 is 0.1, which no binary fraction is. */
ponder_status calc_sqrt(struct calc_operation *operation)
{
    mpq_srcptr x = operation->operands[0];
    if (mpq_sgn(x) < 0)
        return calc_needs(operation, "a number that is not negative");
    if (!mpz_perfect_square_p(mpq_numref(x)) || !mpz_perfect_square_p(mpq_denref(x)))
        return evaluate(operation, mpfr_sqrt);
    mpz_sqrt(mpq_numref(operation->result), mpq_numref(x));
    mpz_sqrt(mpq_denref(operation->result), mpq_denref(x));
    operation->marks = CALC_FRACTION | CALC_ROUNDED;
    return PONDER_OK;
}

ponder_status calc_exp(struct calc_operation *operation)
{
    return evaluate(operation, mpfr_exp);
}

ponder_status calc_ln(struct calc_operation *operation)
{
    if (mpq_sgn(operation->operands[0]) <= 0)
        return calc_needs(operation, "a number above 0");
    return evaluate(operation, mpfr_log);
}

static ponder_status of_angle(struct calc_operation *operation, real_function *function)
{
    size_t above = calc_bits(mpq_numref(operation->operands[0]));
    size_t below = calc_bits(mpq_denref(operation->operands[0]));
    size_t bits = above > below ? above - below : 0;
    if ((operation->marks & CALC_ROUNDED) && bits > SPARE_GUARD_BITS)
        return fail(operation->heap->error, PONDER_LIMIT,
                    "angle too large for '%s': past 2^%d, a rounded one leaves no digit certain",
                    operation->builtin->name, SPARE_GUARD_BITS);
    if (bits > MAX_ANGLE_BITS)
        return fail(operation->heap->error, PONDER_LIMIT,
                    "angle too large for '%s': the limit is 2^%d", operation->builtin->name,
                    MAX_ANGLE_BITS);
    ponder_status status = calc_reserve(operation->heap, bits * SERIES_FACTOR);
    return status ? status : evaluate(operation, function);
}

ponder_status calc_sin(struct calc_operation *operation)
{
    return of_angle(operation, mpfr_sin);
}

ponder_status calc_cos(struct calc_operation *operation)
{
    return of_angle(operation, mpfr_cos);
}

ponder_status calc_tan(struct calc_operation *operation)
{
    return of_angle(operation, mpfr_tan);
}

ponder_status calc_atan(struct calc_operation *operation)
{
    return evaluate(operation, mpfr_atan);
}

ponder_status calc_pi(struct calc_operation *operation)
{
    mpfr_t result;
    ponder_status status = begin(operation, result);
    return status ? status : finish(operation, result, mpfr_const_pi(result, MPFR_RNDN));
}

ponder_status calc_real_power(struct calc_operation *operation)
{
    mpfr_t base;
    mpfr_t exponent;
    mpfr_t result;
    if (mpq_sgn(operation->operands[0]) < 0 && !calc_is_whole(operation->operands[1]))
        return calc_needs(operation, "a whole power for a negative number");
    ponder_status status = begin(operation, result);
    if (status)
        return status;
    load(base, operation, 0);
    load(exponent, operation, 1);
    int inexact = mpfr_pow(result, base, exponent, MPFR_RNDN);
    mpfr_clear(base);
    mpfr_clear(exponent);
    return finish(operation, result, inexact);
}

/* Where only one of its two parts is long, the number is merely very large or very small. */
ponder_status calc_trim(struct calc_operation *operation)
{
    mpfr_t result;
    if (calc_bits(mpq_numref(operation->result)) <= operation->heap->precision ||
        calc_bits(mpq_denref(operation->result)) <= operation->heap->precision)
        return PONDER_OK;
    ponder_status status = begin(operation, result);
    if (status)
        return status;
    return finish(operation, result, mpfr_set_q(result, operation->result, MPFR_RNDN));
}

void calc_real_free(void)
{
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}
