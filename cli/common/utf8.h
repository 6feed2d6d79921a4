/* Stepping through text that may not be valid UTF-8. */
#ifndef CLI_UTF8_H
#define CLI_UTF8_H

#include <stdbool.h>
#include <utf8proc.h>

/* Returns the character's size, and sets `*code` to -1 for a byte that starts none. */
static inline size_t next_character(const char *text, size_t length, utf8proc_int32_t *code)
{
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)length, code);
    return size > 0 ? (size_t)size : 1;
}

static inline bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

#endif
