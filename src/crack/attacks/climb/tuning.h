/* The numbers that steer the climb. tools/tune_climb finds them, and prints tuning.c. */
#ifndef CRACK_CLIMB_TUNING_H
#define CRACK_CLIMB_TUNING_H

/* Each step of an attempt but the first has a phase of belief propagation. The first few phases
 * read single letters, and the others their neighbours too. From FIRST_FREE on the pivot's plug may
 * be let go. From FIRST_READ on a step ends by guessing the plugs and pricing their text, and
 * from FIRST_CLIMB on it improves that guess. */
enum { ATTEMPT_STEPS = 9, FIRST_FREE = 3, FIRST_READ = 5, FIRST_CLIMB = 7 };
enum { CLIMB_PHASES = ATTEMPT_STEPS - 1, SINGLE_PHASES = 3 };

/* For some rounds of belief propagation. Costs are given for each bit of a probability. */
struct round_tuning {
    double plug_cost;       /* of a bit in a plug's belief */
    double top_belief;      /* at a cost of 0 */
    double boost;           /* how much more a belief rises as it nears 1 */
    double normalising;     /* the step of a normaliser for a total that is a bit too high */
    double output_cost;     /* of a bit in an output's frequency */
    double count_cost;      /* of a bit in an output's count */
    double surplus_power;   /* an output's surplus counts as this power of it... */
    double frequency_power; /* ...times this power of the plain letter's frequency */
    double outward_gain;    /* of that product */
    double noise;           /* the share of random letters that is mixed into the language */
    double bare_cost, offset;
};

struct neighbour_tuning {
    double bigram_power;    /* the features fit this power of a bigram's odds... */
    double weighting_power; /* ...weighted by this power of its letters' frequencies */
    double rarity_cost;     /* of a bit in a plain letter's frequency */
    double inward_gain, outward_gain;
    double frequency_power; /* as in a round_tuning */
};

/* The signs of a good attempt. Its merit after a step is a weighted sum of them. */
enum sign {
    SIGN_VOTES,      /* for the plug that is held */
    SIGN_ALL_VOTES,  /* for any partner: a true position gets votes for its other letters too */
    SIGN_PEAKS,      /* how far the votes for some partners stand out */
    SIGN_BARE_PIVOT, /* 1 if the pivot is held bare */
    SIGN_FIT,        /* these four are in struct beliefs; the fit is scaled by the length */
    SIGN_UNEVENNESS,
    SIGN_STRENGTH,
    SIGN_BARE_SHARE,
    SIGN_COST, /* of the guessed text's trigrams, in half bits */
    SIGNS
};

/* It holds nothing but doubles, which the tool varies one and all. */
struct belief_tuning {
    struct round_tuning phases[CLIMB_PHASES];
    struct neighbour_tuning neighbours;
    double first_normaliser;
};

struct climb_tuning {
    struct belief_tuning beliefs;
    double weights[ATTEMPT_STEPS][SIGNS];
};

extern const struct climb_tuning climb_tuning;

#endif
