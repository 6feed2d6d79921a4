/* The search that serves every game: minimax, deepened one ply at a time. */
#ifndef GAME_SEARCH_H
#define GAME_SEARCH_H

#include "game/rules.h"

enum { SEARCH_MAX_DEPTH = 512 };

struct search_plan {
    enum question question;
    int depth;      /* the most plies to look ahead */
    bool selective; /* use the rules' shortlists, and follow threats past the depth */
    size_t memory;
};

/* Rates the undecided moves of the answer, which lists all moves of an unfinished position. What
 * it cannot prove gets a guess as its score. However short the time, it looks two plies ahead. */
PONDER_MUST_CHECK ponder_status game_search(const struct rules *rules, const void *position,
                                            const struct search_plan *plan, struct budget *budget,
                                            struct answer *answer, ponder_error *error);

#endif
