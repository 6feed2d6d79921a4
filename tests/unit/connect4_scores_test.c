/* The solver's scores against plain minimax, published results and the public test sets. */
#include "base/array.h"
#include "game/rules/connect4/bitboard.h"
#include "support/connect4.h"
#include "support/files.h"
#include "support/test.h"

#include <stdlib.h>

static int sign(int score)
{
    return (score > 0) - (score < 0);
}

/* Returns the best of the moves. */
static int check_moves(struct connect4_solver *solver, struct twin *twin, int *scores)
{
    const struct connect4_request exact = {0};
    const struct connect4_request weak = {.weak = true};
    int outcomes[CONNECT4_MAX_WIDTH];
    assert_ok(connect4_score_moves(solver, &twin->position, &weak, outcomes, NULL));
    assert_ok(connect4_score_moves(solver, &twin->position, &exact, scores, NULL));
    int best = CONNECT4_NO_SCORE;
    for (int column = 0; column < twin->grid.width; column++) {
        bool legal = grid_has_room(&twin->grid, column);
        int expected = legal ? grid_score_move(&twin->grid, column) : CONNECT4_NO_SCORE;
        assert_int_equal(scores[column], expected);
        assert_int_equal(outcomes[column], legal ? sign(expected) : expected);
        best = expected > best ? expected : best;
    }
    return best;
}

static void check_position(struct connect4_solver *solver, struct twin *twin)
{
    int solved = exact_score(solver, &twin->position);
    int scores[CONNECT4_MAX_WIDTH];
    int best = check_moves(solver, twin, scores);
    assert_int_equal(solved, best);
    for (int weak = 0; weak <= 1; weak++) {
        struct connect4_request request = {.weak = weak};
        int column = 0;
        int score = 0;
        assert_ok(connect4_choose_move(solver, &twin->position, &request, &column, &score, NULL));
        assert_int_equal(score, weak ? sign(best) : best);
        assert_true(grid_has_room(&twin->grid, column));
        assert_int_equal(weak ? sign(scores[column]) : scores[column], score);
    }
}

static void check_shape(int width, int height, int count, struct random *random)
{
    enum { MOST_EMPTY = 15 };
    struct connect4_solver *solver = new_solver(width, height, 1);
    for (int i = 0; i < count; i++) {
        int plies = width * height - MOST_EMPTY + i % MOST_EMPTY;
        struct twin twin = twin_at_random(width, height, plies, random);
        check_position(solver, &twin);
    }
    connect4_solver_free(solver);
}

TEST(every_size_agrees_with_minimax)
{
    struct random random = random_seeded(1);
    for (int width = 0; width <= GRID_SIDE; width++)
        for (int height = 0; height <= GRID_SIDE; height++)
            if (connect4_fits(width, height))
                check_shape(width, height, 15, &random);
}

TEST(the_standard_size_agrees_with_minimax)
{
    struct random random = random_seeded(2);
    struct connect4_shape shape = connect4_shape_of(7, 6);
    assert_memory_equal(&shape, &connect4_standard, sizeof shape);
    check_shape(7, 6, 450, &random);
}

/* The outcomes are John Tromp's, and the lengths Christophe Steininger's. */
TEST(empty_boards_have_their_published_values)
{
    static const struct {
        int width, height, outcome, plies;
    } boards[] = {{4, 4, 0, 16}, {5, 4, 0, 20}, {6, 4, -1, 24}, {7, 4, 0, 28}, {4, 5, 0, 20},
                  {5, 5, 0, 25}, {4, 6, 0, 24}, {5, 6, 0, 30},  {4, 7, 0, 28}, {4, 8, 0, 32}};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        struct connect4_shape shape = connect4_shape_of(boards[i].width, boards[i].height);
        struct connect4_solver *solver = new_solver(shape.width, shape.height, 1);
        int score = exact_score(solver, &(struct connect4_position){0});
        assert_int_equal(sign(score), boards[i].outcome);
        assert_int_equal(connect4_plies_left(&shape, 0, score), boards[i].plies);
        connect4_solver_free(solver);
    }
}

/* A win with the winner's fourth stone scores 22 - 4. */
TEST(games_at_their_end_need_no_search)
{
    static const struct {
        const char *moves;
        int score, plies_left;
    } games[] = {{"121212", 18, 1}, {"1212121", -18, 0}, {"44335", -18, 2}};
    struct connect4_solver *solver = new_solver(7, 6, 1);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct connect4_position position = position_after(games[i].moves);
        assert_int_equal(exact_score(solver, &position), games[i].score);
        assert_int_equal(connect4_plies_left(&connect4_standard, position.plies, games[i].score),
                         games[i].plies_left);
    }
    assert_int_equal(connect4_solver_nodes(solver), 0);
    connect4_solver_free(solver);
}

static void check_set(const char *name, int count)
{
    char *text = read_shared_file(name, NULL);
    if (!text) {
        skip();
        return;
    }
    struct connect4_solver *solver = new_solver(7, 6, 1);
    char *line = text;
    for (int i = 0; i < count; i++) {
        struct connect4_position position = position_after(line);
        long expected = strtol(line + position.plies, &line, 10);
        assert_int_equal(exact_score(solver, &position), expected);
        line += strspn(line, "\r\n");
    }
    connect4_solver_free(solver);
    free(text);
}

/* bench/connect4_bench.py --check goes through every line. */
TEST(the_public_sets_begin_with_the_right_scores)
{
    check_set("games/connect4-end-easy.txt", 1000);
    check_set("games/connect4-middle-easy.txt", 1000);
    check_set("games/connect4-begin-easy.txt", 1000);
    check_set("games/connect4-middle-medium.txt", 300);
    check_set("games/connect4-begin-medium.txt", 20);
    check_set("games/connect4-begin-hard.txt", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_agrees_with_minimax),
        cmocka_unit_test(the_standard_size_agrees_with_minimax),
        cmocka_unit_test(empty_boards_have_their_published_values),
        cmocka_unit_test(games_at_their_end_need_no_search),
        cmocka_unit_test(the_public_sets_begin_with_the_right_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
