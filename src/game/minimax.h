/* Minimax to a fixed depth, with alpha-beta pruning and a transposition table. */
#ifndef GAME_MINIMAX_H
#define GAME_MINIMAX_H

#include "game/memo.h"
#include "game/rules.h"

/* A selective search takes wide shortlists for so many plies that it misses no win this short. */
enum { MINIMAX_WIDE_PLIES = 2, MINIMAX_SURE_PLIES = 2 * MINIMAX_WIDE_PLIES + 3 };

struct minimax {
    const struct rules *rules;
    struct budget *budget;
    bool selective;
    bool urgent;  /* go on even when the time is up */
    bool stopped; /* results mean nothing from now on */
    int max_ply;
    size_t stride;
    unsigned char *positions; /* one for each ply */
    ponder_move *moves;       /* max_moves for each ply */
    struct memo memo;
};

/* Scores between these two are found exactly, and others only as bounds. */
struct window {
    int low, high;
};

struct rating {
    int score;    /* with plies counted from the root */
    bool guessed; /* it rests on an estimate, or on a list of moves that was cut short */
};

/* The caller has set `rules`, `budget`, `selective` and `max_ply`, and zeroed the rest. It calls
 * minimax_free() even after a failure. */
PONDER_MUST_CHECK ponder_status minimax_init(struct minimax *minimax, const void *root,
                                             size_t memory, ponder_error *error);

void minimax_free(struct minimax *minimax);

/* Puts the moves from the root that are worth a look in `moves`, until a move is rated. */
struct shortlist minimax_list_root(struct minimax *minimax);

/* Rates a move from the root for the player who makes it. `depth` counts that move. */
struct rating minimax_rate(struct minimax *minimax, ponder_move move, int depth,
                           struct window window);

#endif
