#include "support/enigmas.h"

#include "base/array.h"

#include <stdio.h>
#include <string.h>

void enigma_settings_line(const ponder_enigma_settings *settings, char line[ENIGMA_LINE_SIZE])
{
    const char *fields[] = {settings->machine, settings->reflector, settings->rotors,
                            settings->rings,   settings->start,     settings->plugs,
                            settings->uhr};

    line[0] = '\0';
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        size_t length = strlen(line);
        if (fields[i])
            snprintf(line + length, ENIGMA_LINE_SIZE - length, "%s%s", length ? "|" : "",
                     fields[i]);
    }
}
