/* The attack on a crib. A unit is a trial of one placement of the crib on one choice of wheels, or
 * for a crib with many stops, one slice of that: a turn of the right rotor. */
#include "crack/attacks/bombe/bombe.h"

#include "crack/attacks/bombe/menu.h"
#include "crack/attacks/bombe/trial.h"

#include <string.h>

enum { SAMPLED_PLACEMENTS = 200 };

struct bombe_plan {
    unsigned slices; /* units for each placement on each choice of wheels */
};

static size_t sampling_step(const struct crib *crib)
{
    return crib->placement_count / SAMPLED_PLACEMENTS + 1;
}

bool bombe_crib_is_weak(const struct crib *crib)
{
    /* Lost letters weaken only the placements on them, which must not sway the whole. */
    const double most_stops = 1;
    double sum = 0;
    double count = 0;

    for (size_t i = 0; i < crib->placement_count; i += sampling_step(crib)) {
        struct menu menu;

        menu_draw(&menu, crib->message->cipher + crib->placements[i], crib->letters, crib->length);
        double stops = menu_stops(&menu);

        sum += stops < most_stops ? stops : most_stops;
        count++;
    }
    return count > 0 && menu_is_weak(sum / count);
}

static unsigned slice_count(const struct crib *crib)
{
    enum { STRONG_CRIB = 16 }; /* letters; with fewer, one choice of wheels may take seconds */
    size_t lost = 0;

    for (size_t i = 0; i < crib->offsets + crib->length - 1; i++)
        lost += crib->message->cipher[crib->first_offset + i] == LOST;
    return crib->length >= STRONG_CRIB + lost ? 1 : LETTERS;
}

static uint64_t units(const struct task *task, unsigned round)
{
    (void)round;
    return task->crib->placement_count * space_wheel_count(&task->request->space) *
           slice_count(task->crib);
}

static struct bombe_trial trial_at(const struct crib *crib, size_t placement, unsigned slices)
{
    struct bombe_trial trial = {.offset = crib->placements[placement],
                                .length = least_of(crib->length, PONDER_CRACK_MAX_MENU),
                                .turn_step = slices};

    memcpy(trial.letters, crib->letters, trial.length);
    return trial;
}

static double seconds(const struct task *task, unsigned round, enum cpu_kind cpu)
{
    const struct crib *crib = task->crib;
    unsigned slices = slice_count(crib);
    double crib_bits = bombe_crib_bits(task);
    double sum = 0;
    double count = 0;

    for (size_t i = 0; i < crib->placement_count; i += sampling_step(crib)) {
        struct bombe_trial trial = trial_at(crib, i, slices);

        sum += bombe_seconds(task, &trial, crib_bits, cpu);
        count++;
    }
    return count > 0 ? (double)units(task, round) * sum / count : 0;
}

static bool plan(const struct task *task, void *plan)
{
    *(struct bombe_plan *)plan = (struct bombe_plan){slice_count(task->crib)};
    return true;
}

static bool run(struct worker *worker, uint64_t unit)
{
    const struct task *task = worker->task;
    uint64_t wheels = space_wheel_count(&task->request->space);
    unsigned slices = ((const struct bombe_plan *)task->plan)->slices;
    struct bombe_trial trial = trial_at(task->crib, (size_t)(unit / slices / wheels), slices);

    trial.first_turn = (unsigned)(unit % slices);
    worker_fit_wheels(worker, unit / slices % wheels);
    return bombe_run(worker, &trial);
}

const struct attack bombe_attack = {
    .method = PONDER_CRACK_BOMBE,
    .numbering = 1,
    .finds_plugs = true,
    .needs_crib = true,
    .most_rounds = 1,
    .layout = TABLE_BY_TURN,
    .units = units,
    .seconds = seconds,
    .plan_size = sizeof(struct bombe_plan),
    .plan = plan,
    .scratch_size = bombe_scratch_size,
    .run = run,
};
