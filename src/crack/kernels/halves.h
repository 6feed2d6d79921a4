/* A vector of 32 bytes from two of 16. The file that includes this defines `half` and its
 * operations; portable.h says what each does. */

typedef struct {
    half low, high;
} vec;

#define BOTH_HALVES(name)                                                     \
    static inline vec vec_##name(vec a, vec b)                                \
    {                                                                         \
        return (vec){half_##name(a.low, b.low), half_##name(a.high, b.high)}; \
    }

BOTH_HALVES(add)
BOTH_HALVES(sub)
BOTH_HALVES(and)
BOTH_HALVES(or)
BOTH_HALVES(xor)
BOTH_HALVES(equal)
BOTH_HALVES(add_saturated)
BOTH_HALVES(add_capped)
BOTH_HALVES(max)
BOTH_HALVES(min)
BOTH_HALVES(add_pairs)
BOTH_HALVES(scale_pairs)
BOTH_HALVES(round_pairs)
BOTH_HALVES(pack_pairs)
BOTH_HALVES(pack_tallies)
BOTH_HALVES(average)
BOTH_HALVES(shuffle)
BOTH_HALVES(zip_low)
BOTH_HALVES(zip_high)

static inline vec vec_load_halves(const uint8_t *low, const uint8_t *high)
{
    return (vec){half_load(low), half_load(high)};
}

static inline vec vec_load(const uint8_t *bytes)
{
    return vec_load_halves(bytes, bytes + LANES / 2);
}

static inline void vec_store_halves(uint8_t *low, uint8_t *high, vec a)
{
    half_store(low, a.low);
    half_store(high, a.high);
}

static inline void vec_store(uint8_t *bytes, vec a)
{
    vec_store_halves(bytes, bytes + LANES / 2, a);
}

static inline vec vec_splat(uint8_t value)
{
    return (vec){half_splat(value), half_splat(value)};
}

static inline vec vec_splat_pairs(uint16_t value)
{
    return (vec){half_splat_pairs(value), half_splat_pairs(value)};
}

static inline vec vec_splat_quads(uint32_t value)
{
    return (vec){half_splat_quads(value), half_splat_quads(value)};
}

static inline vec vec_tally(vec tallies, vec a, vec b)
{
    return (vec){half_tally(tallies.low, a.low, b.low), half_tally(tallies.high, a.high, b.high)};
}

static inline vec vec_high_bytes(vec a)
{
    return (vec){half_high_bytes(a.low), half_high_bytes(a.high)};
}

static inline vec vec_lookup(vec table, vec index)
{
    return (vec){half_lookup(table.low, table.high, index.low),
                 half_lookup(table.low, table.high, index.high)};
}

static inline vec vec_lookup_row(const struct row *table, vec index)
{
    return vec_lookup(vec_load(table->at), index);
}

static inline uint32_t vec_mask(vec a)
{
    return half_mask(a.low) | half_mask(a.high) << LANES / 2;
}

static inline int vec_highest(vec a)
{
    return half_highest(half_max(a.low, a.high));
}

static inline int vec_dot(vec a, vec b)
{
    return half_dot(a.low, b.low) + half_dot(a.high, b.high);
}
