#include "oracles/grid_connect4.h"

enum { BEYOND_ANY_SCORE = 100 };

static char mover(const struct grid *grid)
{
    return grid->plies % 2 ? 'o' : 'x';
}

bool grid_has_room(const struct grid *grid, int column)
{
    return grid->heights[column] < grid->height;
}

/* How many of the mover's stones follow a cell in one direction. */
static int run(const struct grid *grid, int column, int row, int right, int up)
{
    column += right;
    row += up;
    bool inside = column >= 0 && column < grid->width && row >= 0 && row < grid->height;
    return inside && grid->cells[column][row] == mover(grid) ? 1 + run(grid, column, row, right, up)
                                                             : 0;
}

bool grid_would_win(const struct grid *grid, int column)
{
    int row = grid->heights[column];
    for (int up = -1; up <= 1; up++)
        if (run(grid, column, row, 1, up) + run(grid, column, row, -1, -up) >= 3)
            return true;
    return run(grid, column, row, 0, -1) >= 3;
}

void grid_play(struct grid *grid, int column)
{
    grid->cells[column][grid->heights[column]++] = mover(grid);
    grid->plies++;
}

static void take_back(struct grid *grid, int column)
{
    grid->cells[column][--grid->heights[column]] = 0;
    grid->plies--;
}

static int minimax(struct grid *grid, int alpha, int beta);

static int score_move(struct grid *grid, int column, int alpha, int beta)
{
    if (grid_would_win(grid, column))
        return (grid->width * grid->height + 1 - grid->plies) / 2;
    grid_play(grid, column);
    int score = -minimax(grid, -beta, -alpha);
    take_back(grid, column);
    return score;
}

static int minimax(struct grid *grid, int alpha, int beta)
{
    if (grid->plies == grid->width * grid->height)
        return 0;
    for (int column = 0; column < grid->width; column++)
        if (grid_has_room(grid, column) && grid_would_win(grid, column))
            return score_move(grid, column, alpha, beta);
    for (int column = 0; column < grid->width && alpha < beta; column++) {
        int score = grid_has_room(grid, column) ? score_move(grid, column, alpha, beta) : alpha;
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

int grid_score_move(struct grid *grid, int column)
{
    return score_move(grid, column, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
}
