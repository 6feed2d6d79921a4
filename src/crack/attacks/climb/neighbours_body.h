/* What a letter's neighbours say about the plugs.
 *
 * The table of bigrams is replaced by its four strongest patterns, such as that vowels follow
 * consonants, as features of the letters (kernels.h). Features can be averaged, which makes the
 * work linear. The beliefs give mean features to each output, and through those to each place. A
 * place then favours the outputs whose features suit its neighbours', which judges the plugs on the
 * way in. An output favours the plain letters that suit the neighbours of the places where it
 * occurs, which judges them on the way out. */
#include "crack/attacks/climb/kernels.h"
#include "crack/kernels/vectors.h"

#include <string.h>

enum {
    PLACE_ROOM = (CLIMB_SPAN + QUAD - 1) / QUAD * QUAD,
    LETTER_ROOM = LETTER_QUADS * QUAD,
    FEATURE_BIAS = TOP_FEATURE + 1 /* makes a feature positive, as one side of a tally must be */
};

/* The features of each place, with a quad of places to spare at each end. */
struct features_by_place {
    alignas(LANES) uint8_t of[SIDES][QUAD + PLACE_ROOM + QUAD][QUAD];
};

static inline vec flipped(vec costs)
{
    return vec_xor(costs, vec_splat(0x80));
}

static inline vec clamped(vec costs)
{
    return vec_max(vec_min(costs, vec_splat(TOP_LEVEL)), vec_splat(0));
}

static inline vec splat_quad(const uint8_t *bytes)
{
    uint32_t quad;

    memcpy(&quad, bytes, sizeof quad);
    return vec_splat_quads(quad);
}

/* Scales the tallies of four vectors to signed bytes. Each half gets those of its own side. */
static inline vec scaled(const vec tallies[QUAD], int16_t scale)
{
    vec factor = vec_splat_pairs((uint16_t)scale);

    return vec_pack_pairs(vec_round_pairs(vec_pack_tallies(tallies[0], tallies[1]), factor),
                          vec_round_pairs(vec_pack_tallies(tallies[2], tallies[3]), factor));
}

static inline vec as_features(const vec tallies[QUAD], int16_t scale)
{
    return vec_max(vec_min(scaled(tallies, scale), vec_splat(TOP_FEATURE)),
                   vec_splat((uint8_t)-TOP_FEATURE));
}

/* From four features of each of four items, to four items of each feature; in both halves. */
static inline vec by_feature(vec features)
{
    static const uint8_t across[] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};

    return vec_shuffle(features, doubled(across));
}

/* For each of four rows of weights, the weighted sum of the letters' features: those AHEAD in the
 * low half, and those BEHIND in the high. */
static inline vec mean_features(const struct row weights[QUAD],
                                const struct features_by_quad *features, int16_t scale)
{
    vec tallies[QUAD];

    UNROLLED
    for (int i = 0; i < QUAD; i++) {
        tallies[i] = vec_splat(0);
        UNROLLED
        for (int j = 0; j < LETTER_QUADS; j++)
            tallies[i] =
                vec_tally(tallies[i], splat_quad(weights[i].at + QUAD * j), load(&features->of[j]));
    }
    return as_features(tallies, scale);
}

/* Rates all letters at once against the features that their neighbours have. */
struct rater {
    vec features[SIDES][QUAD];
    vec unbias[QUAD]; /* tallies that cancel the neighbours' FEATURE_BIAS */
};

static inline struct rater rater_of(const struct features_by_letter *letters)
{
    const vec zero = vec_splat(0);
    struct rater rater;

    UNROLLED
    for (int i = 0; i < QUAD; i++) {
        rater.unbias[i] = zero;
        UNROLLED
        for (int side = 0; side < SIDES; side++) {
            vec features = vec_load_halves(letters->of[side][QUAD * i],
                                           letters->of[side][QUAD * i + LANES / 2]);

            rater.features[side][i] = features;
            rater.unbias[i] =
                vec_tally(rater.unbias[i], vec_splat(FEATURE_BIAS), vec_sub(zero, features));
        }
    }
    return rater;
}

