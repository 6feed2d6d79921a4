#include "crack/attacks/climb/funnel.h"

#include "base/array.h"

#include <string.h>

enum {
    WIDEST = 64 * USUAL_WIDTH, /* a wider slice is swept several times */
    BIAS_MOST = 10,            /* of a random starting point */
    POLL_EVERY = 64            /* climbs */
};

/* How many attempts enter each stage, for 1,000 positions. Each line takes time in proportion to
 * its width, and other widths lie between two lines. They were fitted to a record of the merits
 * that right and wrong attempts get, for the most messages broken in a given time. */
static const struct shape {
    unsigned width, attempts[FUNNEL_STAGES];
} shapes[] = {
    {USUAL_WIDTH / 4, {2100, 1200, 630, 310, 135, 57, 24, 4, 1, 0, 0}},
    {USUAL_WIDTH / 2, {5200, 2800, 1530, 660, 300, 165, 57, 8, 2, 0, 0}},
    {USUAL_WIDTH, {9700, 6100, 3300, 1580, 790, 385, 215, 38, 9, 2, 0}},
    {2 * USUAL_WIDTH, {18000, 12500, 6300, 3200, 1550, 770, 460, 130, 26, 9, 1}},
    {4 * USUAL_WIDTH, {25000, 20000, 11000, 7000, 3600, 2100, 1350, 400, 130, 32, 5}},
    {8 * USUAL_WIDTH, {26000, 24000, 15000, 10500, 7500, 5300, 4000, 1200, 500, 140, 45}},
    {20 * USUAL_WIDTH, {26000, 26000, 22000, 17000, 12000, 10500, 10000, 5000, 1900, 600, 220}},
    {WIDEST, {26000, 26000, 26000, 22000, 19000, 15000, 14000, 10000, 9000, 5000, 1300}},
};

static const unsigned retries[FUNNEL_STAGES - RETRIES] = {1, 3, 8};

/* Each sweep looks at the message in another way, since what misleads one may not mislead the next.
 * A message that is poor in E, for one, falls to another pivot. When all views have been taken,
 * they are taken again from random starting points. */
static const struct view {
    /* Attempts start in the blend of languages (0), or in the likeliest (1) or the next (2). */
    uint8_t language;
    uint8_t pivot; /* its rank among that language's commonest letters, from 0 */
} views[] = {{0, 0}, {0, 1}, {2, 0}, {0, 0}, {1, 2}, {0, 2}, {0, 0},
             {0, 3}, {1, 2}, {2, 1}, {1, 0}, {2, 2}, {0, 2}};

/* Where the tables of a view's language are. Of two with one share, the later counts as likelier.
 */
static size_t tables_for(const struct languages *languages, const struct view *view)
{
    for (size_t i = 0; languages->count > 1 && i < languages->count; i++) {
        unsigned rank = 1;

        for (size_t j = 0; j < languages->count; j++)
            rank += languages->items[j]->share + (j > i) > languages->items[i]->share;
        if (rank == view->language)
            return 1 + i;
    }
    return 0;
}

void funnel_open_gates(struct gate gates[FUNNEL_STAGES], unsigned width)
{
    const struct shape *low = shapes;
    unsigned before = 1000 * LETTERS;

    while (width > low[1].width)
        low++;
    memset(gates, 0, FUNNEL_STAGES * sizeof *gates);
    for (int stage = 0; stage < FUNNEL_STAGES; stage++) {
        unsigned rise = low[1].attempts[stage] - low->attempts[stage];
        unsigned attempts =
            low->attempts[stage] + rise * (width - low->width) / (low[1].width - low->width);

        gates[stage].share = before > 0 ? GATE_ALL * attempts / before : 0;
        before = attempts;
    }
}

/* LOST if too few letters are free. */
static unsigned choose_pivot(const struct climb_tables *tables, uint32_t given, unsigned rank)
{
    for (int i = 0; i < LETTERS; i++)
        if (!(given >> tables->by_frequency[i] & 1) && rank-- == 0)
            return tables->by_frequency[i];
    return LOST;
}

static struct row random_bias(struct random *random)
{
    struct row bias = {0};
    uint64_t bits = 0;

