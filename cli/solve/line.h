/* Finding the position on a line of a list. */
#ifndef CLI_SOLVE_LINE_H
#define CLI_SOLVE_LINE_H

#include <stdbool.h>
#include <stddef.h>

struct span {
    size_t start, length;
};

/* A copy in which each blank beyond ASCII, or invisible character, is a space, as the library
 * reads them. The functions below take such a copy. Release it with free(). */
char *line_with_plain_blanks(const char *line);

/* The line without its comment, and without blanks or quotes at its ends. It may be empty. */
struct span line_content(const char *line);

/* The length of the moves in a line of Connect Four, which may have a score after them. `compact`
 * says that the board is narrow enough for moves to be written without gaps, and `scored` that a
 * score is to be expected. */
size_t line_without_score(const char *text, size_t length, bool compact, bool scored);

#endif
