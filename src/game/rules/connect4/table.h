/* The transposition table: bounds on the scores of positions that have been searched.
 *
 * A key is scrambled one to one. The top bits of that hash pick a bucket and an entry keeps the
 * rest, so a match is always the same position. An entry is one word, so threads need no locks: a
 * race can lose a bound but never forge one. The table starts small and doubles in place, so an
 * easy position touches little memory. */
#ifndef PONDER_CONNECT4_TABLE_H
#define PONDER_CONNECT4_TABLE_H

#include "game/rules/connect4/bitboard.h"

#include <stdatomic.h>
#include <stddef.h>

/* From the top, an entry has 48 bits of hash, 4 of effort, and 6 for each bound. */
enum {
    CONNECT4_BOUND_BITS = 6,
    CONNECT4_BOUND_MASK = (1 << CONNECT4_BOUND_BITS) - 1,
    CONNECT4_EFFORT_SHIFT = 2 * CONNECT4_BOUND_BITS,
    CONNECT4_MAX_EFFORT = 15,
    CONNECT4_DATA_BITS = 16,
    CONNECT4_INFINITY = 32, /* Beyond every score. Bounds count from it, so zero knows nothing. */
};

struct connect4_bucket {
    _Atomic uint64_t costly; /* The entry that took the most effort. */
    _Atomic uint64_t recent;
};

struct connect4_table {
    struct connect4_bucket *buckets;
    int bits;       /* 2^bits buckets are in use. */
    int max_bits;   /* 2^max_bits are allocated. */
    size_t unsplit; /* While it is growing, how many buckets have yet to move. */
    int key_bits;
    int implied_bits; /* How many top bits of a hash an entry has no room for. */
};

/* Takes at most `memory` bytes, or the megabyte that exact entries need. False without memory. */
bool connect4_table_init(struct connect4_table *table, const struct connect4_shape *shape,
                         size_t memory);
void connect4_table_destroy(struct connect4_table *table);

/* How many entries fit in the part that is in use. */
uint64_t connect4_table_capacity(const struct connect4_table *table);

/* Does a millisecond or so of doubling the part in use, which must not be the whole. Entries are
 * kept. No search may run from the first call until `bits` has gone up. */
void connect4_table_grow(struct connect4_table *table);

/* Forgets everything, and uses just enough of the table for so many entries. */
void connect4_table_clear(struct connect4_table *table, uint64_t entries);

CONNECT4_INLINE uint64_t connect4_hash(const struct connect4_table *table, uint64_t key)
{
    return (key * 0x9E3779B97F4A7C15U) << (CONNECT4_BITS - table->key_bits);
}

CONNECT4_INLINE struct connect4_bucket *connect4_bucket_of(const struct connect4_table *table,
                                                           uint64_t hash)
{
    return &table->buckets[hash >> (CONNECT4_BITS - table->bits)];
}

CONNECT4_INLINE uint64_t connect4_load(_Atomic uint64_t *slot)
{
    return atomic_load_explicit(slot, memory_order_relaxed);
}

CONNECT4_INLINE void connect4_save(_Atomic uint64_t *slot, uint64_t word)
{
    atomic_store_explicit(slot, word, memory_order_relaxed);
}

CONNECT4_INLINE uint64_t connect4_entry_if_same(uint64_t entry, uint64_t tag)
{
    return entry & connect4_if((entry ^ tag) >> CONNECT4_DATA_BITS == 0);
}

/* A position's entry, or zero. */
CONNECT4_INLINE uint64_t connect4_table_find(const struct connect4_table *table, uint64_t hash)
{
    struct connect4_bucket *bucket = connect4_bucket_of(table, hash);
    uint64_t tag = hash << table->implied_bits;
    uint64_t costly = connect4_entry_if_same(connect4_load(&bucket->costly), tag);
    uint64_t recent = connect4_entry_if_same(connect4_load(&bucket->recent), tag);
    return costly | (recent & connect4_if(costly == 0));
}

CONNECT4_INLINE int connect4_lower_bound(uint64_t entry)
{
    return (int)(entry & CONNECT4_BOUND_MASK) - CONNECT4_INFINITY;
}

CONNECT4_INLINE int connect4_upper_bound(uint64_t entry)
{
    return CONNECT4_INFINITY - (int)((entry >> CONNECT4_BOUND_BITS) & CONNECT4_BOUND_MASK);
}

/* Whether the table knows if a position's score reaches `target`; if so, gives the bound. */
CONNECT4_INLINE bool connect4_table_answers(const struct connect4_table *table, uint64_t hash,
                                            int target, int *score)
{
    uint64_t entry = connect4_table_find(table, hash);
    bool reached = connect4_lower_bound(entry) >= target;
    *score = reached ? connect4_lower_bound(entry) : connect4_upper_bound(entry);
    return reached || *score < target;
}

CONNECT4_INLINE int connect4_effort(uint64_t entry)
{
    return (int)((entry >> CONNECT4_EFFORT_SHIFT) & CONNECT4_MAX_EFFORT);
}

CONNECT4_INLINE int connect4_max(int a, int b)
{
    return a > b ? a : b;
}

CONNECT4_INLINE int connect4_min(int a, int b)
{
    return a < b ? a : b;
}

/* The data of an entry that knows all that `old` did, and what a search of `nodes` has found. */
CONNECT4_INLINE uint64_t connect4_merge(uint64_t old, int score, int target, uint64_t nodes)
{
    int lower = connect4_lower_bound(old);
    int upper = connect4_upper_bound(old);
    lower = score >= target ? connect4_max(lower, score) : lower;
    upper = score >= target ? upper : connect4_min(upper, score);
    int effort =
        connect4_min((CONNECT4_BITS - __builtin_clzll(nodes | 1)) / 2, CONNECT4_MAX_EFFORT);
    return (uint64_t)(connect4_max(effort, connect4_effort(old)) << CONNECT4_EFFORT_SHIFT |
                      (CONNECT4_INFINITY - upper) << CONNECT4_BOUND_BITS |
                      (lower + CONNECT4_INFINITY));
}

/* Records a search's result: a lower bound if it reached its target, else an upper bound. */
CONNECT4_INLINE void connect4_table_store(const struct connect4_table *table, uint64_t hash,
                                          int score, int target, uint64_t nodes)
{
    struct connect4_bucket *bucket = connect4_bucket_of(table, hash);
    uint64_t tag = hash << table->implied_bits;
    uint64_t entry = tag | connect4_merge(connect4_table_find(table, hash), score, target, nodes);
    uint64_t costly = connect4_load(&bucket->costly);
    if (connect4_effort(entry) < connect4_effort(costly)) {
        connect4_save(&bucket->recent, entry);
        return;
    }
    connect4_save(&bucket->costly, entry);
    if (costly != connect4_entry_if_same(costly, tag))
        connect4_save(&bucket->recent, costly);
}

#endif
