/* The results as one JSON object. */
#ifndef CLI_CRACK_RESULTS_JSON_H
#define CLI_CRACK_RESULTS_JSON_H

#include "crack/results.h"

void results_print_json(const struct outcome *outcome, size_t shown);

#endif