/* The cost of each letter between neighbours, whose features are biased. */
static inline vec rated(const struct rater *rater, const uint8_t ahead[QUAD],
                        const uint8_t behind[QUAD], int16_t scale)
{
    vec tallies[QUAD];

    UNROLLED
    for (int i = 0; i < QUAD; i++)
        tallies[i] =
            vec_tally(vec_tally(rater->unbias[i], splat_quad(ahead), rater->features[AHEAD][i]),
                      splat_quad(behind), rater->features[BEHIND][i]);
    return scaled(tallies, scale);
}

static inline void add_cost(struct row *row, vec cost)
{
    store(row, vec_add_saturated(load(row), cost));
}

struct neighbourhood {
    size_t quads; /* of places */
    struct features_by_letter outputs;
    struct features_by_quad output_quads;
    struct row weights[PLACE_ROOM];  /* [place], lane y: the belief that its output is y */
    struct features_by_place places; /* the mean of its outputs' */
    /* For each place, the features of the next that face it, and then of the one before: */
    struct features_by_place biased;
    struct row around[PLACE_ROOM / QUAD]; /* the same without the bias, and by feature */
};

/* An output that occurs in a text is likelier to be a common letter than its beliefs alone say. */
static inline void describe_outputs(struct neighbourhood *hood, const struct beliefs *beliefs,
                                    const struct round_tables *tables)
{
    const struct neighbour_tables *neighbours = tables->neighbours;
    const vec nothing = flipped(vec_splat(0));
    struct row weights[LETTER_ROOM];
    struct row credit; /* the outputs' costs, negated, on the scale of the plugs' */

    store(&credit, vec_sub(nothing, vec_average(flipped(load(&beliefs->outputs)), nothing)));
    UNROLLED
    for (int y = 0; y < LETTERS; y++) {
        vec cost = vec_add(load(&beliefs->normalised[y]), load(&neighbours->rarity));

        cost = clamped(vec_add(cost, vec_splat(credit.at[y])));
        store(&weights[y], vec_lookup_row(&tables->belief, cost));
    }
    for (int y = LETTERS; y < LETTER_ROOM; y++)
        store(&weights[y], vec_splat(0));
    for (int y = 0; y < LETTER_ROOM; y += QUAD) {
        vec means = mean_features(&weights[y], &neighbours->features, neighbours->output_scale);

        vec_store_halves(hood->outputs.of[AHEAD][y], hood->outputs.of[BEHIND][y], means);
        store(&hood->output_quads.of[y / QUAD], by_feature(means));
    }
    vec_store_halves(hood->outputs.of[AHEAD][LETTER_ROOM], hood->outputs.of[BEHIND][LETTER_ROOM],
                     vec_splat(0));
}

static inline void describe_places(struct neighbourhood *hood, const struct beliefs *beliefs,
                                   const struct climb_text *text, int16_t scale)
{
    uint8_t(*ahead)[QUAD] = hood->places.of[AHEAD] + QUAD;
    uint8_t(*behind)[QUAD] = hood->places.of[BEHIND] + QUAD;
    size_t length = text->length;
    size_t room = hood->quads * QUAD;

    for (size_t i = 0; i < length; i++)
        store(&hood->weights[i],
              vec_lookup_row(&beliefs->rows[text->cipher[i]], load(text->scramblers[i])));
    for (size_t i = length; i < room; i++)
        store(&hood->weights[i], vec_splat(0));
    vec_store_halves(ahead[-QUAD], behind[room], vec_splat(0));
    for (size_t i = 0; i < room; i += QUAD)
        vec_store_halves(ahead[i], behind[i],
                         mean_features(&hood->weights[i], &hood->output_quads, scale));
    for (size_t i = 0; i < room; i += QUAD) {
        vec around = vec_load_halves(behind[i + 1], (ahead - 1)[i]);

        store(&hood->around[i / QUAD], by_feature(around));
        vec_store_halves(hood->biased.of[AHEAD][i], hood->biased.of[BEHIND][i],
                         vec_add(around, vec_splat(FEATURE_BIAS)));
    }
}

