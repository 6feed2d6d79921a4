/* The lines of a board, and the rules of play on it. */
#include "game/rules/mnk/mnk.h"

#include <stdlib.h>

static void add_line(struct mnk *mnk, int first, int step)
{
    int line = mnk->line_count++;
    mnk->lines[line] = (struct mnk_line){(uint8_t)first, (uint8_t)step};
    for (int i = 0; i < mnk->length; i++) {
        int cell = mnk_line_cell(mnk, line, i);
        mnk->crossings[cell][mnk->crossing_count[cell]++] = (uint16_t)line;
    }
}

void mnk_lay_lines(struct mnk *mnk)
{
    static const int across[MNK_DIRECTIONS] = {1, 0, 1, -1};
    static const int down[MNK_DIRECTIONS] = {0, 1, 1, 1};
    int directions = mnk->length > 1 ? MNK_DIRECTIONS : 1;
    mnk->cells = mnk->columns * mnk->rows;
    for (int cell = 0; cell < mnk->cells; cell++) {
        for (int i = 0; i < directions; i++) {
            int last_column = cell % mnk->columns + across[i] * (mnk->length - 1);
            int last_row = cell / mnk->columns + down[i] * (mnk->length - 1);
            if (last_column >= 0 && last_column < mnk->columns && last_row < mnk->rows)
                add_line(mnk, cell, down[i] * mnk->columns + across[i]);
        }
    }
}

void mnk_start(const void *context, void *position)
{
    const struct mnk *mnk = context;
    struct mnk_position *now = position;
    now->open[0][mnk->length] = now->open[1][mnk->length] = (uint16_t)mnk->line_count;
}

size_t mnk_moves(const void *context, const void *position, ponder_move *moves)
{
    const struct mnk *mnk = context;
    size_t count = 0;
    for (int cell = 0; cell < mnk->cells; cell++)
        if (mnk_is_empty(position, cell))
            moves[count++] = (ponder_move)cell;
    return count;
}

static void count_stone(const struct mnk *mnk, struct mnk_position *now, int player, int line)
{
    int own = mnk_count(now, player, line);
    int other = mnk_count(now, !player, line);
    if (other == 0) {
        now->open[player][mnk->length - own]--;
        now->open[player][mnk->length - own - 1]++;
    }
    if (own == 0)
        now->open[!player][mnk->length - other]--;
    now->counts[line] = (uint8_t)(now->counts[line] + (1 << (4 * player)));
}

/* In half cells, along the axis where it is greater. */
static int distance_from_centre(const struct mnk *mnk, int cell)
{
    int across = abs(2 * (cell % mnk->columns) - (mnk->columns - 1));
    int down = abs(2 * (cell / mnk->columns) - (mnk->rows - 1));
    return across > down ? across : down;
}

void mnk_play(const void *context, void *position, ponder_move move)
{
    const struct mnk *mnk = context;
    struct mnk_position *now = position;
    int player = mnk_mover(now);
    now->stones[player][move / 64] |= UINT64_C(1) << (move % 64);
    for (int i = 0; i < mnk->crossing_count[move]; i++)
        count_stone(mnk, now, player, mnk->crossings[move][i]);
    now->spread = (int16_t)(now->spread + (1 - 2 * player) * distance_from_centre(mnk, (int)move));
    now->plies++;
}

ponder_outcome mnk_outcome(const void *context, const void *position)
{
    const struct mnk *mnk = context;
    const struct mnk_position *now = position;
    if (now->open[!mnk_mover(now)][0] > 0)
        return PONDER_LOSS;
    return now->plies == mnk->cells ? PONDER_TIE : PONDER_UNDECIDED;
}

unsigned mnk_cell(const void *context, const void *position, int column, int row)
{
    const struct mnk *mnk = context;
    int cell = row * mnk->columns + column;
    if (mnk_is_empty(position, cell))
        return 0;
    int player = mnk_has(position, 1, cell);
    unsigned bits = player == 0 ? PONDER_CELL_FIRST : PONDER_CELL_SECOND;
    for (int i = 0; i < mnk->crossing_count[cell]; i++)
        if (mnk_count(position, player, mnk->crossings[cell][i]) == mnk->length)
            bits |= PONDER_CELL_LINE;
    return bits;
}
