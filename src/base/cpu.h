/* Which kernels this machine can run. Ask once for each object, and keep the answer in it. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

/* The build defines PONDER_HAVE_AVX2, PONDER_HAVE_NEON and PONDER_HAVE_SIMD128 as 1 or 0, for
 * whether the files of that kind are compiled in. AVX2 here includes BMI1, BMI2 and POPCNT. */
enum cpu_kind { CPU_PORTABLE, CPU_AVX2, CPU_NEON, CPU_SIMD128 };

/* The best kind that the build and the processor both have. */
enum cpu_kind cpu_detect(void);

/* The same, unless PONDER_CPU=portable is in the environment. */
enum cpu_kind cpu_choose(void);

const char *cpu_name(enum cpu_kind kind);

#endif
