/* What `play` and `solve` share: choosing a game, and letting the library think. */
#ifndef CLI_PLAY_GAMES_H
#define CLI_PLAY_GAMES_H

#include "common/arguments.h"

#include <ponder/game.h>

#define GAME_NAMES "nim|tictactoe|mnk|gomoku|connect4"

extern const struct option_spec game_options[];

/* Prints the games, for --list. */
int list_games(void);

/* Reads the game's name, which is the first operand, and its options. False after a report. */
bool read_game_options(const struct arguments *arguments, ponder_game_options *options);

/* Leaves `*seconds` as it is without --time. False after a report. */
bool read_time(const struct arguments *arguments, double *seconds);

bool is_nim(const ponder_game_options *options);

/* Shows progress on a terminal, and stops at Ctrl-C. 0 seconds is no limit. */
ponder_think_options thinking_for(double seconds);

/* The exit status for a failed call, which is reported unless it was Ctrl-C. */
int thinking_failed(const ponder_error *error);

#endif
