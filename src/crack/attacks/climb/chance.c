#include "crack/attacks/climb/chance.h"

#include <math.h>

/* The odds grow as a power of the length and a power of the rounds. bench/real_bench.py fits these
 * to the messages that the climb broke. */
static const double odds_at_100 = 0.33, length_power = 5.51, rounds_power = 0.59;

double climb_chance(size_t letters, unsigned rounds)
{
    double odds =
        odds_at_100 * pow((double)letters / 100, length_power) * pow(rounds, rounds_power);

    return odds / (1 + odds);
}
