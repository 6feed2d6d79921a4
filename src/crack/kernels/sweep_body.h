/* The kernels of the exhaustive attack. A lane is a turn of the left rotor, so one load deciphers
 * a letter under 26 keys, and a step of that rotor only turns the lanes. */

static void tally(struct row *sums, const struct block *plane, unsigned right,
                  const uint8_t *cipher, size_t length, const struct row *weights)
{
    vec table = load(weights);
    vec sum = vec_splat(0);

    store(&sums[0], sum);
    for (size_t i = 0; i < length; i++) {
        sum = vec_add(sum, vec_lookup(table, load(&plane[right].rows[cipher[i]])));
        store(&sums[i + 1], sum);
        right = enigma_wrap(right + 1);
    }
}

/* A run is worth the difference of two running sums, whatever its length. The totals are pairs
 * that start so that their top bit is set once they reach `least`. */
static uint32_t sift(const struct row *sums, size_t stride, const struct sweep *sweep,
                     unsigned least)
{
    const uint32_t high_bytes = 0xAAAAAAAAU;
    vec even = vec_splat_pairs((uint16_t)(0x8000 - least));
    vec odd = even;
    size_t begin = 0;

    for (const struct run *run = sweep->runs; run < sweep->runs + sweep->run_count; run++) {
        const struct row *plane = sums + sweep_plane(sweep, run) * stride;
        vec sum = vec_sub(load(&plane[run->end]), load(&plane[begin]));

        sum = vec_lookup(sum, alphabet_from(run->moved[ENIGMA_LEFT]));
        even = vec_add_pairs(even, vec_and(sum, vec_splat_pairs(0xFF)));
        odd = vec_add_pairs(odd, vec_high_bytes(sum));
        begin = run->end;
    }
    return (vec_mask(even) & high_bytes) >> 1 | (vec_mask(odd) & high_bytes);
}

static void decipher(struct row *plain, const struct block *table, const struct sweep *sweep)
{
    const uint8_t *cipher = sweep->cipher;
    unsigned right = sweep->right;
    size_t i = 0;

    for (const struct run *run = sweep->runs; run < sweep->runs + sweep->run_count; run++) {
        const struct block *plane = table + sweep_plane(sweep, run) * LETTERS;
        vec lanes = alphabet_from(run->moved[ENIGMA_LEFT]);

        for (size_t end = run->end; i < end; i++) {
            store(&plain[i], vec_lookup_row(&plane[right].rows[cipher[i]], lanes));
            right = enigma_wrap(right + 1);
        }
    }
}

static inline vec fits(const struct row *plain, vec letter)
{
    return vec_or(vec_equal(load(plain), letter), vec_equal(load(plain), vec_splat(LOST)));
}

static uint32_t find(const struct row *plain, size_t offsets, const uint8_t *word, size_t length)
{
    /* Three letters leave a lane standing so rarely that the branch on them is foreseen. */
    size_t middle = length / 2;
    vec first_letter = vec_splat(word[0]);
    vec middle_letter = vec_splat(word[middle]);
    vec last_letter = vec_splat(word[length - 1]);
    uint32_t found = 0;

    for (const struct row *at = plain; at < plain + offsets; at++) {
        vec ends = vec_and(fits(at, first_letter), fits(at + length - 1, last_letter));
        uint32_t lanes = vec_mask(vec_and(ends, fits(at + middle, middle_letter)));

        for (size_t i = 1; lanes != 0 && i < length; i++)
            lanes &= vec_mask(fits(at + i, vec_splat(word[i])));
        found |= lanes;
    }
    return found;
}
