#include "base/random.h"

#include "base/error.h"

#include <sys/random.h>
#include <unistd.h>

uint64_t random_below(struct random *random, uint64_t bound)
{
    /* The lowest 2^64 mod `bound` words would make small results likelier. */
    uint64_t unfair = -bound % bound;
    uint64_t word = random_next(random);
    while (word < unfair)
        word = random_next(random);
    return word % bound;
}

ponder_status random_system(void *bytes, size_t size, ponder_error *error)
{
    if (getentropy(bytes, size) != 0)
        return fail(error, PONDER_IO, "the system's random source gave nothing");
    return PONDER_OK;
}
