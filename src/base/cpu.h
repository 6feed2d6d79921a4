/* Which kernels this machine can run. Ask once for each object, and keep the answer in it. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

/* Of the kinds that one processor runs, the later is the faster. The build defines
 * PONDER_HAVE_AVX2 and so on as 1 or 0, for whether the files of that kind are compiled in.
 * AVX2 here includes BMI1, BMI2 and POPCNT. AVX-512 includes all that, and VL, BW and VBMI. */
enum cpu_kind { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_NEON, CPU_SIMD128, CPU_KINDS };

/* Whether the build and the processor both have a kind. */
bool cpu_runs(enum cpu_kind kind);

/* The fastest kind that runs. */
enum cpu_kind cpu_detect(void);

/* The same, unless PONDER_CPU in the environment names another that runs. */
enum cpu_kind cpu_choose(void);

const char *cpu_name(enum cpu_kind kind);

#endif
