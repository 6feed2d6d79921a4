/* What can be seen of a node's moves without search. */
#ifndef PONDER_CONNECT4_SIGHT_H
#define PONDER_CONNECT4_SIGHT_H

#include "game/rules/connect4/search.h"

enum { LANES = 4 }; /* The columns that one vector holds. */

/* The column of the lowest of `cells`. */
CONNECT4_INLINE int column_of(const struct connect4_shape *shape, uint64_t cells)
{
    return (int)((unsigned)__builtin_ctzll(cells) / (unsigned)(shape->height + 1));
}

/* All ones if score_at_sight() may have something to say about an examined move. */
CONNECT4_INLINE uint64_t is_notable(const struct connect4_shape *shape,
                                    const struct connect4_children *children, int column)
{
    uint64_t lower = children->threats[column] & ~connect4_upper_rows(shape);
    return connect4_if(children->replies[column] == 0) |
           connect4_if(children->loopholes[column] == 0) | connect4_if((lower & (lower - 1)) != 0);
}

/* Examines whole vectors of columns, since those without a move cost nothing extra. Returns the
 * notable moves. The copies tell the compiler that no store can change what the loop reads. */
CONNECT4_INLINE uint64_t examine_all(const struct connect4_shape *shape,
                                     const struct connect4_node *node,
                                     const uint64_t *restrict columns,
                                     struct connect4_children *restrict children)
{
    const struct connect4_shape fixed_shape = *shape;
    const struct connect4_node fixed_node = *node;
    int lanes = (shape->width + LANES - 1) / LANES * LANES;
    uint64_t notable = 0;
    for (int column = 0; column < lanes; column++) {
        uint64_t move = fixed_node.moves & columns[column];
        connect4_examine(&fixed_shape, &fixed_node, move, children, column);
        notable |= move & is_notable(&fixed_shape, children, column);
    }
    return notable;
}

/* With threats to shift for in several columns, each choice that makes the count even is tried. */
CONNECT4_INLINE int score_by_shifting(const struct connect4_shape *shape,
                                      const struct connect4_node *node, uint64_t move,
                                      uint64_t threats)
{
    uint64_t stones = node->mover | node->other | move;
    uint64_t shifters = connect4_shifters(shape, threats, stones);
    uint64_t first = shifters & -shifters;
    uint64_t partner = first & ~connect4_leaves_odd(shape, node);
    for (uint64_t rest = shifters ^ first; rest; rest &= rest - 1) {
        struct connect4_pairing pairing = connect4_pair(shape, node->mover | move, threats, stones,
                                                        partner | (rest & -rest), UINT64_MAX);
        if (!connect4_loopholes(shape, &pairing))
            return connect4_pairing_score(shape, &pairing);
    }
    return -CONNECT4_INFINITY;
}

/* The least that an examined move scores, as far as can be seen without search. */
CONNECT4_INLINE int score_at_sight(const struct connect4_shape *shape,
                                   const struct connect4_node *node,
                                   const struct connect4_children *children, int column)
{
    uint64_t move = children->move[column];
    uint64_t threats = children->threats[column];
    if (!children->replies[column])
        return connect4_win_score(shape, node->plies + 2);
    if (!children->loopholes[column]) {
        struct connect4_pairing pairing = connect4_pairing_after(shape, node, move, threats);
        return connect4_pairing_score(shape, &pairing);
    }
    return score_by_shifting(shape, node, move, threats);
}

#endif