static inline void judge_inward(struct block *evidence, const struct neighbourhood *hood,
                                const struct climb_text *text, int16_t scale)
{
    struct rater rater = rater_of(&hood->outputs);

    for (size_t i = 0, length = text->length; i < length; i++) {
        vec costs = rated(&rater, hood->biased.of[AHEAD][i], hood->biased.of[BEHIND][i], scale);

        add_cost(&evidence->rows[text->cipher[i]], vec_lookup(costs, load(text->scramblers[i])));
    }
}

/* Makes each quad hold one output's weights at four places. Row i of the four then has the outputs
 * from 4 * i on in its low half, and from 16 + 4 * i on in its high. */
static inline void interleave(struct row rows[QUAD])
{
    vec low[2] = {vec_zip_low(load(&rows[0]), load(&rows[2])),
                  vec_zip_low(load(&rows[1]), load(&rows[3]))};
    vec high[2] = {vec_zip_high(load(&rows[0]), load(&rows[2])),
                   vec_zip_high(load(&rows[1]), load(&rows[3]))};

    store(&rows[0], vec_zip_low(low[0], low[1]));
    store(&rows[1], vec_zip_high(low[0], low[1]));
    store(&rows[2], vec_zip_low(high[0], high[1]));
    store(&rows[3], vec_zip_high(high[0], high[1]));
}

/* Sums the neighbours' features by the weights of some quads of outputs, from the quad `first` on,
 * and adds the bias. Doing several at once keeps the multipliers busy. */
static inline __attribute__((always_inline)) void gather(struct features_by_letter *out,
                                                         const struct neighbourhood *hood,
                                                         int first, int count, int16_t scale)
{
    vec tallies[3][QUAD];

    UNROLLED
    for (int y = 0; y < count * QUAD; y++)
        tallies[y / QUAD][y % QUAD] = vec_splat(0);
    for (size_t quad = 0; quad < hood->quads; quad++) {
        const struct row *weights = &hood->weights[quad * QUAD];
        vec around = load(&hood->around[quad]);

        UNROLLED
        for (int y = 0; y < count * QUAD; y++) {
            int j = first + y / QUAD;
            vec weight = splat_quad(weights[j % QUAD].at + j / QUAD * LANES / 2 + y % QUAD * QUAD);

            tallies[y / QUAD][y % QUAD] = vec_tally(tallies[y / QUAD][y % QUAD], weight, around);
        }
    }
    UNROLLED
    for (int i = 0; i < count; i++)
        vec_store_halves(out->of[AHEAD][QUAD * (first + i)], out->of[BEHIND][QUAD * (first + i)],
                         vec_add(as_features(tallies[i], scale), vec_splat(FEATURE_BIAS)));
}

static inline void judge_outward(struct block *evidence, struct neighbourhood *hood,
                                 const struct neighbour_tables *tables)
{
    struct features_by_letter around;

    for (size_t quad = 0; quad < hood->quads; quad++)
        interleave(&hood->weights[quad * QUAD]);
    gather(&around, hood, 0, 3, tables->gather_scale);
    gather(&around, hood, 3, 2, tables->gather_scale);
    gather(&around, hood, 5, 2, tables->gather_scale);
    struct rater rater = rater_of(&tables->outward);

    for (int y = 0; y < LETTERS; y++)
        add_cost(&evidence->rows[y],
                 rated(&rater, around.of[AHEAD][y], around.of[BEHIND][y], tables->outward_scale));
}

static __attribute__((noinline)) void add_neighbours(struct beliefs *beliefs,
                                                     const struct climb_text *text,
                                                     const struct round_tables *tables)
{
    struct neighbourhood hood;

    hood.quads = (text->length + QUAD - 1) / QUAD;
    describe_outputs(&hood, beliefs, tables);
    describe_places(&hood, beliefs, text, tables->neighbours->place_scale);
    judge_inward(&beliefs->evidence, &hood, text, tables->neighbours->inward_scale);
    judge_outward(&beliefs->evidence, &hood, tables->neighbours);
}
