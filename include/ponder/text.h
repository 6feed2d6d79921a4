/* Text as people save it, turned into the one form that the rest of the library reads. */
#ifndef PONDER_TEXT_H
#define PONDER_TEXT_H

#include <ponder/ponder.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reads a stream of UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte order mark, and
 * gives UTF-8 with composed accents, "\n" for every kind of line end, and no terminal colour
 * codes. The result does not depend on how the stream is cut into pieces, and a finished line is
 * never held back. */
typedef struct ponder_decoder ponder_decoder;

/* Makes a decoder for one stream. Free it with ponder_decoder_free(). Fails only for memory. */
PONDER_API PONDER_MUST_CHECK ponder_status ponder_decoder_new(ponder_decoder **decoder,
                                                              ponder_error *error);

/* Decodes the next `size` bytes; `last` says that the stream ends with them. `*text` (terminated,
 * `*length` bytes, perhaps none) belongs to the decoder and lasts until the next call.
 *
 * Bytes that are no text give PONDER_INVALID, with the line in the message and the place in the
 * stream as the offset. `*text` then holds what came before them, and the stream is over. */
PONDER_API PONDER_MUST_CHECK ponder_status ponder_decoder_feed(ponder_decoder *decoder,
                                                               const void *bytes, size_t size,
                                                               bool last, const char **text,
                                                               size_t *length, ponder_error *error);

/* Whether some bytes so far were not UTF-8 and were taken for Windows-1252. Other legacy encodings
 * look the same, so a user should be told. */
PONDER_API bool ponder_decoder_guessed(const ponder_decoder *decoder);

/* Frees a decoder. NULL is allowed. */
PONDER_API void ponder_decoder_free(ponder_decoder *decoder);

/* The one of `count` names that `word` is most likely a mistyping of, or NULL if none is close.
 * Letter case is ignored, and the first of equally close names wins. */
PONDER_API const char *ponder_text_nearest(const char *word, const char *const *names,
                                           size_t count);

#ifdef __cplusplus
}
#endif

#endif
