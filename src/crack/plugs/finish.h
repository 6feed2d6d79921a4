/* The finish: from a key that is nearly right to one that no neighbour beats.
 *
 * A neighbour is one plug move away, or has other rings: it takes another track, on which the
 * rotors stand as before at some of the letters. Keys are compared by their score, less a little
 * for each plug past the ten of wartime use, and for stepping as few keys do. Without the last, a
 * step of the left rotor that happens to make the final letters read better would win. */
#ifndef CRACK_PLUGS_FINISH_H
#define CRACK_PLUGS_FINISH_H

#include "crack/worker.h"

/* A key, and how the letters that a finish reads come out under it. */
struct finish {
    struct worker *worker; /* whose wheels the key has */
    size_t from, length;
    size_t word_at; /* where the crib must stay, or SIZE_MAX */

    const struct guess *guess; /* that the first key bore out, whose letters count for a key */

    struct enigma_key key;
    int64_t merit;
    /* A move is first tested by the quadgrams of the one language that fits best. */
    const struct language *language;
    int64_t quick_cost;
    bool quick_only;

    const uint8_t *scramblers[MOTION_SPAN]; /* of the key last tried, as table_cells gives them */
    uint8_t plain[MOTION_SPAN];
};

/* Starts from a key on the worker's wheels. Of a long message, it reads the letters from `from`. */
void finish_begin(struct finish *finish, struct worker *worker, const struct enigma_key *key,
                  size_t from, size_t word_at);

/* Takes the rings that the quick test likes best. Returns whether they are other ones. */
bool finish_fit_rings(struct finish *finish);

/* Makes moves until none is better, unless the text reads worse than random letters. Then deciphers
 * the whole message into worker->plain. False if that lacks the crib at `word_at`. */
bool finish_complete(struct finish *finish);

#endif
