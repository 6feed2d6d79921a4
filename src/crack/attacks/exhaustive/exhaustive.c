/* The exhaustive attack, for known plugs. A unit is one choice of wheels, or where that would take
 * too long, one slice of it. Each round has the same units, and a sieve of its own. */
#include "crack/attacks/exhaustive/scan.h"

#include <math.h>

/* Into how many shares each part of a slice is cut. It goes by counts alone, so that tuning never
 * changes what a unit's number means. */
struct cut {
    unsigned right, extra, tracks;
};

static uint64_t keys_per_wheels(const struct task *task)
{
    return task->message->keys / space_wheel_count(&task->request->space);
}

/* A sweep takes all the turns that the left rotor can have. */
static uint64_t sweeps_per_wheels(const struct task *task)
{
    return keys_per_wheels(task) / (task->request->space.pinned[ENIGMA_LEFT] ? 1 : LETTERS);
}

/* Numbering 1 goes by letters, which leaves units of many seconds on a machine with many notches.
 */
static void cut_by_letters(struct cut *cut, const struct task *task)
{
    const uint64_t most_letters = 4000000000;
    uint64_t letters = keys_per_wheels(task) *
                       (least_of(task->message->length, SIEVE_SPAN) + scan_word_span(task));

    if (!task->request->space.pinned[ENIGMA_RIGHT] && letters >= most_letters)
        cut->right = LETTERS;
}

/* Numbering 2 goes by the steps of the sweeps. */
static void cut_by_steps(struct cut *cut, const struct task *task)
{
    enum { SWEEP_STEPS = 8, MOST_STEPS = 20000000 }; /* which take about a tenth of a second */
    uint64_t steps = sweeps_per_wheels(task) / cut->extra *
                     (SWEEP_STEPS + sieve_runs(task) + scan_word_span(task));

    if (steps <= MOST_STEPS)
        return;
    if (!task->request->space.pattern.ring_known[ENIGMA_RIGHT] ||
        !task->request->space.pattern.start_known[ENIGMA_RIGHT])
        cut->right = LETTERS;
    cut->tracks = (unsigned)least_of((size_t)(steps / cut->right / MOST_STEPS + 1),
                                     task->message->most_tracks);
}

static struct cut cut_of(const struct task *task)
{
    const struct space *space = &task->request->space;
    struct cut cut = {1, space->extra_moves && !space->pinned[ENIGMA_EXTRA] ? LETTERS : 1, 1};

    if (task->attack->numbering == 1)
        cut_by_letters(&cut, task);
    else
        cut_by_steps(&cut, task);
    return cut;
}

static uint64_t units(const struct task *task, unsigned round)
{
    struct cut cut = cut_of(task);

    if (round >= sieve_rounds(task))
        return 0;
    return space_wheel_count(&task->request->space) * cut.right * cut.extra * cut.tracks;
}

/* Takes the fastest digit off a number. */
static struct share take_share(uint64_t *number, unsigned shares)
{
    struct share share = {(unsigned)(*number % shares), shares};

    *number /= shares;
    return share;
}

static bool run(struct worker *worker, uint64_t unit)
{
    struct cut cut = cut_of(worker->task);
    struct slice slice;

    slice.tracks = take_share(&unit, cut.tracks);
    slice.extra = take_share(&unit, cut.extra);
    slice.right = take_share(&unit, cut.right);
    worker_fit_wheels(worker, unit);
    return scan_run(worker, &slice);
}

static bool plan(const struct task *task, void *plan)
{
    for (unsigned round = 0; round < sieve_rounds(task); round++)
        sieve_plan((struct sieve *)plan + round, task, round);
    return true;
}

/* Costs in nanoseconds, fitted to searches of many shapes, which bench/crack_estimates.py repeats.
 * These are of the AVX2 kernels... */
static const double plane_cost = 3500, tally_cost = 2.5, run_cost = 4, word_letter_cost = 3.5;
/* ...and these of plain code. */
static const double trace_cost = 20, trigram_tally_cost = 40, key_cost = 60, score_cost = 7,
                    kept_cost = 5000;

/* How many times as long the kernels take as those for AVX2. */
static const double slowness[] = {
    [CPU_PORTABLE] = 18, [CPU_AVX2] = 1, [CPU_AVX512] = 0.9, [CPU_NEON] = 1.3, [CPU_SIMD128] = 2.5};

/* In a very short text many wrong keys read well enough to be scored by the full model, above all
 * those that trigrams have picked. This is how many times as long that makes scoring. */
static double slowness_of_short_text(const struct task *task, unsigned round)
{
    const double e_fold = 9;                                              /* letters */
    double chances = (double)least_of(task->request->languages.count, 4); /* more add little */

    return 1 + chances * (sieve_weighs_trigrams(task, round) ? 9 : 1) *
                   exp(-(double)task->message->length / e_fold);
}

static double scoring_cost(const struct task *task, unsigned round)
{
    double scored = sieve_survivors(task, round);
    /* A key that may be among the best is tidied and sorted in, and early ones often are. */
    double kept = 4 * (double)task->request->keep;
    double letters = sieve_letters_scored(task) * slowness_of_short_text(task, round);

    return scored * (key_cost + letters * score_cost) + (kept < scored ? kept : scored) * kept_cost;
}

static double seconds(const struct task *task, unsigned round, enum cpu_kind cpu)
{
    const struct space *space = &task->request->space;
    struct cut cut = cut_of(task);
    double sweeps = (double)sweeps_per_wheels(task);
    double planes = (double)table_planes(space);
    double runs = (double)sieve_runs(task);
    /* Each track is traced once for all the turns of the middle rotor. */
    double traces = sweeps / (space->pinned[ENIGMA_MIDDLE] ? 1 : LETTERS);
    double vector = planes * plane_cost + sweeps * (double)scan_word_span(task) * word_letter_cost;
    double plain = traces * (runs + (double)scan_word_span(task) / LETTERS) * trace_cost;

    if (round >= sieve_rounds(task))
        return 0;
    if (!sieve_is_open(task, round)) {
        double tallied = planes * LETTERS * cut.extra * cut.tracks *
                         (double)least_of(task->message->length, SIEVE_SPAN);

        vector += sweeps * (runs + 1) * run_cost + tallied * tally_cost;
        plain += sieve_weighs_trigrams(task, round) ? tallied * trigram_tally_cost : 0;
    }
    return ((double)space_wheel_count(space) * (vector * slowness[cpu] + plain) +
            scoring_cost(task, round)) *
           1e-9;
}

#define EXHAUSTIVE_ATTACK(number, round_count, rounds_asked)                                     \
    {                                                                                            \
        .method = PONDER_CRACK_EXHAUSTIVE, .numbering = (number), .most_rounds = (round_count),  \
        .layout = TABLE_BY_LETTER, .rounds = (rounds_asked), .units = units, .seconds = seconds, \
        .plan_size = SIEVE_ROUNDS * sizeof(struct sieve), .plan = plan,                          \
        .scratch_size = scan_scratch_size, .run = run,                                           \
    }

const struct attack exhaustive_attack_1 = EXHAUSTIVE_ATTACK(1, 1, NULL);
const struct attack exhaustive_attack = EXHAUSTIVE_ATTACK(2, SIEVE_ROUNDS, sieve_rounds);
