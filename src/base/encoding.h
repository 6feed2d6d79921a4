/* Telling encodings apart, and reading one character in each. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <ponder/ponder.h>

struct encoding {
    unsigned unit; /* bytes in a code unit: 1, 2 or 4; 0 until it is known */
    bool big_endian;
    bool seen_utf8;   /* a valid sequence of several bytes */
    bool seen_legacy; /* a byte taken for Windows-1252 */
};

/* What encoding_read() gives for bytes that are no character. */
#define ENCODING_BAD UINT32_MAX

/* Settles `unit` from the start of a stream. False when it needs more bytes to tell. */
bool encoding_detect(struct encoding *encoding, const unsigned char *bytes, size_t size, bool last);

/* Reads one character from `size` > 0 bytes, and returns how many it took: 0 when the character
 * goes on past them and they are not the `last`. */
size_t encoding_read(struct encoding *encoding, const unsigned char *bytes, size_t size, bool last,
                     uint32_t *code);

#endif
