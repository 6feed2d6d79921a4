/* Users' text stays text: on a terminal, and in a command that is pasted into a shell. */
#ifndef CLI_ESCAPE_H
#define CLI_ESCAPE_H

#include <stdio.h>

/* One character as it is safely shown. A tab is a space; controls, direction overrides and bytes
 * that are no UTF-8 are spelled out, as in \x1b. */
struct shown {
    char text[12];
    size_t columns;
    size_t taken; /* bytes of the input */
};

struct shown show_character(const char *text, size_t length);

/* Prints text that came from outside, each character as above. */
void print_escaped(FILE *stream, const char *text, size_t length);

/* The columns that print_escaped() would fill. */
size_t escaped_columns(const char *text, size_t length);

/* Prints one word of a shell command, quoted if it needs to be. */
void print_shell_word(FILE *stream, const char *word);

#endif
