/* An attempt at the plugs of one position, which is made in steps, so that a poor one can be
 * dropped after little work. It starts from one plug: that of a common letter, the pivot. */
#ifndef CRACK_CLIMB_ATTEMPT_H
#define CRACK_CLIMB_ATTEMPT_H

#include "crack/attacks/climb/tables.h"
#include "crack/plugs/tables.h"

struct attempt {
    /* The caller sets these. */
    struct row given; /* the plugs of the letters that the text locks */
    const struct climb_kernels *kernels;
    const struct plug_kernels *plug_kernels;
    const struct climb_tables *tables; /* of the blend, and then of each language in it alone */
    const struct plug_tables *plug_tables;
    const struct climb_text *text;
    /* The index in `tables` that it starts with. From the blend it goes on in the language that
     * reads its text best, and in one language it stays. */
    size_t first_language;
    unsigned pivot; /* LOST to hold no plug */
    bool lets_go; /* of that plug from the step FIRST_FREE on, where it would hold it throughout */

    size_t language; /* the index in `tables` that it goes by now */
    struct ballot ballot;
    struct beliefs beliefs;
    struct row plugs; /* the best guess, once a step has read the text */
    unsigned partner; /* of the pivot */
    int signs[SIGNS]; /* as the last step left them, and 0 for what it did not measure */
};

/* Call this whenever the text's scramblers have changed. */
void attempt_count_votes(struct attempt *attempt);

/* Starts anew, with the pivot plugged to `partner`. See struct beliefs for the bias. */
void attempt_start(struct attempt *attempt, unsigned partner, const struct row *bias);

/* Takes each of the ATTEMPT_STEPS in turn, and returns the merit of the attempt: the higher, the
 * likelier it is that both the position and the plug are right. Only merits of the same step
 * compare. A step that climbs may move the pivot's plug too. */
int attempt_step(struct attempt *attempt, unsigned step);

#endif
