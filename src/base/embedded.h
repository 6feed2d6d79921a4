/* The build compiles each file NAME.bin under data/ into the library, aligned to 64 bytes, with
 * any "-" in its name as "_". EMBEDDED(NAME); declares embedded_NAME and embedded_NAME_size. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>

#define EMBEDDED(name)                            \
    extern const unsigned char embedded_##name[]; \
    extern const size_t embedded_##name##_size

#endif
