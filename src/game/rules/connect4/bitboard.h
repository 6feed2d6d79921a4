/* Arithmetic on sets of cells. Nothing here branches, so a loop over the columns compiles to
 * vector code, and a shape that is known to the compiler folds into constants. */
#ifndef PONDER_CONNECT4_BITBOARD_H
#define PONDER_CONNECT4_BITBOARD_H

#include "game/rules/connect4/position.h"

#define CONNECT4_INLINE static inline __attribute__((always_inline))

static const struct connect4_shape connect4_standard = {
    CONNECT4_STANDARD_WIDTH, CONNECT4_STANDARD_HEIGHT, 0x40810204081U, 0xFDFBF7EFDFBFU};

CONNECT4_INLINE bool connect4_is_standard(const struct connect4_shape *shape)
{
    return shape->width == CONNECT4_STANDARD_WIDTH && shape->height == CONNECT4_STANDARD_HEIGHT;
}

/* All ones if the condition holds, else zero. */
CONNECT4_INLINE uint64_t connect4_if(bool condition)
{
    return -(uint64_t)condition;
}

CONNECT4_INLINE uint64_t connect4_playable(const struct connect4_shape *shape, uint64_t stones)
{
    return (stones + shape->bottom) & shape->cells;
}

/* Every cell that lies higher in its column than one of `cells`. */
CONNECT4_INLINE uint64_t connect4_above(const struct connect4_shape *shape, uint64_t cells)
{
    uint64_t stops = cells | (shape->bottom << shape->height);
    return ~(stops ^ (stops - shape->bottom)) & shape->cells;
}

/* The whole of each column that holds one of `cells`. */
CONNECT4_INLINE uint64_t connect4_columns_of(const struct connect4_shape *shape, uint64_t cells)
{
    uint64_t carries = (cells + shape->cells) & ~shape->cells;
    return carries - (carries >> shape->height);
}

/* The first cell of each line of four within `cells`, where a line's cells are `step` bits apart.
 */
CONNECT4_INLINE uint64_t connect4_lines(uint64_t cells, int step)
{
    uint64_t pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

/* The same for the three directions that cross columns. */
CONNECT4_INLINE uint64_t connect4_lines_across(const struct connect4_shape *shape, uint64_t cells)
{
    return connect4_lines(cells, shape->height) | connect4_lines(cells, shape->height + 1) |
           connect4_lines(cells, shape->height + 2);
}

CONNECT4_INLINE uint64_t connect4_gaps(uint64_t stones, int step)
{
    uint64_t two_before = (stones << step) & (stones << (2 * step));
    uint64_t two_after = (stones >> step) & (stones >> (2 * step));
    return (two_before & ((stones << (3 * step)) | (stones >> step))) |
           (two_after & ((stones >> (3 * step)) | (stones << step)));
}

/* A player's threats: the empty cells, playable or not, that would complete a line. */
CONNECT4_INLINE uint64_t connect4_threats(const struct connect4_shape *shape, uint64_t own,
                                          uint64_t stones)
{
    uint64_t gaps = ((own << 1) & (own << 2) & (own << 3)) | connect4_gaps(own, shape->height) |
                    connect4_gaps(own, shape->height + 1) | connect4_gaps(own, shape->height + 2);
    return gaps & shape->cells & ~stones;
}

/* The moves after which the owner of `threats` cannot win at once. */
CONNECT4_INLINE uint64_t connect4_safe_moves(uint64_t playable, uint64_t threats)
{
    uint64_t blocks = playable & threats;
    uint64_t moves = blocks | (playable & connect4_if(blocks == 0));
    return moves & ~(threats >> 1) & connect4_if((blocks & (blocks - 1)) == 0);
}

/* The part of `bits` that is in one column, spare bit included, moved to the opposite column. */
CONNECT4_INLINE uint64_t connect4_reflect(const struct connect4_shape *shape, uint64_t bits,
                                          int column)
{
    int stride = shape->height + 1;
    uint64_t part = (bits >> (column * stride)) & ((UINT64_C(1) << stride) - 1);
    return part << ((shape->width - 1 - column) * stride);
}

CONNECT4_INLINE uint64_t connect4_mirror(const struct connect4_shape *shape, uint64_t bits)
{
    uint64_t mirrored = 0;
    for (int column = 0; column < shape->width; column++)
        mirrored |= connect4_reflect(shape, bits, column);
    return mirrored;
}

/* A number that no other position has: the sum of all the stones and the second player's. A column
 * of n stones gives 2^n - 1 plus n free bits, so it neither carries nor meets another height. */
CONNECT4_INLINE uint64_t connect4_key(const struct connect4_position *position)
{
    uint64_t second = position->plies % 2 ? position->mover : position->other;
    return (position->mover | position->other) + second;
}

#endif
