/* A position as the search holds it, and what each of its moves would lead to. */
#ifndef PONDER_CONNECT4_NODE_H
#define PONDER_CONNECT4_NODE_H

#include "game/rules/connect4/pairing.h"

/* In every node that is searched, the mover has a safe move and cannot win at once. */
struct connect4_node {
    uint64_t mover;
    uint64_t other;
    uint64_t mover_threats;
    uint64_t other_threats;
    uint64_t moves; /* The safe ones. */
    uint64_t key;
    uint64_t mirror_key;
    int last_cell; /* The bit of the move before, counted from 1; 0 if it is not known. */
    int plies;
    int target; /* The question: is the mover's score at least this? */
};

/* By column. Arrays rather than structs, so that the columns fill the lanes of vectors. */
struct connect4_children {
    uint64_t move[CONNECT4_MAX_WIDTH];      /* Zero if the column has no safe move. */
    uint64_t threats[CONNECT4_MAX_WIDTH];   /* The mover's, after the move. */
    uint64_t replies[CONNECT4_MAX_WIDTH];   /* The safe ones. */
    uint64_t loopholes[CONNECT4_MAX_WIDTH]; /* In the mover's simplest pairing, after the move. */
};

CONNECT4_INLINE struct connect4_node connect4_node_of(const struct connect4_shape *shape,
                                                      const struct connect4_position *position,
                                                      int target)
{
    uint64_t stones = position->mover | position->other;
    uint64_t other_threats = connect4_threats(shape, position->other, stones);
    return (struct connect4_node){
        .mover = position->mover,
        .other = position->other,
        .mover_threats = connect4_threats(shape, position->mover, stones),
        .other_threats = other_threats,
        .moves = connect4_safe_moves(connect4_playable(shape, stones), other_threats),
        .key = connect4_key(position),
        .mirror_key = connect4_mirror(shape, connect4_key(position)),
        .plies = position->plies,
        .target = target,
    };
}

CONNECT4_INLINE bool connect4_wins_at_once(const struct connect4_shape *shape,
                                           const struct connect4_node *node)
{
    return (node->mover_threats & connect4_playable(shape, node->mover | node->other)) != 0;
}

/* All ones if a move will leave an odd number of empty cells. */
CONNECT4_INLINE uint64_t connect4_leaves_odd(const struct connect4_shape *shape,
                                             const struct connect4_node *node)
{
    return connect4_if(((shape->width * shape->height - node->plies) & 1) == 0);
}

CONNECT4_INLINE struct connect4_pairing connect4_pairing_after(const struct connect4_shape *shape,
                                                               const struct connect4_node *node,
                                                               uint64_t move, uint64_t threats)
{
    return connect4_pair_simply(shape, node->mover | move, threats,
                                node->mover | node->other | move, connect4_leaves_odd(shape, node));
}

/* Fills in one column of the children from its move. */
CONNECT4_INLINE void connect4_examine(const struct connect4_shape *shape,
                                      const struct connect4_node *node, uint64_t move,
                                      struct connect4_children *restrict children, int column)
{
    uint64_t stones = node->mover | node->other | move;
    uint64_t threats = connect4_threats(shape, node->mover | move, stones);
    struct connect4_pairing pairing = connect4_pairing_after(shape, node, move, threats);
    children->move[column] = move;
    children->threats[column] = threats;
    children->replies[column] = connect4_safe_moves(connect4_playable(shape, stones), threats);
    children->loopholes[column] = connect4_loopholes(shape, &pairing);
}

/* The smaller of the keys of a move's position and of its mirror image. */
CONNECT4_INLINE uint64_t connect4_key_after(const struct connect4_shape *shape,
                                            const struct connect4_node *node, uint64_t move,
                                            int column)
{
    uint64_t gain = move << (node->plies & 1);
    uint64_t key = node->key + gain;
    uint64_t mirror_key = node->mirror_key + connect4_reflect(shape, gain, column);
    return key < mirror_key ? key : mirror_key;
}

CONNECT4_INLINE struct connect4_node connect4_child(const struct connect4_shape *shape,
                                                    const struct connect4_node *node,
                                                    const struct connect4_children *children,
                                                    int column)
{
    uint64_t move = children->move[column];
    uint64_t gain = move << (node->plies & 1);
    return (struct connect4_node){
        .mover = node->other,
        .other = node->mover | move,
        .mover_threats = node->other_threats & ~move,
        .other_threats = children->threats[column],
        .moves = children->replies[column],
        .key = node->key + gain,
        .mirror_key = node->mirror_key + connect4_reflect(shape, gain, column),
        .last_cell = __builtin_ctzll(move) + 1,
        .plies = node->plies + 1,
        .target = 1 - node->target,
    };
}

#endif
