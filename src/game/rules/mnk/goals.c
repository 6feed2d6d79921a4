#include "game/rules/mnk/goals.h"

#include <string.h>

/* A goal weighs the chance that random play fills it, in these units. */
enum { CERTAIN = 1 << 15 };

static int weight(const struct goal *goal)
{
    return CERTAIN >> goal->need;
}

void goals_advance(const struct goals *goals, uint64_t move, int moves, struct goals *next)
{
    goals_clear(next);
    for (int i = 0; i < goals->count; i++) {
        struct goal goal = goals->list[i];
        goal.need -= (goal.cells & move) != 0;
        goal.cells &= ~move;
        if (goal.need <= moves)
            goals_add(next, goal);
    }
}

void goals_block(const struct goals *goals, uint64_t move, int moves, struct goals *next)
{
    goals_clear(next);
    for (int i = 0; i < goals->count; i++)
        if (!(goals->list[i].cells & move) && goals->list[i].need <= moves)
            goals_add(next, goals->list[i]);
}

/* The cells of the goals that need just `cell` and one more. */
static uint64_t pairs_through(const struct goals *goals, uint64_t cell)
{
    uint64_t cells = 0;
    for (int i = 0; i < goals->count; i++)
        if (goals->list[i].need == 2 && goals->list[i].cells & cell)
            cells |= goals->list[i].cells;
    return cells;
}

uint64_t goals_forks(const struct goals *goals)
{
    uint64_t seen = 0;
    uint64_t forks = 0;
    for (int i = 0; i < goals->count; i++) {
        uint64_t cells = goals->list[i].need == 2 ? goals->list[i].cells : 0;
        forks |= seen & cells;
        seen |= cells;
    }
    /* Two lines can lack the same two cells, and then they make only one threat. */
    for (uint64_t rest = forks; rest; rest &= rest - 1) {
        uint64_t cell = rest & -rest;
        if (!several(pairs_through(goals, cell) & ~cell))
            forks &= ~cell;
    }
    return forks;
}

uint64_t goals_fork_guards(const struct goals *goals, uint64_t forks)
{
    uint64_t guards = UINT64_MAX;
    for (; forks; forks &= forks - 1) {
        uint64_t cell = forks & -forks;
        uint64_t partners = pairs_through(goals, cell) & ~cell;
        bool more_than_two = several(partners & (partners - 1));
        guards &= more_than_two ? cell : cell | partners;
    }
    return guards;
}

/* ---- Pairing: give each goal two cells, and answer a stone on either with one on the other ----
 */

struct pairing {
    int count;
    uint64_t goals[GOALS_MAX]; /* the cells, not yet in a pair, of the goals that have none */
};

/* The goal with the fewest cells to choose from. */
static uint64_t tightest_goal(const struct pairing *pairing)
{
    uint64_t tightest = 0;
    int fewest = GOALS_CELLS + 1;
    for (int i = 0; i < pairing->count; i++) {
        int size = 0;
        for (uint64_t rest = pairing->goals[i]; rest && size < fewest; rest &= rest - 1)
            size++;
        if (size < fewest) {
            fewest = size;
            tightest = pairing->goals[i];
        }
    }
    return tightest;
}

/* How many goals a pair takes a cell from, less twice as many as it serves. */
static int pair_cost(const struct pairing *pairing, uint64_t pair)
{
    int cost = 0;
    for (int i = 0; i < pairing->count; i++) {
        uint64_t shared = pairing->goals[i] & pair;
        cost += (shared != 0) - 3 * (shared == pair);
    }
    return cost;
}

static uint64_t cheapest_pair(const struct pairing *pairing, uint64_t cells)
{
    uint64_t cheapest = 0;
    int lowest = GOALS_MAX;
    for (uint64_t firsts = cells; firsts; firsts &= firsts - 1) {
        for (uint64_t seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
            uint64_t pair = (firsts & -firsts) | (seconds & -seconds);
            int cost = pair_cost(pairing, pair);
            if (cost < lowest) {
                lowest = cost;
                cheapest = pair;
            }
        }
    }
    return cheapest;
}

/* False if some goal is left with no two cells. */
static bool use_pair(struct pairing *pairing, uint64_t pair)
{
    int kept = 0;
    for (int i = 0; i < pairing->count; i++) {
        uint64_t cells = pairing->goals[i];
        if ((cells & pair) == pair)
            continue;
        if (!several(cells & ~pair))
            return false;
        pairing->goals[kept++] = cells & ~pair;
    }
    pairing->count = kept;
    return true;
}

/* Greedy, so it misses some pairings. No goal needs just one cell. */
static bool can_pair(const struct goals *goals)
{
    /* A pair seldom serves more than two goals, so with more goals than cells it is no use to try.
     */
    if (goals->count > __builtin_popcountll(goals->cells))
        return false;
    struct pairing pairing;
    pairing.count = goals->count;
    for (int i = 0; i < goals->count; i++)
        pairing.goals[i] = goals->list[i].cells;
    while (pairing.count > 0)
        if (!use_pair(&pairing, cheapest_pair(&pairing, tightest_goal(&pairing))))
            return false;
    return true;
}

/* Erdos and Selfridge (1973): the blocker holds if the goals weigh less than one half in all, or
 * less than one when it is the blocker's move. */
bool goals_are_hopeless(const struct goals *goals, bool owner_moves)
{
    int total = 0;
    for (int i = 0; i < goals->count; i++)
        total += weight(&goals->list[i]);
    if (!owner_moves)
        return total < CERTAIN;
    return total < CERTAIN / 2 || (!goals->threats && can_pair(goals));
}

/* ---- Moves ----------------------------------------------------------------------------------- */

struct survey {
    int weights[GOALS_CELLS];
    uint64_t shared[GOALS_CELLS]; /* the cells that lie in every goal that this one lies in */
};

static void survey_goals(struct survey *survey, const struct goals *goals, uint64_t allowed)
{
    for (int i = 0; i < goals->count; i++) {
        const struct goal *goal = &goals->list[i];
        for (uint64_t rest = goal->cells & allowed; rest; rest &= rest - 1) {
            survey->weights[first_cell(rest)] += weight(goal);
            survey->shared[first_cell(rest)] &= goal->cells;
        }
    }
}

/* A cell that lies in every goal of another is at least as good a move, for either side. Both
 * sides' goals count alike: weighing the attacker's double took twice the nodes on 6x5. */
int goals_order_moves(const struct goals *attack, const struct goals *defence, uint64_t allowed,
                      uint8_t *moves)
{
    struct survey survey;
    allowed &= attack->cells | defence->cells;
    memset(survey.weights, 0, sizeof survey.weights);
    memset(survey.shared, 0xFF, sizeof survey.shared);
    survey_goals(&survey, attack, allowed);
    survey_goals(&survey, defence, allowed);
    int count = 0;
    for (uint64_t rest = allowed; rest; rest &= rest - 1) {
        int cell = first_cell(rest);
        uint64_t others = allowed & ~(rest & -rest);
        if (survey.shared[cell] & others) {
            allowed = others;
            continue;
        }
        int at = count++;
        for (; at > 0 && survey.weights[moves[at - 1]] < survey.weights[cell]; at--)
            moves[at] = moves[at - 1];
        moves[at] = (uint8_t)cell;
    }
    return count;
}
