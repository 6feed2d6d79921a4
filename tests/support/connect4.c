#include "support/connect4.h"

#include "support/test.h"

static bool can_win(const struct grid *grid)
{
    for (int column = 0; column < grid->width; column++)
        if (grid_has_room(grid, column) && grid_would_win(grid, column))
            return true;
    return false;
}

/* False if every move would let the other player win. */
static bool play_safely(struct twin *twin, struct random *random)
{
    int first = (int)random_below(random, (uint64_t)twin->grid.width);
    for (int i = 0; i < twin->grid.width; i++) {
        int column = (first + i) % twin->grid.width;
        if (!grid_has_room(&twin->grid, column))
            continue;
        struct grid after = twin->grid;
        grid_play(&after, column);
        if (!can_win(&after)) {
            twin->grid = after;
            twin->position = connect4_after(&twin->shape, &twin->position, column);
            return true;
        }
    }
    return false;
}

struct twin twin_at_random(int width, int height, int plies, struct random *random)
{
    const struct twin start = {.shape = connect4_shape_of(width, height),
                               .grid = {.width = width, .height = height}};
    struct twin twin = start;
    while (twin.position.plies < plies)
        if (!play_safely(&twin, random))
            twin = start;
    return twin;
}

struct connect4_position position_after(const char *moves)
{
    struct connect4_shape shape =
        connect4_shape_of(CONNECT4_STANDARD_WIDTH, CONNECT4_STANDARD_HEIGHT);
    struct connect4_position position = {0};
    for (; *moves >= '1' && *moves <= '7'; moves++)
        position = connect4_after(&shape, &position, *moves - '1');
    return position;
}

struct connect4_solver *new_solver(int width, int height, unsigned threads)
{
    struct connect4_settings settings = {width, height, 16 << 20, threads, false};
    struct connect4_solver *solver = NULL;
    assert_ok(connect4_solver_new(&settings, &solver, NULL));
    return solver;
}

int exact_score(struct connect4_solver *solver, const struct connect4_position *position)
{
    int score = CONNECT4_NO_SCORE;
    assert_ok(connect4_solve(solver, position, &(struct connect4_request){0}, &score, NULL));
    return score;
}
