/* Positions and solvers for the tests of Connect Four's solver. */
#ifndef SUPPORT_CONNECT4_H
#define SUPPORT_CONNECT4_H

#include "base/random.h"
#include "game/rules/connect4/solver.h"
#include "oracles/grid_connect4.h"

/* One game, kept both ways. */
struct twin {
    struct connect4_shape shape;
    struct connect4_position position;
    struct grid grid;
};

/* A random game of so many plies, in which nobody has had a chance to win. */
struct twin twin_at_random(int width, int height, int plies, struct random *random);

/* The 7x6 position after the digits with which `moves` begins. */
struct connect4_position position_after(const char *moves);

/* With a table of 16 MB, and no book. */
struct connect4_solver *new_solver(int width, int height, unsigned threads);

int exact_score(struct connect4_solver *solver, const struct connect4_position *position);

#endif
