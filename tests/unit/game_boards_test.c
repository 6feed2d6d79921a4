/* Board games: each solver against plain minimax, against each other, and against the record. */
#include "game/state.h"
#include "oracles/minimax.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>

enum engine { OWN_SOLVER, FULL_SEARCH, SELECTIVE_SEARCH };

static ponder_game *open_grid(const struct plain_grid *grid, enum engine engine, unsigned threads)
{
    char board[16];
    snprintf(board, sizeof board, "%dx%d", grid->columns, grid->rows);
    ponder_game *game = new_game(.name = grid->drops ? "connect4" : "mnk", .board = board,
                                 .line = grid->drops ? 0 : (unsigned)grid->line, .threads = threads,
                                 .memory_mb = 1);
    if (engine != OWN_SOLVER)
        drop_solver(game);
    if (engine == FULL_SEARCH)
        game->rules.shortlist = NULL;
    return game;
}

static struct move_text name_move(const struct plain_grid *grid, int column, int row)
{
    struct move_text move;
    if (grid->drops)
        snprintf(move.text, sizeof move.text, "%d", column + 1);
    else
        snprintf(move.text, sizeof move.text, "%c%d", 'a' + column, row + 1);
    return move;
}

/* Plays random moves on both boards until `empty` cells are left, with nobody having won. */
static struct plain_grid wander(ponder_game *game, const struct plain_grid *start, int empty,
                                struct random *random)
{
    struct plain_grid grid = *start;
    set_moves(game, "");
    while (grid.stones < grid.columns * grid.rows - empty) {
        int column = (int)random_below(random, (uint64_t)grid.columns);
        int row = (int)random_below(random, (uint64_t)grid.rows);
        if (!plain_grid_allows(&grid, column, row))
            continue;
        bool won = plain_grid_put(&grid, column, row);
        assert_ok(ponder_game_play(game, name_move(&grid, column, row).text, NULL));
        assert_int_equal(ponder_game_outcome(game), won ? PONDER_LOSS : PONDER_UNDECIDED);
        if (won) {
            grid = *start;
            set_moves(game, "");
        }
    }
    return grid;
}

static void check_value(ponder_outcome outcome, int plies, struct plain_value expected,
                        enum engine engine)
{
    assert_int_equal(sign_of(outcome), expected.sign);
    if (plies >= 0 || engine == OWN_SOLVER || (engine == FULL_SEARCH && expected.sign != 0))
        assert_int_equal(plies, expected.plies);
}

/* Returns the value of the best move. */
static struct plain_value check_moves(ponder_game *game, struct plain_grid *grid,
                                      enum engine engine)
{
    struct plain_value best = {-1, 0};
    size_t count = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        int column = cell % grid->columns;
        int row = cell / grid->columns;
        if (!plain_grid_allows(grid, column, row))
            continue;
        struct plain_value expected = plain_grid_rate(grid, column, row);
        const ponder_move_value *move = value_of_move(game, name_move(grid, column, row).text);
        if (engine != SELECTIVE_SEARCH || move->outcome != PONDER_UNDECIDED)
            check_value(move->outcome, move->plies, expected, engine);
        best = plain_is_better(expected, best) ? expected : best;
        count++;
    }
    assert_null(ponder_game_move_value(game, count));
    return best;
}

static void check_position(ponder_game *game, struct plain_grid *grid, enum engine engine)
{
    struct move_text choice = reply(game, PONDER_SMART);
    ponder_game_undo(game);
    const ponder_analysis *analysis = analyse(game, PONDER_DETAIL_MOVES);
    struct plain_value best = check_moves(game, grid, engine);
    check_value(analysis->outcome, analysis->plies, best, engine);
    assert_true(engine == SELECTIVE_SEARCH || value_of_move(game, choice.text)->best);
    analysis = analyse(game, PONDER_DETAIL_PLIES);
    check_value(analysis->outcome, analysis->plies, best, engine);
    assert_int_equal(sign_of(analyse(game, PONDER_DETAIL_OUTCOME)->outcome), best.sign);
}

static void check_grid(struct plain_grid start, int most_empty, int rounds)
{
    struct random random = random_seeded((uint64_t)start.columns * 100 + (uint64_t)start.rows);
    for (unsigned engine = OWN_SOLVER; engine <= (start.drops ? FULL_SEARCH : SELECTIVE_SEARCH);
         engine++) {
        for (unsigned threads = 1; threads <= (start.drops && engine == OWN_SOLVER ? 3 : 1);
             threads++) {
            ponder_game *game = open_grid(&start, engine, threads);
            for (int round = 0; round < rounds; round++) {
                struct plain_grid grid = wander(game, &start, most_empty - round % 3, &random);
                check_position(game, &grid, engine);
            }
            ponder_game_free(game);
        }
    }
}

