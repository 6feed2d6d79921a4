/* Guessing the plugs by belief propagation.
 *
 * A hill-climb commits to a plug on the first evidence for it. Here every possible plug keeps a
 * belief, and all are revised together, round after round. Each plug is judged twice:
 *
 * - On the way in. The beliefs say how common a letter each output becomes, so a plug is good if
 *   the places of its cipher letter then give common outputs.
 * - On the way out. The beliefs say how often each output occurs, and one that occurs often is best
 *   plugged to a common letter.
 *
 * Then the beliefs are scaled so that each letter's sum to one, by a step or two of Sinkhorn's
 * iteration. neighbours_body.h adds what pairs of letters say.
 *
 * The loops over letters are not UNROLLED: that makes a round's code much longer, and slower. */
#include "crack/attacks/climb/neighbours_body.h"
#include "crack/kernels/transpose.h"

/* A sure belief in a letter of even frequency. Zipping a belief multiplies it by 256. */
enum { EVEN_COMMONNESS = BELIEF_SURE * 256 * EVEN_FREQUENCY >> 16 };

/* Costs move three quarters of the way in a round. All of it would make them swing. */
static inline vec damped(vec old, vec fresh)
{
    return vec_average(vec_average(old, fresh), fresh);
}

/* Lanes widened to pairs, in the order that vec_pack_pairs undoes. */
struct zipped {
    vec low, high;
};

static inline struct zipped zipped_add(struct zipped sum, vec low, vec high)
{
    return (struct zipped){vec_add_pairs(sum.low, low), vec_add_pairs(sum.high, high)};
}

/* The levels of some sums, of which `even` is a ratio of 1. */
static inline vec levels_of(struct zipped sums, unsigned even)
{
    vec scale = vec_splat_pairs((uint16_t)((EVEN_LEVEL << 16) / (even > LANES ? even : LANES)));

    return vec_min(
        vec_pack_pairs(vec_scale_pairs(sums.low, scale), vec_scale_pairs(sums.high, scale)),
        vec_splat(TOP_LEVEL));
}

/* The level of some beliefs in all, against certainty. */
static inline vec level_of(vec totals)
{
    const vec zero = vec_splat(0);

    return vec_min(vec_average(vec_average(vec_average(totals, zero), zero), zero),
                   vec_splat(TOP_LEVEL));
}

static inline int signed_sum(vec costs, vec weights)
{
    return vec_dot(flipped(costs), weights) - 128 * vec_dot(vec_splat(1), weights);
}

/* The costs of a's plugs, with the normalisers of both ends. */
static inline vec normalised(const struct beliefs *beliefs, vec costs, vec normalisers, unsigned a)
{
    return vec_add_saturated(vec_add_saturated(flipped(costs), normalisers),
                             vec_splat(beliefs->normalisers.at[a]));
}

/* Stores the normalisers that bring some totals nearer to one. Those of locked letters are so high
 * that no plug with them is believed in. */
static inline void normalise(struct beliefs *beliefs, const struct round_tables *tables, vec totals)
{
    vec step = vec_lookup_row(&tables->normaliser, level_of(totals));

    store(&beliefs->normalisers, choose(load(&beliefs->locked), vec_splat(INT8_MAX),
                                        vec_add_saturated(load(&beliefs->normalisers), step)));
}

/* Turns costs into beliefs, and those into the costs of the outputs. */
static inline void believe(struct beliefs *beliefs, const struct round_tables *tables)
{
    const vec zero = vec_splat(0);
    vec normalisers = load(&beliefs->normalisers);
    vec unlocked = vec_xor(load(&beliefs->locked), vec_splat(0xFF));
    vec bare = clamped(vec_add_saturated(flipped(load(&beliefs->bare)), normalisers));
    vec own = vec_and(bare, unlocked); /* of each letter's plug to its entry in `partners` */
    vec totals = zero;
    struct zipped common = {zero, zero};

    for (unsigned a = 0; a < LETTERS; a++) {
        vec cost = clamped(normalised(beliefs, load(&beliefs->costs.rows[a]), normalisers, a));

        cost = choose(only_lane(beliefs->partners.at[a]), own, cost);
        vec belief = vec_lookup_row(&tables->belief, cost);
        vec frequency = vec_splat_pairs(tables->frequency[a]);

        store(&beliefs->normalised[a], cost);
        store(&beliefs->rows[a], belief);
        totals = vec_add_capped(totals, belief);
        common = zipped_add(common, vec_scale_pairs(vec_zip_low(zero, belief), frequency),
                            vec_scale_pairs(vec_zip_high(zero, belief), frequency));
    }
    store(&beliefs->totals, totals);
    store(&beliefs->outputs,
          vec_sub(vec_lookup_row(&tables->commonness, level_of(totals)),
                  vec_lookup_row(&tables->commonness, levels_of(common, EVEN_COMMONNESS))));
    normalise(beliefs, tables, totals);
    unlocked = vec_and(unlocked, vec_splat(1));
    beliefs->strength = signed_sum(load(&beliefs->normalisers), unlocked);
    beliefs->bare_share = vec_dot(vec_lookup_row(&tables->belief, bare), unlocked);
}

/* Writes what each plug costs on the way in, and how often each output is believed in. A scrambler
 * is its own inverse, so one row serves as the index for both. */
