/* Games share nothing, so several can be played at once with the results that each gives alone. */
#include "base/threads.h"
#include "support/games.h"
#include "support/test.h"

enum { GAMES = 4, MOST_PLIES = 64 };

struct records {
    char moves[GAMES][MOST_PLIES][PONDER_MOVE_SIZE];
};

static void play_game(void *context, unsigned index)
{
    const ponder_game_options *options[GAMES] = {
        GAME_OPTIONS(.name = "nim", .piles = "9,14", .take = "2,5"),
        GAME_OPTIONS(.name = "mnk", .board = "5x4", .line = 4),
        GAME_OPTIONS(.name = "connect4", .board = "5x4", .threads = 2, .memory_mb = 4),
        GAME_OPTIONS(.name = "connect4", .board = "4x5", .threads = 3, .memory_mb = 4),
    };
    struct records *records = context;
    ponder_game *game = NULL;
    ponder_status status = ponder_game_new(options[index], &game, NULL);
    for (size_t ply = 0; status == PONDER_OK; ply++) {
        status = ponder_game_reply(game, ply % 2 ? PONDER_EASY : PONDER_SMART, NULL, NULL, NULL);
        ponder_game_history(game, ply, records->moves[index][ply]);
    }
    ponder_game_free(game);
}

TEST(games_at_once_are_the_games_alone)
{
    struct records alone = {0};
    struct records together = {0};
    for (unsigned index = 0; index < GAMES; index++) {
        play_game(&alone, index);
        assert_string_not_equal(alone.moves[index][3], "");
    }
    threads_run(GAMES, play_game, &together);
    assert_memory_equal(&alone, &together, sizeof alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(games_at_once_are_the_games_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
