/* Each round rates the open moves one ply deeper. Proofs count at once, but guesses only when their
 * round is whole, since guesses from different depths cannot be compared. */
#include "game/search.h"

#include "base/error.h"
#include "game/minimax.h"

#include <stdlib.h>

enum { URGENT_DEPTH = 2 };

struct trial {
    struct rated_move *move;
    int score;        /* from the latest round */
    bool shortlisted; /* or the search is not selective */
};

struct search {
    struct minimax minimax;
    enum question question;
    struct answer *answer;
    struct trial *trials; /* the moves, the most promising first */
    struct shortlist shortlist;
    int depth;
    bool guessed; /* whether any rating of this round was */
};

static int compare_trials(const void *left, const void *right)
{
    const struct trial *a = left;
    const struct trial *b = right;
    if (a->score != b->score)
        return a->score < b->score ? 1 : -1;
    return a->move < b->move ? -1 : 1;
}

/* The value that an exact score proves, if any. A win from beyond the depth may not be the
 * quickest: a full search waits for a deeper round, and a selective one gives no length. */
static struct value proven_value(const struct search *search, struct rating rating)
{
    if (abs(rating.score) < SCORE_PROVEN)
        return rating.guessed ? value_unknown() : value_of(PONDER_TIE, PLIES_UNKNOWN);
    int plies = SCORE_WIN - abs(rating.score);
    bool selective = search->minimax.selective;
    bool sure = plies <= search->depth && (!selective || plies <= MINIMAX_SURE_PLIES);
    struct value value = value_of(rating.score > 0 ? PONDER_WIN : PONDER_LOSS, plies);
    if (sure || !rating.guessed)
        return value;
    value.plies = PLIES_UNKNOWN;
    return selective ? value : value_unknown();
}

/* Scores up to `floor` are of no interest, unless they are losses: those must be told apart. */
static void try_move(struct search *search, struct trial *trial, int floor)
{
    struct minimax *minimax = &search->minimax;
    struct window window = {floor, SCORE_WIN};
    struct rating rating = minimax_rate(minimax, trial->move->move, search->depth, window);
    if (rating.score <= floor && rating.score <= -SCORE_PROVEN) {
        window.low = -SCORE_WIN;
        rating = minimax_rate(minimax, trial->move->move, search->depth, window);
    }
    if (minimax->stopped)
        return;
    search->guessed |= rating.guessed;
    struct value value = proven_value(search, rating);
    /* Of equal losses, one that puts up a fight gives the opponent more chance to go wrong. */
    int listless =
        value.outcome == PONDER_LOSS && search->question == ASK_BEST && !trial->shortlisted;
    value.score -= listless;
    trial->score = rating.score - listless;
    if (rating.score > window.low && value_is_known(value))
        trial->move->value = value;
}

/* After the first rounds, a move off the shortlist waits until all better ones look lost. */
static bool can_pass_over(const struct search *search, const struct trial *trial, int best)
{
    return !trial->shortlisted && search->question != ASK_MOVES && search->depth > URGENT_DEPTH &&
           best > -SCORE_GUESS;
}

static void pass_over(struct search *search, struct trial *trial)
{
    trial->score = -SCORE_GUESS;
    search->guessed |= !search->shortlist.complete;
}

static void run_round(struct search *search)
{
    int best = -SCORE_WIN + 1;
    search->guessed = false;
    search->minimax.urgent = search->depth <= URGENT_DEPTH;
    for (size_t i = 0; i < search->answer->count && !search->minimax.stopped; i++) {
        struct trial *trial = &search->trials[i];
        bool open = !value_is_known(trial->move->value);
        if (open && can_pass_over(search, trial, best))
            pass_over(search, trial);
        else if (open)
            try_move(search, trial, search->question == ASK_MOVES ? -SCORE_WIN : best - 1);
        if (trial->score > best)
            best = trial->score;
    }
}

static void accept_round(struct search *search)
{
    struct answer *answer = search->answer;
    for (size_t i = 0; i < answer->count; i++)
        if (!value_is_known(search->trials[i].move->value))
            search->trials[i].move->value.score = search->trials[i].score;
    qsort(search->trials, answer->count, sizeof *search->trials, compare_trials);
    struct value best = search->trials[0].move->value;
    bool quickest = best.outcome == PONDER_WIN && best.plies <= search->depth;
    if ((quickest || !search->guessed) && answer->value.plies == PLIES_UNKNOWN)
        answer->value = best;
    game_answer_conclude(answer);
}

/* Whether one move is open and all the others lose. */
static bool has_no_choice(const struct search *search)
{
    const struct answer *answer = search->answer;
    return answer->count == 1 || (game_answer_open_moves(answer) == 1 &&
                                  search->trials[1].move->value.outcome == PONDER_LOSS);
}

static bool is_done(const struct search *search)
{
    const struct answer *answer = search->answer;
    if (!search->guessed || game_answer_is_complete(answer, search->question))
        return true;
    if (search->question == ASK_BEST)
        return search->depth >= URGENT_DEPTH && search->minimax.selective && has_no_choice(search);
    /* On a board too large to solve, a quickest win is as much as can be learnt. */
    return search->minimax.selective && answer->value.plies != PLIES_UNKNOWN &&
           search->depth > URGENT_DEPTH;
}

static void line_up(struct search *search)
{
    struct answer *answer = search->answer;
    search->shortlist = minimax_list_root(&search->minimax);
    for (size_t i = 0; i < answer->count; i++) {
        struct rated_move *move = &answer->moves[i];
        search->trials[i] = (struct trial){move, move->value.score, false};
        for (size_t j = 0; j < search->shortlist.count; j++)
            search->trials[i].shortlisted |= search->minimax.moves[j] == move->move;
    }
}

static void deepen(struct search *search, int last_depth)
{
    line_up(search);
    for (search->depth = 1; search->depth <= last_depth; search->depth++) {
        run_round(search);
        if (search->minimax.stopped)
            break;
        accept_round(search);
        if (is_done(search))
            break;
    }
    game_answer_conclude(search->answer);
}

ponder_status game_search(const struct rules *rules, const void *position,
                          const struct search_plan *plan, struct budget *budget,
                          struct answer *answer, ponder_error *error)
{
    struct search search = {
        .minimax = {.rules = rules,
                    .budget = budget,
                    .selective = plan->selective && rules->shortlist,
                    .max_ply = plan->depth},
        .question = plan->question,
        .answer = answer,
        .trials = calloc(answer->count, sizeof *search.trials),
    };
    ponder_status status = search.trials
                               ? minimax_init(&search.minimax, position, plan->memory, error)
                               : fail_memory(error);
    if (status == PONDER_OK)
        deepen(&search, plan->depth);
    minimax_free(&search.minimax);
    free(search.trials);
    return status == PONDER_OK ? budget_status(budget, error) : status;
}
