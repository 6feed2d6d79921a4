#include "base/random.h"

uint64_t random_below(struct random *random, uint64_t bound)
{
    /* The lowest 2^64 mod `bound` words would make small results likelier. */
    uint64_t unfair = -bound % bound;
    uint64_t word = random_next(random);
    while (word < unfair)
        word = random_next(random);
    return word % bound;
}
