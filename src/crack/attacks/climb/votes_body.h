/* Votes for the output that is plugged to the commonest plain letter.
 *
 * Suppose that it is y. Then each place that reads that letter names a plug: the one between its
 * cipher letter and the input that gives y. For the true y these pile up on the few true plugs,
 * while the other places spread theirs over all 351. A lane is one y. */
#include "crack/attacks/climb/kernels.h"
#include "crack/kernels/vectors.h"

enum { TOP_NIBBLE = 15, INPUTS = LETTERS / 2, INPUT_PAIRS = (INPUTS + 1) / 2 };

/* Counts, for the INPUTS inputs from `x` on, how often the scramblers at some places join each to
 * each y. Two counts share a byte, and no real cipher takes one past TOP_NIBBLE. */
static inline void count_joins(struct row *joins, const struct row *first, const struct row *end,
                               uint8_t x)
{
    static const uint8_t steps[LANES] = {[LANES / 2 + 1] = 1, TOP_NIBBLE + 1};
    const vec top = vec_splat(TOP_NIBBLE);
    vec counts[INPUT_PAIRS];

    UNROLLED
    for (int i = 0; i < INPUT_PAIRS; i++)
        counts[i] = vec_splat(0);
    for (const struct row *place = first; place < end; place++) {
        /* The input x becomes 1, and those that no count has become 0 or TOP_NIBBLE. */
        vec input = vec_max(vec_min(vec_add(load(place), vec_splat(1 - x)), top), vec_splat(0));

        UNROLLED
        for (int i = 0; i < INPUT_PAIRS; i++)
            counts[i] = vec_add(counts[i], vec_shuffle(doubled(steps + LANES / 2 - 2 * i), input));
    }
    UNROLLED
    for (int i = 0; i < INPUTS; i++) {
        vec count = counts[i / 2];

        count = i % 2 ? vec_scale_pairs(count, vec_splat_pairs(1 << 12)) : count; /* over 16 */
        store(&joins[x + i], vec_and(count, top));
    }
}

/* A plug is named from both its ends. A bare letter has one end only, but is likelier to begin
 * with, so its pile counts from the first. A pile of n weighs 8 ln((1 + p 4^n) / (1 + p)), up to
 * 60: each vote is four times as likely for a true plug, whose odds p start at 0.012, or at 0.2 for
 * a bare letter. */
static inline void weigh_piles(uint16_t votes[LANES], const struct block joins[LETTERS])
{
    static const uint8_t pile[] = {0, 0, 1, 4, 11, 21, 31, 42, 53, 60, 60, 60, 60, 60, 60, 60};
    static const uint8_t bare[] = {0, 3, 10, 20, 30, 41, 52, 60, 60, 60, 60, 60, 60, 60, 60, 60};
    struct wide total = {vec_splat(0), vec_splat(0)};
    struct row pairs[2];

    for (int a = 0; a < LETTERS; a++) {
        vec sum = vec_shuffle(doubled(bare), load(&joins[a].rows[a]));

        for (int b = 0; b < a; b++) {
            vec named = vec_add(load(&joins[a].rows[b]), load(&joins[b].rows[a]));

            named = vec_min(named, vec_splat(TOP_NIBBLE));
            sum = vec_add_capped(sum, vec_shuffle(doubled(pile), named));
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

    for (size_t i = 0; i < text->starts[LETTERS]; i++)
        ballot->sorted[i] = *text->scramblers[text->order[i]];
    ballot->places = (struct row){0};
    for (int c = 0; c < LETTERS; c++) {
        const struct row *first = ballot->sorted + text->starts[c];
        const struct row *end = ballot->sorted + text->starts[c + 1];

        ballot->places.at[c] = (uint8_t)(end - first < MOST_PLACES ? end - first : MOST_PLACES);
        count_joins(joins[c].rows, first, end, 0);
        count_joins(joins[c].rows, first, end, INPUTS);
    }
    weigh_piles(ballot->votes, joins);
}
