/* The command's own allocations. When one fails it says so and exits with status 2. */
#ifndef CLI_MEMORY_H
#define CLI_MEMORY_H

#include <stddef.h>

/* Passes on what an allocating call returned, unless that is NULL: `must(strdup(text))`. */
__attribute__((returns_nonnull)) void *must(void *allocated);

/* A formatted string, to be released with free(). */
__attribute__((format(printf, 1, 2), returns_nonnull)) char *formatted(const char *format, ...);

/* A growing, terminated string. It starts as {0}; release `data` with free(). */
struct text {
    char *data;
    size_t length;
    size_t capacity;
};

void text_add(struct text *text, const char *bytes, size_t length);

#endif
