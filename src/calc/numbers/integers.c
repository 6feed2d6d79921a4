/* Number theory. Every operand here is whole. */
#include "calc/numbers/operations.h"

#include "base/error.h"

#define LOG2_E 1.4426950408889634

enum {
    MAX_PRIME_BITS = 20000, /* a test can't be interrupted, and takes seconds at this size */
    TRIAL_DIVISORS = 1000,  /* a number with a factor below this is answered at any size */
    PRIME_ROUNDS = 25,      /* to GMP: Baillie-PSW, and one round of Miller-Rabin */
    DENSE_CHOICE = 16,      /* GMP sieves for `choose n k` where k is above n over this */
    QUICK_POWMOD = 1 << 29  /* limb products that take well under a second */
};

static mpz_srcptr operand(const struct calc_operation *operation, int index)
{
    return mpq_numref(operation->operands[index]);
}

static mpz_ptr result(const struct calc_operation *operation)
{
    return mpq_numref(operation->result);
}

ponder_status calc_gcd(struct calc_operation *operation)
{
    mpz_gcd(result(operation), operand(operation, 0), operand(operation, 1));
    return PONDER_OK;
}

ponder_status calc_lcm(struct calc_operation *operation)
{
    mpz_lcm(result(operation), operand(operation, 0), operand(operation, 1));
    return PONDER_OK;
}

ponder_status calc_isqrt(struct calc_operation *operation)
{
    if (mpz_sgn(operand(operation, 0)) < 0)
        return calc_needs(operation, "a number that is not negative");
    mpz_sqrt(result(operation), operand(operation, 0));
    return PONDER_OK;
}

/* By Stirling's formula, n! is a little more than (n/e)^n. */
ponder_status calc_fact(struct calc_operation *operation)
{
    mpz_srcptr n = operand(operation, 0);
    if (mpz_sgn(n) < 0)
        return calc_needs(operation, "a number that is not negative");
    if (mpz_cmp_ui(n, PONDER_CALC_MAX_BITS) > 0)
        return calc_too_large(operation->heap);
    double bits = mpz_sgn(n) ? mpz_get_d(n) * (calc_log2(n) - LOG2_E) : 0;
    ponder_status status = calc_reserve_result(operation->heap, bits);
    if (!status)
        mpz_fac_ui(result(operation), mpz_get_ui(n));
    return status;
}

/* With 0 < k <= n/2, the result lies between (n/k)^k and (en/k)^k. On the way GMP may multiply all
 * k factors of the numerator. */
static ponder_status choose(struct calc_heap *heap, mpz_ptr ways, mpz_srcptr n, mpz_srcptr fewer)
{
    if (mpz_cmp_ui(fewer, PONDER_CALC_MAX_BITS) > 0)
        return calc_too_large(heap);
    unsigned long k = mpz_get_ui(fewer);
    bool dense = mpz_cmp_ui(n, k * DENSE_CHOICE) < 0;
    double bits = (double)k * (calc_log2(n) - calc_log2(fewer) + 1);
    ponder_status status = calc_reserve_result(heap, bits);
    if (!status && !dense)
        status = calc_reserve(heap, k * calc_bits(n));
    if (!status && dense)
        mpz_bin_uiui(ways, mpz_get_ui(n), k);
    else if (!status)
        mpz_bin_ui(ways, n, k);
    return status;
}

ponder_status calc_choose(struct calc_operation *operation)
{
    mpz_srcptr n = operand(operation, 0);
    mpz_srcptr k = operand(operation, 1);
    if (mpz_sgn(n) < 0 || mpz_sgn(k) < 0)
        return calc_needs(operation, "numbers that are not negative");
    mpz_t rest;
    mpz_init(rest);
    mpz_sub(rest, n, k);
    mpz_srcptr fewer = mpz_cmp(rest, k) < 0 ? rest : k;
    ponder_status status = PONDER_OK;
    if (mpz_sgn(fewer) > 0)
        status = choose(operation->heap, result(operation), n, fewer);
    else
        mpz_set_ui(result(operation), mpz_sgn(fewer) == 0);
    mpz_clear(rest);
    return status;
}

/* Square and multiply, for sizes at which mpz_powm() could run for hours with no way to stop it. */
static ponder_status powmod_in_steps(struct calc_heap *heap, mpz_ptr power, mpz_srcptr base,
                                     mpz_srcptr exponent, mpz_srcptr modulus)
{
    ponder_status status = PONDER_OK;
    mpz_set_ui(power, 1);
    for (size_t bit = calc_bits(exponent); bit-- > 0 && !status;) {
        mpz_mul(power, power, power);
        if (mpz_tstbit(exponent, bit))
            mpz_mul(power, power, base);
        mpz_mod(power, power, modulus);
        status = calc_poll(heap);
    }
    return status;
}

static ponder_status powmod(struct calc_heap *heap, mpz_ptr power, mpz_srcptr base,
                            mpz_srcptr exponent, mpz_srcptr modulus)
{
    enum { TABLE_ENTRIES = 64 }; /* times the workspace factor, it covers GMP's table of powers */
    double limbs = (double)mpz_size(modulus);
    bool quick = limbs * limbs * (double)calc_bits(exponent) <= QUICK_POWMOD;
    ponder_status status = calc_reserve(heap, calc_bits(modulus) * (quick ? TABLE_ENTRIES : 3));
    if (status)
        return status;
    if (!quick)
        return powmod_in_steps(heap, power, base, exponent, modulus);
    mpz_powm(power, base, exponent, modulus);
    return calc_poll(heap);
}

ponder_status calc_powmod(struct calc_operation *operation)
{
    mpz_srcptr exponent = operand(operation, 1);
    mpz_srcptr modulus = operand(operation, 2);
    if (mpz_sgn(modulus) == 0)
        return calc_division_by_zero(operation);
    mpz_t base;
    mpz_t magnitude;
    mpz_init(base);
    mpz_mod(base, operand(operation, 0), modulus);
    mpz_roinit_n(magnitude, mpz_limbs_read(exponent), (mp_size_t)mpz_size(exponent));
    ponder_status status =
        mpz_sgn(exponent) < 0 && !mpz_invert(base, base, modulus)
            ? calc_needs(operation, "n and m without a common factor, for a negative power")
            : powmod(operation->heap, result(operation), base, magnitude, modulus);
    mpz_clear(base);
    return status;
}

static bool has_small_factor(mpz_srcptr n)
{
    for (unsigned divisor = 2; divisor < TRIAL_DIVISORS; divisor += divisor == 2 ? 1 : 2)
        if (mpz_divisible_ui_p(n, divisor))
            return true;
    return false;
}

ponder_status calc_isprime(struct calc_operation *operation)
{
    mpz_srcptr n = operand(operation, 0);
    mpz_set_ui(result(operation), 0);
    if (mpz_sgn(n) <= 0)
        return PONDER_OK;
    if (calc_bits(n) > MAX_PRIME_BITS)
        return has_small_factor(n)
                   ? PONDER_OK
                   : fail(operation->heap->error, PONDER_LIMIT,
                          "number too large for 'isprime': the limit is %d bits", MAX_PRIME_BITS);
    mpz_set_ui(result(operation), mpz_probab_prime_p(n, PRIME_ROUNDS) != 0);
    return calc_poll(operation->heap);
}
