#include "crack/attacks/climb/attempt.h"

#include "crack/language/bits.h"
#include "crack/plugs/leads.h"

#include <limits.h>

/* Of belief propagation. The first step only looks at the votes. */
static const uint8_t rounds[ATTEMPT_STEPS] = {0, 1, 1, 2, 1, 1, 2, 3, 6};

/* Costs for a plug that is no longer held. More favour suits texts that are rich in the pivot, and
 * less suits the others; this much loses nothing on the training days' messages. */
enum {
    FREED_NORMALISER = 4, /* of its letters, over the mean of the others' */
    FAVOUR = 8            /* taken off each of its ends in every round */
};

void attempt_count_votes(struct attempt *attempt)
{
    const uint16_t *votes = attempt->ballot.votes;
    int all = 0;
    int squares = 0;

    attempt->kernels->count_votes(&attempt->ballot, attempt->text);
    for (int y = 0; y < LETTERS; y++)
        all += votes[y];
    for (int y = 0; y < LETTERS; y++) {
        int excess = votes[y] - all / LETTERS;

        squares += excess > 0 ? excess * excess : 0;
    }
    attempt->signs[SIGN_ALL_VOTES] = all;
    attempt->signs[SIGN_PEAKS] = squares * LETTERS / (all + 1);
}

void attempt_start(struct attempt *attempt, unsigned partner, const struct row *bias)
{
    attempt->partner = partner;
    attempt->language = attempt->first_language;
    attempt->beliefs.bias = *bias;
    for (int sign = SIGN_FIT; sign < SIGNS; sign++) /* those that later steps measure */
        attempt->signs[sign] = 0;
    attempt->signs[SIGN_VOTES] = attempt->ballot.votes[partner];
    attempt->signs[SIGN_BARE_PIVOT] = partner == attempt->pivot;
}

static void start_beliefs(struct attempt *attempt)
{
    struct beliefs *beliefs = &attempt->beliefs;

    beliefs->locked = attempt->text->locked;
    beliefs->partners = attempt->given;
    if (attempt->pivot != LOST) {
        plugs_connect(&beliefs->partners, attempt->pivot, attempt->partner, false);
        beliefs->locked.at[attempt->pivot] = beliefs->locked.at[attempt->partner] = UINT8_MAX;
    }
    attempt->kernels->start(beliefs, &attempt->ballot, attempt->text,
                            &attempt->tables[attempt->language].phases[0]);
}

/* The held plug has done its work once the beliefs have a lead. If the partner belongs to another
 * common letter, that lead is still good, and without the hold the attempt can mend the plug. */
static void free_pivot(struct attempt *attempt)
{
    struct beliefs *beliefs = &attempt->beliefs;
    int count = 0;

    for (int letter = 0; letter < LETTERS; letter++)
        count += !beliefs->locked.at[letter];
    beliefs->normalisers.at[attempt->pivot] = beliefs->normalisers.at[attempt->partner] =
        bits_byte(beliefs->strength / (count > 0 ? count : 1) + FREED_NORMALISER);
    beliefs->locked = attempt->text->locked;
    beliefs->partners = attempt->given;
}

static void favour_pivot(struct attempt *attempt)
{
    struct row *evidence = attempt->beliefs.evidence.rows;
    uint8_t *ends[] = {&evidence[attempt->pivot].at[attempt->partner],
                       &evidence[attempt->partner].at[attempt->pivot]};

    for (int end = 0; end < 2; end++)
        *ends[end] = bits_byte((int8_t)*ends[end] - FAVOUR);
}

static const struct gram_costs *trigrams_of(const struct attempt *attempt, size_t language)
{
    const struct plug_tables *tables = attempt->plug_tables;

    return language == 0 ? &tables->trigrams : &tables->trigrams_of[language - 1];
}

static int cost_in(const struct attempt *attempt, size_t language)
{
    return attempt->plug_kernels->read_grams(attempt->text, trigrams_of(attempt, language),
                                             &attempt->plugs);
}

/* Returns the cost of the text in that language. */
static int choose_language(struct attempt *attempt)
{
    size_t count = attempt->plug_tables->language_count;
    int least = INT_MAX;

    for (size_t language = count > 0; language <= count; language++) {
        int cost = cost_in(attempt, language);

        attempt->language = cost < least ? language : attempt->language;
        least = cost < least ? cost : least;
    }
    return least;
}

/* Returns the cost of the text. */
static int guess_plugs(struct attempt *attempt, unsigned step)
{
    attempt->kernels->settle(&attempt->beliefs, &attempt->plugs);
    if (step >= FIRST_CLIMB)
        return attempt->plug_kernels->climb_grams(
            attempt->text, trigrams_of(attempt, attempt->language), &attempt->plugs);
    return attempt->first_language == 0 ? choose_language(attempt)
                                        : cost_in(attempt, attempt->language);
}

static void take_step(struct attempt *attempt, unsigned step)
{
    const struct round_tables *tables = &attempt->tables[attempt->language].phases[step - 1];
    struct beliefs *beliefs = &attempt->beliefs;
    bool freed = attempt->lets_go && attempt->pivot != LOST && step >= FIRST_FREE;

    if (step == 1)
        start_beliefs(attempt);
    if (freed && step == FIRST_FREE)
        free_pivot(attempt);
    if (step == FIRST_CLIMB) /* the last rounds are left to find their own way */
        beliefs->bias = (struct row){0};
    for (unsigned round = 0; round < rounds[step]; round++) {
        if (freed)
            favour_pivot(attempt);
        attempt->kernels->revise(beliefs, &attempt->ballot, attempt->text, tables);
    }
    attempt->signs[SIGN_FIT] = beliefs->fit * (int)attempt->text->length / 100;
    attempt->signs[SIGN_UNEVENNESS] = beliefs->unevenness;
    attempt->signs[SIGN_STRENGTH] = beliefs->strength;
    attempt->signs[SIGN_BARE_SHARE] = beliefs->bare_share;
    if (step >= FIRST_READ)
        attempt->signs[SIGN_COST] = guess_plugs(attempt, step);
}

int attempt_step(struct attempt *attempt, unsigned step)
{
    int64_t merit = 0; /* in 32 bits the sum is vectorized, and waits for the signs to be stored */

    if (step > 0)
        take_step(attempt, step);
    for (int sign = 0; sign < SIGNS; sign++)
        merit += (int64_t)attempt->tables->weights[step][sign] * attempt->signs[sign];
    return (int)(merit / MERIT_UNIT);
}
