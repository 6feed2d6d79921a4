/* The top of the machine, drawn on a terminal: windows, lamps, and a tape of what was typed. */
#ifndef CLI_ENIGMA_PANEL_H
#define CLI_ENIGMA_PANEL_H

#include "common/memory.h"

#include <ponder/enigma.h>

struct panel {
    ponder_enigma *machine;
    ponder_enigma_path path; /* of the last key; `lamp` is NUL before the first */
    struct text keys, lamps;
    const char *remark; /* about the last key, or "" */
    bool drawn;
};

/* Draws the panel, over its last drawing if there is one. */
void panel_draw(struct panel *panel);

#endif
