/* Finding the move that threw a game away. The walk goes backwards, since late positions are cheap
 * to solve and fill the solver's table for the earlier ones. */
#include "game/state.h"

static ponder_status outcome_at(ponder_game *game, size_t ply, struct budget *budget,
                                ponder_outcome *outcome, ponder_error *error)
{
    *outcome = game->history.turns[ply].known;
    if (*outcome != PONDER_UNDECIDED)
        return PONDER_OK;
    struct answer answer;
    ponder_status status = game_think(game, ply, ASK_OUTCOME, budget, &answer, error);
    *outcome = answer.value.outcome;
    return status;
}

/* Stops at the last move whose `before` and `after` differ, or else at the first move. */
static ponder_status walk_back(ponder_game *game, struct budget *budget, ponder_mistake *mistake,
                               ponder_error *error)
{
    *mistake = (ponder_mistake){.ply = game->history.ply};
    ponder_status status = outcome_at(game, mistake->ply, budget, &mistake->before, error);
    mistake->after = mistake->before;
    while (status == PONDER_OK && mistake->ply > 0 && mistake->before == mistake->after &&
           mistake->before != PONDER_UNDECIDED) {
        mistake->ply--;
        mistake->before = mistake->after = outcome_flip(mistake->before);
        if (mistake->after != PONDER_WIN)
            status = outcome_at(game, mistake->ply, budget, &mistake->before, error);
    }
    return status;
}

static ponder_status find_better(ponder_game *game, struct budget *budget, ponder_mistake *mistake,
                                 ponder_error *error)
{
    struct answer answer;
    ponder_status status = game_think(game, mistake->ply, ASK_BEST, budget, &answer, error);
    if (status == PONDER_OK && game_answer_is_complete(&answer, ASK_BEST))
        game_write_move(game, game_answer_best(&answer)->move, mistake->better);
    return status;
}

ponder_status ponder_game_review(ponder_game *game, const ponder_think_options *options,
                                 const ponder_mistake **mistake, ponder_error *error)
{
    ponder_mistake *found = &game->mistake;
    struct budget budget;
    *mistake = NULL;
    ponder_status status = budget_start(&budget, options, error);
    if (status == PONDER_OK)
        status = walk_back(game, &budget, found, error);
    if (status != PONDER_OK || found->before == found->after)
        return status;
    if (found->before != PONDER_UNDECIDED)
        status = find_better(game, &budget, found, error);
    if (status == PONDER_OK && (found->before != PONDER_UNDECIDED || found->after == PONDER_LOSS))
        *mistake = found;
    return status;
}
