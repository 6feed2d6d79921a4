/* A yes-or-no search over goals. Asking about one attacker and a number of moves lets it drop every
 * line that is too slow to matter, and positions that differ only off their goals become one. */
#include "game/rules/mnk/prover.h"

#include "base/error.h"
#include "game/memo.h"
#include "game/rules/mnk/goals.h"

#include <stdlib.h>

enum { NEVER = UINT8_MAX };

struct frame {
    struct goals attack, defence;
};

struct mnk_prover {
    int line_count;
    uint64_t lines[GOALS_MAX];
    struct memo memo;
    struct budget *budget;
    struct frame frames[GOALS_CELLS + 1]; /* one for each ply */
};

/* The cells that each side holds or could use. The goals follow from them. */
struct key {
    uint64_t attack, defence;
};

/* What is known of a position where the attacker is to move. */
struct entry {
    uint8_t too_few; /* moves, or NEVER if no number is enough */
    uint8_t enough;  /* moves, or NEVER if none is known */
};

ponder_status mnk_prover_new(const struct mnk *mnk, struct mnk_prover **prover, ponder_error *error)
{
    struct mnk_prover *made = calloc(1, sizeof *made);
    if (!made)
        return fail_memory(error);
    made->line_count = mnk->line_count;
    for (int line = 0; line < mnk->line_count; line++)
        for (int i = 0; i < mnk->length; i++)
            made->lines[line] |= UINT64_C(1) << mnk_line_cell(mnk, line, i);
    ponder_status status =
        memo_init(&made->memo, sizeof(struct key), sizeof(struct entry), mnk->memory, error);
    if (status == PONDER_OK)
        *prover = made;
    else
        free(made);
    return status;
}

void mnk_prover_free(struct mnk_prover *prover)
{
    if (prover)
        memo_free(&prover->memo);
    free(prover);
}

static bool attack_wins(struct mnk_prover *prover, struct frame *frame, int moves);

static bool wins_after_defence(struct mnk_prover *prover, struct frame *frame, uint64_t move,
                               int moves)
{
    goals_block(&frame->attack, move, moves, &frame[1].attack);
    goals_advance(&frame->defence, move, moves - 1, &frame[1].defence);
    return attack_wins(prover, frame + 1, moves);
}

/* The defender is to move, and then the attacker has `moves`. */
static bool defence_fails(struct mnk_prover *prover, struct frame *frame, int moves)
{
    const struct goals *attack = &frame->attack;
    if (!budget_step(prover->budget) || frame->defence.threats)
        return false;
    if (attack->threats)
        return several(attack->threats) ||
               wins_after_defence(prover, frame, attack->threats, moves);
    if (goals_are_hopeless(attack, false))
        return false;
    uint64_t allowed = goals_fork_guards(attack, goals_forks(attack)) | frame->defence.pairs;
    uint8_t cells[GOALS_CELLS];
    int count = goals_order_moves(attack, &frame->defence, allowed, cells);
    for (int i = 0; i < count; i++)
        if (!wins_after_defence(prover, frame, UINT64_C(1) << cells[i], moves))
            return false;
    return true;
}

static bool wins_after_attack(struct mnk_prover *prover, struct frame *frame, uint64_t move,
                              int moves)
{
    goals_advance(&frame->attack, move, moves - 1, &frame[1].attack);
    goals_block(&frame->defence, move, moves - 1, &frame[1].defence);
    return defence_fails(prover, frame + 1, moves - 1);
}

static bool some_attack_wins(struct mnk_prover *prover, struct frame *frame, int moves)
{
    if (goals_are_hopeless(&frame->attack, true))
        return false;
    uint8_t cells[GOALS_CELLS];
    int count = goals_order_moves(&frame->attack, &frame->defence, UINT64_MAX, cells);
    for (int i = 0; i < count; i++)
        if (wins_after_attack(prover, frame, UINT64_C(1) << cells[i], moves))
            return true;
    return false;
}

static bool recall_or_search(struct mnk_prover *prover, struct frame *frame, int moves)
{
    uint64_t empty = frame->attack.cells | frame->defence.cells;
    int most = (__builtin_popcountll(empty) + 1) / 2;
    struct key key = {frame->attack.lines | empty, frame->defence.lines | empty};
    struct entry entry = {0, NEVER};
    memo_get(&prover->memo, &key, &entry);
    if (moves <= entry.too_few || moves >= entry.enough)
        return moves >= entry.enough;
    uint64_t nodes = prover->budget->nodes;
    bool wins = some_attack_wins(prover, frame, moves < most ? moves : most);
    if (wins)
        entry.enough = (uint8_t)(moves < most ? moves : most);
    else
        entry.too_few = (uint8_t)(moves < most ? moves : NEVER);
    if (prover->budget->state == BUDGET_OPEN)
        memo_put(&prover->memo, &key, &entry, prover->budget->nodes - nodes);
    return wins;
}

/* The attacker is to move, and has `moves` with this one. */
static bool attack_wins(struct mnk_prover *prover, struct frame *frame, int moves)
{
    uint64_t threats = frame->defence.threats;
    if (frame->attack.threats)
        return true;
    if (!budget_step(prover->budget) || frame->attack.count == 0 || several(threats))
        return false;
    if (threats)
        return wins_after_attack(prover, frame, threats, moves);
    if (goals_forks(&frame->attack))
        return true;
    return moves > 2 && recall_or_search(prover, frame, moves);
}

static void find_goals(const struct mnk_prover *prover, uint64_t stones, uint64_t blockers,
                       int moves, struct goals *goals)
{
    goals_clear(goals);
    for (int i = 0; i < prover->line_count; i++) {
        uint64_t line = prover->lines[i];
        struct goal goal = {line & ~stones, line, __builtin_popcountll(line & ~stones)};
        if (!(line & blockers) && goal.need <= moves)
            goals_add(goals, goal);
    }
}

bool mnk_prover_check(struct mnk_prover *prover, struct claim claim, struct budget *budget)
{
    struct frame *frame = prover->frames;
    prover->budget = budget;
    find_goals(prover, claim.attacker, claim.defender, claim.moves, &frame->attack);
    find_goals(prover, claim.defender, claim.attacker, claim.moves - claim.attacker_moves,
               &frame->defence);
    return claim.attacker_moves ? attack_wins(prover, frame, claim.moves)
                                : defence_fails(prover, frame, claim.moves);
}
