/* A question is searched in rounds. A round ends with the answer, or when it is time to start the
 * other threads or to grow the table. Starting again is cheap, as the table has what was proved. */
#include "game/rules/connect4/prover.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/threads.h"

#include <stdlib.h>

enum {
    POLL_NODES = 256,
    REPORT_NODES = 16 * POLL_NODES, /* About a millisecond. */
    SOLO_NODES = 8192,              /* An easier question does not repay starting a thread. */
    SHARED_DEPTH = 16,
    /* A crowded table costs few nodes, since it keeps the costly ones, and stays in the cache. */
    NODES_PER_ENTRY = 8,
};

struct round {
    struct connect4_prover *prover;
    const struct connect4_node *root;
    uint64_t last_node; /* The count at which it ends. */
    _Atomic uint64_t nodes;
    atomic_bool over;
    atomic_int bound;     /* CONNECT4_INFINITY until some thread has the answer. */
    ponder_status status; /* Only the calling thread uses it. */
};

bool connect4_prover_init(struct connect4_prover *prover, const struct connect4_settings *settings)
{
    struct connect4_shape shape = connect4_shape_of(settings->width, settings->height);
    prover->kernel = connect4_search_kernel(cpu_choose());
    prover->threads = settings->threads < THREADS_MAX ? settings->threads : THREADS_MAX;
    if (!PONDER_THREADS || prover->threads == 0)
        prover->threads = 1;
    prover->searches = calloc(prover->threads, sizeof *prover->searches);
    if (!prover->searches)
        return false;
    for (unsigned i = 0; i < prover->threads; i++) {
        prover->searches[i].shape = shape;
        prover->searches[i].network = connect4_is_standard(&shape) ? connect4_network() : NULL;
        prover->searches[i].busy = &prover->busy;
    }
    return connect4_table_init(&prover->table, &shape, settings->memory);
}

void connect4_prover_destroy(struct connect4_prover *prover)
{
    connect4_table_destroy(&prover->table);
    free(prover->searches);
}

void connect4_prover_begin(struct connect4_prover *prover, const struct connect4_request *request)
{
    prover->request = *request;
    prover->deadline = request->seconds > 0 ? clock_seconds() + request->seconds : 0;
    prover->nodes_before = prover->nodes;
}

static ponder_status report(const struct connect4_prover *prover, uint64_t nodes)
{
    const struct connect4_request *request = &prover->request;
    ponder_progress progress = {nodes - prover->nodes_before, 0};
    if (request->progress && !request->progress(request->context, &progress))
        return PONDER_CANCELLED;
    return request->seconds > 0 && clock_seconds() >= prover->deadline ? PONDER_LIMIT : PONDER_OK;
}

/* Leaves the highest node that another thread has answered meanwhile. */
static void leave_answered_node(struct connect4_search *search)
{
    for (int depth = 0; depth < search->depth && depth < search->unwind_to; depth++) {
        const struct connect4_question *question = &search->path[depth];
        int answer = 0;
        if (connect4_table_answers(&search->table, question->hash, question->target, &answer)) {
            search->unwind_to = depth;
            search->answer = answer;
        }
    }
}

static void poll_round(struct connect4_search *search)
{
    struct round *round = search->context;
    search->next_poll += POLL_NODES;
    uint64_t nodes = atomic_fetch_add(&round->nodes, POLL_NODES) + POLL_NODES;
    bool calling_thread = search == round->prover->searches;
    if (calling_thread && search->nodes % REPORT_NODES == 0 && round->status == PONDER_OK)
        round->status = report(round->prover, nodes);
    if (nodes >= round->last_node || (calling_thread && round->status != PONDER_OK))
        atomic_store(&round->over, true);
    if (atomic_load(&round->over))
        search->unwind_to = CONNECT4_ABANDON;
    else
        leave_answered_node(search);
}

static void search_round(void *context, unsigned index)
{
    struct round *round = context;
    struct connect4_search *search = &round->prover->searches[index];
    int bound = round->prover->kernel(search, round->root);
    if (search->unwind_to == CONNECT4_CARRY_ON) {
        atomic_store(&round->bound, bound);
        atomic_store(&round->over, true);
    }
}

static void run_round(struct round *round, unsigned threads)
{
    struct connect4_prover *prover = round->prover;
    for (unsigned i = 0; i < threads; i++) {
        struct connect4_search *search = &prover->searches[i];
        search->table = prover->table;
        search->shared_depth = threads > 1 ? SHARED_DEPTH : 0;
        search->poll = poll_round;
        search->context = round;
        search->next_poll = (search->nodes / POLL_NODES + 1) * POLL_NODES;
        prover->nodes -= search->nodes;
    }
    threads_run(threads, search_round, round);
    for (unsigned i = 0; i < threads; i++)
        prover->nodes += prover->searches[i].nodes;
}

/* The node count at which the table is due to grow. */
static uint64_t growth_point(const struct connect4_table *table)
{
    return table->bits < table->max_bits ? NODES_PER_ENTRY * connect4_table_capacity(table)
                                         : UINT64_MAX;
}

static ponder_status grow_table(struct connect4_prover *prover)
{
    ponder_status status = PONDER_OK;
    while (status == PONDER_OK && prover->nodes >= growth_point(&prover->table)) {
        connect4_table_grow(&prover->table);
        if (prover->table.unsplit > 0)
            status = report(prover, prover->nodes);
    }
    return status;
}

/* Leaves CONNECT4_INFINITY in `bound` if another round is needed. */
static ponder_status try_round(struct connect4_prover *prover, const struct connect4_node *root,
                               uint64_t solo_until, int *bound)
{
    ponder_status status = grow_table(prover);
    if (status != PONDER_OK)
        return status;
    uint64_t last_node = growth_point(&prover->table);
    bool solo = prover->nodes < solo_until;
    if (solo && solo_until < last_node)
        last_node = solo_until;
    struct round round = {prover, root, last_node, prover->nodes, false, CONNECT4_INFINITY, status};
    run_round(&round, solo ? 1 : prover->threads);
    *bound = atomic_load(&round.bound);
    return round.status;
}

ponder_status connect4_prove(struct connect4_prover *prover, const struct connect4_node *root,
                             int *bound, ponder_error *error)
{
    uint64_t solo_until = prover->threads > 1 ? prover->nodes + SOLO_NODES : UINT64_MAX;
    ponder_status status = PONDER_OK;
    for (*bound = CONNECT4_INFINITY; status == PONDER_OK && *bound == CONNECT4_INFINITY;)
        status = try_round(prover, root, solo_until, bound);
    if (status == PONDER_LIMIT)
        return fail(error, PONDER_LIMIT, "the time ran out before the position was solved");
    return status == PONDER_OK ? PONDER_OK : fail(error, PONDER_CANCELLED, "cancelled");
}
