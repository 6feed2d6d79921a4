/* Made-up messages, on which a tuning is tried. Their scramblers are random, which is as good as an
 * Enigma's to a climb, and needs no tables. */
#ifndef TUNE_CLIMB_TRIALS_H
#define TUNE_CLIMB_TRIALS_H

#include "base/random.h"
#include "crack/attacks/climb/attempt.h"
#include "crack/plugs/leads.h"

enum { TRIAL_LONGEST = 170, TEXTS_MOST = 16, TEXT_LONGEST = 1 << 20 };

/* Plaintexts, as letters from 0 to 25. Each gives as many trials as any other. */
struct texts {
    uint8_t letters[TEXTS_MOST][TEXT_LONGEST];
    size_t lengths[TEXTS_MOST];
    size_t count;
};

/* Adds the letters of a file. False if it can't be read, is too short, or is one too many. */
bool texts_add(struct texts *texts, const char *path);

struct trial {
    struct row plugs;
    struct row scramblers[TRIAL_LONGEST];
    struct stretch stretch;
};

/* Draws a passage and ten plugs, and then scramblers that turn the passage into `cipher`. Where the
 * two have the same letter none can, which makes a garble. That is welcome: the tables have seen
 * the texts, and would find them too easy. */
void trial_draw(struct trial *trial, const struct texts *texts, uint8_t *cipher, size_t length,
                struct random *random);

/* Replaces the scramblers at `wrong` adjacent places of every 26, as a turnover does that is so
 * many letters out. With 26 it is a wrong position. */
void trial_mislead(struct trial *trial, unsigned wrong, struct random *random);

/* How many letters some plugs have right. */
int trial_right(const struct trial *trial, const struct row *plugs);

#endif
