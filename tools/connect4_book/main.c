/* Makes the opening book, data/connect4/connect4_book.bin. docs/connect4.md says what it holds. */
#include "draft.h"

#include "base/clock.h"
#include "base/threads.h"
#include "game/rules/connect4/bitboard.h"
#include "game/rules/connect4/solver.h"

#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: connect4_book FILE FULL PLAYED EFFORT [THREADS]\n"
    "Adds to the book in FILE every position of up to FULL plies, and smart play's move in every\n"
    "position of up to PLAYED plies that it can meet. It goes on beyond those after any move that\n"
    "took 2^EFFORT nodes or more. Run it again to resume.\n";

enum { WIDTH = CONNECT4_STANDARD_WIDTH, MEMORY = 1 << 30, SAVE_SECONDS = 20, MOST = 63 };

static const struct connect4_shape *const shape = &connect4_standard;
static const struct connect4_request exact = {0};

struct maker {
    int full_plies;
    int played_plies;
    int effort;
    struct draft draft;
    struct connect4_solver *solver;
    double next_save;
};

static void record(struct maker *maker, const struct connect4_book_entry *entry)
{
    draft_put(&maker->draft, entry);
    if (clock_seconds() < maker->next_save)
        return;
    draft_save(&maker->draft);
    maker->next_save = clock_seconds() + SAVE_SECONDS;
    fprintf(stderr, "%zu positions, %.0f million nodes\n", maker->draft.book.count,
            (double)connect4_solver_nodes(maker->solver) / 1e6);
}

/* Solves a position, with or without its move, and records it. */
static struct connect4_book_entry search(struct maker *maker,
                                         const struct connect4_position *position, bool with_move)
{
    struct connect4_book_entry entry = {connect4_key(position), 0, CONNECT4_NO_COLUMN, 0};
    uint64_t before = connect4_solver_nodes(maker->solver);
    ponder_error error;
    ponder_status status =
        with_move ? connect4_choose_move(maker->solver, position, &exact, &entry.column,
                                         &entry.score, &error)
                  : connect4_solve(maker->solver, position, &exact, &entry.score, &error);
    if (status != PONDER_OK)
        give_up("the solver failed", error.message);
    for (uint64_t nodes = connect4_solver_nodes(maker->solver) - before; nodes > 0; nodes /= 2)
        entry.effort++;
    record(maker, &entry);
    return entry;
}

static struct connect4_position canonical_after(const struct connect4_position *position,
                                                int column)
{
    struct connect4_position after = connect4_after(shape, position, column);
    return connect4_canonical(shape, &after);
}

/* Records every position from a canonical one up to the full depth, and returns its score. Only
 * the deepest are searched. The others take the move that the solver would choose. */
static int add_all(struct maker *maker, const struct connect4_position *position)
{
    struct connect4_book_entry entry;
    bool known = connect4_book_find(&maker->draft.book, connect4_key(position), &entry);
    if (position->plies == maker->full_plies)
        return known ? entry.score : search(maker, position, false).score;
    entry = (struct connect4_book_entry){connect4_key(position), CONNECT4_NO_SCORE, 0, 0};
    for (int turn = 0; turn < WIDTH; turn++) {
        int column = connect4_column_in_turn(shape, turn);
        struct connect4_position after = canonical_after(position, column);
        int score = -add_all(maker, &after);
        if (score > entry.score) {
            entry.score = score;
            entry.column = column;
        }
    }
    record(maker, &entry);
    return entry.score;
}

static void add_replies(struct maker *maker, const struct connect4_position *position);

/* Records smart play's move in a canonical position, and what can follow it. */
static void add_move(struct maker *maker, const struct connect4_position *position)
{
    struct connect4_book_entry entry;
    if (!connect4_book_find(&maker->draft.book, connect4_key(position), &entry) ||
        entry.column == CONNECT4_NO_COLUMN)
        entry = search(maker, position, true);
    struct connect4_position after = connect4_after(shape, position, entry.column);
    if (position->plies + 2 <= maker->played_plies || entry.effort > maker->effort)
        add_replies(maker, &after);
}

static void add_replies(struct maker *maker, const struct connect4_position *position)
{
    for (int column = 0; column < WIDTH && !connect4_is_over(shape, position); column++) {
        if (!connect4_landing(shape, position, column))
            continue;
        struct connect4_position after = canonical_after(position, column);
        if (!connect4_is_over(shape, &after))
            add_move(maker, &after);
    }
}

static int number(const char *text, int least, int most)
{
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (end != text && *end == '\0' && value >= least && value <= most)
        return (int)value;
    fprintf(stderr, "connect4_book: %s is not a number from %d to %d\n", text, least, most);
    exit(2);
}

static struct connect4_solver *new_solver(const char *threads)
{
    struct connect4_settings settings = {shape->width, shape->height, MEMORY, threads_usable(),
                                         false};
    if (threads)
        settings.threads = (unsigned)number(threads, 1, THREADS_MAX);
    struct connect4_solver *solver = NULL;
    ponder_error error;
    if (connect4_solver_new(&settings, &solver, &error) != PONDER_OK)
        give_up("the solver failed", error.message);
    return solver;
}

int main(int argc, char **argv)
{
    if (argc != 5 && argc != 6) {
        fputs(usage, stderr);
        return 2;
    }
    /* Up to the board's height, no game is over and no column is full. */
    struct maker maker = {.full_plies = number(argv[2], 0, shape->height),
                          .played_plies = number(argv[3], 0, MOST),
                          .effort = number(argv[4], 0, MOST),
                          .solver = new_solver(argv[5])};
    const struct connect4_position start = {0};
    draft_open(&maker.draft, argv[1]);
    add_all(&maker, &start);
    add_move(&maker, &start);
    add_replies(&maker, &start);
    draft_save(&maker.draft);
    fprintf(stderr, "done: %zu positions\n", maker.draft.book.count);
    connect4_solver_free(maker.solver);
    free(maker.draft.bytes);
    return 0;
}
