#include "crack/attacks/climb/covers.h"

#include <stdlib.h>

enum { SPAN = 255 };

_Static_assert((int)SPAN <= CLIMB_SPAN, "a climb has room for the letters");

size_t covers_span(const struct task *task)
{
    return least_of(task->message->length, SPAN);
}

/* Where a ring is known, each turn of that rotor has tracks of its own. */
size_t covers_positions(const struct task *task, size_t tracks)
{
    const struct space *space = &task->request->space;
    const struct enigma_pattern *pattern = &space->pattern;

    for (int slot = ENIGMA_MIDDLE; slot < ENIGMA_SLOTS; slot++)
        tracks *= pattern->ring_known[slot] && !pattern->start_known[slot] ? LETTERS : 1;
    return least_of(tracks, task->message->most_tracks) * track_position_count(space);
}

bool covers_plan(struct covers *covers, const struct task *task)
{
    const struct space *space = &task->request->space;
    struct tracks tracks;
    bool ready = tracks_init(&tracks, space);

    for (size_t order = 0; ready && order < space->order_count; order++) {
        struct wheels wheels;

        if (space->orders[order].alike != order)
            continue;
        space_wheels_of_order(space, order, &wheels);
        tracks_find(&tracks, space, &wheels, 0, covers_span(task));
        ready = cover_choose(&covers->of[order], space, &wheels.scrambler, &tracks, tracks.count);
    }
    tracks_free(&tracks);
    return ready;
}

void covers_free(struct covers *covers)
{
    for (size_t i = 0; i < SPACE_MAX_ORDERS; i++)
        free(covers->of[i].tracks);
}

static const struct cover *cover_for(const struct covers *covers, const struct worker *worker)
{
    return &covers->of[worker->task->request->space.orders[worker->wheels.order].alike];
}

void covers_fit(const struct covers *covers, struct worker *worker, struct slice *slice)
{
    size_t positions = track_position_count(&worker->task->request->space);

    worker_fit_wheels(worker, slice->wheels);
    slice->end = least_of(slice->end, cover_for(covers, worker)->count * positions);
    slice->first = least_of(slice->first, slice->end);
}

struct lead covers_lead(const struct covers *covers, const struct worker *worker, size_t index)
{
    const struct space *space = &worker->task->request->space;
    size_t positions = track_position_count(space);
    const struct track *track = &cover_for(covers, worker)->tracks[index / positions];

    return (struct lead){.plugs = table_row(space->pattern.key.plugs),
                         .track = *track,
                         .position = track_position(space, track, index % positions),
                         .locked = leads_given(worker->task)};
}
