/* Printing what the solver found. Each function describes the game's latest analysis. */
#ifndef CLI_SOLVE_ANSWER_H
#define CLI_SOLVE_ANSWER_H

#include <ponder/game.h>

#include <jansson.h>

/* "win", "tie", "loss" or "unknown" */
const char *outcome_name(ponder_outcome outcome);

/* The value, the best moves, and a line for each move. */
void print_answer(const ponder_game *game, const ponder_analysis *analysis);

/* The value and the best moves, on one line. */
void print_brief_answer(const ponder_game *game, const ponder_analysis *analysis);

json_t *answer_json(const ponder_game *game, const ponder_analysis *analysis, const char *position,
                    size_t length);

#endif
