/* A game's life, its history, and its picture. */
#include "game/state.h"

#include "base/error.h"
#include "base/options.h"

#include <stdlib.h>

static ponder_status make_room(ponder_game *game, ponder_error *error)
{
    const ponder_rules *base = &game->rules.base;
    game->legal = calloc(base->max_moves, sizeof *game->legal);
    game->rated = calloc(base->max_moves, sizeof *game->rated);
    game->values = calloc(base->max_moves, sizeof *game->values);
    if (base->cell)
        game->cells = calloc((size_t)base->columns, (size_t)base->rows);
    if (!game->legal || !game->rated || !game->values || (base->cell && !game->cells))
        return fail_memory(error);
    return game_history_start(&game->history, &game->rules, error);
}

static ponder_status set_up(ponder_game *game, const ponder_game_options *options,
                            ponder_error *error)
{
    struct game_setup setup = {.random = &game->random};
    ponder_status status = options_read(&setup.options, sizeof setup.options, options, error);
    if (status != PONDER_OK)
        return status;
    game->random = random_seeded(setup.options.seed);
    status = game_rules_open(&setup, &game->rules, error);
    game->memory = setup.memory;
    return status == PONDER_OK ? make_room(game, error) : status;
}

ponder_status ponder_game_new(const ponder_game_options *options, ponder_game **game,
                              ponder_error *error)
{
    *game = calloc(1, sizeof **game);
    if (!*game)
        return fail_memory(error);
    ponder_status status = set_up(*game, options, error);
    if (status != PONDER_OK) {
        ponder_game_free(*game);
        *game = NULL;
    }
    return status;
}

void ponder_game_free(ponder_game *game)
{
    if (!game)
        return;
    if (game->rules.owned)
        game->rules.release(game->rules.owned);
    game_history_free(&game->history);
    game_history_free(&game->draft);
    free(game->legal);
    free(game->rated);
    free(game->values);
    free(game->cells);
    free(game);
}

uint64_t ponder_game_random(ponder_game *game, uint64_t bound)
{
    return bound > 0 ? random_below(&game->random, bound) : 0;
}

bool ponder_game_undo(ponder_game *game)
{
    if (game->history.ply == 0)
        return false;
    game->history.ply--;
    return true;
}

size_t ponder_game_ply(const ponder_game *game)
{
    return game->history.ply;
}

void ponder_game_history(const ponder_game *game, size_t ply, char *move)
{
    move[0] = '\0';
    if (ply < game->history.ply)
        game_write_move(game, game->history.turns[ply + 1].move, move);
}

ponder_outcome ponder_game_outcome(const ponder_game *game)
{
    return game_outcome_at(game, game_history_now(&game->history));
}

static uint8_t view_cell(const ponder_game *game, int column, int row)
{
    const unsigned stones = PONDER_CELL_FIRST | PONDER_CELL_SECOND;
    const ponder_rules *base = &game->rules.base;
    const struct history *history = &game->history;
    const void *earlier = game_history_position(history, history->ply - (history->ply > 0));
    unsigned cell = base->cell(base->context, game_history_now(history), column, row);
    unsigned changes = cell ^ base->cell(base->context, earlier, column, row);
    return (uint8_t)(changes & stones ? cell | PONDER_CELL_LAST : cell);
}

const ponder_view *ponder_game_view(ponder_game *game)
{
    const struct rules *rules = &game->rules;
    ponder_view *view = &game->view;
    *view = (ponder_view){.cells = game->cells, .rules = ""};
    if (rules->base.cell) {
        view->columns = rules->base.columns;
        view->rows = rules->base.rows;
    }
    for (int i = 0; i < view->columns * view->rows; i++)
        game->cells[i] = view_cell(game, i % view->columns, i / view->columns);
    if (rules->describe)
        rules->describe(rules->owned, game_history_now(&game->history), view);
    return view;
}
