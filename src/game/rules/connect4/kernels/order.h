/* Move ordering. Every board has a rule of thumb, to which 7x6 adds the network and habits.
 *
 * Much of a proof is shared between move orders only if a player meets the same position with the
 * same move. The rule and the habits keep the network's choices that steady. The weights were
 * tuned by node counts on random openings. */
#ifndef PONDER_CONNECT4_ORDER_H
#define PONDER_CONNECT4_ORDER_H

#include "game/rules/connect4/search.h"

/* Of the rule of thumb. */
enum {
    NEXT_THREAT_WEIGHT = 120, /* One cell above a playable one. */
    NEAR_THREAT_WEIGHT = 50,  /* Two cells above. */
    THREAT_WEIGHT = 30,
    OWN_ROW_WEIGHT = 30,
    SPENT_THREAT_WEIGHT = -100,
    CENTRE_WEIGHT = 8,
};

/* Beside the network's rating, whose weight is 1. Each use moves a habit 2^-FADE of the way to
 * FULL_HABIT or to zero. */
enum {
    RULE_WEIGHT = 200,
    HABIT_WEIGHT = 45,
    FULL_HABIT = 1 << 10,
    OVERALL_FADE = 3,
    REPLY_FADE = 2,
};

/* A queue's item is a move's rating, above its column. */
enum { COLUMN_BITS = 4, COLUMN_MASK = (1 << COLUMN_BITS) - 1 };

CONNECT4_INLINE int64_t queue_item(int64_t rating, int column)
{
    return rating * (1 << COLUMN_BITS) + column;
}

/* Moves the best of a queue's `count` items to its end, without a branch on any of them. */
CONNECT4_INLINE int64_t bring_best_to_end(int64_t *queue, int count)
{
    int64_t best = queue[count - 1];
    for (int i = 0; i < count - 1; i++) {
        int64_t other = queue[i];
        queue[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    queue[count - 1] = best;
    return best;
}

/* Threats count most, and more so when they will soon be playable or lie on the rows that pairing
 * would give the mover; then the centre. Playing under one's own threat gives it up. */
CONNECT4_INLINE int rate_by_rule(const struct connect4_shape *shape,
                                 const struct connect4_node *node,
                                 const struct connect4_children *children, int column)
{
    uint64_t move = children->move[column];
    uint64_t playable = connect4_playable(shape, node->mover | node->other | move);
    uint64_t threats = children->threats[column] & ~(node->other_threats << 1);
    uint64_t own_rows = connect4_upper_rows(shape) ^ connect4_leaves_odd(shape, node);
    return NEXT_THREAT_WEIGHT * __builtin_popcountll(threats & (playable << 1)) +
           NEAR_THREAT_WEIGHT * __builtin_popcountll(threats & (playable << 2)) +
           THREAT_WEIGHT * __builtin_popcountll(threats) +
           OWN_ROW_WEIGHT * __builtin_popcountll(threats & own_rows) +
           SPENT_THREAT_WEIGHT * ((node->mover_threats & (move << 1)) != 0) +
           CENTRE_WEIGHT * connect4_min(column, shape->width - 1 - column);
}

CONNECT4_INLINE int rate_by_habit(const struct connect4_search *search,
                                  const struct connect4_node *node, uint64_t move)
{
    const struct connect4_habits *habits = &search->habits[node->plies & 1];
    int cell = __builtin_ctzll(move);
    return HABIT_WEIGHT * (habits->overall[cell] + habits->in_reply[node->last_cell][cell]);
}

CONNECT4_INLINE void fade_towards(int16_t *habit, int goal, int fade)
{
    *habit = (int16_t)(*habit + ((goal - *habit) >> fade));
}

/* Records that of a node's moves, `best` was the one that reached the target. */
CONNECT4_INLINE void form_habit(struct connect4_search *search, const struct connect4_node *node,
                                uint64_t best)
{
    struct connect4_habits *habits = &search->habits[node->plies & 1];
    for (uint64_t moves = node->moves; moves; moves &= moves - 1) {
        int cell = __builtin_ctzll(moves);
        int goal = FULL_HABIT * (int)((best >> cell) & 1);
        fade_towards(&habits->overall[cell], goal, OVERALL_FADE);
        fade_towards(&habits->in_reply[node->last_cell][cell], goal, REPLY_FADE);
    }
}

#endif
