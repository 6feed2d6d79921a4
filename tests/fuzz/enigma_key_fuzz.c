/* Keys: a line for each setting, of which an empty one is left out. A key that is accepted must
 * read back from its own spelling, and must decipher what it enciphers. */
#include "base/array.h"
#include "fuzz/fuzz.h"
#include "support/enigmas.h"

#include <stdlib.h>
#include <string.h>

static void check_round_trip(ponder_enigma *machine)
{
    ponder_enigma *copy = NULL;
    char first[ENIGMA_LINE_SIZE];
    char second[ENIGMA_LINE_SIZE];

    assert(ponder_enigma_new(ponder_enigma_key(machine), &copy, NULL) == PONDER_OK);
    enigma_settings_line(ponder_enigma_key(machine), first);
    enigma_settings_line(ponder_enigma_key(copy), second);
    assert(strcmp(first, second) == 0);
    for (int key = 'A'; key <= 'Z'; key++) {
        char lamp = ponder_enigma_press(machine, (char)key, NULL);
        assert(lamp != key && ponder_enigma_press(copy, lamp, NULL) == key);
    }
    ponder_enigma_free(copy);
}

static void check_key(const ponder_enigma_settings *settings, const char *indicator)
{
    const uint8_t entropy[PONDER_ENIGMA_ENTROPY_SIZE] = "any thirty-one bytes will do it";
    ponder_enigma *machine = NULL;
    ponder_error error;

    if (ponder_enigma_new(settings, &machine, &error) != PONDER_OK &&
        ponder_enigma_new_random(settings, entropy, &machine, &error) != PONDER_OK) {
        assert(strstr(error.message, ": "));
        return;
    }
    if (indicator && ponder_enigma_indicator_read(machine, indicator, &error) != PONDER_OK)
        assert(strstr(error.message, "indicator: "));
    check_round_trip(machine);
    ponder_enigma_free(machine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ponder_enigma_settings settings = {.size = sizeof settings};
    const char *indicator = NULL;
    const char **fields[] = {&settings.machine, &settings.reflector, &settings.rotors,
                             &settings.rings,   &settings.start,     &settings.plugs,
                             &settings.uhr,     &indicator};
    char *text = calloc(size + 1, 1);

    assert(text);
    char *line = memcpy(text, data, size);
    for (size_t i = 0; i < COUNT_OF(fields) && *line; i++) {
        size_t length = strcspn(line, "\n");
        *fields[i] = length > 0 ? line : NULL;
        line += length;
        if (*line)
            *line++ = '\0';
    }
    check_key(&settings, indicator);
    free(text);
    return 0;
}
