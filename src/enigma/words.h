/* One setting cut into words, and errors that point at them.
 *
 * A word is a run of letters, a run of digits, or one '?'. Blanks and punctuation only separate
 * words, which is what makes "II IV V", "ii,iv,v" and "II-IV-V" the same.
 */
#ifndef PONDER_ENIGMA_WORDS_H
#define PONDER_ENIGMA_WORDS_H

#include "enigma/model.h"

enum { ENIGMA_NAME_SIZE = 32 };

/* Some bytes of a text that someone else owns. */
struct enigma_span {
    const char *text;
    size_t length;
};

struct enigma_words {
    const char *setting; /* its name, for errors */
    const char *text;
    ponder_error *error;
    size_t count;
    struct enigma_span at[PONDER_ENIGMA_MAX_SETTING];
};

/* Cuts `text` into words. A '?' is refused unless `unknowns` allows it. */
ponder_status enigma_words_split(struct enigma_words *words, const char *setting, const char *text,
                                 bool unknowns, ponder_error *error);

/* Fills in the error for one word, or for the whole setting if `word` is NULL. */
__attribute__((format(printf, 3, 4))) void enigma_words_error(const struct enigma_words *words,
                                                              const struct enigma_span *word,
                                                              const char *format, ...);
#define enigma_refuse(...) (enigma_words_error(__VA_ARGS__), PONDER_INVALID)

/* The arguments for printing a span with "%.*s". */
#define ENIGMA_QUOTE(span) (int)(span).length, (span).text

/* Whether the whole setting is one '?'. */
bool enigma_words_unknown(const struct enigma_words *words);

/* The form in which names are compared: capitals, digits and Greek letters, with all else left
 * out, so "b (dünn)" is BDUENN. One too long to be a name comes out as "*". */
void enigma_name(struct enigma_span span, char name[ENIGMA_NAME_SIZE]);

/* Whether a span's name is one of `names`, which have a space between them. */
bool enigma_is_named(struct enigma_span span, const char *names);

/* The number that a span starts with, or 0; it saturates at a million. */
unsigned enigma_leading_number(struct enigma_span span);

/* Whether a character is one of `marks`. */
bool enigma_is_mark(const char *marks, uint32_t code);

struct enigma_span enigma_span_of(const char *text);

/* Takes the first line off `rest`, and returns it without its line end. */
struct enigma_span enigma_take_line(struct enigma_span *rest);

/* Takes the first run of characters that are not blank off `rest`. It is empty at the end. */
struct enigma_span enigma_take_token(struct enigma_span *rest);

/* Takes `count` bytes off `rest`, and returns them. */
static inline struct enigma_span enigma_take(struct enigma_span *rest, size_t count)
{
    struct enigma_span taken = {rest->text, count};

    rest->text += count;
    rest->length -= count;
    return taken;
}

static inline bool enigma_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool enigma_is_letter(char byte)
{
    return (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
}

#endif
