/* The climb on single letters. The message is first reduced to counts, so that checking a move
 * takes a few vector sums, and making it one pass over 26 rows for each letter that it changes. */

/* Counts, for half of the letters x, what the scramblers at some places join them to. */
static inline void count_joins(struct row *joins, const struct climb_text *text, size_t begin,
                               size_t end, const struct row *letters)
{
    vec counts[LETTERS / 2];

    UNROLLED
    for (int x = 0; x < LETTERS / 2; x++)
        counts[x] = vec_splat(0);
    for (size_t i = begin; i < end; i++) {
        vec scrambler = load(text->scramblers[text->order[i]]);

        UNROLLED
        for (int x = 0; x < LETTERS / 2; x++)
            counts[x] = vec_sub(counts[x], vec_equal(scrambler, load(&letters[x])));
    }
    UNROLLED
    for (int x = 0; x < LETTERS / 2; x++)
        store(&joins[x], vec_and(counts[x], vec_splat(CLIMB_TOP_WEIGHT)));
}

/* If y is plugged to the commonest letter, each place that reads that letter votes for a plug: the
 * one between its cipher letter and what the scrambler joins y to. The true y has votes that pile
 * up on few plugs. A letter plugged to itself gets the votes of only one cipher letter, but is
 * likelier to begin with. */
static inline void count_votes(struct letter_counts *counts)
{
    static const struct row pile = {{0, 0, 1, 3, 6, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
                                     9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9}};
    static const struct row own_pile = {{0, 1, 4, 7, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9}};
    struct wide total = {vec_splat(0), vec_splat(0)};
    struct row pairs[2];

    for (int a = 0; a < LETTERS; a++) {
        vec sum = vec_lookup_row(&own_pile, load(&counts->joins[a][a]));

        for (int b = 0; b < a; b++) {
            vec votes = vec_add(load(&counts->joins[a][b]), load(&counts->joins[b][a]));
            sum = vec_add(sum, vec_lookup_row(&pile, votes));
        }
        total = wide_add(total, sum);
    }
    store(&pairs[0], total.even);
    store(&pairs[1], total.odd);
    for (int y = 0; y < LANES; y++)
        counts->votes[y] = (uint16_t)(pairs[y % 2].at[y & ~1] | pairs[y % 2].at[y | 1] << 8);
}

/* Counts and weights are small enough to multiply two at a time, as pairs. */
static inline void reweigh(struct letter_state *state, const struct letter_counts *counts,
                           unsigned y, int change)
{
    vec factor = vec_splat_pairs((uint16_t)change);

    UNROLLED
    for (int c = 0; c < LETTERS; c++) {
        vec gain = vec_multiply_pairs(load(&counts->joins[c][y]), factor);
        store(&state->worth[c], vec_add_pairs(load(&state->worth[c]), gain));
    }
}

static inline vec outputs_under(const struct letter_counts *counts, const struct row *plugs)
{
    vec outputs = vec_splat(0);

    UNROLLED
    for (int c = 0; c < LETTERS; c++)
        outputs = vec_add(outputs, load(&counts->joins[c][plugs->at[c]]));
    return outputs;
}

static inline vec weights_under(const struct letter_weights *weights, const struct row *plugs)
{
    return vec_lookup_row(&weights->weight, load(plugs));
}

static inline void replug(struct letter_state *state, const struct letter_counts *counts,
                          const struct row *plugs, vec weights, vec outputs)
{
    struct row change;
    uint32_t changed = ~vec_mask(vec_equal(weights, load(&state->weights)));

    store(&change, vec_sub(weights, load(&state->weights)));
    for (; changed != 0; changed &= changed - 1)
        reweigh(state, counts, lowest_lane(changed), (int8_t)change.at[lowest_lane(changed)]);
    state->plugs = *plugs;
    store(&state->weights, weights);
    store(&state->outputs, outputs);
}

static void count_letters(struct letter_counts *counts, const struct climb_text *text,
                          const struct letter_weights *weights, const struct row *plugs)
{
    struct row letters[LETTERS];
    size_t begin = 0;

    for (int x = 0; x < LETTERS; x++)
        store(&letters[x], vec_splat((uint8_t)x));
    for (int c = 0; c < LETTERS; begin = text->ends[c++]) {
        count_joins(counts->joins[c], text, begin, text->ends[c], letters);
        count_joins(counts->joins[c] + LETTERS / 2, text, begin, text->ends[c],
                    letters + LETTERS / 2);
    }
    count_votes(counts);
    counts->start = (struct letter_state){0};
    replug(&counts->start, counts, plugs, weights_under(weights, plugs),
           outputs_under(counts, plugs));
}

/* A plug counts twice: on the way into the scrambler, and on the way out. */
static inline void letter_changes(struct block *change, const struct letter_state *state,
                                  const struct letter_weights *weights)
{
    for (int a = 0; a < LETTERS; a++) {
        unsigned partner = state->plugs.at[a];
        vec inward = vec_sub(load(&state->worth[a]), vec_splat(state->worth[a].at[partner]));
        vec outward = load(&weights->swap[partner][state->outputs.at[a] % CLIMB_COUNTS]);

        store(&change->rows[a], vec_add_saturated(inward, outward));
    }
    store(&change->rows[LOST], vec_splat(0));
}

/* Makes one move that raises `*weight`, if it finds one. */
static inline bool raise_letters(struct letter_state *state, const struct letter_counts *counts,
                                 const struct row *locked, const struct letter_weights *weights,
                                 int *weight)
{
    struct block change;
    struct moves moves;
    struct move move;

    letter_changes(&change, state, weights);
    rate_moves(&moves, &change, &state->plugs, locked);
    for (int i = 0; i < MOVE_TRIES && pick_move(&moves, &state->plugs, locked, &move); i++) {
        struct row plugs = state->plugs;

        make_move(&plugs, move, locked);
        vec worth = weights_under(weights, &plugs);
        vec outputs = outputs_under(counts, &plugs);
        int moved = vec_dot(outputs, worth);

        if (moved > *weight) {
            *weight = moved;
            replug(state, counts, &plugs, worth, outputs);
            return true;
        }
        forget_move(&moves, &state->plugs, move);
    }
    return false;
}

static int climb_letters(const struct letter_counts *counts, const struct climb_text *text,
                         const struct letter_weights *weights, struct row *plugs)
{
    struct letter_state state = counts->start;

    replug(&state, counts, plugs, weights_under(weights, plugs), outputs_under(counts, plugs));
    int weight = vec_dot(load(&state.outputs), load(&state.weights));

    while (raise_letters(&state, counts, &text->locked, weights, &weight))
        continue;
    *plugs = state.plugs;
    return weight;
}
