#include "enigma/words.h"

#include "base/error.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { LARGEST_NUMBER = 1000000 };

enum word_kind { SEPARATOR, LETTERS, DIGITS, UNKNOWN, STRAY };

static enum word_kind kind_of(uint32_t code)
{
    if (code == '?')
        return UNKNOWN;
    switch (unicode_class_of(code)) {
    case UNICODE_LETTER:
    case UNICODE_MARK:
        return LETTERS;
    case UNICODE_DIGIT:
        return code <= '9' ? DIGITS : STRAY;
    case UNICODE_CONTROL:
        return STRAY;
    default:
        return code == UNICODE_INVALID ? STRAY : SEPARATOR;
    }
}

void enigma_words_error(const struct enigma_words *words, const struct enigma_span *word,
                        const char *format, ...)
{
    struct enigma_span place = word ? *word : enigma_span_of(words->text);
    char cause[2 * PONDER_MESSAGE_SIZE];
    va_list values;

    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    error_set(words->error, PONDER_INVALID, (size_t)(place.text - words->text), place.length,
              "%s: %s", words->setting, cause);
}

static ponder_status cut(struct enigma_words *words, struct enigma_span rest, bool unknowns)
{
    for (enum word_kind previous = SEPARATOR; rest.length > 0;) {
        uint32_t code = 0;
        struct enigma_span next = enigma_take(&rest, utf8_next(rest.text, rest.length, &code));
        enum word_kind kind = kind_of(code);

        if (kind == STRAY)
            return enigma_refuse(words, &next, "the character U+%04X has no place in a key",
                                 (unsigned)code);
        if (kind == UNKNOWN && !unknowns)
            return enigma_refuse(words, &next, "? stands for an unknown, and this must be known");
        if (kind != SEPARATOR && (kind != previous || kind == UNKNOWN))
            words->at[words->count++] = next;
        else if (kind != SEPARATOR)
            words->at[words->count - 1].length += next.length;
        previous = kind;
    }
    return PONDER_OK;
}

ponder_status enigma_words_split(struct enigma_words *words, const char *setting, const char *text,
                                 bool unknowns, ponder_error *error)
{
    struct enigma_span whole = enigma_span_of(text);

    words->setting = setting;
    words->text = text;
    words->error = error;
    words->count = 0;
    if (whole.length > PONDER_ENIGMA_MAX_SETTING)
        return fail(error, PONDER_LIMIT, "%s: longer than the limit of %d bytes", setting,
                    PONDER_ENIGMA_MAX_SETTING);
    return cut(words, whole, unknowns);
}

bool enigma_words_unknown(const struct enigma_words *words)
{
    return words->count == 1 && words->at[0].text[0] == '?';
}

void enigma_name(struct enigma_span span, char name[ENIGMA_NAME_SIZE])
{
    size_t length = 0;

    while (span.length > 0 && length + UNICODE_FOLD_MAX < ENIGMA_NAME_SIZE) {
        uint32_t code = 0;
        enigma_take(&span, utf8_next_composed(span.text, span.length, &code));
        size_t count = unicode_fold(code, name + length);
        enum word_kind kind = kind_of(code);

        if (count == 0 && (kind == LETTERS || kind == DIGITS))
            count = utf8_put(code, name + length);
        length += count;
    }
    name[length] = '\0';
    if (span.length > 0)
        memcpy(name, "*", 2);
}

bool enigma_is_named(struct enigma_span span, const char *names)
{
    char name[ENIGMA_NAME_SIZE];

    enigma_name(span, name);
    size_t length = strlen(name);
    while (*names) {
        size_t size = strcspn(names, " ");
        if (size == length && memcmp(names, name, length) == 0)
            return true;
        names += size + (names[size] == ' ');
    }
    return false;
}

unsigned enigma_leading_number(struct enigma_span span)
{
    unsigned number = 0;

    for (size_t i = 0; i < span.length && enigma_is_digit(span.text[i]); i++) {
        number = number * 10 + (unsigned)(span.text[i] - '0');
        if (number > LARGEST_NUMBER)
            return LARGEST_NUMBER;
    }
    return number;
}

bool enigma_is_mark(const char *marks, uint32_t code)
{
    char mark[UTF8_MAX + 1] = "";

    utf8_put(code, mark);
    return mark[0] != '\0' && strstr(marks, mark);
}

struct enigma_span enigma_span_of(const char *text)
{
    return (struct enigma_span){text, strlen(text)};
}

struct enigma_span enigma_take_line(struct enigma_span *rest)
{
    const char *end = memchr(rest->text, '\n', rest->length);
    struct enigma_span line = enigma_take(rest, end ? (size_t)(end - rest->text) : rest->length);

    enigma_take(rest, end ? 1 : 0);
    return line;
}

/* Takes characters for as long as they are blank, or as long as they are not. */
static struct enigma_span take_while(struct enigma_span *rest, bool blank)
{
    size_t length = 0;

    while (length < rest->length) {
        uint32_t code = 0;
        size_t size = utf8_next(rest->text + length, rest->length - length, &code);
        enum unicode_class class = unicode_class_of(code);

        if ((class == UNICODE_SPACE || class == UNICODE_FORMAT) != blank)
            break;
        length += size;
    }
    return enigma_take(rest, length);
}

struct enigma_span enigma_take_token(struct enigma_span *rest)
{
    take_while(rest, true);
    return take_while(rest, false);
}
