/* A game's options and a position. The input's lines are the name, the piles, the rule, the ending,
 * the board and the line, each empty for the default, and then the moves. */
#include "fuzz/fuzz.h"

#include <ponder/game.h>

#include <stdlib.h>
#include <string.h>

/* Cuts off the next line; NULL if it is empty. */
static const char *next_field(char **text)
{
    char *field = *text;
    *text += strcspn(*text, "\n");
    if (**text)
        *(*text)++ = '\0';
    return *field ? field : NULL;
}

static ponder_game_options read_options(char **text)
{
    ponder_game_options options = {.size = sizeof options, .threads = 1, .memory_mb = 1};
    options.name = next_field(text);
    options.piles = next_field(text);
    options.take = next_field(text);
    options.last = next_field(text);
    options.board = next_field(text);
    const char *line = next_field(text);
    options.line = line ? (unsigned)strtoul(line, NULL, 10) : 0;
    return options;
}

/* Whatever the library writes, it reads back. */
static void check_last_move(ponder_game *game)
{
    char move[PONDER_MOVE_SIZE];
    char again[PONDER_MOVE_SIZE];
    size_t ply = ponder_game_ply(game);
    ponder_game_history(game, ply - 1, move);
    if (!ponder_game_undo(game))
        return;
    assert(ponder_game_play(game, move, NULL) == PONDER_OK);
    ponder_game_history(game, ply - 1, again);
    assert(strcmp(move, again) == 0);
}

static void try_moves(ponder_game *game, const char *moves, size_t length)
{
    ponder_error error;
    if (ponder_game_set_moves(game, moves, length, &error) != PONDER_OK) {
        assert(error.length > 0 && error.offset + error.length <= length);
        assert(ponder_game_ply(game) == 0);
    }
    check_last_move(game);
    if (ponder_game_reply(game, PONDER_STUPID, NULL, NULL, NULL) == PONDER_OK)
        check_last_move(game);
    assert(ponder_game_view(game)->rules[0] != '\0');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *copy = calloc(size + 1, 1);
    assert(copy);
    memcpy(copy, data, size);
    char *rest = copy;
    ponder_game_options options = read_options(&rest);
    size_t used = (size_t)(rest - copy);
    ponder_game *game = NULL;
    if (ponder_game_new(&options, &game, NULL) == PONDER_OK)
        try_moves(game, (const char *)data + used, size - used);
    ponder_game_free(game);
    free(copy);
    return 0;
}
