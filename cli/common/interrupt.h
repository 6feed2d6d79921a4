/* Ctrl-C and other signals. Unless a verb catches it, Ctrl-C restores the terminal and exits with
 * status 130. Other fatal signals restore it too. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

void interrupt_setup(void);

/* From now on Ctrl-C only sets the flag below, and ends a read that is waiting. If the flag is
 * still set a second later, another Ctrl-C exits. */
void interrupt_catch(void);

/* The same for SIGTERM and SIGHUP, for work that has something to save. */
void interrupt_catch_termination(void);

/* Brackets a check of interrupted() and the read that follows it. A signal between the two would
 * leave the read waiting, so in there one is followed by an alarm, which ends the read. */
void interrupt_reading(bool now);

bool interrupted(void);
void interrupt_clear(void);

/* The exit status for the signal that was caught: 130 for Ctrl-C, 143 for SIGTERM. */
int interrupt_status(void);

#endif
