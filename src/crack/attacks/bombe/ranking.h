/* From the stops of a bombe to keys. Each board that fits the menu is ranked by the letters that it
 * deciphers. The best get a climb for their other plugs, and the best of those are finished. */
#ifndef CRACK_BOMBE_RANKING_H
#define CRACK_BOMBE_RANKING_H

#include "crack/attacks/bombe/stop.h"
#include "crack/attacks/bombe/trial.h"
#include "crack/plugs/leads.h"

enum {
    RANKING_STRETCH = 160, /* letters that are read */
    RANKING_FINISHED = 2,  /* so many leads are always finished... */
    RANKING_CLOSE = 12     /* ...and up to these, if they are close to a best one that reads well */
};

struct ranking {
    struct stretch stretch; /* the letters around the trial's that are read */
    struct leads leads;
    struct worker *worker;
    const struct bombe_trial *trial;
};

void ranking_begin(struct ranking *ranking, struct worker *worker, const struct bombe_trial *trial);

/* How well the stretch reads under a lead, in half bits. Its plugs may have LOST letters. */
int32_t ranking_merit(struct ranking *ranking, const struct lead *lead);

/* Climbs from the best of the leads that were added, and reports the best keys. */
void ranking_report(struct ranking *ranking);

#endif
