/* What can be known of a function before it runs. */
#ifndef CALC_ANALYSIS_H
#define CALC_ANALYSIS_H

#include "calc/tree.h"

/* Sets `gives_truth` and `recurses` in each node of a function's body. */
void calc_analyse(struct calc_tree *body);

/* Whether a node calls its own function with the very same arguments, which can never end. */
bool calc_repeats_call(const struct calc_node *node);

/* The error for a function that would call itself for ever. */
ponder_status calc_endless(struct calc_heap *heap, const struct calc_definition *function);

#endif
