/* Compiles every kernel into a table named KERNELS. The file that includes this defines `vec` and
 * its operations. */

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

#include "crack/kernels/bombe_body.h"
#include "crack/kernels/sweep_body.h"
#include "crack/kernels/table_body.h"

#include "crack/kernels/moves_body.h"

#include "crack/kernels/beliefs_body.h"
#include "crack/kernels/grams_body.h"
#include "crack/kernels/letters_body.h"

const struct kernels KERNELS = {
    .wrap_turns = wrap_turns,
    .wrap_rows = wrap_rows,
    .transpose = transpose,
    .tally = tally,
    .sift = sift,
    .decipher = decipher,
    .find = find,
    .bombe = bombe,
    .count_letters = count_letters,
    .guess_plugs = guess_plugs,
    .climb_letters = climb_letters,
    .read_grams = read_grams,
    .climb_grams = climb_grams,
};
