#include "crack/attacks/climb/attempt.h"

#include "crack/plugs/leads.h"

#include <limits.h>

/* Of belief propagation. The first step only looks at the votes. */
static const uint8_t rounds[ATTEMPT_STEPS] = {0, 2, 2, 1, 1, 2, 3, 6};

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

    if (step == 1)
        start_beliefs(attempt);
    if (step == FIRST_CLIMB) /* the last rounds are left to find their own way */
        beliefs->bias = (struct row){0};
    for (unsigned round = 0; round < rounds[step]; round++)
        attempt->kernels->revise(beliefs, &attempt->ballot, attempt->text, tables);
    attempt->signs[SIGN_FIT] = beliefs->fit * (int)attempt->text->length / 100;
    attempt->signs[SIGN_UNEVENNESS] = beliefs->unevenness;
    attempt->signs[SIGN_STRENGTH] = beliefs->strength;
    attempt->signs[SIGN_BARE_SHARE] = beliefs->bare_share;
    if (step >= FIRST_READ)
        attempt->signs[SIGN_COST] = guess_plugs(attempt, step);
}

int attempt_step(struct attempt *attempt, unsigned step)
{
    int merit = 0;

    if (step > 0)
        take_step(attempt, step);
    for (int sign = 0; sign < SIGNS; sign++)
        merit += attempt->tables->weights[step][sign] * attempt->signs[sign];
    return merit / MERIT_UNIT;
}
