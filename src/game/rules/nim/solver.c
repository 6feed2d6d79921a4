/* The answer to a question about a take-away game. */
#include "game/rules/nim/nim.h"

#include <string.h>

static void add_move(const struct nim *nim, uint64_t *piles, struct nim_move move,
                     struct answer *answer)
{
    piles[move.pile] -= move.count;
    ponder_outcome outcome = nim_is_lost(nim, piles) ? PONDER_WIN : PONDER_LOSS;
    piles[move.pile] += move.count;
    answer->moves[answer->count++] =
        (struct rated_move){nim_encode(nim, move), value_of(outcome, PLIES_UNKNOWN)};
}

static void list_all(const struct nim *nim, uint64_t *piles, struct answer *answer)
{
    for (size_t pile = 0; pile < nim->pile_count; pile++) {
        uint64_t choices = nim_choices(nim, piles[pile]);
        for (uint64_t choice = 0; choice < choices; choice++)
            add_move(nim, piles, (struct nim_move){pile, nim_amount(nim, choice)}, answer);
    }
}

/* Lists the winning moves, or where there are none, the taking of one marble. */
static void list_best(const struct nim *nim, uint64_t *piles, struct answer *answer)
{
    size_t largest = 0;
    for (size_t pile = 0; pile < nim->pile_count; pile++) {
        uint64_t count = nim_winning_take(nim, piles, pile);
        if (count > 0)
            add_move(nim, piles, (struct nim_move){pile, count}, answer);
        if (piles[pile] > piles[largest])
            largest = pile;
    }
    if (answer->count == 0)
        add_move(nim, piles, (struct nim_move){largest, 1}, answer);
    answer->unlisted = nim_move_count(nim, piles) - answer->count;
}

static void list_moves(const struct nim *nim, const uint64_t *position, struct answer *answer)
{
    uint64_t piles[NIM_MAX_PILES] = {0};
    memcpy(piles, position, nim->pile_count * sizeof *piles);
    if (nim->rule == NIM_AMOUNTS || nim_move_count(nim, piles) <= NIM_MAX_LISTED)
        list_all(nim, piles, answer);
    else
        list_best(nim, piles, answer);
}

ponder_status nim_solve(void *owned, const void *position, enum question question,
                        struct budget *budget, struct answer *answer, ponder_error *error)
{
    struct nim *nim = owned;
    (void)budget;
    ponder_status status = nim_prepare(nim, position, error);
    if (status != PONDER_OK)
        return status;
    answer->value = value_of(nim_is_lost(nim, position) ? PONDER_LOSS : PONDER_WIN, PLIES_UNKNOWN);
    if (question >= ASK_BEST)
        list_moves(nim, position, answer);
    if (question == ASK_PLIES || question == ASK_MOVES)
        return nim_measure(nim, position, answer, error);
    return PONDER_OK;
}
