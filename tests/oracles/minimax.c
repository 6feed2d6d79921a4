#include "oracles/minimax.h"

static const struct plain_value nothing_yet = {-2, 0};

bool plain_is_better(struct plain_value one, struct plain_value other)
{
    if (one.sign != other.sign)
        return one.sign > other.sign;
    return one.sign * one.plies < other.sign * other.plies;
}

static struct plain_value better(struct plain_value one, struct plain_value other)
{
    return plain_is_better(one, other) ? one : other;
}

static char stone_at(const struct plain_grid *grid, int column, int row)
{
    bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return inside ? grid->cells[row][column] : '#';
}

bool plain_grid_allows(const struct plain_grid *grid, int column, int row)
{
    return !stone_at(grid, column, row) && (!grid->drops || stone_at(grid, column, row + 1));
}

static int run_from(const struct plain_grid *grid, int column, int row, int across, int down)
{
    int length = 1;
    while (stone_at(grid, column + length * across, row + length * down) ==
           grid->cells[row][column])
        length++;
    return length;
}

bool plain_grid_put(struct plain_grid *grid, int column, int row)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    grid->cells[row][column] = grid->stones++ % 2 == 0 ? 'X' : 'O';
    for (int i = 0; i < 4; i++) {
        int ahead = run_from(grid, column, row, directions[i][0], directions[i][1]);
        int behind = run_from(grid, column, row, -directions[i][0], -directions[i][1]);
        if (ahead + behind - 1 >= grid->line)
            return true;
    }
    return false;
}

static struct plain_value solve_grid(struct plain_grid *grid)
{
    if (grid->stones == grid->columns * grid->rows)
        return (struct plain_value){0, 0};
    struct plain_value best = nothing_yet;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            if (plain_grid_allows(grid, column, row))
                best = better(plain_grid_rate(grid, column, row), best);
    return best;
}

struct plain_value plain_grid_rate(struct plain_grid *grid, int column, int row)
{
    bool won = plain_grid_put(grid, column, row);
    struct plain_value after = won ? (struct plain_value){-1, 0} : solve_grid(grid);
    grid->cells[row][column] = 0;
    grid->stones--;
    return (struct plain_value){-after.sign, after.plies + 1};
}

bool plain_nim_allows(const struct plain_nim *nim, int size, int count)
{
    if (count < 1 || count > size)
        return false;
    return nim->half ? count == 1 || 2 * count <= size : nim->amounts >> count & 1;
}

struct plain_value plain_nim_solve(struct plain_nim *nim, int piles[PLAIN_PILES])
{
    struct plain_value *known = &nim->known[piles[0]][piles[1]][piles[2]][piles[3]];
    if (known->sign != 0)
        return *known;
    struct plain_value best = nothing_yet;
    for (int pile = 0; pile < PLAIN_PILES; pile++)
        for (int count = 1; count <= piles[pile]; count++)
            if (plain_nim_allows(nim, piles[pile], count))
                best = better(plain_nim_rate(nim, piles, pile, count), best);
    *known =
        best.sign == nothing_yet.sign ? (struct plain_value){nim->last_loses ? 1 : -1, 0} : best;
    return *known;
}

struct plain_value plain_nim_rate(struct plain_nim *nim, int piles[PLAIN_PILES], int pile,
                                  int count)
{
    piles[pile] -= count;
    struct plain_value after = plain_nim_solve(nim, piles);
    piles[pile] += count;
    return (struct plain_value){-after.sign, after.plies + 1};
}
