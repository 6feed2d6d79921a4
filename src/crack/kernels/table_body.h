/* The kernels that build a table of scramblers. Composing two permutations is one lookup. */

static inline vec wrapped(const struct row *inner, const struct rotor_rows *rotor, unsigned turn)
{
    vec inward = vec_lookup_row(inner, load(&rotor->forward[turn]));
    return vec_lookup_row(&rotor->backward[turn], inward);
}

static void wrap_turns(struct row *out, const struct row *inner, const struct rotor_rows *rotor)
{
    for (unsigned turn = 0; turn < LETTERS; turn++)
        store(&out[turn], wrapped(inner, rotor, turn));
}

static void wrap_rows(struct row *out, const struct row *inner, const struct rotor_rows *rotor,
                      unsigned turn)
{
    for (unsigned i = 0; i < LETTERS; i++)
        store(&out[i], wrapped(&inner[i], rotor, turn));
}

enum { SIDE = LANES / 2 }; /* of the square of bytes that 16 halves make */

/* Four rounds of this transpose the square in each half. */
static inline void riffle(vec out[SIDE], const vec in[SIDE])
{
    UNROLLED
    for (int i = 0; i < SIDE / 2; i++) {
        out[2 * i] = vec_zip_low(in[i], in[i + SIDE / 2]);
        out[2 * i + 1] = vec_zip_high(in[i], in[i + SIDE / 2]);
    }
}

/* Turns `count` lanes of `in`, from `first` on, into rows of `out`. */
static inline __attribute__((always_inline)) void
transpose_lanes(struct block *out, const struct block *in, int first, int count)
{
    vec even[SIDE];
    vec odd[SIDE];

    UNROLLED
    for (int i = 0; i < SIDE; i++) {
        int lower = i + SIDE < LOST ? i + SIDE : LOST;
        even[i] = vec_load_halves(in->rows[i].at + first, in->rows[lower].at + first);
    }
    riffle(odd, even);
    riffle(even, odd);
    riffle(odd, even);
    riffle(even, odd);
    UNROLLED
    for (int i = 0; i < count; i++)
        store(&out->rows[first + i], even[i]);
}

static void transpose(struct block *out, const struct block *in)
{
    transpose_lanes(out, in, 0, SIDE);
    transpose_lanes(out, in, SIDE, LOST + 1 - SIDE);
}
