#include "solve/job.h"

#include "common/escape.h"
#include "common/input.h"
#include "common/interrupt.h"
#include "common/memory.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/report.h"
#include "play/games.h"
#include "solve/answer.h"
#include "solve/line.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_COMPACT = 9 };

/* A position, and where it was found. */
struct place {
    const char *file;
    size_t number; /* of the line, or 0 for the command line */
    const char *line;
    struct span span;
};

static ponder_status open_piles(struct job *job, const char *text, size_t length,
                                ponder_error *error)
{
    ponder_game_options setup = job->setup;
    char *piles = must(strndup(text, length));
    setup.piles = piles;
    ponder_game_free(job->game);
    ponder_status status = ponder_game_new(&setup, &job->game, error);
    free(piles);
    return status;
}

static bool go_to(struct job *job, const struct place *place)
{
    const char *text = place->line + place->span.start;
    ponder_error error;
    ponder_status status = job->reads_piles
                               ? open_piles(job, text, place->span.length, &error)
                               : ponder_game_set_moves(job->game, text, place->span.length, &error);
    if (status == PONDER_OK)
        return true;
    if (error.offset == PONDER_NO_OFFSET) {
        error.offset = 0;
        error.length = place->span.length;
    }
    error.offset += place->span.start;
    report_in_text(place->file, place->number, place->line, strlen(place->line), &error);
    return false;
}

/* One more than the stones that the winner could still have played; negative for a loss. */
static int score_of(const struct job *job, const ponder_analysis *analysis)
{
    int sign = (analysis->outcome == PONDER_WIN) - (analysis->outcome == PONDER_LOSS);
    if (analysis->plies < 0)
        return sign;
    int stones = (int)ponder_game_ply(job->game) + analysis->plies;
    return sign * ((job->cells - stones) / 2 + 1);
}

static void print_json(const struct job *job, const ponder_analysis *analysis, const char *text,
                       size_t length)
{
    json_t *answer = answer_json(job->game, analysis, text, length);
    if (job->score && analysis->outcome != PONDER_UNDECIDED)
        json_object_set_new(answer, "score", json_integer(score_of(job, analysis)));
    output_json(answer);
}

static void print_result(const struct job *job, const struct place *place,
                         const ponder_analysis *analysis)
{
    const char *text = place->line + place->span.start;
    if (job->json) {
        print_json(job, analysis, text, place->span.length);
    } else if (job->score) {
        print_escaped(stdout, text, place->span.length);
        if (analysis->outcome == PONDER_UNDECIDED)
            puts(" ?");
        else
            printf(" %d\n", score_of(job, analysis));
    } else if (place->number > 0) {
        print_escaped(stdout, text, place->span.length);
        fputs(": ", stdout);
        print_brief_answer(job->game, analysis);
    } else {
        print_answer(job->game, analysis);
    }
}

static int solve(struct job *job, const struct place *place)
{
    if (!go_to(job, place))
        return EXIT_ERROR;
    ponder_think_options options = thinking_for(job->seconds);
    const ponder_analysis *analysis = NULL;
    ponder_error error;
    if (ponder_game_analyse(job->game, job->detail, &options, &analysis, &error))
        return thinking_failed(&error);
    progress_clear();
    print_result(job, place, analysis);
    job->nodes += analysis->nodes;
    job->solved += analysis->outcome != PONDER_UNDECIDED;
    return analysis->outcome == PONDER_UNDECIDED ? EXIT_NOTHING : EXIT_DONE;
}

int job_solve_one(struct job *job, const char *position)
{
    return solve(job, &(struct place){.line = position, .span = {0, strlen(position)}});
}

static int solve_line(struct job *job, const struct input *input, const char *line)
{
    struct place place = {input_name(input), input_line_number(input), line, line_content(line)};
    if (place.span.length == 0)
        return EXIT_DONE;
    if (job->drops)
        place.span.length = line_without_score(line + place.span.start, place.span.length,
                                               job->columns <= WIDEST_COMPACT, job->score);
    return solve(job, &place);
}

/* The exit status is the worst of any line. */
int job_solve_file(struct job *job, const char *path)
{
    struct input *input = input_open_file(path);
    const char *line = NULL;
    size_t length = 0;
    int worst = EXIT_DONE;
    while (input && !interrupted() && !output_failed() && input_line(input, &line, &length)) {
        char *plain = line_with_plain_blanks(line);
        int status = solve_line(job, input, plain);
        free(plain);
        worst = status > worst ? status : worst;
    }
    bool read = input_close(input);
    if (interrupted())
        return interrupt_status();
    return read ? worst : EXIT_ERROR;
}
