/* Running a search, with its progress line, its journal, and Ctrl-C. */
#ifndef CLI_CRACK_RUNNING_H
#define CLI_CRACK_RUNNING_H

#include "crack/request.h"

/* Searches, prints the results, and returns the exit status. */
int run_search(ponder_crack *search, const struct request *request);

#endif
