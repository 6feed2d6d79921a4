/* Fits the weights of an attempt's signs after one step, by a logistic regression: which attempts
 * that came so far are right, and will end at the true plugs? A merit is then the logarithm of
 * those odds, in hundredths. */
#ifndef TUNE_CLIMB_WEIGHTS_H
#define TUNE_CLIMB_WEIGHTS_H

#include "crack/attacks/climb/tuning.h"

#include <stdbool.h>
#include <stddef.h>

enum { EXAMPLES_MOST = 1 << 20 };

struct example {
    double signs[SIGNS];
    bool right;
    double worth; /* how much it counts */
};

struct examples {
    struct example items[EXAMPLES_MOST];
    size_t count, centred;
};

/* Past EXAMPLES_MOST it is left out. */
void examples_add(struct examples *examples, const int signs[SIGNS], bool right, double worth);

/* Signs compare only within one ciphertext. Call this after each, to subtract the mean of its wrong
 * examples from all of its own. */
void examples_centre(struct examples *examples);

/* The right examples together count as `share` of the wrong ones. That makes the fit best near the
 * bar of a gate which passes such a share. */
void weights_fit(double weights[SIGNS], const struct examples *examples, double share);

#endif
