/* Any bytes decode to valid UTF-8 without CR, and to the same text whole as byte by byte. */
#include "fuzz/fuzz.h"

#include "base/buffer.h"
#include "base/unicode.h"

#include <ponder/text.h>

#include <string.h>

static ponder_status decode(const uint8_t *data, size_t size, size_t piece, struct buffer *result)
{
    ponder_decoder *decoder = NULL;
    ponder_status status = ponder_decoder_new(&decoder, NULL);
    for (size_t at = 0; status == PONDER_OK && at < size; at += piece) {
        const char *text = NULL;
        size_t length = 0;
        status = ponder_decoder_feed(decoder, data + at, piece, at + piece == size, &text, &length,
                                     NULL);
        buffer_add(result, text, length);
    }
    ponder_decoder_free(decoder);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer whole = {0};
    struct buffer pieces = {0};
    ponder_status status = decode(data, size, size, &whole);
    ponder_status status_of_pieces = decode(data, size, 1, &pieces);
    assert(status == status_of_pieces);
    assert(strcmp(buffer_text(&whole), buffer_text(&pieces)) == 0);
    for (size_t at = 0, taken = 0; at < whole.length; at += taken) {
        uint32_t code = 0;
        taken = utf8_next(whole.data + at, whole.length - at, &code);
        assert(code != 0 && code != '\r' && (code != UNICODE_INVALID || taken > 1));
    }
    buffer_free(&whole);
    buffer_free(&pieces);
    return 0;
}
