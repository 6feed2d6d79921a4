/* m,n,k games: the players put stones on a board, and the first with k or more in a row wins.
 *
 * A line is any k cells in a row. It is open for a player while the other has no stone on it, and
 * its need is the number of stones that it lacks. A move is a cell: row * columns + column. */
#ifndef GAME_RULES_MNK_H
#define GAME_RULES_MNK_H

#include "game/rules.h"

enum {
    MNK_MAX_SIDE = 15,
    MNK_MAX_CELLS = MNK_MAX_SIDE * MNK_MAX_SIDE,
    MNK_DIRECTIONS = 4,
    MNK_MAX_LINES = MNK_DIRECTIONS * MNK_MAX_CELLS,
    MNK_WORDS = (MNK_MAX_CELLS + 63) / 64,
    MNK_SOLVED_CELLS = 64 /* the largest board for the exact solver */
};

struct mnk_line {
    uint8_t first; /* cell */
    uint8_t step;  /* from one cell to the next */
};

struct mnk {
    int columns, rows, cells;
    int length; /* k */
    int line_count;
    struct mnk_line lines[MNK_MAX_LINES];
    uint8_t crossing_count[MNK_MAX_CELLS];
    uint16_t crossings[MNK_MAX_CELLS][MNK_DIRECTIONS * MNK_MAX_SIDE]; /* the lines through a cell */
    size_t memory;
    struct mnk_prover *prover; /* made when first needed */
    char rules_text[96];
};

/* Player 0 moved first. All but the stones follows from them, and is kept for speed. */
struct mnk_position {
    uint64_t stones[2][MNK_WORDS];
    uint16_t plies;
    int16_t spread; /* the distances of player 0's stones from the centre, less player 1's */
    uint16_t open[2][MNK_MAX_SIDE + 1]; /* how many lines are open with each need */
    uint8_t counts[MNK_MAX_LINES];      /* each player's stones on a line, in four bits */
};

static inline int mnk_mover(const struct mnk_position *position)
{
    return position->plies % 2;
}

static inline bool mnk_has(const struct mnk_position *position, int player, int cell)
{
    return position->stones[player][cell / 64] >> (cell % 64) & 1;
}

static inline bool mnk_is_empty(const struct mnk_position *position, int cell)
{
    return !mnk_has(position, 0, cell) && !mnk_has(position, 1, cell);
}

static inline int mnk_count(const struct mnk_position *position, int player, int line)
{
    return position->counts[line] >> (4 * player) & 15;
}

static inline int mnk_line_cell(const struct mnk *mnk, int line, int index)
{
    return mnk->lines[line].first + index * mnk->lines[line].step;
}

/* These are the functions of struct rules with the same names. */

/* board.c. mnk_lay_lines() completes a game whose columns, rows and length are set. */
void mnk_lay_lines(struct mnk *mnk);
void mnk_start(const void *context, void *position);
size_t mnk_moves(const void *context, const void *position, ponder_move *moves);
void mnk_play(const void *context, void *position, ponder_move move);
ponder_outcome mnk_outcome(const void *context, const void *position);
unsigned mnk_cell(const void *context, const void *position, int column, int row);

/* tactics.c */
int mnk_estimate(const void *context, const void *position);
bool mnk_is_tense(const void *context, const void *position);
struct shortlist mnk_shortlist(const void *context, const void *position, bool wide,
                               ponder_move *moves);

/* solver.c */
ponder_status mnk_solve(void *owned, const void *position, enum question question,
                        struct budget *budget, struct answer *answer, ponder_error *error);

#endif
