/* Characters: UTF-8, classes, and folding to the 26 letters. Only unicode.c knows utf8proc. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <ponder/ponder.h>

enum {
    UTF8_MAX = 4,         /* bytes in one character */
    UNICODE_FOLD_MAX = 4, /* letters that one character folds to */
    UNICODE_INVALID = 0xFFFD
};

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Reads one character from `length` > 0 bytes, and returns how many it took. A byte that starts
 * no valid character is read alone, as UNICODE_INVALID. */
size_t utf8_next(const char *text, size_t length, uint32_t *code);

/* The same, taking in the accents that follow where they compose: a, U+0308 is read as U+00E4. */
size_t utf8_next_composed(const char *text, size_t length, uint32_t *code);

/* Writes one character, unterminated, and returns its size. */
size_t utf8_put(uint32_t code, char bytes[UTF8_MAX]);

enum unicode_class {
    UNICODE_LETTER, /* of any script */
    UNICODE_DIGIT,  /* any numeral */
    UNICODE_MARK,   /* a combining accent */
    UNICODE_SPACE,  /* tabs, line ends and non-breaking spaces too */
    UNICODE_FORMAT, /* invisible: soft hyphen, zero-width space, direction marks */
    UNICODE_CONTROL,
    UNICODE_OTHER /* punctuation and symbols */
};

enum unicode_class unicode_class_of(uint32_t code);

bool unicode_is_lower(uint32_t code);

/* The single character for `base` with the accent `mark`, or 0 if there is none. */
uint32_t unicode_compose(uint32_t base, uint32_t mark);

/* Writes a letter as capitals from A to Z, unterminated, as a German operator would: U+00E4 is AE,
 * U+00DF is SS, U+00E9 is E. Returns how many: 0 for what is no Latin letter. */
size_t unicode_fold(uint32_t code, char letters[UNICODE_FOLD_MAX]);

#endif
