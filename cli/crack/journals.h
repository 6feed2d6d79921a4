/* The options that take journals: --journal, --prepare, --from and --merge. */
#ifndef CLI_CRACK_JOURNALS_H
#define CLI_CRACK_JOURNALS_H

#include "crack/request.h"

#include <ponder/journal.h>

/* The journal of the request's shard. NULL after a report. */
ponder_journal *journals_open(const char *path, ponder_crack *search,
                              const struct request *request);

/* The search that the journal of --from names, without its results. NULL after a report. */
ponder_crack *journals_read_search(struct request *request, const struct arguments *arguments);

/* Merges the journals that the operands name, prints the results, and returns the exit status. */
int journals_merge(struct request *request, const struct arguments *arguments);

#endif
