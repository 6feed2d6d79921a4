/* Connect Four on a grid of characters, solved by minimax that knows nothing but the rules. */
#ifndef ORACLES_GRID_CONNECT4_H
#define ORACLES_GRID_CONNECT4_H

#include <stdbool.h>

enum { GRID_SIDE = 16 };

/* Set the size, and leave the rest zeros. */
struct grid {
    int width;
    int height;
    int plies;
    int heights[GRID_SIDE];
    char cells[GRID_SIDE][GRID_SIDE]; /* By column and row: 0, 'x' or 'o'. */
};

bool grid_has_room(const struct grid *grid, int column);
bool grid_would_win(const struct grid *grid, int column);
void grid_play(struct grid *grid, int column);

/* The score of a move, in the convention of the public test sets. */
int grid_score_move(struct grid *grid, int column);

#endif
