/* What both climbs share: rating every move on the plugboard at once, and picking the best.
 *
 * A climb supplies `change`: row a, lane b is the signed gain if a were plugged to b and all else
 * stayed. A move changes the partners of up to four letters, and is rated by the sum of their
 * gains. That ignores how they interact, so the climb checks each move before it makes it. */

enum { MOVE_TRIES = 3 }; /* moves that may fail their check before a climb ends */

struct moves {
    struct row pair[LETTERS]; /* [a], lane b: the gain of a and b, if plugged together */
    struct row gain[LETTERS]; /* the same with that of their old partners: the whole move's */
    struct row bereft;        /* [a]: the gain of a's partner, if left bare */
    struct row best;          /* the best gain in each lane */
};

static inline vec diagonal_of(const struct block *block)
{
    static const uint8_t one_lane[2 * LANES] = {[LANES] = 0xFF};
    vec diagonal = vec_splat(0);

    UNROLLED
    for (int a = 0; a < LETTERS; a++)
        diagonal = vec_or(diagonal, vec_and(load(&block->rows[a]), vec_load(one_lane + LANES - a)));
    return diagonal;
}

/* The lowest signed byte in the lanes of `mask`, and the highest in the others. */
static inline vec ceiling_for(vec mask)
{
    return vec_xor(mask, vec_splat(INT8_MAX));
}

static inline void rate_moves(struct moves *moves, const struct block *change,
                              const struct row *plugs, const struct row *locked)
{
    vec partners = load(plugs);
    vec bare = vec_equal(partners, alphabet_from(0));
    vec bereft = vec_and(vec_lookup(diagonal_of(change), partners), vec_xor(bare, vec_splat(0xFF)));
    vec best = vec_splat(0);
    struct block mirror;
    struct row rejoinable;

    transpose(&mirror, change);
    for (int a = 0; a < LETTERS; a++)
        store(&moves->pair[a], vec_add_saturated(load(&change->rows[a]), load(&mirror.rows[a])));
    bereft = vec_min(bereft, ceiling_for(load(locked)));
    store(&moves->bereft, bereft);
    store(&rejoinable, ceiling_for(vec_or(bare, load(locked))));
    for (int a = 0; a < LETTERS; a++) {
        vec apart = vec_add_saturated(bereft, vec_splat(moves->bereft.at[a]));
        vec ceiling = vec_min(load(&rejoinable), vec_splat(rejoinable.at[a]));
        vec together = vec_min(vec_lookup_row(&moves->pair[plugs->at[a]], partners), ceiling);
        vec gain = vec_add_saturated(load(&moves->pair[a]), vec_max(apart, together));

        store(&moves->gain[a], gain);
        best = vec_max(best, gain);
    }
    store(&moves->best, best);
}

/* A move to try: a is plugged to b, or unplugged if it already is. */
struct move {
    unsigned a, b;
    bool rejoin;
};

/* Finds the move with the highest gain, if that is positive. The gains are symmetric, so the lane
 * that holds it also names a row that does. */
static inline bool pick_move(const struct moves *moves, const struct row *plugs,
                             const struct row *locked, struct move *move)
{
    vec best = vec_min(load(&moves->best), ceiling_for(load(locked)));
    int top = vec_highest(best);

    if (top <= 0)
        return false;
    unsigned a = lowest_lane(vec_mask(vec_equal(best, vec_splat((uint8_t)top))));
    unsigned b = lowest_lane(vec_mask(vec_equal(load(&moves->gain[a]), vec_splat((uint8_t)top))));
    int apart = (int8_t)moves->bereft.at[a] + (int8_t)moves->bereft.at[b];

    *move = (struct move){a, b, (int8_t)moves->pair[plugs->at[a]].at[plugs->at[b]] > apart};
    return true;
}

/* Makes a move, unless it would disturb a locked plug. */
static inline void make_move(struct row *plugs, struct move move, const struct row *locked)
{
    if (!locked->at[move.b])
        plugs_connect(plugs, move.a, plugs->at[move.a] == move.b ? move.a : move.b,
                      move.rejoin & (move.a != move.b) & (plugs->at[move.a] != move.b));
}

/* Strikes out a move, and the same move as seen from the old partners. */
static inline void forget_move(struct moves *moves, const struct row *plugs, struct move move)
{
    vec best = vec_splat(0);

    moves->gain[move.a].at[move.b] = moves->gain[move.b].at[move.a] = 0;
    if (move.rejoin) {
        moves->gain[plugs->at[move.a]].at[plugs->at[move.b]] = 0;
        moves->gain[plugs->at[move.b]].at[plugs->at[move.a]] = 0;
    }
    UNROLLED
    for (int a = 0; a < LETTERS; a++)
        best = vec_max(best, load(&moves->gain[a]));
    store(&moves->best, best);
}
