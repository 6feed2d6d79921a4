/* The climb's numbering 2. Nothing here may change which positions a unit has:
 * tests/unit/numbering_test.c holds digests of them.
 *
 * The search is a series of passes over the positions, ever longer ones. Each is cut into rounds,
 * which all cost the same. Within a round, units run through all the wheels before the next slice,
 * so the likeliest tracks of every order come first. */
#ifndef CRACK_CLIMB_PASSES_H
#define CRACK_CLIMB_PASSES_H

#include "crack/attacks/climb/covers.h"

enum { PASSES_MOST_ROUNDS = 4096 };

/* As in struct attack. */
uint64_t passes_units(const struct task *task, unsigned round);

struct slice passes_slice(const struct task *task, unsigned round, uint64_t unit);

/* What a round costs, in positions of the usual width. */
uint64_t passes_work(const struct task *task);

#endif
