#include "game/rules/connect4/table.h"

#include "base/pages.h"

#include <string.h>

enum {
    TAG_BITS = CONNECT4_BITS - CONNECT4_DATA_BITS,
    FIRST_BITS = 10, /* 16 KB. */
    /* The largest boards leave 16 bits of their hashes to the bucket's number: one megabyte. */
    LEAST_MAX_BITS = CONNECT4_DATA_BITS,
    SPLITS_AT_ONCE = 1 << 16,
    HUGE_BITS = 17, /* One huge page. */
};

static size_t size_of(int bits)
{
    return sizeof(struct connect4_bucket) << bits;
}

static int first_bits(const struct connect4_table *table)
{
    return connect4_max(FIRST_BITS, table->implied_bits);
}

bool connect4_table_init(struct connect4_table *table, const struct connect4_shape *shape,
                         size_t memory)
{
    table->key_bits = shape->width * (shape->height + 1);
    table->implied_bits = connect4_max(0, table->key_bits - TAG_BITS);
    table->bits = first_bits(table);
    table->unsplit = 0;
    table->max_bits = LEAST_MAX_BITS;
    while (size_of(table->max_bits) <= memory / 2 && table->max_bits < table->key_bits)
        table->max_bits++;
    table->buckets = pages_alloc(size_of(table->max_bits));
    if (table->buckets && table->max_bits > HUGE_BITS)
        pages_make_huge(table->buckets + ((size_t)1 << HUGE_BITS),
                        size_of(table->max_bits) - size_of(HUGE_BITS));
    return table->buckets != NULL;
}

void connect4_table_destroy(struct connect4_table *table)
{
    pages_free(table->buckets, size_of(table->max_bits));
}

uint64_t connect4_table_capacity(const struct connect4_table *table)
{
    return UINT64_C(2) << table->bits;
}

/* Bucket i becomes buckets 2i and 2i + 1, and each entry goes where its next hash bit says. */
static void split(const struct connect4_table *table, size_t index)
{
    int shift = CONNECT4_BITS - 1 - (table->bits - table->implied_bits);
    uint64_t costly = connect4_load(&table->buckets[index].costly);
    uint64_t recent = connect4_load(&table->buckets[index].recent);
    size_t side = (costly >> shift) & 1;
    uint64_t together = connect4_if(((recent >> shift) & 1) == side);
    struct connect4_bucket *halves = &table->buckets[2 * index];
    connect4_save(&halves[side].costly, costly);
    connect4_save(&halves[side].recent, recent & together);
    connect4_save(&halves[1 - side].costly, recent & ~together);
    connect4_save(&halves[1 - side].recent, 0);
}

void connect4_table_grow(struct connect4_table *table)
{
    if (table->unsplit == 0)
        table->unsplit = (size_t)1 << table->bits;
    for (int i = 0; i < SPLITS_AT_ONCE && table->unsplit > 0; i++)
        split(table, --table->unsplit);
    if (table->unsplit == 0)
        table->bits++;
}

void connect4_table_clear(struct connect4_table *table, uint64_t entries)
{
    table->bits = first_bits(table);
    table->unsplit = 0;
    while (connect4_table_capacity(table) < entries && table->bits < table->max_bits)
        table->bits++;
    memset(table->buckets, 0, size_of(table->bits));
}
