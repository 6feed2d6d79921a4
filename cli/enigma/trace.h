/* --trace: a table with a row for each key press, and a column for each part that it passes. */
#ifndef CLI_ENIGMA_TRACE_H
#define CLI_ENIGMA_TRACE_H

#include <ponder/enigma.h>

#include <jansson.h>

void trace_print_heading(const ponder_enigma *machine);
void trace_print_row(const ponder_enigma_path *path);

/* {"windows", "key", "path": [{"part", "letter"}], "lamp"} */
json_t *trace_json(const ponder_enigma_path *path);

#endif
