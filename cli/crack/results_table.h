/* The ranking, with a column for each setting in which the results differ. */
#ifndef CLI_CRACK_RESULTS_TABLE_H
#define CLI_CRACK_RESULTS_TABLE_H

#include <ponder/crack.h>

void results_print_table(ponder_crack *search, size_t shown);

#endif
