/* What `ponder` and `ponder VERB --help` print. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "verb.h"

void help_overview(void);
void help_for_verb(const struct verb *verb);

#endif
