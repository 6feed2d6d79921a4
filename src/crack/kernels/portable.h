/* The vector operations in plain C. They say what those of every processor must do. */
#include "crack/kernels/rows.h"

#include <string.h>

enum { HALF = LANES / 2 };

typedef struct {
    uint8_t at[HALF];
} half;

/* Defines an operation by what it makes of the lanes x and y of its two operands. */
#define EACH_LANE(name, type, result)       \
    static inline half name(half a, half b) \
    {                                       \
        half out;                           \
        for (int i = 0; i < HALF; i++) {    \
            type x = (type)a.at[i];         \
            type y = (type)b.at[i];         \
            out.at[i] = (uint8_t)(result);  \
        }                                   \
        return out;                         \
    }

static inline int saturate(int value)
{
    int floored = value < INT8_MIN ? INT8_MIN : value;
    return floored > INT8_MAX ? INT8_MAX : floored;
}

EACH_LANE(half_add, uint8_t, x + y)
EACH_LANE(half_sub, uint8_t, x - y)
EACH_LANE(half_average, uint8_t, (x + y + 1) / 2)
EACH_LANE(half_and, uint8_t, (x & y))
EACH_LANE(half_or, uint8_t, x | y)
EACH_LANE(half_xor, uint8_t, x ^ y)
EACH_LANE(half_equal, uint8_t, x == y ? 0xFF : 0)
EACH_LANE(half_add_saturated, int8_t, saturate(x + y))
EACH_LANE(half_add_capped, uint8_t, x + y > UINT8_MAX ? UINT8_MAX : x + y)
EACH_LANE(half_max, int8_t, x > y ? x : y)
EACH_LANE(half_min, int8_t, x < y ? x : y)

/* Adds pairs of lanes, read as 16-bit numbers with the low byte first. */
static inline half half_add_pairs(half a, half b)
{
    half out = half_add(a, b);
    for (int i = 0; i < HALF; i += 2)
        out.at[i + 1] += out.at[i] < a.at[i];
    return out;
}

static inline unsigned pair_at(half a, int lane)
{
    return a.at[lane] | (unsigned)a.at[lane + 1] << 8;
}

/* Multiplies pairs, and divides by 65,536. */
static inline half half_scale_pairs(half a, half b)
{
    half out;
    for (int i = 0; i < HALF; i += 2) {
        unsigned product = pair_at(a, i) * pair_at(b, i);
        out.at[i] = (uint8_t)(product >> 16);
        out.at[i + 1] = (uint8_t)(product >> 24);
    }
    return out;
}

/* Multiplies signed pairs, and divides by 32,768, rounding halves up. No pair of b is -32,768. */
static inline half half_round_pairs(half a, half b)
{
    half out;
    for (int i = 0; i < HALF; i += 2) {
        uint32_t product = (uint32_t)((int16_t)pair_at(a, i) * (int16_t)pair_at(b, i)) + 0x4000;
        out.at[i] = (uint8_t)(product >> 15);
        out.at[i + 1] = (uint8_t)(product >> 23);
    }
    return out;
}

/* A quad is four lanes, and can hold a tally: a sum modulo 65,536, which starts as zeros and is
 * otherwise kept as the processor likes. This adds to each tally the products of the quad's lanes
 * in a, which are below 128, and in b, which are signed. */
static inline half half_tally(half tallies, half a, half b)
{
    uint16_t sums[HALF / 2]; /* a tally is kept as two parts, which compilers can vectorize */
    uint16_t left[HALF / 2];
    uint16_t right[HALF / 2];

    memcpy(sums, tallies.at, HALF);
    memcpy(left, a.at, HALF);
    memcpy(right, b.at, HALF);
    for (int i = 0; i < HALF / 2; i++)
        sums[i] += (uint16_t)((left[i] & 0xFF) * (int8_t)right[i] +
                              (left[i] >> 8) * ((int16_t)right[i] >> 8));
    memcpy(tallies.at, sums, HALF);
    return tallies;
}

