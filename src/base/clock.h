/* Time, for deadlines and for pacing progress reports. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Seconds since some fixed moment. It never goes back. */
double clock_seconds(void);

#endif