TEST(mnk_games_agree_with_plain_minimax)
{
    static const int games[][4] = {{3, 3, 3, 8}, {4, 3, 3, 8}, {2, 5, 3, 8}, {4, 4, 3, 8},
                                   {4, 4, 4, 7}, {5, 4, 4, 7}, {5, 5, 4, 7}, {8, 1, 3, 8},
                                   {3, 2, 2, 6}, {6, 5, 5, 7}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        struct plain_grid grid = {.columns = games[i][0], .rows = games[i][1], .line = games[i][2]};
        check_grid(grid, games[i][3], 12);
    }
}

TEST(connect_four_agrees_with_plain_minimax)
{
    static const int sizes[][2] = {{4, 4}, {5, 4}, {4, 5}, {5, 5}, {6, 4}, {7, 6}, {10, 4}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        check_grid((struct plain_grid){sizes[i][0], sizes[i][1], .line = 4, .drops = true}, 9, 15);
}

static void copy_position(const ponder_game *from, ponder_game *to)
{
    set_moves(to, "");
    for (size_t ply = 0; ply < ponder_game_ply(from); ply++) {
        char move[PONDER_MOVE_SIZE];
        ponder_game_history(from, ply, move);
        assert_ok(ponder_game_play(to, move, NULL));
    }
}

/* These positions are too deep for plain minimax, and deep enough for every cut of the prover. */
TEST(the_prover_agrees_with_the_generic_search)
{
    static const int games[][4] = {{4, 4, 3, 14}, {5, 4, 4, 11}, {5, 5, 4, 12}, {6, 5, 4, 12}};
    struct random random = random_seeded(7);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        struct plain_grid grid = {.columns = games[i][0], .rows = games[i][1], .line = games[i][2]};
        ponder_game *prover = open_grid(&grid, OWN_SOLVER, 1);
        ponder_game *search = open_grid(&grid, FULL_SEARCH, 1);
        for (int round = 0; round < 12; round++) {
            wander(prover, &grid, games[i][3], &random);
            copy_position(prover, search);
            size_t count = analyse(prover, PONDER_DETAIL_MOVES)->move_count;
            analyse(search, PONDER_DETAIL_MOVES);
            for (size_t move = 0; move < count; move++) {
                const ponder_move_value *proved = ponder_game_move_value(prover, move);
                const ponder_move_value *found = ponder_game_move_value(search, move);
                struct plain_value expected = {sign_of(proved->outcome), proved->plies};
                check_value(found->outcome, found->plies, expected, FULL_SEARCH);
            }
        }
        ponder_game_free(prover);
        ponder_game_free(search);
    }
}

/* What the selective search claims on a large board must be true, and it must find short wins. */
TEST(the_selective_search_misses_no_short_win)
{
    struct plain_grid grid = {.columns = 8, .rows = 8, .line = 5};
    ponder_game *prover = open_grid(&grid, OWN_SOLVER, 1);
    ponder_game *search = open_grid(&grid, SELECTIVE_SEARCH, 1);
    struct random random = random_seeded(11);
    int wins = 0;
    for (int round = 0; round < 80; round++) {
        wander(prover, &grid, 30, &random);
        const ponder_analysis *exact = analyse(prover, PONDER_DETAIL_PLIES);
        if (exact->outcome != PONDER_WIN || exact->plies > 7)
            continue;
        copy_position(prover, search);
        const ponder_analysis *found = analyse(search, PONDER_DETAIL_PLIES);
        check_value(found->outcome, found->plies, (struct plain_value){1, exact->plies},
                    SELECTIVE_SEARCH);
        assert_ok(ponder_game_play(prover, reply(search, PONDER_SMART).text, NULL));
        assert_int_equal(analyse(prover, PONDER_DETAIL_OUTCOME)->outcome, PONDER_LOSS);
        wins++;
    }
    assert_in_range(wins, 15, 80);
    ponder_game_free(prover);
    ponder_game_free(search);
}

TEST(published_values_come_out)
{
    static const struct {
        const char *board;
        unsigned line;
        ponder_outcome outcome;
    } games[] = {{"3x3", 3, PONDER_TIE}, {"4x3", 3, PONDER_WIN}, {"4x4", 4, PONDER_TIE},
                 {"5x5", 4, PONDER_TIE}, {"6x5", 4, PONDER_WIN}, {"6x6", 4, PONDER_WIN},
                 {"5x5", 5, PONDER_TIE}, {"6x6", 5, PONDER_TIE}, {"1x1", 1, PONDER_WIN}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        ponder_game *game = new_game(.name = "mnk", .board = games[i].board, .line = games[i].line);
        assert_int_equal(analyse(game, PONDER_DETAIL_OUTCOME)->outcome, games[i].outcome);
        ponder_game_free(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mnk_games_agree_with_plain_minimax),
        cmocka_unit_test(connect_four_agrees_with_plain_minimax),
        cmocka_unit_test(the_prover_agrees_with_the_generic_search),
        cmocka_unit_test(the_selective_search_misses_no_short_win),
        cmocka_unit_test(published_values_come_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
