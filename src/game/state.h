/* The inside of a ponder_game. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game/history.h"
#include "game/rules.h"

struct ponder_game {
    struct rules rules;
    struct random random;
    size_t memory;
    struct history history;
    struct history draft; /* where a list of moves is tried, so that a bad one changes nothing */

    /* Room to work in, each for max_moves. */
    ponder_move *legal;
    struct rated_move *rated;

    /* What the caller was last given. */
    ponder_view view;
    uint8_t *cells;
    ponder_analysis analysis;
    ponder_move_value *values;
    ponder_mistake mistake;
};

/* Lists the legal moves of an unfinished position in game->legal, and returns how many. */
static inline size_t game_list_moves(ponder_game *game, const void *position)
{
    return game->rules.base.moves(game->rules.base.context, position, game->legal);
}

static inline ponder_outcome game_outcome_at(const ponder_game *game, const void *position)
{
    return game->rules.base.outcome(game->rules.base.context, position);
}

static inline void game_write_move(const ponder_game *game, ponder_move move, char *text)
{
    game->rules.base.write_move(game->rules.base.context, move, text);
}

/* An answer that knows nothing yet. It lists the legal moves, if the rules do. */
struct answer game_blank_answer(ponder_game *game, const void *position);

/* Answers a question about the position at `ply`, as well as the budget allows: by the game's own
 * solver, and then by search. The answer's moves hold until the next question. */
PONDER_MUST_CHECK ponder_status game_think(ponder_game *game, size_t ply, enum question question,
                                           struct budget *budget, struct answer *answer,
                                           ponder_error *error);

#endif
