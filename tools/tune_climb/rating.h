/* How good a tuning is: about the share of messages that a funnel would break with it. */
#ifndef TUNE_CLIMB_RATING_H
#define TUNE_CLIMB_RATING_H

#include "trials.h"
#include "weights.h"

/* A course is a length of message, and the kind of pass that it meets. rating.c lists them. */
enum { RATING_COURSES = 5, RATING_TRIALS = 200, RATING_WRONG = 300 };

/* For each course, trials at their true positions and at wrong ones. They share a ciphertext, as
 * the attempts that one gate compares do. */
struct rating_set {
    uint8_t ciphers[RATING_COURSES][TRIAL_LONGEST];
    struct trial right[RATING_COURSES][RATING_TRIALS];
    struct trial wrong[RATING_COURSES][RATING_WRONG];
    const struct languages *languages;
    const struct plug_tables *plug_tables;
};

struct marks {
    double broken[RATING_COURSES]; /* the share of its trials */
};

void rating_draw(struct rating_set *set, const struct texts *texts, struct random *random);

/* Unless `examples` is NULL, it is a list for each step, and gets the attempts that came so far. */
struct marks rating_of(const struct climb_tuning *tuning, const struct rating_set *set,
                       struct examples *examples);

double rating_mean(struct marks marks);

/* The share of attempts that goes on after a step, in the usual funnel. */
double rating_share(unsigned step);

#endif
