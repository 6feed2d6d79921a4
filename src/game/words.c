#include "game/words.h"

#include "base/error.h"
#include "base/unicode.h"

#include <limits.h>
#include <string.h>

struct words words_of(const char *text)
{
    return (struct words){text, text + strlen(text)};
}

/* The size of the next character if it parts words, else 0. Some text is left. */
static size_t gap_size(struct words words)
{
    unsigned char first = (unsigned char)*words.at;
    if (first < 0x80)
        return first == ' ' || first == ',' || first == ';' || (first >= '\t' && first <= '\r');
    uint32_t code = 0;
    size_t size = utf8_next(words.at, words_left(words), &code);
    enum unicode_class kind = unicode_class_of(code);
    return kind == UNICODE_SPACE || kind == UNICODE_FORMAT ? size : 0;
}

bool words_skip_gap(struct words *words)
{
    while (words->at < words->end) {
        size_t size = gap_size(*words);
        if (size == 0)
            return true;
        words->at += size;
    }
    return false;
}

struct words words_next(struct words *words)
{
    const char *start = words->at;
    while (words->at < words->end && gap_size(*words) == 0)
        words->at++;
    return (struct words){start, words->at};
}

struct words words_trim(struct words words)
{
    words_skip_gap(&words);
    struct words trimmed = {words.at, words.at};
    while (words_skip_gap(&words))
        trimmed.end = words_next(&words).end;
    return trimmed;
}

bool words_take(struct words *words, const char *expected)
{
    size_t length = strlen(expected);
    if (length > words_left(*words))
        return false;
    for (size_t i = 0; i < length; i++)
        if (words_lower(words->at[i]) != words_lower(expected[i]))
            return false;
    words->at += length;
    return true;
}

bool words_equal(struct words words, const char *expected)
{
    return words_take(&words, expected) && words_left(words) == 0;
}

bool words_number(struct words *words, uint64_t *number)
{
    const char *start = words->at;
    uint64_t sum = 0;
    for (; words->at < words->end && words_is_digit(*words->at); words->at++) {
        unsigned digit = (unsigned)(*words->at - '0');
        sum = sum > (UINT64_MAX - digit) / 10 ? UINT64_MAX : sum * 10 + digit;
    }
    *number = sum;
    return words->at > start;
}

static bool take_side(struct words *words, int *side)
{
    uint64_t number = 0;
    words_skip_gap(words);
    bool found = words_number(words, &number);
    words_skip_gap(words);
    *side = number > INT_MAX ? INT_MAX : (int)number;
    return found;
}

ponder_status words_board(const char *text, int *columns, int *rows, ponder_error *error)
{
    const char *times_sign = "\xC3\x97";
    struct words words = words_of(text);
    bool read = take_side(&words, columns);
    *rows = *columns;
    if (words_take(&words, "x") || words_take(&words, times_sign))
        read = read && take_side(&words, rows);
    if (!read || words_left(words) > 0)
        return fail(error, PONDER_INVALID, "'%.*s' is no size: write columns by rows, such as 7x6",
                    WORDS_QUOTED(words_of(text)));
    return PONDER_OK;
}
