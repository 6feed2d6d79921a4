/* What the machine and the cracker both exchange with the page: keys, models and messages. */
#ifndef WEB_KEY_H
#define WEB_KEY_H

#include <ponder/enigma.h>

/* The key that the request's fields spell. */
ponder_enigma_settings request_key(void);

/* Adds the object "key". */
void reply_key(const ponder_enigma_settings *key);

/* Adds the object "reading": what was found in `text` besides the letters of `message`. */
void reply_reading(const ponder_enigma_message *message, const char *text);

#endif
