#include "crack/kernels/kernels.h"

const struct kernels *kernels_for(enum cpu_kind kind)
{
    switch (kind) {
#if PONDER_HAVE_AVX2
    case CPU_AVX2:
        return &kernels_avx2;
#endif
#if PONDER_HAVE_AVX512
    case CPU_AVX512:
        return &kernels_avx512;
#endif
#if PONDER_HAVE_NEON
    case CPU_NEON:
        return &kernels_neon;
#endif
#if PONDER_HAVE_SIMD128
    case CPU_SIMD128:
        return &kernels_simd128;
#endif
    default:
        return &kernels_portable;
    }
}