    for (int y = 0; y < LETTERS; y++, bits >>= 8) {
        bits = y % 8 == 0 ? random_next(random) : bits;
        bias.at[y] = (uint8_t)((bits & UINT8_MAX) * (2 * BIAS_MOST + 1) / 256 - BIAS_MOST);
    }
    return bias;
}

/* Takes a step, and keeps the plugs that a climb found, if they are the best so far. */
static int advance(struct funnel *funnel, unsigned step)
{
    struct attempt *attempt = &funnel->attempt;
    int merit = attempt_step(attempt, step);

    funnel->climbs += step >= FIRST_CLIMB;
    if (step >= FIRST_CLIMB && -attempt->signs[SIGN_COST] > funnel->best.merit) {
        funnel->best = funnel->lead;
        funnel->best.merit = -attempt->signs[SIGN_COST];
        funnel->best.plugs = attempt->plugs;
    }
    return merit;
}

static void retry(struct funnel *funnel, unsigned partner)
{
    struct row bias = random_bias(&funnel->random);

    attempt_start(&funnel->attempt, partner, &bias);
    for (unsigned step = 0; step < ATTEMPT_STEPS; step++)
        advance(funnel, step);
}

static void follow(struct funnel *funnel, unsigned partner, const struct row *bias)
{
    attempt_start(&funnel->attempt, partner, bias);
    int merit = attempt_step(&funnel->attempt, 0);

    for (unsigned stage = 0; stage < FUNNEL_STAGES && gate_passes(&funnel->gates[stage], merit);
         stage++) {
        if (stage < RETRIES)
            merit = advance(funnel, stage + 1);
        for (unsigned i = 0; stage >= RETRIES && i < retries[stage - RETRIES]; i++)
            retry(funnel, partner);
    }
}

static bool sweep(struct funnel *funnel, struct worker *worker, const struct slice *slice)
{
    struct attempt *attempt = &funnel->attempt;

    for (size_t index = slice->first; index < slice->end; index++) {
        struct row bias = funnel->strays ? random_bias(&funnel->random) : (struct row){0};

        funnel->lead = covers_lead(funnel->covers, worker, index);
        stretch_set(&funnel->stretch, worker, &funnel->lead);
        attempt_count_votes(attempt);
        for (unsigned partner = 0; partner < LETTERS; partner++) {
            if (attempt->pivot == LOST ? partner == 0 : !attempt->text->locked.at[partner])
                follow(funnel, partner, &bias);
            if (funnel->climbs < POLL_EVERY)
                continue;
            funnel->climbs = 0;
            if (!worker->go_on(worker))
                return false;
        }
    }
    return true;
}

bool funnel_run(struct funnel *funnel, struct worker *worker, const struct slice *slice)
{
    const struct climb_tables *tables = funnel->tables;
    const struct task *task = worker->task;
    const struct request *request = task->request;
    unsigned sweeps = (slice->width + WIDEST - 1) / WIDEST;

    stretch_init(&funnel->stretch, task->message, 0, covers_span(task));
    funnel->attempt = (struct attempt){.kernels = climb_kernels_for(request->cpu),
                                       .plug_kernels = plug_kernels_for(request->cpu),
                                       .tables = tables,
                                       .plug_tables = task->plug_tables,
                                       .text = &funnel->stretch.text,
                                       .given = table_row(request->space.pattern.key.plugs)};
    funnel->best.merit = INT32_MIN;
    funnel->climbs = 0;
    for (unsigned number = slice->pass * sweeps; number < (slice->pass + 1) * sweeps; number++) {
        const struct view *view = &views[number % COUNT_OF(views)];
        size_t language = tables_for(&request->languages, view);
        /* Where there is no next language, the next pivot makes the difference. */
        unsigned rank = view->pivot + (view->language > request->languages.count);

        funnel_open_gates(funnel->gates, slice->width / sweeps);
        funnel->attempt.first_language = language;
        funnel->attempt.pivot = choose_pivot(&tables[language], leads_given(task), rank);
        funnel->attempt.lets_go = number == 0; /* no other pivot has had its turn yet */
        funnel->strays = number >= COUNT_OF(views);
        if (!sweep(funnel, worker, slice))
            return false;
    }
    return true;
}
