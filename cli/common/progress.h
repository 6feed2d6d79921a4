/* One line of progress on standard error, when that is a terminal. Reports erase it by themselves;
 * call progress_clear() before printing a result. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

/* Seconds since some fixed moment. */
double seconds_now(void);

/* Whether it is time to draw: never off a terminal, not in the first moments after the first call
 * (quick work shows nothing), and then ten times a second. */
bool progress_due(void);

/* Draws a bar for `fraction`, unless that is negative, and the text, cut to the terminal's width.
 */
__attribute__((format(printf, 2, 3))) void progress_show(double fraction, const char *format, ...);

/* Safe in a signal handler. */
void progress_clear(void);

struct phrase {
    char text[40];
};

/* "under a second", "12 seconds", "3 minutes", "1.5 hours", "40 days" */
struct phrase phrase_duration(double seconds);

/* "17,576", "27 million", "1.2 billion" */
struct phrase phrase_count(double count);

#endif
