/* The computer as an opponent: tic-tac-toe in full, the levels, and the look back at a game. */
#include "support/games.h"
#include "support/test.h"

enum { CELLS = 9, BOARDS = 19683 };

static bool play_cell(ponder_game *game, int cell)
{
    return ponder_game_play(game, (char[]){(char)('1' + cell), '\0'}, NULL) == PONDER_OK;
}

/* `board` reads the cells as a number in base 3. */
static long count_games(ponder_game *game, int board, bool *seen)
{
    seen[board] = true;
    if (ponder_game_outcome(game) != PONDER_UNDECIDED)
        return 1;
    long games = 0;
    int stone = 1 + (int)(ponder_game_ply(game) % 2);
    for (int cell = 0; cell < CELLS; cell++, stone *= 3) {
        if (play_cell(game, cell)) {
            games += count_games(game, board + stone, seen);
            ponder_game_undo(game);
        }
    }
    return games;
}

TEST(tictactoe_has_the_known_counts)
{
    bool seen[BOARDS] = {false};
    ponder_game *game = new_game(.name = "tictactoe");
    assert_int_equal(count_games(game, 0, seen), 255168);
    int positions = 0;
    for (int board = 0; board < BOARDS; board++)
        positions += seen[board];
    assert_int_equal(positions, 5478);
    ponder_game_free(game);
}

/* Tries every move of the human, and every move that the computer might pick. */
static long walk_games(ponder_game *game, bool humans_turn)
{
    if (ponder_game_outcome(game) != PONDER_UNDECIDED) {
        assert_true(humans_turn || ponder_game_outcome(game) == PONDER_TIE);
        return 1;
    }
    struct move_text choice = reply(game, PONDER_SMART);
    ponder_game_undo(game);
    size_t count = analyse(game, PONDER_DETAIL_MOVES)->move_count;
    assert_true(value_of_move(game, choice.text)->best);
    ponder_move_value moves[CELLS];
    for (size_t i = 0; i < count; i++)
        moves[i] = *ponder_game_move_value(game, i);
    long games = 0;
    for (size_t i = 0; i < count; i++) {
        if (humans_turn || moves[i].best) {
            assert_ok(ponder_game_play(game, moves[i].move, NULL));
            games += walk_games(game, !humans_turn);
            ponder_game_undo(game);
        }
    }
    return games;
}

TEST(the_computer_loses_no_game_of_tictactoe)
{
    ponder_game *game = new_game(.name = "tictactoe");
    assert_in_range(walk_games(game, true), 1000, 255168);
    assert_in_range(walk_games(game, false), 1000, 255168);
    ponder_game_free(game);
}

TEST(equal_moves_are_picked_at_random)
{
    ponder_game *game = new_game(.name = "tictactoe");
    unsigned picked = 0;
    for (int round = 0; round < 100; round++) {
        struct move_text move = reply(game, PONDER_SMART);
        picked |= 1U << (move.text[0] - 'a' + 3 * (move.text[1] - '1'));
        ponder_game_undo(game);
    }
    assert_int_equal(picked, (1 << CELLS) - 1);
    ponder_game_free(game);
}

/* The outcome for `level`, which starts in the games with an even seed. */
static int duel(ponder_game_options *options, ponder_level level)
{
    ponder_game *game = open_game(options);
    bool stronger = options->seed % 2 == 0;
    for (; ponder_game_outcome(game) == PONDER_UNDECIDED; stronger = !stronger)
        reply(game, stronger ? level : level - 1);
    int sign = sign_of(ponder_game_outcome(game));
    ponder_game_free(game);
    return stronger ? sign : -sign;
}

static void check_ladder(ponder_game_options *options, ponder_level top, int games)
{
    for (ponder_level level = PONDER_EASY; level <= top; level++) {
        int wins = 0;
        int losses = 0;
        for (options->seed = 0; options->seed < (uint64_t)games; options->seed++) {
            int sign = duel(options, level);
            wins += sign > 0;
            losses += sign < 0;
        }
        print_message("%s, level %d: %d won and %d lost of %d\n", options->name, level, wins,
                      losses, games);
        assert_true(wins >= 2 * losses && wins >= games / 5);
    }
}

TEST(each_level_beats_the_one_below)
{
    check_ladder(GAME_OPTIONS(.name = "nim"), PONDER_SMART, 400);
    check_ladder(GAME_OPTIONS(.name = "nim", .piles = "5,8,11", .take = "any"), PONDER_SMART, 200);
    check_ladder(GAME_OPTIONS(.name = "tictactoe"), PONDER_SMART, 200);
    check_ladder(GAME_OPTIONS(.name = "connect4", .threads = 1), PONDER_MEDIUM, 12);
    check_ladder(GAME_OPTIONS(.name = "connect4", .board = "6x5", .threads = 1), PONDER_SMART, 16);
    check_ladder(GAME_OPTIONS(.name = "gomoku", .board = "10x10"), PONDER_MEDIUM, 12);
}

