/* What the terminal can do, and leaving it as it was found. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

enum colour {
    COLOUR_PLAIN,
    COLOUR_BOLD,
    COLOUR_DIM,
    COLOUR_REVERSE,
    COLOUR_UNDERLINE,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_BLUE,
    COLOUR_CYAN
};

/* Whether the stream is a terminal that understands cursor movement. */
bool terminal_is_capable(FILE *stream);

/* The escape sequence for a colour; "" unless the stream is such a terminal and NO_COLOR is unset
 * or empty. */
const char *colour_code(FILE *stream, enum colour colour);

/* Its columns, or 80. */
unsigned terminal_width(FILE *stream);

/* Notes how standard input's terminal is set now, for terminal_restore(). */
void terminal_remember(void);

/* Makes each key press readable at once, unechoed. Ctrl-C still interrupts. */
bool terminal_read_keys(void);

/* Undoes that. It is called at exit and on a fatal signal too, and is safe in a handler. */
void terminal_restore(void);

#endif
