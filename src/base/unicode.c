#include "base/unicode.h"

#include "base/array.h"

#include <string.h>
#include <utf8proc.h>

enum { FIRST_MARK = 0x300, DECOMPOSITION_MAX = 8 };

size_t utf8_next(const char *text, size_t length, uint32_t *code)
{
    utf8proc_int32_t read = 0;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text,
                         length < UTF8_MAX ? (utf8proc_ssize_t)length : UTF8_MAX, &read);
    *code = size > 0 ? (uint32_t)read : UNICODE_INVALID;
    return size > 0 ? (size_t)size : 1;
}

size_t utf8_next_composed(const char *text, size_t length, uint32_t *code)
{
    size_t taken = utf8_next(text, length, code);
    while (taken < length && (unsigned char)text[taken] >= 0x80) {
        uint32_t mark = 0;
        size_t size = utf8_next(text + taken, length - taken, &mark);
        uint32_t composed = unicode_compose(*code, mark);
        if (!composed)
            break;
        *code = composed;
        taken += size;
    }
    return taken;
}

size_t utf8_put(uint32_t code, char bytes[UTF8_MAX])
{
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)bytes);
}

enum unicode_class unicode_class_of(uint32_t code)
{
    if (code >= '\t' && code <= '\r')
        return UNICODE_SPACE;
    switch (utf8proc_category_string((utf8proc_int32_t)code)[0]) {
    case 'L':
        return UNICODE_LETTER;
    case 'N':
        return UNICODE_DIGIT;
    case 'M':
        return UNICODE_MARK;
    case 'Z':
        return UNICODE_SPACE;
    default:
        break;
    }
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    if (category == UTF8PROC_CATEGORY_CF)
        return UNICODE_FORMAT;
    return category == UTF8PROC_CATEGORY_CC ? UNICODE_CONTROL : UNICODE_OTHER;
}

bool unicode_is_lower(uint32_t code)
{
    return utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_LL;
}

uint32_t unicode_compose(uint32_t base, uint32_t mark)
{
    if (mark < FIRST_MARK || unicode_class_of(mark) != UNICODE_MARK)
        return 0;
    utf8proc_int32_t pair[] = {(utf8proc_int32_t)base, (utf8proc_int32_t)mark};
    utf8proc_ssize_t count = utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return count == 1 ? (uint32_t)pair[0] : 0;
}

/* Lower-case letters that are not simply a plain letter with its accent left off. */
static const char *special_spelling(utf8proc_int32_t lower)
{
    static const struct {
        utf8proc_int32_t code;
        char letters[3];
    } spellings[] = {
        {L'ä', "AE"}, {L'ö', "OE"}, {L'ü', "UE"}, {L'ß', "SS"}, {L'æ', "AE"},
        {L'ø', "OE"}, {L'œ', "OE"}, {L'þ', "TH"}, {L'ł', "L"},  {L'ð', "D"},
        {L'đ', "D"},  {L'ħ', "H"},  {L'ı', "I"},  {L'ŧ', "T"},  {L'ŋ', "NG"},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (spellings[i].code == lower)
            return spellings[i].letters;
    return NULL;
}

/* Appends the capitals for a letter that needs no decomposing. Returns the new count. */
static size_t add_capitals(utf8proc_int32_t code, char letters[UNICODE_FOLD_MAX], size_t count)
{
    utf8proc_int32_t lower = utf8proc_tolower(code);
    const char plain[] = {(char)(lower - 'a' + 'A'), '\0'};
    const char *spelling = lower >= 'a' && lower <= 'z' ? plain : special_spelling(lower);
    for (; spelling && *spelling && count < UNICODE_FOLD_MAX; spelling++)
        letters[count++] = *spelling;
    return count;
}

size_t unicode_fold(uint32_t code, char letters[UNICODE_FOLD_MAX])
{
    if (unicode_class_of(code) != UNICODE_LETTER)
        return 0;
    size_t count = add_capitals((utf8proc_int32_t)code, letters, 0);
    if (count > 0)
        return count;
    utf8proc_int32_t parts[DECOMPOSITION_MAX];
    utf8proc_ssize_t part_count =
        utf8proc_decompose_char((utf8proc_int32_t)code, parts, DECOMPOSITION_MAX,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    for (utf8proc_ssize_t i = 0; i < part_count && i < DECOMPOSITION_MAX; i++)
        count = add_capitals(parts[i], letters, count);
    return count;
}
