/* The funnel spends a fixed time on a list of positions, most of it on the few that look best.
 *
 * At each position it considers every partner for the pivot, and takes each such attempt
 * (attempt.h) through a series of stages. A gate before each stage drops all but the best share.
 * The last stages make the same attempt again from other starting points, since a hard message
 * leads even a right attempt astray more often than not. */
#ifndef CRACK_CLIMB_FUNNEL_H
#define CRACK_CLIMB_FUNNEL_H

#include "base/random.h"
#include "crack/attacks/climb/attempt.h"
#include "crack/attacks/climb/covers.h"
#include "crack/attacks/climb/gate.h"

/* The stages are the steps after the first, and then three series of retries. */
enum { RETRIES = ATTEMPT_STEPS - 1, FUNNEL_STAGES = RETRIES + 3 };

struct funnel {
    /* The position whose plugs read best. Its merit is INT32_MIN if none got as far as a climb. */
    struct lead best;

    struct lead lead; /* the position at hand */
    struct stretch stretch;
    struct attempt attempt;

    /* The caller sets these three. */
    const struct covers *covers;
    const struct climb_tables *tables;
    struct random random;

    struct gate gates[FUNNEL_STAGES];
    bool strays;     /* even first tries start from a random point */
    unsigned climbs; /* since the worker was last asked whether to go on */
};

/* Empties the gates, and gives each its share in a funnel that is from a quarter to 64 times the
 * USUAL_WIDTH. The gate of a stage judges the merit of the step with the same number. */
void funnel_open_gates(struct gate gates[FUNNEL_STAGES], unsigned width);

/* Finds the `best` of a slice that was fitted to the worker. False if that was told to stop. */
bool funnel_run(struct funnel *funnel, struct worker *worker, const struct slice *slice);

#endif
