/* Small searches of each method, and their journals in a scratch file. */
#ifndef SUPPORT_JOURNALS_H
#define SUPPORT_JOURNALS_H

#include "base/buffer.h"

#include <ponder/journal.h>

/* A search of twelve rotor orders for one German message, which each method finds. */
ponder_crack_options small_search_options(ponder_crack_method method);
ponder_crack *small_search(ponder_crack_method method);

/* The matches and each result's key, text and score, for free(). */
char *results_text(ponder_crack *search);

/* A cmocka group's setup and teardown, and the path that they provide. */
int scratch_journal_create(void **state);
int scratch_journal_remove(void **state);
const char *scratch_journal(void);

void scratch_journal_write(const char *text, size_t length);

/* Opens the scratch file as the journal of a shard. */
ponder_status scratch_journal_open(ponder_crack *search, size_t shard, size_t shards,
                                   ponder_journal **journal, ponder_error *error);

/* The text of a new journal of a shard, for free(): of at most `units` units (0 for all), with a
 * record for each. */
char *journal_of_shard(ponder_crack *search, size_t shard, size_t shards, uint64_t units);

#endif
