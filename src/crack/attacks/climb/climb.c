/* The climb, from ciphertext alone. A unit lists some positions of the rotors, funnel.c guesses the
 * plugs at each, and the best is refined to a whole key. */
#include "crack/attacks/climb/funnel.h"
#include "crack/attacks/climb/passes.h"
#include "crack/attacks/climb/slices.h"
#include "crack/plugs/refine.h"

#include <stdlib.h>

/* Measured costs of a position in the usual funnel with AVX2, in nanoseconds. */
static const double position_cost = 20000, letter_cost = 115;

/* How many times as long the kernels take as those for AVX2. */
static const double slowness[] = {
    [CPU_PORTABLE] = 35, [CPU_AVX2] = 1, [CPU_AVX512] = 0.7, [CPU_NEON] = 1.5, [CPU_SIMD128] = 3};

struct climb_plan {
    struct climb_tables *tables; /* as an attempt needs them */
    struct covers covers;
};

static bool search(struct worker *worker, uint64_t unit, struct slice slice)
{
    const struct task *task = worker->task;
    const struct climb_plan *plan = task->plan;
    struct funnel *funnel = worker->scratch;

    funnel->covers = &plan->covers;
    funnel->tables = plan->tables;
    funnel->random = random_seeded(random_mix(task->request->seed) +
                                   random_mix(random_mix(~unit) + worker->round));
    covers_fit(&plan->covers, worker, &slice);
    if (!funnel_run(funnel, worker, &slice))
        return false;
    if (funnel->best.merit > INT32_MIN)
        refine_and_report(worker, &funnel->stretch, &funnel->best, SIZE_MAX);
    if (task->crib == NULL)
        worker->matches += slice.end - slice.first;
    return true;
}

static bool plan(const struct task *task, void *memory)
{
    const struct languages *languages = &task->request->languages;
    struct climb_plan *plan = memory;

    plan->tables = aligned_alloc(LANES, (1 + languages->count) * sizeof *plan->tables);
    if (plan->tables == NULL)
        return false;
    climb_tables_fill(plan->tables, &climb_tuning, languages, covers_span(task));
    return covers_plan(&plan->covers, task);
}

static void free_plan(void *memory)
{
    struct climb_plan *plan = memory;

    free(plan->tables);
    covers_free(&plan->covers);
}

static size_t scratch_size(const struct task *task)
{
    (void)task;
    return sizeof(struct funnel);
}

/* For work that is counted in positions of the usual funnel. */
static double seconds_for(const struct task *task, uint64_t work, enum cpu_kind cpu)
{
    return (double)work * (position_cost + letter_cost * (double)covers_span(task)) *
           slowness[cpu] * 1e-9;
}

#define CLIMB                                                                     \
    .method = PONDER_CRACK_CLIMB, .finds_plugs = true, .layout = TABLE_BY_TURN,   \
    .plan_size = sizeof(struct climb_plan), .plan = plan, .free_plan = free_plan, \
    .scratch_size = scratch_size

static unsigned rounds(const struct task *task)
{
    return task->request->effort;
}

static double seconds(const struct task *task, unsigned round, enum cpu_kind cpu)
{
    (void)round;
    return seconds_for(task, passes_work(task), cpu);
}

static bool run(struct worker *worker, uint64_t unit)
{
    return search(worker, unit, passes_slice(worker->task, worker->round, unit));
}

const struct attack climb_attack = {CLIMB,
                                    .numbering = 2,
                                    .most_rounds = PASSES_MOST_ROUNDS,
                                    .rounds = rounds,
                                    .units = passes_units,
                                    .seconds = seconds,
                                    .run = run};

static double seconds_1(const struct task *task, unsigned round, enum cpu_kind cpu)
{
    (void)round;
    return seconds_for(task, slices_work(task), cpu);
}

static bool run_1(struct worker *worker, uint64_t unit)
{
    return search(worker, unit, slices_slice(worker->task, unit));
}

const struct attack climb_attack_1 = {
    CLIMB,       .numbering = 1, .most_rounds = 1, .units = slices_units, .seconds = seconds_1,
    .run = run_1};
