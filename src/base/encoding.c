#include "base/encoding.h"

#include "base/unicode.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_END = 0xE000,
    LAST_CODE = 0x10FFFF
};

static uint32_t code_unit(const struct encoding *encoding, const unsigned char *bytes)
{
    uint32_t value = 0;
    for (unsigned i = 0; i < encoding->unit; i++)
        value = value << 8 | bytes[encoding->big_endian ? i : encoding->unit - 1 - i];
    return value;
}

/* Wide text opens with its mark, or else with Latin letters, whose upper bytes are zero. */
static bool opens_like(const struct encoding *wide, const unsigned char *bytes, size_t size)
{
    if (size < wide->unit)
        return false;
    if (code_unit(wide, bytes) == BYTE_ORDER_MARK)
        return true;
    for (size_t at = 0; at + wide->unit <= size && at < 4; at += wide->unit) {
        uint32_t value = code_unit(wide, bytes + at);
        if (value == 0 || value > 0xFF)
            return false;
    }
    return size >= 4 || size == wide->unit;
}

bool encoding_detect(struct encoding *encoding, const unsigned char *bytes, size_t size, bool last)
{
    /* A short first line, such as a move from a script, must not wait for the next. */
    bool short_line =
        size > 1 && bytes[size - 1] == '\n' && bytes[0] != 0 && bytes[0] < 0xFE && bytes[1] != 0;
    if (size < 4 && !last && !short_line)
        return false;
    for (unsigned unit = 4; unit >= 2; unit -= 2) {
        for (int big = 0; big <= 1; big++) {
            *encoding = (struct encoding){.unit = unit, .big_endian = big};
            if (opens_like(encoding, bytes, size))
                return true;
        }
    }
    *encoding = (struct encoding){.unit = 1};
    return true;
}

static uint32_t from_windows_1252(unsigned char byte)
{
    /* Bytes 0x80 to 0x9F. The rest are the code points of the same number. */
    static const uint16_t high[] = {0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                    0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0,      0x017D, 0,
                                    0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                    0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178};
    if (byte >= 0xA0)
        return byte;
    return high[byte - 0x80] ? high[byte - 0x80] : ENCODING_BAD;
}

static bool is_cut_short(const unsigned char *bytes, size_t size)
{
    size_t needed = 1U + (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    for (size_t i = 1; i < size && i < needed; i++)
        if (!utf8_continues((char)bytes[i]))
            return false;
    return size < needed;
}

/* In Windows-1252 a letter before a quotation mark can be valid UTF-8 by chance: above all 0xDF,
 * the sharp s. The lead bytes of Latin letters and of punctuation never come about that way. */
static bool is_likely_utf8(const struct encoding *encoding, unsigned char lead)
{
    if (lead == 0xC2 || lead == 0xC3 || lead == 0xE2 || encoding->seen_utf8)
        return true;
    return !encoding->seen_legacy && lead != 0xDF;
}

static size_t read_narrow(struct encoding *encoding, const unsigned char *bytes, size_t size,
                          bool last, uint32_t *code)
{
    if (!last && is_cut_short(bytes, size))
        return 0;
    size_t taken = utf8_next((const char *)bytes, size, code);
    if (bytes[0] < 0x80)
        return 1;
    if (taken > 1 && is_likely_utf8(encoding, bytes[0])) {
        encoding->seen_utf8 = true;
        return taken;
    }
    encoding->seen_legacy = true;
    *code = from_windows_1252(bytes[0]);
    return 1;
}

static size_t read_wide(const struct encoding *encoding, const unsigned char *bytes, size_t size,
                        bool last, uint32_t *code)
{
    *code = ENCODING_BAD;
    uint32_t first = size >= encoding->unit ? code_unit(encoding, bytes) : 0;
    bool paired = encoding->unit == 2 && first >= HIGH_SURROGATE && first < LOW_SURROGATE;
    size_t needed = paired ? 4 : encoding->unit;
    if (size < needed)
        return last ? size : 0;
    if (paired) {
        uint32_t second = code_unit(encoding, bytes + 2);
        if (second >= LOW_SURROGATE && second < SURROGATE_END)
            *code = 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
    } else if (first < HIGH_SURROGATE || (first >= SURROGATE_END && first <= LAST_CODE)) {
        *code = first;
    }
    return needed;
}

size_t encoding_read(struct encoding *encoding, const unsigned char *bytes, size_t size, bool last,
                     uint32_t *code)
{
    return encoding->unit == 1 ? read_narrow(encoding, bytes, size, last, code)
                               : read_wide(encoding, bytes, size, last, code);
}
