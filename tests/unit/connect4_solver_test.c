/* How the solver runs: its table, its memory, stopping, and how much work it does. */
#include "base/array.h"
#include "game/rules/connect4/prover.h"
#include "support/allocations.h"
#include "support/connect4.h"
#include "support/test.h"

#include <stdlib.h>

static const struct connect4_position empty = {0};

/* A change to the search, its tuning or its network changes these. Make sure by the benchmark that
 * it is for the better, and then update them. */
TEST(node_counts_keep_their_signature)
{
    static const struct {
        int width, height, plies;
        uint64_t nodes;
    } signatures[] = {{7, 6, 14, 103535}, {6, 5, 6, 340043}, {8, 7, 30, 157185}};
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        struct connect4_solver *solver = new_solver(signatures[i].width, signatures[i].height, 1);
        struct random random = random_seeded(3);
        for (int count = 0; count < 20; count++) {
            struct twin twin = twin_at_random(signatures[i].width, signatures[i].height,
                                              signatures[i].plies, &random);
            exact_score(solver, &twin.position);
        }
        assert_int_equal(connect4_solver_nodes(solver), signatures[i].nodes);
        connect4_solver_free(solver);
    }
}

TEST(the_network_is_compiled_in)
{
    const struct connect4_network *network = connect4_network();
    assert_non_null(network);
    for (int row = CONNECT4_MOVE_ROWS; row < CONNECT4_ROWS; row++)
        for (int i = 0; i < CONNECT4_UNITS; i++)
            assert_true(abs(network->rows[row].unit[i]) <= CONNECT4_MAX_MOVE_WEIGHT);
}

static void grow(struct connect4_table *table)
{
    for (int bits = table->bits; table->bits == bits;)
        connect4_table_grow(table);
}

static void check_table(int width, int height)
{
    enum { KEYS = 300 };
    struct connect4_shape shape = connect4_shape_of(width, height);
    struct connect4_table table;
    assert_true(connect4_table_init(&table, &shape, 4 << 20));
    for (uint64_t key = 1; key <= KEYS; key++) {
        connect4_table_store(&table, connect4_hash(&table, key), -30, -30, key);
        connect4_table_store(&table, connect4_hash(&table, key), (int)(key % 30), 30, 1);
    }
    while (table.bits < table.max_bits)
        grow(&table);
    for (uint64_t key = 1; key <= KEYS; key++) {
        uint64_t hash = connect4_hash(&table, key);
        assert_int_equal(connect4_lower_bound(connect4_table_find(&table, hash)), -30);
        assert_int_equal(connect4_upper_bound(connect4_table_find(&table, hash)), key % 30);
        for (int bit = CONNECT4_BITS - table.key_bits; bit < CONNECT4_BITS; bit++)
            assert_int_equal(connect4_table_find(&table, hash ^ (UINT64_C(1) << bit)), 0);
    }
    connect4_table_destroy(&table);
}

TEST(entries_are_exact_and_survive_growth)
{
    check_table(7, 6);
    check_table(8, 7);
    check_table(6, 5);
}

TEST(the_table_keeps_within_its_memory)
{
    static const size_t megabytes[][2] = {{0, 1}, {1, 1}, {3, 2}, {100, 64}, {256, 256}};
    for (size_t i = 0; i < COUNT_OF(megabytes); i++) {
        struct connect4_table table;
        assert_true(connect4_table_init(&table, &connect4_standard, megabytes[i][0] << 20));
        assert_int_equal(sizeof *table.buckets << table.max_bits, megabytes[i][1] << 20);
        assert_true(sizeof *table.buckets << table.bits <= 16 << 10);
        connect4_table_clear(&table, UINT64_C(1) << 15);
        assert_int_equal(connect4_table_capacity(&table), 1 << 15);
        connect4_table_destroy(&table);
    }
}

struct watch {
    uint64_t done;
    uint64_t stop_at;
};

static bool watch_progress(void *context, const ponder_progress *progress)
{
    struct watch *watch = context;
    assert_in_range(progress->done, watch->done, watch->done + 10000);
    watch->done = progress->done;
    return progress->done < watch->stop_at;
}

TEST(progress_is_frequent_and_cancels_at_once)
{
    struct connect4_solver *solver = new_solver(7, 6, 1);
    struct watch watch = {.stop_at = 100000};
    struct connect4_request request = {.progress = watch_progress, .context = &watch};
    int scores[CONNECT4_MAX_WIDTH];
    ponder_error error;
    assert_int_equal(connect4_score_moves(solver, &empty, &request, scores, &error),
                     PONDER_CANCELLED);
    assert_int_equal(error.status, PONDER_CANCELLED);
    assert_in_range(connect4_solver_nodes(solver), watch.stop_at, watch.done + 1000);
    for (int column = 0; column < CONNECT4_MAX_WIDTH; column++)
        assert_int_equal(scores[column], CONNECT4_NO_SCORE);
    connect4_solver_free(solver);
}

/* 6x4 is a win for the second player with the last stone. */
TEST(a_search_that_keeps_being_stopped_stores_nothing_false)
{
    struct connect4_solver *solver = new_solver(6, 4, 1);
    struct connect4_request request = {.seconds = 1e-9};
    int score = 0;
    ponder_error error;
    for (int i = 0; i < 3; i++)
        assert_int_equal(connect4_solve(solver, &empty, &request, &score, &error), PONDER_LIMIT);
    assert_contains(error.message, "time ran out");
    assert_int_equal(exact_score(solver, &empty), -1);
    connect4_solver_free(solver);
}

static ponder_status make_solver(void *context, ponder_error *error)
{
    struct connect4_solver *solver = NULL;
    ponder_status status = connect4_solver_new(context, &solver, error);
    connect4_solver_free(solver);
    return status;
}

TEST(each_allocation_may_fail)
{
    check_each_allocation(make_solver, &(struct connect4_settings){7, 6, 1 << 20, 2, true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(node_counts_keep_their_signature),
        cmocka_unit_test(the_network_is_compiled_in),
        cmocka_unit_test(entries_are_exact_and_survive_growth),
        cmocka_unit_test(the_table_keeps_within_its_memory),
        cmocka_unit_test(progress_is_frequent_and_cancels_at_once),
        cmocka_unit_test(a_search_that_keeps_being_stopped_stores_nothing_false),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
