/* Writers of the files that describe the command to other programs. Each prints one file, from the
 * same verb tables that parsing and --help use. */
#ifndef CLI_GENERATE_H
#define CLI_GENERATE_H

#include "verb.h"

void generate_overview_page(void);
void generate_verb_page(const struct verb *verb);

void generate_bash(void);
void generate_zsh(void);
void generate_fish(void);

#endif
