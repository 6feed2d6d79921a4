/* From text to moves: one move, or the list that leads to a position. */
#include "game/state.h"

#include "base/error.h"
#include "game/words.h"

static ponder_status match_move(ponder_game *game, const void *position, struct words text,
                                ponder_move *move, ponder_error *error)
{
    size_t count = game_list_moves(game, position);
    for (size_t i = 0; i < count; i++) {
        char name[PONDER_MOVE_SIZE];
        *move = game->legal[i];
        game_write_move(game, *move, name);
        if (words_equal(text, name))
            return PONDER_OK;
    }
    return fail(error, PONDER_INVALID, "'%.*s' is not a legal move", WORDS_QUOTED(text));
}

static ponder_status play_text(ponder_game *game, struct history *history, struct words text,
                               ponder_error *error)
{
    const ponder_rules *base = &game->rules.base;
    const void *position = game_history_now(history);
    if (game_outcome_at(game, position) != PONDER_UNDECIDED)
        return fail(error, PONDER_INVALID, "the game is already over");
    ponder_move move = 0;
    ponder_status status = base->read_move ? base->read_move(base->context, position, text.at,
                                                             words_left(text), &move, error)
                                           : match_move(game, position, text, &move, error);
    return status == PONDER_OK ? game_history_play(history, &game->rules, move, error) : status;
}

ponder_status ponder_game_play(ponder_game *game, const char *move, ponder_error *error)
{
    ponder_error cause = {0};
    ponder_status status = play_text(game, &game->history, words_trim(words_of(move)), &cause);
    return status == PONDER_OK ? status : fail(error, status, "%s", cause.message);
}

static struct words next_move(const struct rules *rules, struct words *list)
{
    const char *start = list->at;
    if (rules->move_length)
        list->at += rules->move_length(rules->base.context, start, words_left(*list));
    return list->at > start ? (struct words){start, list->at} : words_next(list);
}

static ponder_status play_list(ponder_game *game, const char *moves, size_t length,
                               ponder_error *error)
{
    struct words list = {moves, moves + length};
    ponder_error cause;
    cause.message[0] = '\0';
    while (words_skip_gap(&list)) {
        struct words move = next_move(&game->rules, &list);
        ponder_status status = play_text(game, &game->draft, move, &cause);
        if (status != PONDER_OK)
            return fail_at(error, status, (size_t)(move.at - moves), words_left(move),
                           "move %zu: %s", game->draft.ply + 1, cause.message);
    }
    return PONDER_OK;
}

ponder_status ponder_game_set_moves(ponder_game *game, const char *moves, size_t length,
                                    ponder_error *error)
{
    ponder_status status = game_history_start(&game->draft, &game->rules, error);
    if (status == PONDER_OK && length > 0)
        status = play_list(game, moves, length, error);
    if (status == PONDER_OK) {
        struct history old = game->history;
        game->history = game->draft;
        game->draft = old;
    }
    return status;
}
