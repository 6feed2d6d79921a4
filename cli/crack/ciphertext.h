/* The texts that the cracker is given, with notices about what Enigma can't carry. */
#ifndef CLI_CRACK_CIPHERTEXT_H
#define CLI_CRACK_CIPHERTEXT_H

#include "common/arguments.h"

/* The message's letters, with '?' for each lost one, for free(). NULL after a report. */
char *ciphertext_read(const struct arguments *arguments);

/* Says so if folding the word drops more than blanks and punctuation, or a ? meant as a gap. */
void word_check(const char *word);

#endif
