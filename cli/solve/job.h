/* Solving positions, one after another, with the same options. */
#ifndef CLI_SOLVE_JOB_H
#define CLI_SOLVE_JOB_H

#include <ponder/game.h>

struct job {
    ponder_game_options setup;
    ponder_game *game;
    bool reads_piles; /* a position is piles, not moves, and so needs a game of its own */
    ponder_detail detail;
    double seconds; /* for each position, or 0 */
    bool json, score;
    int columns, cells; /* of the board, if there is one */
    bool drops;         /* it is Connect Four */

    size_t solved;
    uint64_t nodes;
};

/* Each returns an exit status. */
int job_solve_one(struct job *job, const char *position);
int job_solve_file(struct job *job, const char *path);

#endif
