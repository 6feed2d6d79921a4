/* The inner loops of the climb, which guess the plugs at one position of the rotors.
 *
 * At each place of the text, the cipher letter is plugged to an *input* of the scrambler, which
 * gives an *output*, which is plugged to the plain letter. Every possible plug, a bare letter
 * counting as one, has a *belief*: its probability, of which BELIEF_SURE is certainty. A *cost* is
 * a signed logarithm of a probability: the higher, the less likely. A *level* is a ratio in
 * eighths, up to TOP_LEVEL. */
#ifndef CRACK_CLIMB_KERNELS_H
#define CRACK_CLIMB_KERNELS_H

#include "crack/plugs/kernels.h"

enum {
    BELIEF_SURE = 64,
    EVEN_LEVEL = 8, /* of a ratio of 1 */
    TOP_LEVEL = LANES - 1,
    EVEN_FREQUENCY = 1024, /* that of one letter in 26 */

    /* A plain letter has features, four for each of its two sides. How well b follows a is the dot
     * product of a's AHEAD features and b's BEHIND features. */
    AHEAD = 0,
    BEHIND = 1,
    SIDES = 2,
    QUAD = 4,
    TOP_FEATURE = 63,
    LETTER_QUADS = (LETTERS + QUAD - 1) / QUAD
};

/* The features of each letter, laid out in two ways. */
struct features_by_letter {
    alignas(LANES) uint8_t of[SIDES][LANES][QUAD];
};
struct features_by_quad {
    /* [j], lane 4 * (4 * side + feature) + i: that feature of the letter 4 * j + i */
    struct row of[LETTER_QUADS];
};

/* What a round that reads each letter beside its neighbours needs. */
struct neighbour_tables {
    struct features_by_quad features;
    struct features_by_letter outward; /* the same, as they count for a plug on the way out */
    struct row rarity;                 /* [p]: the cost of a plain letter */
    /* Signed factors, in 32,768ths, that bring each kind of sum back to a byte. */
    int16_t output_scale, place_scale, inward_scale, gather_scale, outward_scale;
};

/* What a round of revising the beliefs needs. */
struct round_tables {
    struct row belief;     /* [a cost from 0 to TOP_LEVEL] */
    struct row normaliser; /* [the level of a letter's beliefs in all]: what to add to its costs */
    struct row commonness; /* [the level of an output's frequency]: the opposite of its cost */
    struct row surplus;    /* [the level of an output's count]: on the scale of `commonness` */
    struct row outward[UINT8_MAX + 1]; /* [an output's surplus], lane p: its cost as the letter p */
    uint16_t frequency[LETTERS];       /* of each plain letter */
    int8_t bare_cost;                  /* of a letter without a plug, before any evidence */
    int8_t first_normaliser;
    int8_t offset;                             /* keeps the sums of the outputs' costs near 0 */
    const struct neighbour_tables *neighbours; /* or NULL, to read single letters only */
};

/* What all attempts at one position share. */
struct ballot {
    struct row sorted[CLIMB_SPAN]; /* the scramblers, in the text's `order` */
    struct row places;             /* [c]: how many have that cipher letter, up to 63 */
    uint16_t votes[LANES];         /* [y]: the evidence that y is plugged to a common letter */
};

/* An attempt in the making. The caller sets the first three rows. */
struct beliefs {
    struct row locked;   /* 0xFF for each letter whose plug is held, and past Z */
    struct row partners; /* of the locked letters; any other letter has itself */
    struct row bias;     /* [y]: added to the cost of an output, to lead the attempt elsewhere */

    /* The signs of a good attempt, as the last round left them. */
    int fit;        /* how common the letters of its plaintext are, in all */
    int unevenness; /* of the outputs' counts, which needs no language */
    int strength; /* the sum of the normalisers, which is high when plugs agree on their evidence */
    int bare_share; /* the sum of the beliefs in bare letters */

    /* The rest is the kernels' own. What is to be averaged is stored with its top bit flipped. */
    struct block costs;     /* [a], lane b: of the plug between two letters, flipped */
    struct row bare;        /* [a]: the cost of its being bare, flipped */
    struct row normalisers; /* [a]: added to all its costs, so that its beliefs sum to one */
    struct row normalised[LETTERS]; /* [a], lane b: all of those together, from 0 to TOP_LEVEL */
    struct row rows[LETTERS + 1];   /* the same way: the beliefs, and none for a lost letter */
    struct row totals;              /* [a]: the sum of its beliefs */
    struct row outputs;             /* [y]: the cost of an output */
    struct row heard;               /* the same, as far as `costs` have taken it in; flipped */
    struct row seen;                /* [y]: the level of its count */
    struct block evidence; /* [a], lane b: what a's end of a plug costs by the last round */
};

struct climb_kernels {
    /* Fills the ballot of a position. */
    void (*count_votes)(struct ballot *ballot, const struct climb_text *text);

    /* Starts an attempt from no evidence. */
    void (*start)(struct beliefs *beliefs, const struct ballot *ballot,
                  const struct climb_text *text, const struct round_tables *tables);

    /* Runs a round of belief propagation. */
    void (*revise)(struct beliefs *beliefs, const struct ballot *ballot,
                   const struct climb_text *text, const struct round_tables *tables);

    /* Plugs the letters that are each other's first choice, and leaves the rest bare. */
    void (*settle)(const struct beliefs *beliefs, struct row *plugs);
};

DECLARE_KERNELS(climb_kernels)

#endif
