/* The positions that a climb may try. For each choice of wheels they stand in one list: all those
 * of the most rewarding track (cover.h), then those of the next, and so on. A unit is a slice of
 * such a list. Journals depend on this order, so it must never change. */
#ifndef CRACK_CLIMB_COVERS_H
#define CRACK_CLIMB_COVERS_H

#include "crack/attacks/climb/cover.h"
#include "crack/plugs/leads.h"

enum {
    SLICE_MOST = 4394, /* positions: a quarter of a track's */
    USUAL_WIDTH = 16   /* of the default search on a short message */
};

struct slice {
    uint64_t wheels;
    size_t first, end; /* in the list, which may end sooner */

    /* How hard it is searched. */
    unsigned width; /* in proportion to the time that a position gets */
    unsigned pass;  /* how many times these positions may have been searched before */
};

/* It starts as zeros. */
struct covers {
    struct cover of[SPACE_MAX_ORDERS]; /* by `alike` */
};

/* How many of the message's first letters the climb reads. */
size_t covers_span(const struct task *task);

/* How much of a list it takes to hold some tracks. */
size_t covers_positions(const struct task *task, size_t tracks);

/* False means out of memory. They must be freed either way. */
PONDER_MUST_CHECK bool covers_plan(struct covers *covers, const struct task *task);
void covers_free(struct covers *covers);

/* Fits the worker's wheels to a slice, and cuts the slice off where their list ends. */
void covers_fit(const struct covers *covers, struct worker *worker, struct slice *slice);

/* A position in the list of the worker's wheels, with the plugs that were given. */
struct lead covers_lead(const struct covers *covers, const struct worker *worker, size_t index);

#endif
