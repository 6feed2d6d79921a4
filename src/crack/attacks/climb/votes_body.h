/* Votes for the output that is plugged to the commonest plain letter.
 *
 * Suppose that it is y. Then each place that reads that letter names a plug: the one between its
 * cipher letter and the input that gives y. For the true y these pile up on the few true plugs,
 * while the other places spread theirs over all 351. A lane is one y. */
#include "crack/attacks/climb/kernels.h"
#include "crack/kernels/vectors.h"

/* Counts, for half of the inputs x, how often the scramblers at some places join x to each y.
 * Counts wrap at 16, which no real cipher reaches, so that the sum of two can be looked up. */
static inline void count_joins(struct row *joins, const struct row *first, const struct row *end,
                               const struct row *inputs)
{
    vec counts[LETTERS / 2];

    UNROLLED
    for (int x = 0; x < LETTERS / 2; x++)
        counts[x] = vec_splat(0);
    for (const struct row *place = first; place < end; place++) {
        vec scrambler = load(place);

        UNROLLED
        for (int x = 0; x < LETTERS / 2; x++)
            counts[x] = vec_sub(counts[x], vec_equal(scrambler, load(&inputs[x])));
    }
    UNROLLED
    for (int x = 0; x < LETTERS / 2; x++)
        store(&joins[x], vec_and(counts[x], vec_splat(LANES / 2 - 1)));
}

/* A plug is named from both its ends. A bare letter has one end only, but is likelier to begin
 * with, so its pile counts from the first. A pile of n weighs 8 ln((1 + p 4^n) / (1 + p)), up to
 * 60: each vote is four times as likely for a true plug, whose odds p start at 0.012, or at 0.2 for
 * a bare letter. */
static inline void weigh_piles(uint16_t votes[LANES], const struct block joins[LETTERS])
{
    static const struct row pile = {{0,  0,  1,  4,  11, 21, 31, 42, 53, 60, 60,
                                     60, 60, 60, 60, 60, 60, 60, 60, 60, 60, 60,
                                     60, 60, 60, 60, 60, 60, 60, 60, 60, 60}};
    static const struct row bare_pile = {
        {0, 3, 10, 20, 30, 41, 52, 60, 60, 60, 60, 60, 60, 60, 60, 60}};
    struct wide total = {vec_splat(0), vec_splat(0)};
    struct row pairs[2];

    for (int a = 0; a < LETTERS; a++) {
        vec sum = vec_lookup_row(&bare_pile, load(&joins[a].rows[a]));

        for (int b = 0; b < a; b++) {
            vec named = vec_add(load(&joins[a].rows[b]), load(&joins[b].rows[a]));
            sum = vec_add_capped(sum, vec_lookup_row(&pile, named));
        }
        total = wide_add(total, sum);
    }
    store(&pairs[0], total.even);
    store(&pairs[1], total.odd);
    for (int y = 0; y < LANES; y++)
        votes[y] = (uint16_t)(pairs[y % 2].at[y & ~1] | pairs[y % 2].at[y | 1] << 8);
}

static void count_votes(struct ballot *ballot, const struct climb_text *text)
{
    enum { MOST_PLACES = 63 };
    struct block joins[LETTERS]; /* [c][x], lane y: of the places with the cipher letter c */
    struct row inputs[LETTERS];

    for (int x = 0; x < LETTERS; x++)
        store(&inputs[x], vec_splat((uint8_t)x));
    for (size_t i = 0; i < text->starts[LETTERS]; i++)
        ballot->sorted[i] = *text->scramblers[text->order[i]];
    ballot->places = (struct row){0};
    for (int c = 0; c < LETTERS; c++) {
        const struct row *first = ballot->sorted + text->starts[c];
        const struct row *end = ballot->sorted + text->starts[c + 1];

        ballot->places.at[c] = (uint8_t)(end - first < MOST_PLACES ? end - first : MOST_PLACES);
        count_joins(joins[c].rows, first, end, inputs);
        count_joins(joins[c].rows + LETTERS / 2, first, end, inputs + LETTERS / 2);
    }
    weigh_piles(ballot->votes, joins);
}
