/* One game between the user and the computer. */
#ifndef CLI_PLAY_MATCH_H
#define CLI_PLAY_MATCH_H

#include <ponder/game.h>

struct match {
    ponder_game *game;
    ponder_level level;
    double seconds;   /* for each move and hint */
    size_t first_ply; /* where play began, after any given moves */
    bool user_starts; /* from there */
    bool admitted;    /* that smart play had to guess */
};

static inline bool is_users_ply(const struct match *match, size_t ply)
{
    return (ply % 2 == match->first_ply % 2) == match->user_starts;
}

/* Plays to the end, and returns the exit status. */
int match_play(struct match *match);

#endif
