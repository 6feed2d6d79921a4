#include "base/cpu.h"

#include <ponder/ponder.h>

#include <stdlib.h>
#include <string.h>

enum cpu_kind cpu_detect(void)
{
#if PONDER_HAVE_AVX2
    bool usable = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                  __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return usable ? CPU_AVX2 : CPU_PORTABLE;
#elif PONDER_HAVE_NEON
    return CPU_NEON;
#elif PONDER_HAVE_SIMD128
    return CPU_SIMD128;
#else
    return CPU_PORTABLE;
#endif
}

enum cpu_kind cpu_choose(void)
{
    const char *forced = getenv("PONDER_CPU");
    return forced && strcmp(forced, cpu_name(CPU_PORTABLE)) == 0 ? CPU_PORTABLE : cpu_detect();
}

const char *cpu_name(enum cpu_kind kind)
{
    static const char *const names[] = {[CPU_PORTABLE] = "portable",
                                        [CPU_AVX2] = "avx2",
                                        [CPU_NEON] = "neon",
                                        [CPU_SIMD128] = "simd128"};
    return names[kind];
}

const char *ponder_cpu(void)
{
    return cpu_name(cpu_choose());
}
