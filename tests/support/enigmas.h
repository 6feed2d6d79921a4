/* What the Enigma's tests share. */
#ifndef SUPPORT_ENIGMAS_H
#define SUPPORT_ENIGMAS_H

#include <ponder/enigma.h>

/* SETTINGS(.machine = "M3", .start = "ABC") */
#define SETTINGS(...) \
    (&(ponder_enigma_settings){.size = sizeof(ponder_enigma_settings), __VA_ARGS__})

enum { ENIGMA_LINE_SIZE = 2048 };

/* The settings that are there on one line, as in "I|B|I II III|AAA|AAA|none". */
void enigma_settings_line(const ponder_enigma_settings *settings, char line[ENIGMA_LINE_SIZE]);

#endif