static inline void read_places(struct beliefs *beliefs, const struct ballot *ballot,
                               const struct climb_text *text, const struct round_tables *tables)
{
    const vec zero = vec_splat(0);
    const struct row *place = ballot->sorted;
    vec outputs =
        vec_add_saturated(vec_add_saturated(load(&beliefs->outputs), load(&beliefs->bias)),
                          vec_splat((uint8_t)tables->offset));
    unsigned even = (unsigned)vec_dot(load(&beliefs->totals), load(&ballot->places)) / LETTERS;
    struct zipped seen = {zero, zero};

    for (unsigned c = 0; c < LETTERS; c++) {
        vec belief = load(&beliefs->rows[c]);
        vec cost = zero;
        vec sum = zero;
        const struct row *end = ballot->sorted + text->starts[c + 1];

        if ((end - place) % 2 != 0) {
            cost = vec_lookup(outputs, load(place));
            sum = vec_lookup(belief, load(place++));
        }
        for (; place < end; place += 2) {
            vec one = load(place);
            vec other = load(place + 1);

            cost = vec_add_saturated(
                cost, vec_add_saturated(vec_lookup(outputs, one), vec_lookup(outputs, other)));
            sum = vec_add_capped(sum, vec_add(vec_lookup(belief, one), vec_lookup(belief, other)));
        }
        store(&beliefs->evidence.rows[c], cost);
        seen = zipped_add(seen, vec_zip_low(sum, zero), vec_zip_high(sum, zero));
    }
    vec levels = levels_of(seen, even);

    store(&beliefs->seen, levels);
    beliefs->unevenness = vec_dot(levels, levels) / EVEN_LEVEL;
    beliefs->fit = -signed_sum(load(&beliefs->outputs), levels);
}

static void start(struct beliefs *beliefs, const struct ballot *ballot,
                  const struct climb_text *text, const struct round_tables *tables)
{
    const vec nothing = flipped(vec_splat(0));

    for (unsigned a = 0; a < LETTERS; a++)
        store(&beliefs->costs.rows[a], nothing);
    store(&beliefs->rows[LOST], vec_splat(0));
    store(&beliefs->evidence.rows[LOST], nothing);
    store(&beliefs->heard, nothing);
    store(&beliefs->bare, flipped(vec_splat((uint8_t)tables->bare_cost)));
    store(&beliefs->normalisers, choose(load(&beliefs->locked), vec_splat(INT8_MAX),
                                        vec_splat((uint8_t)tables->first_normaliser)));
    believe(beliefs, tables);
    read_places(beliefs, ballot, text, tables);
}

/* An output that is thought common is believed in more for that alone, so only its surplus over
 * that counts as evidence on the way out. */
static inline void add_outward(struct beliefs *beliefs, const struct round_tables *tables)
{
    vec heard = load(&beliefs->heard);
    vec said = vec_add_saturated(load(&beliefs->outputs), load(&beliefs->bias));
    struct row surplus;

    store(&surplus, vec_add_saturated(vec_lookup_row(&tables->surplus, load(&beliefs->seen)),
                                      flipped(heard)));
    store(&beliefs->heard, damped(heard, flipped(said)));
    for (unsigned y = 0; y < LETTERS; y++) {
        struct row *row = &beliefs->evidence.rows[y];

        store(row, flipped(vec_add_saturated(load(row), load(&tables->outward[surplus.at[y]]))));
    }
}

/* A plug costs what its two ends do, and a bare letter has one end. The evidence has twice the
 * resolution of the costs, so a mean is a sum. This also takes a first step of normalising. */
static inline void take_evidence(struct beliefs *beliefs, const struct round_tables *tables)
{
    vec normalisers = load(&beliefs->normalisers);
    vec totals = vec_splat(0);
    vec bare = vec_splat(0);
    struct block mirror;

    store(&beliefs->evidence.rows[LOST], flipped(vec_splat(0)));
    transpose(&mirror, &beliefs->evidence);
    for (unsigned a = 0; a < LETTERS; a++) {
        vec both_ends = vec_average(load(&beliefs->evidence.rows[a]), load(&mirror.rows[a]));
        vec costs = vec_or(damped(load(&beliefs->costs.rows[a]), both_ends), only_lane(a));

        store(&beliefs->costs.rows[a], costs);
        bare = choose(only_lane(a), both_ends, bare);
        costs = clamped(normalised(beliefs, costs, normalisers, a));
        totals = vec_add_capped(totals, vec_lookup_row(&tables->belief, costs));
    }
    bare = vec_average(bare, flipped(vec_splat((uint8_t)(2 * tables->bare_cost))));
    bare = damped(load(&beliefs->bare), bare);
    store(&beliefs->bare, bare);
    bare = clamped(vec_add_saturated(flipped(bare), normalisers));
    normalise(beliefs, tables, vec_add_capped(totals, vec_lookup_row(&tables->belief, bare)));
}

static void revise(struct beliefs *beliefs, const struct ballot *ballot,
                   const struct climb_text *text, const struct round_tables *tables)
{
    if (tables->neighbours != NULL)
        add_neighbours(beliefs, text, tables);
    add_outward(beliefs, tables);
    take_evidence(beliefs, tables);
    believe(beliefs, tables);
    read_places(beliefs, ballot, text, tables);
}

static void settle(const struct beliefs *beliefs, struct row *plugs)
{
    vec bare = alphabet_from(0);
    vec least = vec_splat(INT8_MAX);
    vec first = bare;

    for (unsigned a = 0; a < LETTERS; a++) {
        vec cost = load(&beliefs->normalised[a]);

        first = choose(vec_equal(vec_min(least, cost), least), first, vec_splat((uint8_t)a));
        least = vec_min(least, cost);
    }
    vec locked = load(&beliefs->locked);

    first = choose(locked, load(&beliefs->partners), first);
    store(plugs, choose(vec_or(vec_equal(vec_lookup(first, first), bare), locked), first, bare));
}
