/* One thread's search, which answers one question: is this position's score at least a target? */
#ifndef PONDER_CONNECT4_SEARCH_H
#define PONDER_CONNECT4_SEARCH_H

#include "base/cpu.h"
#include "game/rules/connect4/network.h"
#include "game/rules/connect4/table.h"

/* Values of `unwind_to` that are no depth. */
enum { CONNECT4_ABANDON = -1, CONNECT4_CARRY_ON = CONNECT4_BITS };

enum { CONNECT4_BUSY_BITS = 12 };

/* The hashes of nodes that some thread is inside. It is only a hint, so clashes do no harm. */
struct connect4_busy {
    _Atomic uint64_t hashes[1 << CONNECT4_BUSY_BITS];
};

/* How often each of a player's moves has lately been the one that reached the target. */
struct connect4_habits {
    int16_t overall[CONNECT4_NETWORK_CELLS];
    int16_t in_reply[CONNECT4_NETWORK_CELLS + 1][CONNECT4_NETWORK_CELLS]; /* By the move before. */
};

struct connect4_question {
    uint64_t hash;
    int target;
};

/* Start from zeros, then set what comes before `nodes`. */
struct connect4_search {
    struct connect4_shape shape;
    struct connect4_table table;
    const struct connect4_network *network; /* For 7x6 only. NULL orders moves by rule of thumb. */

    struct connect4_busy *busy;
    int shared_depth; /* How many levels are shared out with other threads; 0 when alone. */

    void (*poll)(struct connect4_search *search); /* Called when `nodes` reaches `next_poll`. */
    void *context;
    uint64_t next_poll;

    uint64_t nodes;
    /* The shared nodes that the search is inside, from the top. `poll` may set `unwind_to` to the
     * index of one that another thread has answered, or to CONNECT4_ABANDON. Deeper nodes then
     * return at once, and that node returns `answer`. */
    struct connect4_question path[CONNECT4_BITS];
    int depth;
    int unwind_to;
    int answer;

    uint64_t columns[CONNECT4_MAX_WIDTH]; /* The cells of each; none beyond the board. */
    struct connect4_habits habits[2];
};

/* Returns a lower bound on the score that is at least the root's target, or an upper bound that is
 * less, or nonsense if the search was abandoned. The root must be fit to search (node.h). */
typedef int (*connect4_search_fn)(struct connect4_search *search, const struct connect4_node *root);

/* The kernels are one source, search_kernel.h, and visit the same nodes. */
int connect4_search_portable(struct connect4_search *search, const struct connect4_node *root);
int connect4_search_avx2(struct connect4_search *search, const struct connect4_node *root);

connect4_search_fn connect4_search_kernel(enum cpu_kind kind);

#endif
