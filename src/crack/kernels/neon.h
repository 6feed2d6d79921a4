/* The vector operations for 64-bit Arm. portable.h says what each does. */
#include "crack/kernels/rows.h"

#include <arm_neon.h>

typedef uint8x16_t half;

#define half_load vld1q_u8
#define half_store vst1q_u8
#define half_splat vdupq_n_u8
#define half_add vaddq_u8
#define half_sub vsubq_u8
#define half_add_capped vqaddq_u8
#define half_average vrhaddq_u8
#define half_and vandq_u8
#define half_or vorrq_u8
#define half_xor veorq_u8
#define half_equal vceqq_u8
#define half_shuffle vqtbl1q_u8
#define half_zip_low vzip1q_u8
#define half_zip_high vzip2q_u8

/* Defines an operation that reads the lanes as another type. */
#define AS_TYPE(name, type, operation)                                              \
    static inline half name(half a, half b)                                         \
    {                                                                               \
        return vreinterpretq_u8_##type(                                             \
            operation(vreinterpretq_##type##_u8(a), vreinterpretq_##type##_u8(b))); \
    }

AS_TYPE(half_add_saturated, s8, vqaddq_s8)
AS_TYPE(half_max, s8, vmaxq_s8)
AS_TYPE(half_min, s8, vminq_s8)
AS_TYPE(half_add_pairs, u16, vaddq_u16)
AS_TYPE(half_round_pairs, s16, vqrdmulhq_s16)
AS_TYPE(half_pack_tallies, u16, vuzp1q_u16)

static inline half half_tally(half tallies, half a, half b)
{
    int8x16_t x = vreinterpretq_s8_u8(a);
    int8x16_t y = vreinterpretq_s8_u8(b);
    int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(x), vget_low_s8(y)), vmull_high_s8(x, y));

    return vreinterpretq_u8_s32(vpadalq_s16(vreinterpretq_s32_u8(tallies), pairs));
}

static inline half half_splat_quads(uint32_t value)
{
    return vreinterpretq_u8_u32(vdupq_n_u32(value));
}

static inline uint16x8_t high_products(uint16x8_t a, uint16x8_t b)
{
    return vuzp2q_u16(vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b))),
                      vreinterpretq_u16_u32(vmull_high_u16(a, b)));
}

AS_TYPE(half_scale_pairs, u16, high_products)

static inline half half_pack_pairs(half a, half b)
{
    return vreinterpretq_u8_s8(
        vqmovn_high_s16(vqmovn_s16(vreinterpretq_s16_u8(a)), vreinterpretq_s16_u8(b)));
}

static inline half half_splat_pairs(uint16_t value)
{
    return vreinterpretq_u8_u16(vdupq_n_u16(value));
}

static inline half half_high_bytes(half a)
{
    return vreinterpretq_u8_u16(vshrq_n_u16(vreinterpretq_u16_u8(a), 8));
}

static inline half half_lookup(half low, half high, half index)
{
    return vqtbl2q_u8((uint8x16x2_t){{low, high}}, index);
}

static inline uint32_t half_mask(half a)
{
    static const int8_t places[] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
    half bits = vshlq_u8(vshrq_n_u8(a, 7), vld1q_s8(places));

    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

static inline int half_highest(half a)
{
    return vmaxvq_s8(vreinterpretq_s8_u8(a));
}

static inline int half_dot(half a, half b)
{
    return (int)vaddlvq_u16(vmlal_high_u8(vmull_u8(vget_low_u8(a), vget_low_u8(b)), a, b));
}

#include "crack/kernels/halves.h"
