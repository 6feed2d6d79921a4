/* `vec` and its operations, for the kind of processor that a kernels.c is being compiled for, and
 * KERNELS(name), the name of its table. portable.h says what each operation does. */
#ifndef CRACK_KERNELS_VECTORS_H
#define CRACK_KERNELS_VECTORS_H

#if defined(KERNELS_AVX2)
#include "crack/kernels/avx2.h"
#define KERNELS(name) name##_avx2
#elif defined(KERNELS_AVX512)
#include "crack/kernels/avx512.h"
#define KERNELS(name) name##_avx512
#elif defined(KERNELS_NEON)
#include "crack/kernels/neon.h"
#define KERNELS(name) name##_neon
#elif defined(KERNELS_SIMD128)
#include "crack/kernels/simd128.h"
#define KERNELS(name) name##_simd128
#else
#include "crack/kernels/portable.h"
#define KERNELS(name) name##_portable
#endif

/* Loops over vectors are unrolled so that the vectors can live in registers. */
#ifndef UNROLLED
#define UNROLLED _Pragma("GCC unroll 26")
#endif

static inline vec load(const struct row *row)
{
    return vec_load(row->at);
}

static inline void store(struct row *row, vec value)
{
    vec_store(row->at, value);
}

/* Sixteen bytes in each half, for vec_shuffle. */
static inline vec doubled(const uint8_t *bytes)
{
    return vec_load_halves(bytes, bytes);
}

/* Lane i holds (i + shift) modulo 26. Looking it up turns the first 26 lanes of a vector. */
static inline vec alphabet_from(unsigned shift)
{
#define ALPHABET \
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25
    static const uint8_t alphabets[] = {ALPHABET, ALPHABET, ALPHABET};
    return vec_load(alphabets + shift);
}

/* The lanes of `chosen` where `mask` is set, and else those of `other`. */
static inline vec choose(vec mask, vec chosen, vec other)
{
    return vec_xor(other, vec_and(mask, vec_xor(chosen, other)));
}

static inline unsigned lowest_lane(uint32_t mask)
{
    return (unsigned)__builtin_ctz(mask);
}

static inline vec only_lane(unsigned lane)
{
    static const uint8_t one_set[2 * LANES] = {[LANES] = 0xFF};
    return vec_load(one_set + LANES - lane);
}

static inline vec all_but_lane(unsigned lane)
{
    return vec_xor(only_lane(lane), vec_splat(0xFF));
}

/* Sums too large for a byte, as the pairs of two vectors: one for the even lanes, one for the odd.
 */
struct wide {
    vec even, odd;
};

static inline struct wide wide_add(struct wide sum, vec bytes)
{
    return (struct wide){vec_add_pairs(sum.even, vec_and(bytes, vec_splat_pairs(0xFF))),
                         vec_add_pairs(sum.odd, vec_high_bytes(bytes))};
}

#endif
