/* One run of the bombe: some letters that are taken for the plaintext at one offset, tried at the
 * positions of one choice of wheels. Both a crib and a guess come down to a list of these. */
#ifndef CRACK_BOMBE_TRIAL_H
#define CRACK_BOMBE_TRIAL_H

#include "crack/worker.h"

/* Half of the ways in which the rotors can step within a crib move the left rotor, but only a few
 * keys in a hundred do. So they can be put off. */
enum bombe_motions { MOTIONS_ALL, MOTIONS_LEFT_RESTS, MOTIONS_LEFT_STEPS };

struct bombe_trial {
    size_t offset, length; /* in the message; at most PONDER_CRACK_MAX_MENU letters */
    uint8_t letters[PONDER_CRACK_MAX_MENU]; /* LOST for each that is not to be relied on */
    enum bombe_motions motions;
    unsigned first_turn, turn_step; /* the turns of the right rotor to try */

    /* NULL for a crib, which every key that is reported must give. For a guess, all that it says
     * of the letters from `guessed_from` on, of which those above are a part. */
    const uint8_t *guessed;
    size_t guessed_from, guessed_length;
};

/* Runs a trial on the worker's wheels, and reports the best keys. False if `go_on` was. */
bool bombe_run(struct worker *worker, const struct bombe_trial *trial);

/* As in struct attack. */
size_t bombe_scratch_size(const struct task *task);

/* The bits that the task's crib saves on random letters, in the language that suits it best. Every
 * stop's text holds the crib, so more wrong stops read well with a crib that does. */
double bombe_crib_bits(const struct task *task);

/* About how long a trial takes on one choice of wheels. `crib_bits` is 0 for a guess. */
double bombe_seconds(const struct task *task, const struct bombe_trial *trial, double crib_bits,
                     enum cpu_kind cpu);

#endif
