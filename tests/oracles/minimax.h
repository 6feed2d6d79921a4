/* Plain minimax on games whose rules are written out again, as simply as they can be. */
#ifndef ORACLES_MINIMAX_H
#define ORACLES_MINIMAX_H

#include <stdbool.h>

/* For the player to move. */
struct plain_value {
    int sign; /* 1 for a win, 0 for a tie, -1 for a loss */
    int plies;
};

/* Whether `one` is the better to have. */
bool plain_is_better(struct plain_value one, struct plain_value other);

enum { PLAIN_SIDE = 15 };

struct plain_grid {
    int columns, rows, line;
    bool drops; /* a stone needs the floor or another stone below it */
    int stones;
    char cells[PLAIN_SIDE][PLAIN_SIDE]; /* by row from the top: 0, 'X' or 'O' */
};

bool plain_grid_allows(const struct plain_grid *grid, int column, int row);

/* Puts the next stone on a cell, and tells whether it made a line. */
bool plain_grid_put(struct plain_grid *grid, int column, int row);

/* The value of a legal move in an unfinished game. */
struct plain_value plain_grid_rate(struct plain_grid *grid, int column, int row);

enum { PLAIN_PILES = 4, PLAIN_PILE_SIZES = 16 };

struct plain_nim {
    bool half;        /* a move takes up to half of a pile, or its last marble; */
    unsigned amounts; /* if not, it takes n where bit n is set */
    bool last_loses;
    /* What has been worked out so far. It starts as zeros. */
    struct plain_value known[PLAIN_PILE_SIZES][PLAIN_PILE_SIZES][PLAIN_PILE_SIZES]
                            [PLAIN_PILE_SIZES];
};

bool plain_nim_allows(const struct plain_nim *nim, int size, int count);
struct plain_value plain_nim_solve(struct plain_nim *nim, int piles[PLAIN_PILES]);
struct plain_value plain_nim_rate(struct plain_nim *nim, int piles[PLAIN_PILES], int pile,
                                  int count);

#endif
