/* From text to the 26 keys, counting what has to be left behind. */
#include "enigma/span.h"

#include "base/options.h"
#include "base/unicode.h"

#include <string.h>

enum { ASCII_COUNT = 128, LOWER_CASE_BIT = 'a' - 'A' };

struct folder {
    const char *lost;
    ponder_enigma_tally tally;
    char ascii[ASCII_COUNT]; /* each character's letter, or NUL */
};

static void folder_open(struct folder *folder, const char *lost, const ponder_enigma_tally *tally)
{
    *folder = (struct folder){.lost = lost ? lost : ""};
    if (options_read(&folder->tally, sizeof folder->tally, tally, NULL) != PONDER_OK)
        folder->tally = (ponder_enigma_tally){0};
    for (int letter = 'A'; letter <= 'Z'; letter++)
        folder->ascii[letter] = folder->ascii[letter | LOWER_CASE_BIT] = (char)letter;
    for (const char *mark = folder->lost; *mark; mark++)
        if ((unsigned char)*mark < ASCII_COUNT)
            folder->ascii[(unsigned char)*mark] = PONDER_ENIGMA_LOST;
}

static void folder_close(struct folder *folder, size_t letters, ponder_enigma_tally *tally)
{
    folder->tally.letters += letters;
    if (tally)
        options_write(tally, &folder->tally, sizeof folder->tally);
}

/* Writes the letters for one character, and returns how many. */
static size_t fold_character(struct folder *folder, uint32_t code, char letters[UNICODE_FOLD_MAX])
{
    if (enigma_is_mark(folder->lost, code)) {
        folder->tally.lost++;
        letters[0] = PONDER_ENIGMA_LOST;
        return 1;
    }
    size_t count = unicode_fold(code, letters);
    enum unicode_class class = unicode_class_of(code);

    folder->tally.digits += class == UNICODE_DIGIT;
    if ((count == 0 && class == UNICODE_LETTER) || code == UNICODE_INVALID)
        if (folder->tally.foreign++ == 0)
            folder->tally.first_foreign = code;
    return count;
}

/* How many bytes at the start are ASCII, less the last if an accent might follow it. */
static size_t plain_length(const char *text, size_t length)
{
    const uint64_t high_bits = UINT64_C(0x8080808080808080);
    size_t plain = 0;

    for (uint64_t eight = 0; plain + sizeof eight <= length; plain += sizeof eight) {
        memcpy(&eight, text + plain, sizeof eight);
        if (eight & high_bits)
            break;
    }
    while (plain < length && (unsigned char)text[plain] < ASCII_COUNT)
        plain++;
    return plain < length && plain > 0 ? plain - 1 : plain;
}

/* Without a branch for each character, since spaces fall where no predictor expects them. */
static size_t fold_ascii(struct folder *folder, const char *text, size_t length, char *letters)
{
    size_t count = 0;
    size_t lost = 0;
    size_t digits = 0;

    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        char letter = folder->ascii[byte];
        letters[count] = letter;
        count += letter != '\0';
    }
    for (size_t i = 0; i < count; i++)
        lost += letters[i] == PONDER_ENIGMA_LOST;
    for (size_t i = 0; i < length && count < length; i++)
        digits += (unsigned char)(text[i] - '0') < 10 && !folder->ascii[(unsigned char)text[i]];
    folder->tally.lost += lost;
    folder->tally.digits += digits;
    return count;
}

size_t ponder_enigma_fold(const char *text, size_t length, const char *lost, char *letters,
                          ponder_enigma_tally *tally)
{
    struct folder folder;
    size_t count = 0;

    folder_open(&folder, lost, tally);
    for (size_t at = 0; at < length;) {
        size_t plain = plain_length(text + at, length - at);
        uint32_t code = 0;

        count += fold_ascii(&folder, text + at, plain, letters + count);
        at += plain;
        if (at < length) {
            at += utf8_next_composed(text + at, length - at, &code);
            count += fold_character(&folder, code, letters + count);
        }
    }
    folder_close(&folder, count, tally);
    return count;
}

size_t ponder_enigma_run_text(ponder_enigma *machine, const char *text, size_t length,
                              const char *lost, char *output, ponder_enigma_tally *tally)
{
    struct folder folder;
    size_t written = 0;
    size_t pressed = 0;

    folder_open(&folder, lost, tally);
    for (size_t at = 0, size = 0; at < length; at += size) {
        uint32_t code = 0;
        size = utf8_next_composed(text + at, length - at, &code);
        size_t count = fold_character(&folder, code, output + written);
        int lower = unicode_is_lower(code) ? LOWER_CASE_BIT : 0;

        for (size_t i = written; i < written + count; i++)
            output[i] = (char)(ponder_enigma_press(machine, output[i], NULL) | lower);
        if (count == 0)
            memcpy(output + written, text + at, size);
        written += count > 0 ? count : size;
        pressed += count;
    }
    folder_close(&folder, pressed, tally);
    return written;
}
