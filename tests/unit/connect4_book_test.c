/* The opening book: its format, its scores, and that it keeps smart play from slow searches. */
#include "game/rules/connect4/bitboard.h"
#include "game/rules/connect4/book.h"
#include "support/connect4.h"
#include "support/test.h"

enum { WIDTH = CONNECT4_STANDARD_WIDTH, FULL_PLIES = 5 };

static const struct connect4_shape *const shape = &connect4_standard;
static const struct connect4_request exact = {0};

static struct connect4_solver *solver_with_book(void)
{
    struct connect4_solver *solver = NULL;
    assert_ok(
        connect4_solver_new(&(struct connect4_settings){7, 6, 16 << 20, 1, true}, &solver, 0));
    return solver;
}

/* Undoes connect4_key(): a column of n stones holds 2^n - 1 plus the second player's stones. */
static struct connect4_position position_of(uint64_t key)
{
    uint64_t stones = 0;
    for (int column = 0; column < WIDTH; column++) {
        uint64_t part = (key >> (7 * column)) & 127;
        stones |= ((UINT64_C(1) << (63 - __builtin_clzll(part + 1))) - 1) << (7 * column);
    }
    uint64_t second = key - stones;
    int plies = __builtin_popcountll(stones);
    uint64_t mover = plies % 2 ? second : stones ^ second;
    return (struct connect4_position){mover, stones ^ mover, plies};
}

TEST(an_entry_reads_back_and_other_bytes_are_refused)
{
    unsigned char bytes[CONNECT4_BOOK_HEADER_SIZE + CONNECT4_BOOK_ENTRY_SIZE];
    const struct connect4_book_entry entry = {(UINT64_C(1) << 49) - 2, -18, 6, 63};
    connect4_book_write_header(bytes);
    connect4_book_write_entry(bytes + CONNECT4_BOOK_HEADER_SIZE, &entry);
    struct connect4_book book;
    struct connect4_book_entry found;
    assert_true(connect4_book_open(&book, bytes, sizeof bytes));
    assert_true(connect4_book_find(&book, entry.key, &found));
    assert_true(found.score == -18 && found.column == 6 && found.effort == 63);
    assert_false(connect4_book_find(&book, entry.key + 1, &found));
    assert_false(connect4_book_open(&book, bytes, sizeof bytes - 1));
    assert_false(connect4_book_open(&book, bytes, 8));
    bytes[12]++;
    assert_false(connect4_book_open(&book, bytes, sizeof bytes));
}

TEST(the_book_is_small_sorted_and_full_at_first)
{
    static const int positions[FULL_PLIES + 1] = {1, 7, 49, 238, 1120, 4263}; /* OEIS A212693 */
    struct connect4_book book = connect4_book();
    assert_in_range(book.count * CONNECT4_BOOK_ENTRY_SIZE, 1, 2000000 - CONNECT4_BOOK_HEADER_SIZE);
    int counts[CONNECT4_BITS] = {0};
    for (size_t i = 0; i < book.count; i++) {
        uint64_t key = connect4_book_at(&book, i).key;
        assert_true(i == 0 || connect4_book_at(&book, i - 1).key < key);
        assert_true(key <= connect4_mirror(shape, key));
        counts[position_of(key).plies] += key == connect4_mirror(shape, key) ? 1 : 2;
    }
    assert_memory_equal(counts, positions, sizeof positions);
}

/* As Allen and Allis found in 1988, with the lengths that Pascal Pons's solver gives. */
TEST(the_first_move_has_its_published_values_without_search)
{
    static const int published[WIDTH] = {-2, -1, 0, 1, 0, -1, -2};
    struct connect4_solver *solver = solver_with_book();
    int scores[CONNECT4_MAX_WIDTH];
    assert_ok(connect4_score_moves(solver, &(struct connect4_position){0}, &exact, scores, NULL));
    assert_memory_equal(scores, published, sizeof published);
    assert_int_equal(connect4_solver_nodes(solver), 0);
    connect4_solver_free(solver);
}

static void check_by_search(struct connect4_solver *solver, const struct connect4_book_entry *entry)
{
    struct connect4_position position = position_of(entry->key);
    assert_int_equal(exact_score(solver, &position), entry->score);
    if (entry->column == CONNECT4_NO_COLUMN)
        return;
    int column = 0;
    int score = 0;
    assert_ok(connect4_choose_move(solver, &position, &exact, &column, &score, NULL));
    assert_int_equal(column, entry->column);
}

/* The sample leaves out what would take seconds: entries that were dear, or never searched. */
TEST(a_sample_agrees_with_search)
{
    struct connect4_book book = connect4_book();
    struct connect4_solver *solver = new_solver(7, 6, 1);
    struct random random = random_seeded(5);
    for (int checked = 0; checked < 24;) {
        struct connect4_book_entry entry =
            connect4_book_at(&book, random_below(&random, book.count));
        int plies = position_of(entry.key).plies;
        if (checked < 2 ? plies != FULL_PLIES : plies <= FULL_PLIES)
            continue;
        if (entry.effort < 12 || entry.effort > 15)
            continue;
        check_by_search(solver, &entry);
        checked++;
    }
    connect4_solver_free(solver);
}

/* Smart play against a random player. Its score can only rise. */
static void play_game(int smart, struct random *random)
{
    enum { MOST_NODES = 2000000 };
    struct connect4_solver *solver = solver_with_book();
    struct connect4_position position = {0};
    for (int least = -2; !connect4_is_over(shape, &position);) {
        int column = (int)random_below(random, WIDTH);
        if (position.plies % 2 == smart) {
            uint64_t before = connect4_solver_nodes(solver);
            int score = 0;
            assert_ok(connect4_choose_move(solver, &position, &exact, &column, &score, NULL));
            assert_in_range(connect4_solver_nodes(solver) - before, 0, MOST_NODES);
            assert_true(score >= least);
            least = score;
        }
        if (connect4_landing(shape, &position, column))
            position = connect4_after(shape, &position, column);
    }
    connect4_solver_free(solver);
}

TEST(smart_play_meets_no_slow_search)
{
    struct random random = random_seeded(6);
    for (int game = 0; game < 60; game++)
        play_game(game % 2, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_reads_back_and_other_bytes_are_refused),
        cmocka_unit_test(the_book_is_small_sorted_and_full_at_first),
        cmocka_unit_test(the_first_move_has_its_published_values_without_search),
        cmocka_unit_test(a_sample_agrees_with_search),
        cmocka_unit_test(smart_play_meets_no_slow_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
