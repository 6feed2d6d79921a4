/* What is left of a position when only one question matters: can the attacker fill a line in so
 * many moves? Each side has goals, the empty cells of those open lines that it has time to fill.
 * An extra stone never hurts its owner, so a cell in no goal is never worth a move. */
#ifndef GAME_RULES_MNK_GOALS_H
#define GAME_RULES_MNK_GOALS_H

#include <stdbool.h>
#include <stdint.h>

enum { GOALS_CELLS = 64, GOALS_MAX = 4 * GOALS_CELLS };

struct goal {
    uint64_t cells; /* the empty ones */
    uint64_t line;  /* all of them */
    int need;
};

struct goals {
    int count;
    uint64_t cells;   /* of all goals */
    uint64_t lines;   /* the same, with the stones on their lines */
    uint64_t threats; /* the cells of goals that need one */
    uint64_t pairs;   /* the cells of goals that need two */
    struct goal list[GOALS_MAX];
};

static inline bool several(uint64_t cells)
{
    return (cells & (cells - 1)) != 0;
}

static inline int first_cell(uint64_t cells)
{
    return __builtin_ctzll(cells);
}

static inline void goals_clear(struct goals *goals)
{
    goals->count = 0;
    goals->cells = goals->lines = goals->threats = goals->pairs = 0;
}

static inline void goals_add(struct goals *goals, struct goal goal)
{
    goals->list[goals->count++] = goal;
    goals->cells |= goal.cells;
    goals->lines |= goal.line;
    goals->threats |= goal.need == 1 ? goal.cells : 0;
    goals->pairs |= goal.need == 2 ? goal.cells : 0;
}

/* The goals after their owner's move, and after the opponent's, with `moves` left to fill them. */
void goals_advance(const struct goals *goals, uint64_t move, int moves, struct goals *next);
void goals_block(const struct goals *goals, uint64_t move, int moves, struct goals *next);

/* The cells where the owner would make two threats at once. */
uint64_t goals_forks(const struct goals *goals);

/* The cells where one stone would spoil every one of those forks. */
uint64_t goals_fork_guards(const struct goals *goals, uint64_t forks);

/* Whether the opponent can be seen, without search, to block every goal. */
bool goals_are_hopeless(const struct goals *goals, bool owner_moves);

/* Lists those of the `allowed` cells that no other outdoes, best first. Returns how many. */
int goals_order_moves(const struct goals *attack, const struct goals *defence, uint64_t allowed,
                      uint8_t *moves);

#endif
