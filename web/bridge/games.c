/* The Games room. Each call names its position by the moves so far; the game is kept between calls
 * for what its solver has learnt. */
#include "page.h"

#include <ponder/game.h>

#include <stdio.h>
#include <string.h>

enum { SOLVER_MEGABYTES = 32, MOST_MARBLES = 100, MOST_PILES = 6 };

static const char *const outcomes[] = {"", "loss", "tie", "win"};

static ponder_game *game;

static bool can_draw(const ponder_view *view)
{
    bool fits = view->pile_count <= MOST_PILES;
    for (size_t i = 0; i < view->pile_count; i++)
        fits = fits && view->piles[i] <= MOST_MARBLES;
    if (!fits)
        reply_text("refusal", "piles: the page has room for 6 piles of up to 100 marbles");
    return fits;
}

/* Keeps the game that was there if the new one is refused. */
EXPORTED(game_open)
{
    ponder_error error;
    ponder_game *opened = NULL;
    ponder_game_options options = {
        .size = sizeof options,
        .name = request_text("game"),
        .piles = request_option("piles"),
        .take = request_option("take"),
        .last = request_option("last"),
        .threads = 1,
        .memory_mb = SOLVER_MEGABYTES,
    };
    random_bytes(&options.seed, sizeof options.seed);
    if (!succeeded(ponder_game_new(&options, &opened, &error), &error))
        return;
    const ponder_view *view = ponder_game_view(opened);
    if (!can_draw(view)) {
        ponder_game_free(opened);
        return;
    }
    ponder_game_free(game);
    game = opened;
    reply_open_list("piles");
    for (size_t i = 0; i < view->pile_count; i++)
        reply_number(NULL, (double)view->piles[i]);
    reply_close();
}

static bool go_to_position(void)
{
    ponder_error error;
    const char *moves = request_text("moves");
    return succeeded(ponder_game_set_moves(game, moves, strlen(moves), &error), &error);
}

static void reply_move(const char *name, size_t ply)
{
    char move[PONDER_MOVE_SIZE];
    ponder_game_history(game, ply, move);
    reply_text(name, move);
}

/* Sends the rules' own spelling of a move, or "" if it is illegal. */
static void reply_if_legal(const char *move)
{
    size_t ply = ponder_game_ply(game);
    bool legal = ponder_game_play(game, move, NULL) == PONDER_OK;
    reply_move(NULL, ply);
    if (legal)
        ponder_game_undo(game);
}

/* Sends a pile, with the move that takes one marble, two marbles and so on. */
static void reply_pile(size_t pile, size_t pile_count)
{
    unsigned marbles = (unsigned)ponder_game_view(game)->piles[pile];
    reply_open_list(NULL);
    for (unsigned take = 1; take <= marbles; take++) {
        char move[PONDER_MOVE_SIZE];
        if (pile_count == 1)
            (void)snprintf(move, sizeof move, "%u", take);
        else
            (void)snprintf(move, sizeof move, "%zu %u", pile + 1, take);
        reply_if_legal(move);
    }
    reply_close();
}

/* Sends the move that each column of a board with drops, or else each cell, stands for. */
static void reply_targets(ponder_view view)
{
    int count = view.drops ? view.columns : view.columns * view.rows;
    reply_open_list("targets");
    for (int i = 0; i < count; i++) {
        char move[PONDER_MOVE_SIZE];
        if (view.drops)
            (void)snprintf(move, sizeof move, "%d", i + 1);
        else
            (void)snprintf(move, sizeof move, "%c%d", 'a' + i % view.columns, i / view.columns + 1);
        reply_if_legal(move);
    }
    reply_close();
}

static void reply_board(const ponder_view *view)
{
    reply_text("rules", view->rules);
    reply_number("columns", view->columns);
    reply_number("rows", view->rows);
    reply_flag("drops", view->drops);
    reply_open_list("cells");
    for (int i = 0; i < view->columns * view->rows; i++)
        reply_number(NULL, view->cells[i]);
    reply_close();
}

EXPORTED(game_view)
{
    if (!go_to_position())
        return;
    ponder_view view = *ponder_game_view(game);
    reply_board(&view);
    reply_targets(view);
    reply_text("outcome", outcomes[ponder_game_outcome(game)]);
    reply_open_list("piles");
    for (size_t pile = 0; pile < view.pile_count; pile++)
        reply_pile(pile, view.pile_count);
    reply_close();
    reply_open_list("history");
    for (size_t ply = 0; ply < ponder_game_ply(game); ply++)
        reply_move(NULL, ply);
    reply_close();
}

static ponder_think_options request_time(void)
{
    return (ponder_think_options){
        .size = sizeof(ponder_think_options),
        .seconds = request_number("seconds"),
    };
}

EXPORTED(game_reply)
{
    ponder_error error;
    bool perfect = false;
    ponder_think_options time = request_time();
    ponder_level level = (ponder_level)request_number("level");
    if (!go_to_position() ||
        !succeeded(ponder_game_reply(game, level, &time, &perfect, &error), &error))
        return;
    reply_move("move", ponder_game_ply(game) - 1);
    reply_flag("perfect", perfect);
}

EXPORTED(game_analyse)
{
    ponder_error error;
    const ponder_analysis *analysis = NULL;
    ponder_think_options time = request_time();
    if (!go_to_position() ||
        !succeeded(ponder_game_analyse(game, PONDER_DETAIL_MOVES, &time, &analysis, &error),
                   &error))
        return;
    reply_open_list("values");
    for (size_t i = 0; i < analysis->move_count; i++) {
        const ponder_move_value *value = ponder_game_move_value(game, i);
        reply_open(NULL);
        reply_text("move", value->move);
        reply_text("outcome", outcomes[value->outcome]);
        reply_number("plies", value->plies);
        reply_close();
    }
    reply_close();
}

EXPORTED(game_review)
{
    ponder_error error;
    const ponder_mistake *mistake = NULL;
    ponder_think_options time = request_time();
    if (!go_to_position() ||
        !succeeded(ponder_game_review(game, &time, &mistake, &error), &error) || !mistake)
        return;
    reply_open("mistake");
    reply_number("ply", (double)mistake->ply);
    reply_text("before", outcomes[mistake->before]);
    reply_text("after", outcomes[mistake->after]);
    reply_text("better", mistake->better);
    reply_close();
}
