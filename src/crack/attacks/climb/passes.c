#include "crack/attacks/climb/passes.h"

#include "base/array.h"

/* Passes with many tracks and a narrow funnel, for the keys that few tracks miss, take turns with
 * the opposite, for the texts that are hard. Each suits its view in funnel.c. All later passes are
 * like the last. */
static const struct course {
    uint16_t rounds, tracks;
} courses[] = {{1, 6},   {1, 3},   {2, 14},  {4, 4},   {4, 20}, {4, 7},    {8, 52},   {8, 8},
               {16, 10}, {16, 12}, {32, 16}, {64, 52}, {64, 8}, {128, 64}, {256, 20}, {512, 100}};

enum {
    ROUND_TRACKS = 8,  /* a round costs as much as these at the usual width */
    LEAST_WORK = 2048, /* of a round, so a small search is a deep one */
    DEEPEST = 128,     /* work for each position, past which a pass gets no more rounds */
    SHORT = 100,       /* letters, past which each pass gets more tracks */
    LETTERS_FOR_A_TRACK = 5,
    MOST_EXTRA_TRACKS = 12,
    LONG = 125, /* letters, past which a round gets more work, lest its funnel be too narrow */
    LETTERS_FOR_MORE_WORK = 15,
    MOST_MORE_WORK = 4
};

static size_t letters_past(const struct task *task, size_t length)
{
    return covers_span(task) > length ? covers_span(task) - length : 0;
}

/* In tracks at the usual width. */
static size_t more_work(const struct task *task)
{
    return least_of(letters_past(task, LONG) / LETTERS_FOR_MORE_WORK, MOST_MORE_WORK);
}

/* In a longer message the left rotor is likelier to step, which calls for other tracks, and the
 * true position stands out after less work. */
static size_t pass_positions(const struct task *task, unsigned number)
{
    size_t extra = least_of(letters_past(task, SHORT) / LETTERS_FOR_A_TRACK, MOST_EXTRA_TRACKS);

    return covers_positions(task, courses[number].tracks + extra);
}

/* What a round costs for each choice of wheels. */
static size_t round_work(const struct task *task)
{
    size_t least = (size_t)(LEAST_WORK / space_wheel_count(&task->request->space));
    size_t work = covers_positions(task, ROUND_TRACKS + more_work(task));

    return work > least ? work : least;
}

/* No round has more positions than the first, or than its work. */
static size_t round_slices(const struct task *task)
{
    size_t positions = pass_positions(task, 0);
    size_t work = round_work(task);

    return ((positions > work ? positions : work) + SLICE_MOST - 1) / SLICE_MOST;
}

struct pass {
    uint64_t positions; /* for each choice of wheels */
    unsigned rounds;
};

static struct pass pass_at(const struct task *task, unsigned number)
{
    struct pass pass = {pass_positions(task, number), courses[number].rounds};

    while (pass.rounds > 1 && pass.rounds * round_work(task) > DEEPEST * pass.positions)
        pass.rounds /= 2;
    return pass;
}

uint64_t passes_units(const struct task *task, unsigned round)
{
    (void)round;
    return round_slices(task) * space_wheel_count(&task->request->space);
}

struct slice passes_slice(const struct task *task, unsigned round, uint64_t unit)
{
    uint64_t wheels = space_wheel_count(&task->request->space);
    unsigned number = 0;
    struct pass pass = pass_at(task, number);

    for (; round >= pass.rounds && number + 1 < COUNT_OF(courses); pass = pass_at(task, ++number))
        round -= pass.rounds;
    uint64_t slices = pass.rounds * round_slices(task);
    uint64_t slice = round % pass.rounds * round_slices(task) + unit / wheels;

    return (struct slice){.wheels = unit % wheels,
                          .first = (size_t)(slice * pass.positions / slices),
                          .end = (size_t)((slice + 1) * pass.positions / slices),
                          .width = (unsigned)((uint64_t)USUAL_WIDTH * pass.rounds *
                                              round_work(task) / pass.positions),
                          .pass = number + round / pass.rounds};
}

uint64_t passes_work(const struct task *task)
{
    return round_work(task) * space_wheel_count(&task->request->space);
}
