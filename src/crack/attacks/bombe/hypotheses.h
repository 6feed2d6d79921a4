/* A *hypothesis* is that a guess lies at some offset, and that certain of its letters are right.
 * Those letters make a crib for the bombe, and the others may be anything.
 *
 * Its *yield* is its chance of finding the key where those before it failed, divided by its cost.
 * The order of the list is a stored format, so any change to how hypotheses are chosen, to
 * garbles.c or to cost.c needs a new numbering of the attack. */
#ifndef CRACK_BOMBE_HYPOTHESES_H
#define CRACK_BOMBE_HYPOTHESES_H

#include "crack/attacks/bombe/trial.h"
#include "crack/guesses/guesses.h"

struct hypothesis {
    /* A window of the guess, of at most PONDER_CRACK_MAX_MENU letters. */
    const uint8_t *letters;
    uint32_t offset, length;
    uint64_t trusted; /* a bit for each letter of it that is taken to be right */
    enum bombe_motions motions;
    int32_t yield;   /* as a logarithm, in points */
    uint32_t serial; /* breaks ties */
};

struct hypotheses {
    struct hypothesis *items; /* the highest yield first; for free() */
    size_t count, room;
    size_t before_climb; /* so many promise more than a climb does */
};

/* Lists those that are worth running on a message. They include every guess as it stands, wherever
 * it could lie as a crib. `hypotheses` starts as zeros. False means out of memory. */
PONDER_MUST_CHECK bool hypotheses_list(struct hypotheses *hypotheses, const struct guesses *guesses,
                                       const struct message *message, const struct space *space);

/* The bombe's trial for one. */
struct bombe_trial hypothesis_trial(const struct hypothesis *hypothesis);

#endif
