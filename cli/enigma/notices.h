/* Telling the user what was done to a text on its way to the keys, for `enigma` and `crack`. */
#ifndef CLI_ENIGMA_NOTICES_H
#define CLI_ENIGMA_NOTICES_H

#include <ponder/enigma.h>

/* Digits and letters of other scripts, which were dropped or, if `kept`, left as they were. */
void notice_uncarried(const ponder_enigma_tally *tally, bool kept);

/* Marks that were taken for lost letters although --lost did not name them. */
void notice_guessed_losses(const ponder_enigma_tally *tally);

/* What was passed over around the ciphertext, and a letter count that is off. `text` is what the
 * message was read from. */
void notice_framing(const ponder_enigma_message *message, const char *text);

#endif
