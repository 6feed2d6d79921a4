/* What the engine knows of a game: the public descriptor, and what a built-in game may add to it.
 * Every addition is optional, and each function gets the descriptor's context. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "base/random.h"
#include "game/budget.h"
#include "game/value.h"

#include <ponder/game.h>

/* How a level between stupid and smart falls short. */
struct handicap {
    int depth;   /* It looks this many plies ahead, */
    int noise;   /* and misjudges each move by up to this much. */
    int endgame; /* With no depth, it plays at random until this percentage of the game is left. */
    int lapses; /* On this percentage of its moves it looks one ply ahead, or with no depth none. */
};

/* The moves worth a look in a game too wide to search in full. */
struct shortlist {
    size_t count;
    bool complete; /* no other move can be better */
};

struct rules {
    ponder_rules base;
    void *owned; /* the context again, for `solve` and `release` */
    void (*release)(void *owned);

    /* How many bytes the first move in a list takes, where blanks need not part the moves. */
    size_t (*move_length)(const void *context, const char *text, size_t length);
    /* Adds to a view what `cell` cannot tell. */
    void (*describe)(void *owned, const void *position, ponder_view *view);
    /* How much of the game is left, in percent, for a handicap with no depth. */
    int (*percent_left)(const void *context, const void *position);
    /* Draws a legal move, in a game whose moves are too many to list. */
    ponder_move (*random_move)(const void *context, const void *position, struct random *random);

    /* An exact solver, for unfinished positions. The answer comes with the legal moves listed, if
     * the rules list them and the question needs them. It returns PONDER_OK when the budget ends.
     */
    ponder_status (*solve)(void *owned, const void *position, enum question question,
                           struct budget *budget, struct answer *answer, ponder_error *error);

    /* Lists promising moves, best first. With `wide` it leaves out no move that starts a threat. */
    struct shortlist (*shortlist)(const void *context, const void *position, bool wide,
                                  ponder_move *moves);
    /* Whether a player threatens to win at once, so that the search should not stop here. */
    bool (*is_tense)(const void *context, const void *position);
    size_t key_size; /* the first bytes of a position, which decide the rest; 0 for all */
    unsigned pace;   /* nodes that even a slow machine searches in a second; 0 if not known */

    struct handicap easy, medium;
    bool gambles; /* in a lost position, smart play moves at random instead of holding out */
};

/* What an opener is given: the caller's options, with the defaults that all games share. */
struct game_setup {
    ponder_game_options options;
    size_t memory; /* bytes */
    struct random *random;
};

/* Each fills in zeroed rules. Whatever it stores in `owned` is released even if it fails. */
ponder_status nim_open(const struct game_setup *setup, struct rules *rules, ponder_error *error);
ponder_status mnk_open(const struct game_setup *setup, struct rules *rules, ponder_error *error);
ponder_status connect4_open(const struct game_setup *setup, struct rules *rules,
                            ponder_error *error);

/* Checks the options, and opens the game that they name or bring. */
PONDER_MUST_CHECK ponder_status game_rules_open(struct game_setup *setup, struct rules *rules,
                                                ponder_error *error);

/* The distance between positions in an array, which keeps each aligned for any type. */
static inline size_t rules_stride(const struct rules *rules)
{
    const size_t alignment = _Alignof(max_align_t);
    return (rules->base.position_size + alignment - 1) / alignment * alignment;
}

#endif
