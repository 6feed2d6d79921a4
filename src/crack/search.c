#include "crack/search.h"

#include "base/error.h"
#include "base/options.h"

#include <stdlib.h>
#include <string.h>

static ponder_status set_up(ponder_crack *search, const ponder_crack_options *options,
                            ponder_error *error)
{
    struct problem *problem = &search->problem;
    ponder_status status = problem_read(problem, options, error);

    if (status != PONDER_OK)
        return status;
    search->plain = malloc(problem->length);
    search->shown.plaintext = malloc(problem->length + 1);
    search->description.ciphertext = malloc(problem->length + 1);
    if (search->plain == NULL || search->shown.plaintext == NULL ||
        search->description.ciphertext == NULL || !collector_init(&search->results, problem->keep))
        return fail_memory(error);
    return search_plan(search, options, error);
}

ponder_status ponder_crack_new(const ponder_crack_options *options, ponder_crack **search,
                               ponder_error *error)
{
    ponder_crack_options ours;
    ponder_status status = options_read(&ours, sizeof ours, options, error);

    *search = NULL;
    if (status != PONDER_OK)
        return status;
    ponder_crack *made = aligned_alloc(alignof(ponder_crack), sizeof *made);

    if (made == NULL)
        return fail_memory(error);
    memset(made, 0, sizeof *made);
    status = set_up(made, &ours, error);
    if (status == PONDER_OK)
        *search = made;
    else
        ponder_crack_free(made);
    return status;
}

void ponder_crack_free(ponder_crack *search)
{
    if (search == NULL)
        return;
    worker_free(search->worker);
    collector_free(&search->results);
    free(search->description.ciphertext);
    free(search->shown.plaintext);
    free(search->plain);
    problem_free(&search->problem);
    free(search);
}

const ponder_crack_plan *ponder_crack_plan_of(const ponder_crack *search)
{
    return &search->description.plan;
}

void ponder_crack_add_matches(ponder_crack *search, uint64_t matches)
{
    search->matches += matches;
}

uint64_t ponder_crack_matches(const ponder_crack *search)
{
    return search->matches;
}

void ponder_crack_clear(ponder_crack *search)
{
    collector_clear(&search->results, INT32_MIN);
    search->matches = 0;
}
