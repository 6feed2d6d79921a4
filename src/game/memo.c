#include "game/memo.h"

#include "base/error.h"
#include "base/pages.h"
#include "base/random.h"

#include <string.h>

enum { BUCKET_SLOTS = 4, GROWTH = 4, FIRST_SIZE = 1 << 16, HUGE_SIZE = 1 << 22 };

static size_t slot_size(const struct memo *memo)
{
    return 1 + memo->key_size + memo->entry_size;
}

static size_t table_size(const struct memo *memo)
{
    return memo->buckets * BUCKET_SLOTS * slot_size(memo);
}

static bool allocate(struct memo *memo)
{
    memo->slots = pages_alloc(table_size(memo));
    if (memo->slots && table_size(memo) >= HUGE_SIZE)
        pages_make_huge(memo->slots, table_size(memo));
    return memo->slots != NULL;
}

ponder_status memo_init(struct memo *memo, size_t key_size, size_t entry_size, size_t memory,
                        ponder_error *error)
{
    *memo = (struct memo){.key_size = key_size, .entry_size = entry_size};
    /* While it grows for the last time, the old table and the new must both fit. */
    size_t buckets = memory / (GROWTH + 1) * GROWTH / (BUCKET_SLOTS * slot_size(memo));
    memo->buckets = memo->max_buckets = buckets < UINT32_MAX ? buckets : UINT32_MAX;
    while (table_size(memo) > FIRST_SIZE)
        memo->buckets /= GROWTH;
    return allocate(memo) ? PONDER_OK : fail_memory(error);
}

void memo_free(struct memo *memo)
{
    pages_free(memo->slots, table_size(memo));
}

static uint64_t hash(const unsigned char *key, size_t size)
{
    uint64_t sum = 0;
    for (; size >= sizeof sum; key += sizeof sum, size -= sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, key, sizeof word);
        sum = random_mix(sum ^ word) + 1;
    }
    for (; size > 0; size--)
        sum = random_mix(sum ^ *key++) + 1;
    return sum;
}

/* The key's slot if it has one, or else the slot of its bucket that is worth least. */
static unsigned char *find(const struct memo *memo, const void *key, bool *found)
{
    size_t size = slot_size(memo);
    size_t bucket = (size_t)((hash(key, memo->key_size) >> 32) * memo->buckets >> 32);
    unsigned char *slot = memo->slots + bucket * BUCKET_SLOTS * size;
    unsigned char *cheapest = slot;
    *found = false;
    for (int i = 0; i < BUCKET_SLOTS && *cheapest != 0; i++, slot += size) {
        *found = *slot != 0 && memcmp(slot + 1, key, memo->key_size) == 0;
        if (*found)
            return slot;
        if (*slot < *cheapest)
            cheapest = slot;
    }
    return cheapest;
}

bool memo_get(const struct memo *memo, const void *key, void *entry)
{
    bool found = false;
    const unsigned char *slot = find(memo, key, &found);
    if (found)
        memcpy(entry, slot + 1 + memo->key_size, memo->entry_size);
    return found;
}

static void store(struct memo *memo, const void *key, const void *entry, unsigned char work)
{
    bool found = false;
    unsigned char *slot = find(memo, key, &found);
    memo->used += *slot == 0;
    if (!found || work > *slot)
        *slot = work;
    memcpy(slot + 1, key, memo->key_size);
    memcpy(slot + 1 + memo->key_size, entry, memo->entry_size);
}

static void grow(struct memo *memo)
{
    struct memo larger = *memo;
    larger.buckets *= GROWTH;
    larger.used = 0;
    if (!allocate(&larger)) {
        memo->max_buckets = memo->buckets;
        return;
    }
    for (size_t at = 0; at < table_size(memo); at += slot_size(memo)) {
        const unsigned char *slot = memo->slots + at;
        if (*slot != 0)
            store(&larger, slot + 1, slot + 1 + memo->key_size, *slot);
    }
    memo_free(memo);
    *memo = larger;
}

void memo_put(struct memo *memo, const void *key, const void *entry, uint64_t nodes)
{
    if (memo->used > memo->buckets * BUCKET_SLOTS / 2 &&
        memo->buckets <= memo->max_buckets / GROWTH)
        grow(memo);
    int bits = 64 - __builtin_clzll(nodes | 1);
    store(memo, key, entry, (unsigned char)bits);
}
