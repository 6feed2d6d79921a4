/* The vector operations for WebAssembly. portable.h says what each does. */
#include "crack/kernels/rows.h"

#include <wasm_simd128.h>

typedef v128_t half;

#define half_load wasm_v128_load
#define half_store wasm_v128_store
#define half_splat wasm_u8x16_splat
#define half_splat_pairs wasm_u16x8_splat
#define half_splat_quads wasm_u32x4_splat
#define half_round_pairs wasm_i16x8_q15mulr_sat
#define half_add wasm_i8x16_add
#define half_sub wasm_i8x16_sub
#define half_and wasm_v128_and
#define half_or wasm_v128_or
#define half_xor wasm_v128_xor
#define half_equal wasm_i8x16_eq
#define half_add_saturated wasm_i8x16_add_sat
#define half_add_capped wasm_u8x16_add_sat
#define half_max wasm_i8x16_max
#define half_min wasm_i8x16_min
#define half_add_pairs wasm_i16x8_add
#define half_pack_pairs wasm_i8x16_narrow_i16x8
#define half_average wasm_u8x16_avgr
#define half_shuffle wasm_i8x16_swizzle
#define half_mask(a) ((uint32_t)wasm_i8x16_bitmask(a))

static inline half half_high_bytes(half a)
{
    return wasm_u16x8_shr(a, 8);
}

static inline half half_scale_pairs(half a, half b)
{
    return wasm_i16x8_shuffle(wasm_u32x4_extmul_low_u16x8(a, b), wasm_u32x4_extmul_high_u16x8(a, b),
                              1, 3, 5, 7, 9, 11, 13, 15);
}

/* Only pairs can be multiplied. A pair of a is x + 256 y, and its weights in b are p and q. Then
 * x p + y q = (x + 256 y) p + y (q - 256 p), so x need not be masked out. */
static inline half half_tally(half tallies, half a, half b)
{
    half raised = wasm_i16x8_shl(b, 8);
    half whole = wasm_i32x4_dot_i16x8(a, wasm_i16x8_shr(raised, 8));
    half rest =
        wasm_i32x4_dot_i16x8(half_high_bytes(a), wasm_i16x8_sub(wasm_i16x8_shr(b, 8), raised));

    return wasm_i32x4_add(tallies, wasm_i32x4_add(whole, rest));
}

static inline half half_pack_tallies(half a, half b)
{
    return wasm_i16x8_shuffle(a, b, 0, 2, 4, 6, 8, 10, 12, 14);
}

static inline half half_zip_low(half a, half b)
{
    return wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline half half_zip_high(half a, half b)
{
    return wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/* A swizzle gives 0 for an index past 15. */
static inline half half_lookup(half low, half high, half index)
{
    return half_or(wasm_i8x16_swizzle(low, index),
                   wasm_i8x16_swizzle(high, half_xor(index, half_splat(16))));
}

static inline int half_highest(half a)
{
    a = half_max(a, wasm_i64x2_shuffle(a, a, 1, 0));
    a = half_max(a, wasm_u64x2_shr(a, 32));
    a = half_max(a, wasm_u64x2_shr(a, 16));
    return wasm_i8x16_extract_lane(half_max(a, wasm_u64x2_shr(a, 8)), 0);
}

static inline int half_dot(half a, half b)
{
    half sums = wasm_u32x4_extadd_pairwise_u16x8(
        half_add_pairs(wasm_u16x8_extmul_low_u8x16(a, b), wasm_u16x8_extmul_high_u8x16(a, b)));

    sums = wasm_i32x4_add(sums, wasm_i64x2_shuffle(sums, sums, 1, 0));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}

#include "crack/kernels/halves.h"
