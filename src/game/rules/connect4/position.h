/* Connect Four positions as bitboards.
 *
 * The cell in column c and row r (both from 0, rows from the bottom) is bit c * (height + 1) + r.
 * The spare bit above each column is never set, so a shifted line cannot wrap into the next
 * column, and adding the bottom row to the stones gives the next free cell of every column. */
#ifndef PONDER_CONNECT4_POSITION_H
#define PONDER_CONNECT4_POSITION_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CONNECT4_BITS = 64,
    CONNECT4_MIN_SIDE = 4,
    CONNECT4_MAX_WIDTH = CONNECT4_BITS / (CONNECT4_MIN_SIDE + 1),
    CONNECT4_MAX_HEIGHT = CONNECT4_BITS / CONNECT4_MIN_SIDE - 1,
    CONNECT4_STANDARD_WIDTH = 7,
    CONNECT4_STANDARD_HEIGHT = 6,
};

struct connect4_shape {
    int width;
    int height;
    uint64_t bottom; /* The lowest cell of each column. */
    uint64_t cells;  /* Every cell. */
};

/* All zeros is the empty board. */
struct connect4_position {
    uint64_t mover; /* The stones of the player to move. */
    uint64_t other; /* The stones of the player who has just moved. */
    int plies;
};

/* Whether each side is at least four, and width * (height + 1) is at most 64. */
static inline bool connect4_fits(int width, int height)
{
    return width >= CONNECT4_MIN_SIDE && width <= CONNECT4_MAX_WIDTH &&
           height >= CONNECT4_MIN_SIDE && height <= CONNECT4_MAX_HEIGHT &&
           width * (height + 1) <= CONNECT4_BITS;
}

/* The size must fit. */
static inline struct connect4_shape connect4_shape_of(int width, int height)
{
    uint64_t bottom = 0;
    for (int column = 0; column < width; column++)
        bottom |= UINT64_C(1) << (column * (height + 1));
    return (struct connect4_shape){width, height, bottom, (bottom << height) - bottom};
}

static inline uint64_t connect4_cell(const struct connect4_shape *shape, int column, int row)
{
    return UINT64_C(1) << (column * (shape->height + 1) + row);
}

static inline uint64_t connect4_column(const struct connect4_shape *shape, int column)
{
    return ((UINT64_C(1) << shape->height) - 1) << (column * (shape->height + 1));
}

/* The cell where a stone dropped into the column would land, or 0 if the column is full. */
static inline uint64_t connect4_landing(const struct connect4_shape *shape,
                                        const struct connect4_position *position, int column)
{
    return ((position->mover | position->other) + shape->bottom) & connect4_column(shape, column);
}

/* The position after a move in a column that is not full. */
static inline struct connect4_position connect4_after(const struct connect4_shape *shape,
                                                      const struct connect4_position *position,
                                                      int column)
{
    uint64_t stones = position->mover | connect4_landing(shape, position, column);
    return (struct connect4_position){position->other, stones, position->plies + 1};
}

/* Those of one player's stones that stand in a line of four. */
static inline uint64_t connect4_fours(const struct connect4_shape *shape, uint64_t stones)
{
    const int steps[] = {1, shape->height, shape->height + 1, shape->height + 2};
    uint64_t fours = 0;
    for (int i = 0; i < 4; i++) {
        uint64_t pairs = stones & (stones >> steps[i]);
        uint64_t starts = pairs & (pairs >> (2 * steps[i]));
        starts |= starts << steps[i];
        fours |= starts | (starts << (2 * steps[i]));
    }
    return fours;
}

/* Whether the last move won or filled the board. */
static inline bool connect4_is_over(const struct connect4_shape *shape,
                                    const struct connect4_position *position)
{
    return connect4_fours(shape, position->other) != 0 ||
           position->plies == shape->width * shape->height;
}

/* Scores are for the player to move: 0 is a tie, a win is 1 plus the number of further moves that
 * the board would have had room for from the winner, and a loss is the negative of the other's
 * win. On 7x6 that is the convention of the public test sets.
 *
 * This is the score of winning with the stone that is dropped when `plies` are on the board. */
static inline int connect4_win_score(const struct connect4_shape *shape, int plies)
{
    return (shape->width * shape->height + 1 - plies) / 2;
}

/* How many more plies perfect play lasts, from a position of `plies` stones and its exact score. */
static inline int connect4_plies_left(const struct connect4_shape *shape, int plies, int score)
{
    if (score == 0)
        return shape->width * shape->height - plies;
    if (score > 0)
        return 2 * (connect4_win_score(shape, plies) - score) + 1;
    return 2 * (connect4_win_score(shape, plies + 1) + score) + 2;
}

#endif