/* However short the time, the search looks far enough for these. */
TEST(gomoku_takes_a_win_and_blocks_a_loss)
{
    static const char *const cases[][2] = {
        {"a1 h8 a2 i8 a3 j8 a4 k8", "a5"},
        {"h8 a15 i9 b14 h9 c13 o1 d12", "e11"},
        {"h8 o1 i8 o2 h9 o4 a1 o5", "o3"},
        {"h8 a15 i8 c15 j8 e15 k8", "g8"}, /* too late, but better than a move far away */
    };
    ponder_game *game = new_game(.name = "gomoku");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set_moves(game, cases[i][0]);
        assert_ok(
            ponder_game_reply(game, PONDER_SMART, THINK_OPTIONS(.seconds = 1e-6), NULL, NULL));
        assert_string_equal(last_move(game).text, cases[i][1]);
    }
    ponder_game_free(game);
}

TEST(a_lost_game_is_still_defended)
{
    ponder_game *game = new_game(.name = "connect4");
    for (int round = 0; round < 20; round++) {
        set_moves(game, "44553");
        assert_contains("2 6", reply(game, round % 2 ? PONDER_EASY : PONDER_MEDIUM).text);
    }
    ponder_game_free(game);
}

static void check_guess(ponder_game *game)
{
    bool perfect = true;
    const ponder_think_options *hurry = THINK_OPTIONS(.seconds = 0.01);
    const ponder_analysis *analysis = NULL;
    assert_ok(ponder_game_reply(game, PONDER_SMART, hurry, &perfect, NULL));
    assert_false(perfect);
    for (ponder_detail detail = PONDER_DETAIL_OUTCOME; detail <= PONDER_DETAIL_MOVES; detail++) {
        assert_ok(ponder_game_analyse(game, detail, hurry, &analysis, NULL));
        assert_int_equal(analysis->outcome, PONDER_UNDECIDED);
        assert_int_equal(analysis->plies, -1);
    }
    ponder_game_free(game);
}

TEST(what_is_not_solved_is_not_claimed)
{
    check_guess(new_game(.name = "gomoku"));
    check_guess(new_game(.name = "mnk", .board = "8x8", .line = 5));
    check_guess(new_game(.name = "connect4", .board = "9x6", .memory_mb = 4));
}

static const ponder_mistake *review(ponder_game *game, const char *moves, double seconds)
{
    const ponder_mistake *mistake = NULL;
    set_moves(game, moves);
    assert_ok(ponder_game_review(game, THINK_OPTIONS(.seconds = seconds), &mistake, NULL));
    return mistake;
}

static void check_mistake(const ponder_mistake *mistake, size_t ply, ponder_outcome before,
                          ponder_outcome after, const char *better)
{
    assert_non_null(mistake);
    assert_int_equal(mistake->ply, ply);
    assert_int_equal(mistake->before, before);
    assert_int_equal(mistake->after, after);
    assert_string_equal(mistake->better, better);
}

TEST(the_review_names_the_last_move_that_changed_the_outcome)
{
    ponder_game *game = new_game(.name = "tictactoe");
    check_mistake(review(game, "a1 b1 b2 c3 a2 a3 c2", 0), 1, PONDER_TIE, PONDER_LOSS, "b2");
    check_mistake(review(game, "a1 b1 b2 c3 a2 a3 b3 c2 c1", 0), 6, PONDER_WIN, PONDER_TIE, "c2");
    assert_null(review(game, "b2 a1 b1 b3 a2 c2 c1 a3 c3", 0));
    assert_null(review(game, "", 0));
    ponder_game_free(game);

    game = new_game(.name = "nim", .piles = "10");
    check_mistake(review(game, "2 1 1 3 1 1 1", 0), 0, PONDER_WIN, PONDER_LOSS, "3");
    assert_null(review(game, "3 1 3 1 1 1", 0));
    ponder_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tictactoe_has_the_known_counts),
        cmocka_unit_test(the_computer_loses_no_game_of_tictactoe),
        cmocka_unit_test(equal_moves_are_picked_at_random),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(gomoku_takes_a_win_and_blocks_a_loss),
        cmocka_unit_test(a_lost_game_is_still_defended),
        cmocka_unit_test(what_is_not_solved_is_not_claimed),
        cmocka_unit_test(the_review_names_the_last_move_that_changed_the_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
