/* Runs searches: it owns the table and grows it, shares a question out among threads, and watches
 * the clock and the caller. */
#ifndef PONDER_CONNECT4_PROVER_H
#define PONDER_CONNECT4_PROVER_H

#include "game/rules/connect4/search.h"
#include "game/rules/connect4/solver.h"

struct connect4_prover {
    struct connect4_table table;
    connect4_search_fn kernel;
    struct connect4_search *searches; /* One for each thread. */
    unsigned threads;
    uint64_t nodes;
    struct connect4_busy busy;

    /* Of the current call. */
    struct connect4_request request;
    double deadline;
    uint64_t nodes_before;
};

/* The prover must be zeros, and stay where it is. False without memory; destroy it either way. */
bool connect4_prover_init(struct connect4_prover *prover, const struct connect4_settings *settings);
void connect4_prover_destroy(struct connect4_prover *prover);

/* Starts the clock for a call, which may ask many questions. */
void connect4_prover_begin(struct connect4_prover *prover, const struct connect4_request *request);

/* Finds a bound on the root's score, as a kernel does (search.h). Which bound it is may vary with
 * the threads, but not which side of the target it lies on. */
PONDER_MUST_CHECK ponder_status connect4_prove(struct connect4_prover *prover,
                                               const struct connect4_node *root, int *bound,
                                               ponder_error *error);

#endif
