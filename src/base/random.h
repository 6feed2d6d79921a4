/* Seeded random numbers: SplitMix64 (Steele, Lea and Flood, 2014). A seed gives the same sequence
 * on every platform, and users rely on that, so the arithmetic here must never change. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

static inline struct random random_seeded(uint64_t seed)
{
    return (struct random){seed};
}

/* Scrambles a word, one to one. Also good for hashing, and for deriving one seed from another. */
static inline uint64_t random_mix(uint64_t word)
{
    word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
    word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
    return word ^ (word >> 31);
}

static inline uint64_t random_next(struct random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return random_mix(random->state);
}

/* Uniform from 0 to `bound` - 1. `bound` is at least 1. */
uint64_t random_below(struct random *random, uint64_t bound);

#endif
