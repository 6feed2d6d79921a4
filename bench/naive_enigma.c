/* The baseline for bulk encryption: the tests' wire-by-wire Enigma as a filter.
 * Usage: naive_enigma [MACHINE [START [REFLECTOR [ROTORS [RINGS [PLUGS]]]]]] < TEXT */
#include "oracles/naive_enigma.h"

#include <ctype.h>
#include <stdio.h>

static void filter(struct naive_enigma *machine)
{
    char text[1 << 16];

    for (size_t size = 0; (size = fread(text, 1, sizeof text, stdin)) > 0;) {
        size_t count = 0;
        for (size_t i = 0; i < size; i++)
            if (isalpha((unsigned char)text[i]))
                text[count++] = naive_enigma_press(machine, (char)toupper((unsigned char)text[i]));
        fwrite(text, 1, count, stdout);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    ponder_enigma_settings settings = {.size = sizeof settings};
    const char **fields[] = {&settings.machine, &settings.start, &settings.reflector,
                             &settings.rotors,  &settings.rings, &settings.plugs};
    ponder_enigma *speller = NULL;
    ponder_error error;
    struct naive_enigma machine;

    for (size_t i = 0; i + 1 < (size_t)argc && i < sizeof fields / sizeof *fields; i++)
        *fields[i] = argv[i + 1];
    if (ponder_enigma_new(&settings, &speller, &error) != PONDER_OK) {
        fprintf(stderr, "naive_enigma: %s\n", error.message);
        return 2;
    }
    naive_enigma_set(&machine, ponder_enigma_key(speller));
    filter(&machine);
    ponder_enigma_free(speller);
    return 0;
}
