/* The Tab key at a prompt. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

#include "common/prompt.h"

#include <histedit.h>

/* Extends the word before the cursor as far as the candidates agree, or else lists them. Returns
 * what the editor should do next. */
unsigned char complete_word(EditLine *editor, const struct prompt_options *options);

#endif
