/* Failing each of the library's allocations in turn. The linker routes them here. */
#ifndef SUPPORT_ALLOCATIONS_H
#define SUPPORT_ALLOCATIONS_H

#include <ponder/ponder.h>

/* Does a whole job: makes its objects, uses them, frees them whatever happened, and returns the
 * first status that was not PONDER_OK. */
typedef ponder_status (*allocation_job)(void *context, ponder_error *error);

/* Runs the job with its first allocation failing, then its second, and so on until it needs no
 * more. Each failure must give PONDER_NO_MEMORY with a message, and nothing may leak. */
void check_each_allocation(allocation_job job, void *context);

/* The same for a job that can do without some of its memory, so that PONDER_OK passes too. The job
 * should then check its own result. */
void check_each_optional_allocation(allocation_job job, void *context);

#endif
