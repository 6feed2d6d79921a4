/* A growing string. It starts as {0}. A failed allocation sets `failed` and makes later additions
 * do nothing, so a writer checks once, at the end. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <ponder/ponder.h>

struct buffer {
    char *data; /* terminated; NULL until something is added */
    size_t length;
    size_t capacity;
    bool failed;
};

/* Where `size` more bytes and a terminator can be written, or NULL. Follow it with
 * buffer_truncate() to the new length. */
char *buffer_room(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char character);
__attribute__((format(printf, 2, 3))) void buffer_format(struct buffer *buffer, const char *format,
                                                         ...);

/* Ends the text at `length` bytes, all of which have been written. */
void buffer_truncate(struct buffer *buffer, size_t length);

/* Empties it and forgets a failure, keeping the memory. */
void buffer_clear(struct buffer *buffer);

/* The text so far, never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* PONDER_NO_MEMORY if anything was lost. */
PONDER_MUST_CHECK ponder_status buffer_status(const struct buffer *buffer, ponder_error *error);

void buffer_free(struct buffer *buffer);

#endif