/* The tallies of a and then of b, as pairs. */
static inline half half_pack_tallies(half a, half b)
{
    uint16_t parts[HALF];
    half out;

    memcpy(parts, a.at, HALF);
    memcpy(parts + HALF / 2, b.at, HALF);
    for (int i = 0; i < HALF; i += 2) {
        unsigned tally = (unsigned)parts[i] + parts[i + 1];

        out.at[i] = (uint8_t)tally;
        out.at[i + 1] = (uint8_t)(tally >> 8);
    }
    return out;
}

/* The pairs of a and then of b, as signed numbers, each saturated to a lane. */
static inline half half_pack_pairs(half a, half b)
{
    half out;
    for (int i = 0; i < HALF / 2; i++) {
        out.at[i] = (uint8_t)saturate((int16_t)pair_at(a, 2 * i));
        out.at[HALF / 2 + i] = (uint8_t)saturate((int16_t)pair_at(b, 2 * i));
    }
    return out;
}

static inline half half_load(const uint8_t *bytes)
{
    half out;
    memcpy(out.at, bytes, HALF);
    return out;
}

static inline void half_store(uint8_t *bytes, half a)
{
    memcpy(bytes, a.at, HALF);
}

static inline half half_splat(uint8_t value)
{
    half out;
    memset(out.at, value, HALF);
    return out;
}

static inline half half_splat_pairs(uint16_t value)
{
    half out;
    for (int i = 0; i < HALF; i++)
        out.at[i] = (uint8_t)(i % 2 ? value >> 8 : value);
    return out;
}

/* Fills each quad with the bytes of `value` as they lie in memory. */
static inline half half_splat_quads(uint32_t value)
{
    half out;
    for (int i = 0; i < HALF; i += 4)
        memcpy(out.at + i, &value, sizeof value);
    return out;
}

/* The high byte of each pair, as a pair. */
static inline half half_high_bytes(half a)
{
    half out;
    for (int i = 0; i < HALF; i++)
        out.at[i] = i % 2 ? 0 : a.at[i + 1];
    return out;
}

/* The lanes of a and b in turn, starting from the lane `first` of each. */
static inline half zip(half a, half b, int first)
{
    half out;
    for (int i = 0; i < HALF / 2; i++) {
        out.at[2 * i] = a.at[first + i];
        out.at[2 * i + 1] = b.at[first + i];
    }
    return out;
}

static inline half half_zip_low(half a, half b)
{
    return zip(a, b, 0);
}

static inline half half_zip_high(half a, half b)
{
    return zip(a, b, HALF / 2);
}

/* Looks each index, which is below 16, up in a table. On most processors this is the quicker. */
static inline half half_shuffle(half table, half index)
{
    half out;
    for (int i = 0; i < HALF; i++)
        out.at[i] = table.at[index.at[i]];
    return out;
}

/* Looks each index, which is below 32, up in a table of two halves. */
static inline half half_lookup(half low, half high, half index)
{
    uint8_t table[LANES];
    half out;

    half_store(table, low);
    half_store(table + HALF, high);
    for (int i = 0; i < HALF; i++)
        out.at[i] = table[index.at[i]];
    return out;
}

/* The top bit of each lane. */
static inline uint32_t half_mask(half a)
{
    uint32_t mask = 0;
    for (int i = 0; i < HALF; i++)
        mask |= (uint32_t)(a.at[i] >> 7) << i;
    return mask;
}

/* The highest signed lane. */
static inline int half_highest(half a)
{
    int8_t highest = INT8_MIN;
    for (int i = 0; i < HALF; i++)
        highest = (int8_t)a.at[i] > highest ? (int8_t)a.at[i] : highest;
    return highest;
}

/* The sum of the lanes' products. The lanes of b are below 64. */
static inline int half_dot(half a, half b)
{
    int sum = 0;
    for (int i = 0; i < HALF; i++)
        sum += a.at[i] * b.at[i];
    return sum;
}

#include "crack/kernels/halves.h"

#define UNROLLED /* these vectors are arrays, and gain nothing by it */
