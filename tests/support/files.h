/* Files for tests and benchmarks. Each result is terminated, and released with free(). `size` may
 * be NULL. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include <stddef.h>

/* A whole file, or NULL. */
char *read_file(const char *path, size_t *size);

/* A file named from the root of the project, such as "data/README.md", or NULL. */
char *read_project_file(const char *name, size_t *size);

/* A file of the public test sets, such as "enigma/messages.json". Where it is missing this says so
 * and gives NULL, and the test should skip(). */
char *read_shared_file(const char *name, size_t *size);

#endif
