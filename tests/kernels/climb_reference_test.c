/* The climb's kernels of every kind that runs here, against the same arithmetic written out for one
 * number at a time. beliefs_body.h and neighbours_body.h explain the method. */
#include "base/random.h"
#include "crack/attacks/climb/tables.h"
#include "crack/plugs/leads.h"
#include "support/cracking.h"
#include "support/test.h"

#include <math.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name that it declares */
#define EACH(letter) for (int letter = 0; letter < LETTERS; letter++)

enum { TEXTS = 24, FEATURES = SIDES * QUAD };

static struct random chance;
static struct climb_tables all_tables[1 + LANGUAGES_MOST];
static const struct round_tables *tables;
static struct stretch stretch;
static const struct climb_text *const text = &stretch.text;
static struct beliefs beliefs; /* the kernels', of which the reference reads the first three rows */

static struct {
    int costs[LETTERS][LETTERS], bare[LETTERS], normalisers[LETTERS];
    int normalised[LETTERS][LETTERS], beliefs[LETTERS + 1][LETTERS], totals[LETTERS];
    int outputs[LETTERS], heard[LETTERS], seen[LETTERS], evidence[LETTERS + 1][LETTERS];
    int fit, unevenness, strength, bare_share;
} plain;

static int within(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static int sum(int a, int b)
{
    return within(a + b, INT8_MIN, INT8_MAX);
}

static int level(int value)
{
    return within(value, 0, TOP_LEVEL);
}

static int mean(int a, int b)
{
    return (a + b + 1) >> 1;
}

static int damped(int old, int fresh)
{
    return mean(mean(old, fresh), fresh);
}

/* A tally wraps at 16 bits, which takes beliefs that have gone far astray. */
static int scaled(int tally, int scale)
{
    return sum(((((tally & UINT16_MAX) ^ 0x8000) - 0x8000) * scale + (1 << 14)) >> 15, 0);
}

static int feature(int tally, int scale)
{
    return within(scaled(tally, scale), -TOP_FEATURE, TOP_FEATURE);
}

static int at(const struct row *row, int lane)
{
    return (row->at[lane] ^ 0x80) - 0x80;
}

static int ratio_level(int value, int even)
{
    return level(value * ((EVEN_LEVEL << 16) / within(even, LANES, INT16_MAX)) >> 16);
}

static int plug_cost(int a, int b)
{
    return level(sum(sum(plain.costs[a][b], plain.normalisers[b]), plain.normalisers[a]));
}

static int bare_cost(int a)
{
    return level(sum(plain.bare[a], plain.normalisers[a]));
}

static void normalise(const int totals[LETTERS])
{
    EACH(a)
    {
        int step = at(&tables->normaliser, level((totals[a] + 7) / 8));

        plain.normalisers[a] = beliefs.locked.at[a] ? INT8_MAX : sum(plain.normalisers[a], step);
    }
}

static void believe(void)
{
    plain.strength = plain.bare_share = 0;
    EACH(b)
    {
        int own = beliefs.locked.at[b] ? 0 : bare_cost(b);
        int common = 0;

        plain.totals[b] = 0;
        EACH(a)
        {
            plain.normalised[a][b] = beliefs.partners.at[a] == b ? own : plug_cost(a, b);
            plain.beliefs[a][b] = tables->belief.at[plain.normalised[a][b]];
            plain.totals[b] = within(plain.totals[b] + plain.beliefs[a][b], 0, UINT8_MAX);
            common += plain.beliefs[a][b] * tables->frequency[a] / 256;
        }
        plain.outputs[b] =
            at(&tables->commonness, level((plain.totals[b] + 7) / 8)) -
            at(&tables->commonness, ratio_level(common, BELIEF_SURE * EVEN_FREQUENCY / 256));
        plain.bare_share += beliefs.locked.at[b] ? 0 : tables->belief.at[own];
    }
    normalise(plain.totals);
    EACH(a)
    plain.strength += beliefs.locked.at[a] ? 0 : plain.normalisers[a];
}

static int output_cost(int y)
{
    return sum(plain.outputs[y], at(&beliefs.bias, y));
}

/* Sums saturate, so their order matters: an odd place first, and then two at a time. */
static void read_places(void)
{
    int seen[LETTERS] = {0};
    int even = 0;

    EACH(c)
    {
        even += plain.totals[c] * within(text->starts[c + 1] - text->starts[c], 0, 63);
        EACH(x)
        {
            int cost = 0;
            int pair = 0;
            int count = 0;

            for (int i = text->starts[c]; i < text->starts[c + 1]; i++) {
                int y = text->scramblers[text->order[i]]->at[x];

                count += plain.beliefs[c][y];
                pair = sum(pair, sum(output_cost(y), tables->offset));
                if ((text->starts[c + 1] - i) % 2 == 1) {
                    cost = sum(cost, pair);
                    pair = 0;
                }
            }
            plain.evidence[c][x] = cost;
            seen[x] += within(count, 0, UINT8_MAX);
        }
    }
    plain.fit = plain.unevenness = 0;
    EACH(y)
    {
        plain.seen[y] = ratio_level(seen[y], even / LETTERS);
        plain.fit -= plain.outputs[y] * plain.seen[y];
        plain.unevenness += plain.seen[y] * plain.seen[y];
    }
    plain.unevenness /= EVEN_LEVEL;
}

static int outputs[LETTERS][FEATURES];
static int around[CLIMB_SPAN][FEATURES]; /* of the next place, and then of the one before */

static int weight(size_t place, int y)
{
    return plain.beliefs[text->cipher[place]][text->scramblers[place]->at[y]];
}

static void describe(int k, const struct neighbour_tables *neighbours)
{
    EACH(y)
    {
        int tally = 0;

        EACH(p)
        {
            int cost = plain.normalised[y][p] + at(&neighbours->rarity, p);

            tally += tables->belief.at[level(cost - mean(plain.outputs[y], 0))] *
                     at(&neighbours->features.of[p / QUAD], k * QUAD + p % QUAD);
        }
        outputs[y][k] = feature(tally, neighbours->output_scale);
    }
    for (size_t i = 0; i < text->length; i++) {
        size_t other = k / QUAD == AHEAD ? i - 1 : i + 1;
        int tally = 0;

        EACH(y)
        tally += other < text->length ? weight(other, y) * outputs[y][k] : 0;
        around[i][(k + QUAD) % FEATURES] = feature(tally, neighbours->place_scale);
    }
}

static void add_neighbours(const struct neighbour_tables *neighbours)
{
    int gathered[LETTERS][FEATURES] = {{0}};

    for (int k = 0; k < FEATURES; k++)
        describe(k, neighbours);
    for (size_t i = 0; i < text->length; i++) {
        EACH(x)
        {
            int *evidence = &plain.evidence[text->cipher[i]][x];
            int y = text->scramblers[i]->at[x];
            int tally = 0;

            for (int k = 0; k < FEATURES; k++) {
                tally += around[i][k] * outputs[y][k];
                gathered[y][k] += around[i][k] * weight(i, y);
            }
            *evidence = sum(*evidence, scaled(tally, neighbours->inward_scale));
        }
    }
    EACH(y)
    {
        EACH(p)
        {
            int tally = 0;

            for (int k = 0; k < FEATURES; k++)
                tally += feature(gathered[y][k], neighbours->gather_scale) *
                         (int8_t)neighbours->outward.of[k / QUAD][p][k % QUAD];
            plain.evidence[y][p] =
                sum(plain.evidence[y][p], scaled(tally, neighbours->outward_scale));
        }
    }
}

static void start(void)
{
    memset(&plain, 0, sizeof plain);
    EACH(a)
    {
        plain.bare[a] = (int)tables->bare_cost;
        plain.normalisers[a] = beliefs.locked.at[a] ? INT8_MAX : tables->first_normaliser;
    }
    believe();
    read_places();
}

static void revise(void)
{
    int totals[LETTERS] = {0};

    if (tables->neighbours != NULL)
        add_neighbours(tables->neighbours);
    EACH(y)
    {
        int surplus = sum(at(&tables->surplus, plain.seen[y]), plain.heard[y]);

        plain.heard[y] = damped(plain.heard[y], output_cost(y));
        EACH(p)
        plain.evidence[y][p] = sum(plain.evidence[y][p], at(&tables->outward[(uint8_t)surplus], p));
    }
    EACH(a)
    {
        EACH(b)
        {
            int both_ends = mean(plain.evidence[a][b], plain.evidence[b][a]);

            plain.costs[a][b] = a == b ? INT8_MAX : damped(plain.costs[a][b], both_ends);
            totals[b] += tables->belief.at[plug_cost(a, b)];
        }
        plain.bare[a] = damped(plain.bare[a], mean(plain.evidence[a][a], 2 * tables->bare_cost));
        totals[a] += tables->belief.at[bare_cost(a)];
    }
    normalise(totals);
    believe();
    read_places();
}

static int first_choice(int b)
{
    int best = 0;

    EACH(a)
    best = plain.normalised[a][b] < plain.normalised[best][b] ? a : best;
    return beliefs.locked.at[b] ? beliefs.partners.at[b] : best;
}

static int pile_weight(int count, double odds)
{
    return (int)fmin(round(8 * log((1 + odds * pow(4, count)) / (1 + odds))), 60);
}

static int votes(int y)
{
    int named[LETTERS + 1][LETTERS] = {{0}};
    int total = 0;

    for (size_t i = 0; i < text->length; i++)
        named[text->cipher[i]][text->scramblers[i]->at[y]]++;
    EACH(a)
    {
        int weight = pile_weight(named[a][a], 0.2);

        for (int b = 0; b < a; b++)
            weight += pile_weight(named[a][b] + named[b][a], 0.012);
        total += within(weight, 0, UINT8_MAX);
    }
    return total;
}

/* A true position or a wrong one, with some letters lost, some plugs held, and a bias. */
static void next_text(int number, const struct languages *languages)
{
    static struct row scramblers[CLIMB_SPAN];
    static uint8_t cipher[CLIMB_SPAN];
    size_t length = number == 0 ? CLIMB_SPAN : 1 + (size_t)random_below(&chance, CLIMB_SPAN);
    struct row plugs = random_pairs(ENIGMA_CABLES, &chance);

    for (size_t i = 0; i < length; i++) {
        struct row other = random_pairs(LETTERS / 2, &chance);

        scramblers[i] = number % 3 == 2 ? random_pairs(LETTERS / 2, &chance) : other;
        cipher[i] = i % 41 == 40 ? LOST : plugs.at[other.at[plugs.at[sample_german[i] - 'A']]];
        stretch.text.scramblers[i] = &scramblers[i];
    }
    stretch_init(&stretch, &(struct message){.cipher = cipher}, 0, length);
    climb_tables_fill(all_tables, &climb_tuning, languages, length);
    beliefs.partners = random_pairs((size_t)number % 4, &chance);
    for (int lane = 0; lane < LANES; lane++) {
        beliefs.locked.at[lane] = lane >= LETTERS || beliefs.partners.at[lane] != lane ? 0xFF : 0;
        beliefs.bias.at[lane] = lane < LETTERS ? (uint8_t)(random_below(&chance, 21) - 10) : 0;
    }
}

static void compare(const struct climb_kernels *kernels)
{
    struct row plugs;

    kernels->settle(&beliefs, &plugs);
    EACH(a)
    {
        EACH(b)
        assert_int_equal(beliefs.rows[a].at[b], plain.beliefs[a][b]);
        assert_int_equal(plugs.at[a], first_choice(first_choice(a)) == a || beliefs.locked.at[a]
                                          ? first_choice(a)
                                          : a);
    }
    assert_int_equal(beliefs.fit, plain.fit);
    assert_int_equal(beliefs.unevenness, plain.unevenness);
    assert_int_equal(beliefs.strength, plain.strength);
    assert_int_equal(beliefs.bare_share, plain.bare_share);
}

static void check(const struct climb_kernels *kernels)
{
    static struct ballot ballot;

    kernels->count_votes(&ballot, text);
    EACH(y)
    assert_int_equal(ballot.votes[y], votes(y));
    tables = all_tables->phases;
    kernels->start(&beliefs, &ballot, text, tables);
    start();
    for (int round = 0; round < 9; round++) {
        compare(kernels);
        tables = &all_tables->phases[within(round / 2, 0, CLIMB_PHASES - 1)];
        kernels->revise(&beliefs, &ballot, text, tables);
        revise();
    }
    compare(kernels);
}

TEST(votes_and_beliefs_are_those_of_the_reference)
{
    struct languages languages = languages_default(true);

    for (int number = 0; number < TEXTS; number++) {
        next_text(number, &languages);
        for (enum cpu_kind kind = CPU_PORTABLE; kind < CPU_KINDS; kind++)
            if (cpu_runs(kind))
                check(climb_kernels_for(kind));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(votes_and_beliefs_are_those_of_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
