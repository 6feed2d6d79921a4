#include "crack/attacks/bombe/ranking.h"

#include "crack/plugs/refine.h"

#include <string.h>

enum {
    CLIMBED_LEADS = 16, /* at effort 1, so many of a trial's leads get a climb... */
    CLIMBED_SHARE = 32, /* ...and one in so many more */
    /* In half bits. */
    CLOSE_MERIT = 32,
    RANDOM_COST = 9, /* of a letter, rounded down */
    AGREEING = 8,    /* with a guess that is right in about six letters of seven */
    DISAGREEING = -5
};

void ranking_begin(struct ranking *ranking, struct worker *worker, const struct bombe_trial *trial)
{
    const struct message *message = worker->task->message;
    size_t length = least_of(message->length, RANKING_STRETCH);
    size_t before = least_of(trial->offset, (RANKING_STRETCH - trial->length) / 2);

    ranking->worker = worker;
    ranking->trial = trial;
    ranking->leads.count = ranking->leads.added = 0;
    stretch_init(&ranking->stretch, message,
                 least_of(trial->offset - before, message->length - length), length);
}

/* Where the guessed letters start in the stretch, which holds them all. */
static size_t first_guessed(const struct ranking *ranking)
{
    return ranking->trial->guessed_from - ranking->stretch.from;
}

static int32_t agreement(const struct ranking *ranking, const struct row *plugs)
{
    const struct climb_text *text = &ranking->stretch.text;
    const struct bombe_trial *trial = ranking->trial;
    int32_t sum = 0;

    for (size_t i = 0; i < trial->guessed_length; i++) {
        size_t at = first_guessed(ranking) + i;
        unsigned plain = plugs->at[text->scramblers[at]->at[plugs->at[text->cipher[at]]]];

        if (plain != LOST && trial->guessed[i] != LOST)
            sum += plain == trial->guessed[i] ? AGREEING : DISAGREEING;
    }
    return sum;
}

int32_t ranking_merit(struct ranking *ranking, const struct lead *lead)
{
    const struct task *task = ranking->worker->task;
    const struct climb_text *text = &ranking->stretch.text;

    stretch_set(&ranking->stretch, ranking->worker, lead);
    return (int32_t)text->length * RANDOM_COST + agreement(ranking, &lead->plugs) -
           plug_kernels_for(task->request->cpu)
               ->read_grams(text, &task->plug_tables->trigrams, &lead->plugs);
}

/* Each guessed letter with just one end settled votes for a plug at its other end. This settles
 * the plug with the most votes, or returns false if there are none. */
static bool settle_by_vote(const struct ranking *ranking, struct board *board)
{
    const struct climb_text *text = &ranking->stretch.text;
    uint8_t votes[LETTERS * LETTERS] = {0};
    size_t best = 0;

    for (size_t i = 0; i < ranking->trial->guessed_length; i++) {
        size_t at = first_guessed(ranking) + i;
        unsigned plain = ranking->trial->guessed[i];
        unsigned cipher = text->cipher[at];
        unsigned open = board->plugs.at[plain] == LOST ? plain : cipher;
        unsigned partner = text->scramblers[at]->at[board->plugs.at[plain + cipher - open]];

        if (open == LOST || partner == LOST || board->settled & (1U << open | 1U << partner))
            continue;
        size_t plug = open < partner ? open * LETTERS + partner : partner * LETTERS + open;

        votes[plug]++;
        best = votes[plug] > votes[best] ? plug : best;
    }
    return votes[best] > 0 &&
           board_settle(board, (unsigned)(best / LETTERS), (unsigned)(best % LETTERS));
}

static void climb_lead(struct ranking *ranking, struct lead *lead)
{
    struct board board = {lead->plugs, lead->locked};

    stretch_set(&ranking->stretch, ranking->worker, lead);
    while (ranking->trial->guessed != NULL && settle_by_vote(ranking, &board))
        continue;
    lead->plugs = board.plugs;
    for (unsigned letter = 0; letter < LETTERS; letter++)
        if (board.plugs.at[letter] == LOST)
            lead->plugs.at[letter] = (uint8_t)letter;
    stretch_climb(&ranking->stretch, ranking->worker->task, &lead->plugs);
    lead->merit = ranking_merit(ranking, lead);
}

/* On a short text a climb often ends two or three moves from the best plugs. A menu leaves few
 * letters free, so this can climb again from each plug among them. */
static void climb_from_each_plug(struct ranking *ranking, struct lead *lead)
{
    for (unsigned a = 0; a < LETTERS; a++) {
        for (unsigned b = 0; b < a; b++) {
            struct lead tried = *lead;

            if (lead->locked & (1U << a | 1U << b) || lead->plugs.at[a] == b)
                continue;
            plugs_connect(&tried.plugs, a, b, false);
            tried.locked |= 1U << a | 1U << b;
            stretch_set(&ranking->stretch, ranking->worker, &tried);
            stretch_climb(&ranking->stretch, ranking->worker->task, &tried.plugs);
            tried.locked = lead->locked;
            tried.merit = ranking_merit(ranking, &tried);
            *lead = tried.merit > lead->merit ? tried : *lead;
        }
    }
}

void ranking_report(struct ranking *ranking)
{
    struct worker *worker = ranking->worker;
    struct leads *leads = &ranking->leads;
    const struct lead *best = leads->items;
    size_t word_at = ranking->trial->guessed == NULL ? ranking->trial->offset : SIZE_MAX;

    leads_keep(leads, (size_t)worker->task->request->effort *
                          (CLIMBED_LEADS + leads->added / CLIMBED_SHARE));
    for (size_t i = 0; i < leads->count; i++)
        climb_lead(ranking, &leads->items[i]);
    leads_keep(leads, RANKING_CLOSE);
    for (size_t i = 0; i < leads->count && leads->items[i].merit > 0; i++)
        climb_from_each_plug(ranking, &leads->items[i]);
    leads_keep(leads, RANKING_CLOSE);
    for (const struct lead *lead = best; lead < best + leads->count; lead++)
        if (lead < best + RANKING_FINISHED ||
            (lead->merit > 0 && lead->merit + CLOSE_MERIT > best->merit))
            refine_and_report(worker, &ranking->stretch, lead, word_at);
}
