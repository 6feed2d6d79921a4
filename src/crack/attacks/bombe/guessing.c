/* The attack on guesses. A unit is a trial of one hypothesis (hypotheses.h) on one choice of
 * wheels. Round 0 has the hypotheses that promise more than a climb, and round 1 the rest. */
#include "crack/attacks/bombe/hypotheses.h"

#include <stdlib.h>

enum { ROUNDS = 2 };

struct range {
    const struct hypothesis *first;
    size_t count;
};

static struct range range_of(const struct task *task, unsigned round)
{
    const struct hypotheses *list = task->plan;

    if (round == 0 || list->count == 0)
        return (struct range){list->items, list->before_climb};
    return (struct range){list->items + list->before_climb, list->count - list->before_climb};
}

static unsigned rounds(const struct task *task)
{
    (void)task;
    return ROUNDS;
}

static uint64_t units(const struct task *task, unsigned round)
{
    return range_of(task, round).count * space_wheel_count(&task->request->space);
}

static double seconds(const struct task *task, unsigned round, enum cpu_kind cpu)
{
    struct range range = range_of(task, round);
    double sum = 0;

    for (size_t i = 0; i < range.count; i++) {
        struct bombe_trial trial = hypothesis_trial(&range.first[i]);

        sum += bombe_seconds(task, &trial, 0, cpu);
    }
    return sum * (double)space_wheel_count(&task->request->space);
}

static bool plan(const struct task *task, void *plan)
{
    return hypotheses_list(plan, &task->request->guesses, task->message, &task->request->space);
}

static void free_plan(void *plan)
{
    free(((struct hypotheses *)plan)->items);
}

static bool run(struct worker *worker, uint64_t unit)
{
    uint64_t wheels = space_wheel_count(&worker->task->request->space);
    struct bombe_trial trial =
        hypothesis_trial(&range_of(worker->task, worker->round).first[unit / wheels]);

    worker_fit_wheels(worker, unit % wheels);
    return bombe_run(worker, &trial);
}

const struct attack guess_attack = {
    .method = PONDER_CRACK_BOMBE,
    .numbering = 1,
    .finds_plugs = true,
    .needs_guesses = true,
    .most_rounds = ROUNDS,
    .layout = TABLE_BY_TURN,
    .rounds = rounds,
    .units = units,
    .seconds = seconds,
    .plan_size = sizeof(struct hypotheses),
    .plan = plan,
    .free_plan = free_plan,
    .scratch_size = bombe_scratch_size,
    .run = run,
};
