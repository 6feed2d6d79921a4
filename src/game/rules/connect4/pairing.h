/* Bounds without search, from a strategy that answers every move with its partner cell.
 *
 * The player who has just moved, the follower, pairs the empty cells of each column from the top
 * down, and answers a lower cell with the one above it. A column with an odd number of empty cells
 * has its playable cell left over; such cells answer one another. If their number is even, the
 * follower always has an answer, and so gets every upper cell (Allis's claimeven). Give the leader
 * all the other cells: if those hold no line, the leader cannot win.
 *
 * A threat of the follower's on a lower cell can stand for the top of its column, since play will
 * never pass it. That shifts the column's pairs by one, and so mends an odd count (Allis's odd
 * threat). When the count stays odd the follower must sometimes play a lower cell, and is sure
 * only of one cell in each pair, and of the cell above each of their threats. */
#ifndef PONDER_CONNECT4_PAIRING_H
#define PONDER_CONNECT4_PAIRING_H

#include "game/rules/connect4/bitboard.h"

struct connect4_pairing {
    uint64_t follower; /* Their stones. */
    uint64_t threats;  /* The follower's. */
    uint64_t empty;
    uint64_t uppers; /* The upper cell of each pair. */
    uint64_t claims; /* The same if the follower always has an answer, else none. */
};

/* The top row, and every second row below it. */
CONNECT4_INLINE uint64_t connect4_upper_rows(const struct connect4_shape *shape)
{
    return shape->bottom * (0xAAAAU >> (16 - shape->height));
}

/* The threats that can shift a column's pairs: the lowest in each column that is a lower cell. */
CONNECT4_INLINE uint64_t connect4_shifters(const struct connect4_shape *shape, uint64_t threats,
                                           uint64_t stones)
{
    uint64_t lower = threats & ~connect4_upper_rows(shape) & ~(stones + shape->bottom);
    return lower & ~connect4_above(shape, lower);
}

/* `shifters` are the threats to shift for, and `even` is all ones if the count is then even. */
CONNECT4_INLINE struct connect4_pairing connect4_pair(const struct connect4_shape *shape,
                                                      uint64_t follower, uint64_t threats,
                                                      uint64_t stones, uint64_t shifters,
                                                      uint64_t even)
{
    uint64_t empty = shape->cells & ~stones;
    uint64_t rows = connect4_upper_rows(shape) ^ connect4_columns_of(shape, shifters);
    uint64_t uppers = rows & empty & ~(stones + shape->bottom);
    return (struct connect4_pairing){follower, threats, empty, uppers, uppers & even};
}

/* The pairing that shifts as little as it can. `odd` is all ones if the empty cells are odd. */
CONNECT4_INLINE struct connect4_pairing connect4_pair_simply(const struct connect4_shape *shape,
                                                             uint64_t follower, uint64_t threats,
                                                             uint64_t stones, uint64_t odd)
{
    uint64_t shifters = connect4_shifters(shape, threats, stones) & odd;
    uint64_t even = ~odd | connect4_if(shifters != 0);
    return connect4_pair(shape, follower, threats, stones, shifters & -shifters, even);
}

/* A line that lies wholly above one of the follower's comes too late (Allis's aftereven). */
CONNECT4_INLINE uint64_t connect4_lines_in_time(const struct connect4_shape *shape, uint64_t leader,
                                                uint64_t follower, int step)
{
    return connect4_lines(leader, step) & ~connect4_above(shape, connect4_lines(follower, step));
}

/* The first cells of the lines that the leader might still make against the pairing. */
CONNECT4_INLINE uint64_t connect4_loopholes(const struct connect4_shape *shape,
                                            const struct connect4_pairing *pairing)
{
    uint64_t sure = pairing->follower | pairing->claims;
    uint64_t beyond = connect4_above(shape, pairing->threats & pairing->claims);
    uint64_t guarded = (pairing->threats << 1) & connect4_if(pairing->claims == 0);
    uint64_t open = shape->cells & ~(sure | ((beyond | guarded) & pairing->empty));
    return connect4_lines(open & ~pairing->uppers, 1) |
           connect4_lines_in_time(shape, open, sure, shape->height) |
           connect4_lines_in_time(shape, open, sure, shape->height + 1) |
           connect4_lines_in_time(shape, open, sure, shape->height + 2);
}

/* The follower's score if play runs until only the cells under their threats are left. */
CONNECT4_INLINE int connect4_score_by_threats(const struct connect4_shape *shape,
                                              const struct connect4_pairing *pairing)
{
    uint64_t claimed = pairing->threats & pairing->claims;
    uint64_t beyond = connect4_above(shape, claimed);
    return __builtin_popcountll(beyond) / 2 + __builtin_popcountll(claimed & ~beyond);
}

/* The least that the follower scores with a pairing that has no loophole. A line that lies wholly
 * in the lowest rows ends the game with the cells above its last one still empty. */
CONNECT4_INLINE int connect4_pairing_score(const struct connect4_shape *shape,
                                           const struct connect4_pairing *pairing)
{
    int score = connect4_score_by_threats(shape, pairing);
    while (2 * score < shape->height) {
        uint64_t rows = (shape->bottom << (shape->height - 2 * score)) - shape->bottom;
        if (!connect4_lines_across(shape, pairing->follower | (pairing->claims & rows)))
            break;
        score++;
    }
    return score;
}

#endif
