#include "crack/running.h"

#include "common/interrupt.h"
#include "common/progress.h"
#include "common/report.h"
#include "crack/journals.h"
#include "crack/plan.h"
#include "crack/results.h"

/* After so many seconds, the rate so far tells the time left better than the plan does. */
static const double RATE_IS_KNOWN = 1;

struct run {
    ponder_crack *search;
    const struct request *request;
    ponder_journal *journal;
    uint64_t done_before; /* units of the shard that the journal held */
    uint64_t done;        /* with those */
    double started;
};

static double seconds_left(const struct run *run, const ponder_progress *progress)
{
    uint64_t left = progress->total - progress->done;
    double spent = seconds_now() - run->started;
    if (spent < RATE_IS_KNOWN || progress->done == 0)
        return plan_seconds(run->search, run->request, left);
    return spent * (double)left / (double)progress->done;
}

static bool on_progress(void *context, const ponder_progress *progress)
{
    const struct run *run = context;
    if (progress_due() && progress->total > 0) {
        const ponder_crack_result *best = ponder_crack_result_at(run->search, 0);
        progress_show((double)(run->done_before + progress->done) /
                          (double)(run->done_before + progress->total),
                      "%s left  %s", phrase_duration(seconds_left(run, progress)).text,
                      best ? best->plaintext : "");
    }
    return !interrupted();
}

static ponder_status run_units(struct run *run, ponder_error *error)
{
    ponder_crack_work work = {.size = sizeof work,
                              .first = run->request->shard - 1,
                              .stride = run->request->shards,
                              .threads = run->request->threads,
                              .progress = on_progress,
                              .context = run};
    run->started = seconds_now();
    if (!run->journal)
        return ponder_crack_run(run->search, &work, &run->done, error);
    ponder_status status = ponder_journal_run(run->journal, &work, error);
    run->done = ponder_journal_done(run->journal);
    return status;
}

static void explain_end(const struct run *run, ponder_status status, const ponder_error *error)
{
    uint64_t units = request_units(run->request, run->search);
    int percent = results_percent(run->done, units);
    if (status == PONDER_CANCELLED && run->journal)
        report_status("Interrupted at %d%%, and saved: the same command goes on from there.",
                      percent);
    else if (status == PONDER_CANCELLED)
        report_status("Interrupted at %d%%.", percent);
    else if (status != PONDER_OK && run->journal)
        report_error("%s: %s; the same command goes on from its last whole record",
                     run->request->journal, error->message);
    else if (status != PONDER_OK)
        report_error("%s", error->message);
    else if (run->done < units)
        report_status("Stopped at %d%%, since the best result is convincing; --full goes on.",
                      percent);
}

static int run_and_print(struct run *run)
{
    ponder_error error;
    plan_announce(run->search, run->request, run->done_before);
    ponder_status status = run_units(run, &error);
    progress_clear();
    explain_end(run, status, &error);

    struct outcome outcome = {.search = run->search, .done = run->done, .top = run->request->top};
    outcome.stopped_early = status == PONDER_OK && run->request->shards == 1;
    results_print(&outcome, run->request->json);
    if (status == PONDER_OK)
        return results_found(run->search) ? EXIT_DONE : EXIT_NOTHING;
    return status == PONDER_CANCELLED ? interrupt_status() : EXIT_ERROR;
}

int run_search(ponder_crack *search, const struct request *request)
{
    struct run run = {.search = search, .request = request};
    interrupt_catch();
    interrupt_catch_termination();
    if (request->journal) {
        run.journal = journals_open(request->journal, search, request);
        if (!run.journal)
            return EXIT_ERROR;
        run.done_before = ponder_journal_done(run.journal);
    }
    int status = run_and_print(&run);
    ponder_journal_close(run.journal);
    return status;
}
