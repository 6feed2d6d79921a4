/* Threads change how soon the solver answers, and nothing else. */
#include "support/connect4.h"
#include "support/test.h"

static void check_threads(int width, int height, int plies, unsigned threads)
{
    const struct connect4_request request = {0};
    struct connect4_solver *solvers[] = {new_solver(width, height, 1),
                                         new_solver(width, height, threads)};
    struct random random = random_seeded(threads);
    for (int count = 0; count < 6; count++) {
        struct twin twin = twin_at_random(width, height, plies, &random);
        int answers[2][2];
        for (int i = 0; i < 2; i++)
            assert_ok(connect4_choose_move(solvers[i], &twin.position, &request, &answers[i][0],
                                           &answers[i][1], NULL));
        assert_memory_equal(answers[0], answers[1], sizeof answers[0]);
    }
    connect4_solver_free(solvers[0]);
    connect4_solver_free(solvers[1]);
}

TEST(moves_and_scores_are_those_of_one_thread)
{
    check_threads(7, 6, 12, 2);
    check_threads(7, 6, 13, 5);
    check_threads(6, 5, 5, 3);
}

static bool stop_later(void *context, const ponder_progress *progress)
{
    (void)context;
    return progress->done < 50000;
}

TEST(cancelling_stops_every_thread)
{
    struct connect4_solver *solver = new_solver(8, 7, 4);
    struct connect4_request request = {.progress = stop_later};
    int score = 0;
    assert_int_equal(connect4_solve(solver, &(struct connect4_position){0}, &request, &score, NULL),
                     PONDER_CANCELLED);
    connect4_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_scores_are_those_of_one_thread),
        cmocka_unit_test(cancelling_stops_every_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
