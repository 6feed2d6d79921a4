/* How long a trial takes. The costs were fitted to searches of many shapes, which
 * bench/crack_estimates.py repeats. */
#include "crack/attacks/bombe/trial.h"

enum { SHORT_TEXT = 70 }; /* letters; with fewer, noise reads well enough to be finished */

/* In nanoseconds. */
static const double unit_cost = 40e3;   /* of a table and a menu */
static const double stop_every = 250e3; /* so much work on a menu gives stops to finish */
static const double stops_cost = 110e3; /* of finishing a unit's best stops... */
static const double letter_cost = 6e3;  /* ...and for each letter read... */
static const double lack_cost = 100e3;  /* ...and for each that a short text lacks */
static const double call_cost = 30; /* of the kernel, for any number of turns of the left rotor */
static const double lone_turn_factor =
    2; /* where that is one turn, and nothing hides its latency */

/* Of a menu's cost, at most this lies in the kernel. The rest is following its stops. */
static const double most_in_kernel = 30;
static const double finish_in_kernels = 0.05; /* as a share */

/* How many times as long the kernel takes as with AVX2. */
static const double slowness[] = {[CPU_PORTABLE] = 18,
                                  [CPU_AVX2] = 1,
                                  [CPU_AVX512] = 0.85,
                                  [CPU_NEON] = 1.3,
                                  [CPU_SIMD128] = 2.5};

static unsigned parts_known(const struct enigma_pattern *pattern, int slot)
{
    return (unsigned)pattern->ring_known[slot] + pattern->start_known[slot];
}

/* At each position. A rotor's turnover is free only if both its ring and its start are unknown. */
static double motions(const struct enigma_pattern *pattern, const struct bombe_trial *trial)
{
    bool right_is_free = parts_known(pattern, ENIGMA_RIGHT) == 0;
    double rests = right_is_free ? (double)least_of(trial->length, LETTERS) : 1;
    double steps = (double)trial->length / (right_is_free ? 1 : LETTERS);

    if (parts_known(pattern, ENIGMA_MIDDLE) > 0)
        steps = trial->motions == MOTIONS_LEFT_STEPS ? steps / LETTERS : 0;
    return (trial->motions != MOTIONS_LEFT_STEPS ? rests : 0) +
           (trial->motions != MOTIONS_LEFT_RESTS ? steps : 0);
}

double bombe_seconds(const struct task *task, const struct bombe_trial *trial, double cost,
                     enum cpu_kind cpu)
{
    const struct enigma_pattern *pattern = &task->request->space.pattern;
    double calls = motions(pattern, trial) / trial->turn_step;
    double turns = parts_known(pattern, ENIGMA_LEFT) < 2 ? LETTERS : lone_turn_factor;
    double letters = (double)least_of(task->message->length, MOTION_SPAN);

    for (int slot = ENIGMA_MIDDLE; slot < ENIGMA_SLOTS; slot++)
        calls *= parts_known(pattern, slot) < 2 ? LETTERS : 1;
    double work = calls * turns * cost;
    double in_kernel = calls * turns * (cost < most_in_kernel ? cost : most_in_kernel);
    double lacking = letters < SHORT_TEXT ? SHORT_TEXT - letters : 0;
    double finishing = (work < stop_every ? work / stop_every : 1) *
                       (stops_cost + letters * letter_cost + lacking * lack_cost);

    in_kernel += finishing * finish_in_kernels;
    return (calls * call_cost + work + in_kernel * (slowness[cpu] - 1) + unit_cost + finishing) *
           1e-9;
}
