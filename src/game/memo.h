/* A transposition table. Keys are kept whole, so an entry is never mistaken for another. The table
 * starts small and grows as it fills; at its limit, or when the system has no more memory to give,
 * it forgets the entries that took the least work. */
#ifndef GAME_MEMO_H
#define GAME_MEMO_H

#include <ponder/ponder.h>

struct memo {
    unsigned char *slots; /* each: a byte of work (0 if empty), the key, the entry */
    size_t key_size, entry_size;
    size_t buckets, max_buckets;
    size_t used;
};

PONDER_MUST_CHECK ponder_status memo_init(struct memo *memo, size_t key_size, size_t entry_size,
                                          size_t memory, ponder_error *error);

/* A table that is all zeros may be freed too. */
void memo_free(struct memo *memo);

/* Copies out the key's entry, if there is one. */
bool memo_get(const struct memo *memo, const void *key, void *entry);

/* `nodes` is the work that the entry saves. */
void memo_put(struct memo *memo, const void *key, const void *entry, uint64_t nodes);

#endif
