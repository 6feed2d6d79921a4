/* Samples come from walks down the proofs of random positions, so they look like the nodes that a
 * search meets. Each move is costed from an empty table, so that none gains from its siblings. */
#include "order.h"

#include "base/random.h"

enum {
    WIDTH = CONNECT4_STANDARD_WIDTH,
    MEMORY = 64 << 20,
    DEARER = 5,       /* A proof this many times dearer than the best is as bad as none. */
    SLACK = 8,        /* Nodes on top of that, for tiny proofs. */
    LEAST_COST = 3,   /* Cheaper nodes than this teach nothing. */
    FOLLOWED = 3,     /* Replies, on average. */
    DEFENCE_ODDS = 3, /* Proofs of holding out are bushy, and would swamp those of wins. */
};

static const struct connect4_shape *const shape = &connect4_standard;

struct sampler {
    struct connect4_search search;
    connect4_search_fn kernel;
    struct random random;
    FILE *output;
    uint64_t written;
};

static void abandon(struct connect4_search *search)
{
    search->unwind_to = CONNECT4_ABANDON;
}

/* Searches with the table as it is, and says whether the budget was enough. */
static bool search_within(struct sampler *sampler, const struct connect4_node *node,
                          uint64_t budget, int *score)
{
    sampler->search.nodes = 0;
    sampler->search.next_poll = budget;
    *score = sampler->kernel(&sampler->search, node);
    return sampler->search.unwind_to == CONNECT4_CARRY_ON;
}

/* The nodes that show a node to reach its target, or to miss it; 0 if they don't within budget. */
static uint64_t cost_of(struct sampler *sampler, const struct connect4_node *node, bool reaches,
                        uint64_t budget)
{
    int score = 0;
    connect4_table_clear(&sampler->search.table, budget);
    bool done = search_within(sampler, node, budget, &score);
    return done && (score >= node->target) == reaches ? sampler->search.nodes : 0;
}

/* False if a move wins by force at once, which leaves nothing to order. */
static bool expand(const struct connect4_node *node, struct connect4_children *children)
{
    bool open = node->plies < WIDTH * shape->height - 2;
    for (int column = 0; column < WIDTH; column++) {
        uint64_t move = node->moves & connect4_column(shape, column);
        connect4_examine(shape, node, move, children, column);
        open = open && (!move || children->replies[column]);
    }
    return open;
}

static void write_sample(struct sampler *sampler, const struct connect4_node *node,
                         const uint64_t *costs, uint64_t least)
{
    struct sample sample = {node->mover, node->other, (int16_t)node->target, {0}};
    uint64_t scale = 1 + least * 2 * DEARER / UINT16_MAX;
    for (int column = 0; column < WIDTH; column++)
        if (costs[column] <= least * DEARER + SLACK)
            sample.costs[column] = (uint16_t)(costs[column] / scale);
    sampler->written += fwrite(&sample, sizeof sample, 1, sampler->output);
}

static void walk_replies(struct sampler *sampler, const struct connect4_node *node, uint64_t cost);

/* Costs each move of a node that reaches its target in about `cost` nodes, and follows the best. */
static void walk_moves(struct sampler *sampler, const struct connect4_node *node, uint64_t cost)
{
    struct connect4_children children;
    if (cost < LEAST_COST || !expand(node, &children))
        return;
    uint64_t costs[WIDTH] = {0};
    int best = -1;
    for (int column = 0; column < WIDTH; column++) {
        if (!children.move[column])
            continue;
        struct connect4_node child = connect4_child(shape, node, &children, column);
        costs[column] = cost_of(sampler, &child, false, cost * DEARER + SLACK);
        if (costs[column] && (best < 0 || costs[column] < costs[best])) {
            best = column;
            cost = costs[column] < cost ? costs[column] : cost;
        }
    }
    if (best < 0)
        return;
    if (node->moves != children.move[best])
        write_sample(sampler, node, costs, costs[best]);
    struct connect4_node child = connect4_child(shape, node, &children, best);
    walk_replies(sampler, &child, costs[best]);
}

/* Follows some replies of a node that misses its target in `cost` nodes. Following all would give
 * many samples that are nearly the same. */
static void walk_replies(struct sampler *sampler, const struct connect4_node *node, uint64_t cost)
{
    struct connect4_children children;
    if (cost < LEAST_COST || !expand(node, &children))
        return;
    uint64_t replies = (uint64_t)__builtin_popcountll(node->moves);
    for (int column = 0; column < WIDTH; column++) {
        if (!children.move[column] || random_below(&sampler->random, replies) >= FOLLOWED)
            continue;
        struct connect4_node child = connect4_child(shape, node, &children, column);
        walk_moves(sampler, &child, cost_of(sampler, &child, true, 2 * cost));
    }
}

/* Random safe moves, leaning to the centre in half of the games, as real openings do. */
static bool random_node(struct random *random, struct connect4_node *node)
{
    enum { FEWEST_PLIES = 4, MORE_PLIES = 16 };
    struct connect4_position position = {0};
    int plies = FEWEST_PLIES + (int)random_below(random, MORE_PLIES);
    bool central = random_below(random, 2);
    for (*node = connect4_node_of(shape, &position, 1); position.plies < plies;) {
        uint64_t column = central ? random_below(random, 4) + random_below(random, 4)
                                  : random_below(random, WIDTH);
        if (!(node->moves & connect4_column(shape, (int)column)))
            continue;
        position = connect4_after(shape, &position, (int)column);
        *node = connect4_node_of(shape, &position, 1);
        if (!node->moves || connect4_wins_at_once(shape, node))
            return false;
    }
    return true;
}

/* Steps the target away from a tie as the solver does, for as long as the budget lasts, and walks
 * the proofs of the bounds that it found. */
static void walk_root(struct sampler *sampler, struct connect4_node node, uint64_t budget)
{
    int lower = -connect4_win_score(shape, node.plies + 3);
    int upper = connect4_win_score(shape, node.plies + 2);
    int score = 0;
    connect4_table_clear(&sampler->search.table, 2 * budget);
    while (lower < upper && search_within(sampler, &node, budget, &score)) {
        *(score >= node.target ? &lower : &upper) = score;
        node.target = lower >= 0 ? lower + 1 : upper;
    }
    bool defences = random_below(&sampler->random, DEFENCE_ODDS) == 0;
    node.target = lower;
    if (lower > 0 || defences)
        walk_moves(sampler, &node, cost_of(sampler, &node, true, budget));
    node.target = upper + 1;
    if (upper < 0 || defences)
        walk_replies(sampler, &node, cost_of(sampler, &node, false, budget));
}

bool write_samples(const struct connect4_network *network, uint64_t seed, uint64_t count,
                   uint64_t budget, FILE *output)
{
    struct sampler sampler = {
        .search = {.shape = *shape, .network = network, .poll = abandon},
        .kernel = connect4_search_kernel(cpu_choose()),
        .random = random_seeded(seed),
        .output = output,
    };
    if (!connect4_table_init(&sampler.search.table, shape, MEMORY))
        return false;
    struct connect4_node node;
    while (sampler.written < count && !ferror(output))
        if (random_node(&sampler.random, &node))
            walk_root(&sampler, node, budget);
    connect4_table_destroy(&sampler.search.table);
    return !ferror(output);
}
