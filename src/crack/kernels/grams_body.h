/* The climb on trigrams. With its neighbours fixed, the cost of each of the 26 letters at one place
 * is the sum of three rows, so one pass over the text rates every move. */

enum { MARGIN = 2 }; /* lost letters on each side of a plaintext, so that no place is special */

struct reading {
    uint8_t outputs[CLIMB_SPAN]; /* of the scramblers */
    uint8_t plain[MARGIN + CLIMB_SPAN + MARGIN];
};

static inline int read_text(struct reading *reading, const struct climb_text *text,
                            const struct gram_costs *costs, const struct row *plugs)
{
    const uint8_t *cipher = text->cipher;
    size_t length = text->length;
    uint8_t *plain = reading->plain + MARGIN;
    unsigned context = LOST * LANES + LOST;
    int cost = 0;

    plain[-2] = plain[-1] = plain[length] = plain[length + 1] = LOST;
    for (size_t i = 0; i < length; i++) {
        uint8_t output = text->scramblers[i]->at[plugs->at[cipher[i]]];
        uint8_t letter = plugs->at[output];

        reading->outputs[i] = output;
        plain[i] = letter;
        cost += costs->last[context].at[letter];
        context = context % LANES * LANES + letter;
    }
    return cost;
}

static inline void add_gain(struct row *row, vec gain)
{
    store(row, vec_add_saturated(load(row), gain));
}

static inline void gram_changes(struct block *change, const struct reading *reading,
                                const struct climb_text *text, const struct gram_costs *costs,
                                const struct row *plugs)
{
    vec partners = load(plugs);

    *change = (struct block){0};
    for (size_t i = 0; i < text->length; i++) {
        const uint8_t *at = reading->plain + MARGIN + i;
        vec cost = vec_add(vec_add(load(&costs->last[at[-2] * LANES + at[-1]]),
                                   load(&costs->middle[at[-1] * LANES + at[1]])),
                           load(&costs->first[at[1] * LANES + at[2]]));
        vec gain = vec_sub(vec_lookup(cost, vec_splat(at[0])), cost);
        vec letters = vec_lookup(partners, load(text->scramblers[i]));

        add_gain(&change->rows[reading->outputs[i]], gain);
        add_gain(&change->rows[text->cipher[i]], vec_lookup(gain, letters));
    }
}

/* Makes one move that lowers `*cost`, if it finds one. Only then does `reading` fit the plugs. */
static inline bool lower_grams(struct reading *reading, const struct climb_text *text,
                               const struct gram_costs *costs, struct row *plugs, int *cost)
{
    struct block change;
    struct moves moves;
    struct move move;

    gram_changes(&change, reading, text, costs, plugs);
    rate_moves(&moves, &change, plugs, &text->locked);
    for (int i = 0; i < MOVE_TRIES && pick_move(&moves, plugs, &text->locked, &move); i++) {
        struct row tried = *plugs;

        make_move(&tried, move, &text->locked);
        int moved = read_text(reading, text, costs, &tried);

        if (moved < *cost) {
            *cost = moved;
            *plugs = tried;
            return true;
        }
        forget_move(&moves, plugs, move);
    }
    return false;
}

static int climb_grams(const struct climb_text *text, const struct gram_costs *costs,
                       struct row *plugs)
{
    struct reading reading;
    int cost = read_text(&reading, text, costs, plugs);

    while (lower_grams(&reading, text, costs, plugs, &cost))
        continue;
    return cost;
}
