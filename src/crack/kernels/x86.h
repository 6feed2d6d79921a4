/* The vector operations that AVX2 and AVX-512 share: all but the lookups. portable.h says
 * what each does to half a vector. */
#include "crack/kernels/rows.h"

#include <immintrin.h>

typedef __m256i vec;

#define vec_add _mm256_add_epi8
#define vec_sub _mm256_sub_epi8
#define vec_and _mm256_and_si256
#define vec_or _mm256_or_si256
#define vec_xor _mm256_xor_si256
#define vec_equal _mm256_cmpeq_epi8
#define vec_add_saturated _mm256_adds_epi8
#define vec_add_capped _mm256_adds_epu8
#define vec_max _mm256_max_epi8
#define vec_min _mm256_min_epi8
#define vec_add_pairs _mm256_add_epi16
#define vec_scale_pairs _mm256_mulhi_epu16
#define vec_round_pairs _mm256_mulhrs_epi16
#define vec_pack_pairs _mm256_packs_epi16
#define vec_average _mm256_avg_epu8
#define vec_shuffle _mm256_shuffle_epi8
#define vec_zip_low _mm256_unpacklo_epi8
#define vec_zip_high _mm256_unpackhi_epi8

static inline vec vec_load(const uint8_t *bytes)
{
    return _mm256_loadu_si256((const vec *)bytes);
}

static inline vec vec_load_halves(const uint8_t *low, const uint8_t *high)
{
    return _mm256_loadu2_m128i((const __m128i *)high, (const __m128i *)low);
}

static inline void vec_store(uint8_t *bytes, vec a)
{
    _mm256_storeu_si256((vec *)bytes, a);
}

static inline void vec_store_halves(uint8_t *low, uint8_t *high, vec a)
{
    _mm256_storeu2_m128i((__m128i *)high, (__m128i *)low, a);
}

static inline vec vec_splat(uint8_t value)
{
    return _mm256_set1_epi8((char)value);
}

static inline vec vec_splat_pairs(uint16_t value)
{
    return _mm256_set1_epi16((short)value);
}

static inline vec vec_splat_quads(uint32_t value)
{
    return _mm256_set1_epi32((int)value);
}

static inline vec vec_high_bytes(vec a)
{
    return _mm256_srli_epi16(a, 8);
}

static inline uint32_t vec_mask(vec a)
{
    return (uint32_t)_mm256_movemask_epi8(a);
}

/* The only instruction that reduces lanes finds the least of unsigned pairs. */
static inline int vec_highest(vec a)
{
    __m128i high = _mm_max_epi8(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    __m128i below_top = _mm_sub_epi8(_mm_set1_epi8(INT8_MAX), high);
    __m128i pairs = _mm_min_epu8(below_top, _mm_srli_epi16(below_top, 8));

    return INT8_MAX - (_mm_cvtsi128_si32(_mm_minpos_epu16(pairs)) & 0xFF);
}

static inline int vec_dot(vec a, vec b)
{
    vec eight = _mm256_madd_epi16(_mm256_maddubs_epi16(a, b), _mm256_set1_epi16(1));
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    __m128i two = _mm_add_epi32(four, _mm_srli_si128(four, 8));

    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
}
