/* The bombe's kernel. A lane is a guess at the test letter's partner, and a node's vector holds
 * what each guess implies for that node's partner. Each step runs over all the turns of the left
 * rotor that still have a guess standing, which hides the latency of the lookups. */

struct bombe_state {
    struct row partners[LETTERS][LETTERS]; /* [node][turn] */
    uint8_t turns[LETTERS];                /* those that still have a guess standing */
    unsigned count;
};

static inline void follow_link(struct bombe_state *state, struct bombe_step step,
                               const struct row *scramblers)
{
    for (unsigned i = 0, count = state->count; i < count; i++) {
        unsigned turn = state->turns[i];
        vec from = load(&state->partners[step.from][turn]);

        store(&state->partners[step.to][turn], vec_lookup_row(&scramblers[turn], from));
    }
}

/* Keeps only the guesses in `allowed`, and the turn only if some are left, without a branch. */
static inline unsigned keep_guesses(struct bombe_state *state, unsigned kept, unsigned turn,
                                    uint32_t allowed, uint32_t *standing)
{
    uint32_t left = standing[turn] & allowed;

    standing[turn] = left;
    state->turns[kept] = (uint8_t)turn;
    return kept + (left != 0);
}

static inline void close_loop(struct bombe_state *state, struct bombe_step step,
                              const struct row *scramblers, uint32_t *standing)
{
    unsigned kept = 0;

    for (unsigned i = 0, count = state->count; i < count; i++) {
        unsigned turn = state->turns[i];
        vec implied = vec_lookup_row(&scramblers[turn], load(&state->partners[step.from][turn]));
        vec agrees = vec_equal(implied, load(&state->partners[step.to][turn]));

        kept = keep_guesses(state, kept, turn, vec_mask(agrees), standing);
    }
    state->count = kept;
}

/* Two letters cannot share a partner, and if a is plugged to b, then b is plugged to a. */
static inline void check_diagonal(struct bombe_state *state, unsigned node, const uint8_t *letters,
                                  uint32_t *standing)
{
    vec letter = vec_splat(letters[node]);
    unsigned kept = 0;

    for (unsigned i = 0, count = state->count; i < count; i++) {
        unsigned turn = state->turns[i];
        vec partner = load(&state->partners[node][turn]);
        vec clash = vec_splat(0);

        for (unsigned other = 0; other < node; other++) {
            vec others = load(&state->partners[other][turn]);
            vec one_way =
                vec_xor(vec_equal(partner, vec_splat(letters[other])), vec_equal(others, letter));
            clash = vec_or(clash, vec_or(one_way, vec_equal(partner, others)));
        }
        kept = keep_guesses(state, kept, turn, ~vec_mask(clash), standing);
    }
    state->count = kept;
}

static uint32_t bombe(const struct bombe_program *program, const struct row *const *places,
                      unsigned count, uint32_t partners[LETTERS])
{
    struct bombe_state state;
    uint32_t stops = 0;

    state.count = count;
    for (unsigned turn = 0; turn < LETTERS; turn++) {
        state.turns[turn] = (uint8_t)turn;
        partners[turn] = LETTER_LANES;
        store(&state.partners[0][turn], alphabet_from(0));
    }
    for (size_t i = 0; i < program->step_count && state.count > 0; i++) {
        struct bombe_step step = program->steps[i];

        if (step.kind == BOMBE_FOLLOW)
            follow_link(&state, step, places[step.place]);
        else if (step.kind == BOMBE_CLOSE)
            close_loop(&state, step, places[step.place], partners);
        else
            check_diagonal(&state, step.to, program->letters, partners);
    }
    for (unsigned i = 0; i < state.count; i++)
        stops |= 1U << state.turns[i];
    return stops;
}
