/* A message falls if some attempt at its true position does two things: passes the gates that
 * attempts at wrong positions have set, and ends at the true plugs. Passing is measured on a smooth
 * scale, so that a small change in the tuning shows. */
#include "rating.h"

#include "crack/attacks/climb/funnel.h"

#include <math.h>
#include <string.h>

/* The first three are the default search, which lets go of the pivot's plug. So any partner may
 * lead it to the true plugs. The others are later passes, which need the true partner. */
static const struct course {
    size_t length;
    unsigned width;
    bool lets_go;
} courses[RATING_COURSES] = {{88, 21, true},
                             {125, 11, true},
                             {170, 9, true},
                             {80, 4 * USUAL_WIDTH, false},
                             {110, 2 * USUAL_WIDTH, false}};

/* An attempt that fails, but passes the last gate too, is tried again. With the true partner that
 * has about this success. */
static const double retried = 0.3;

/* How sharply the chance of passing rises with the merit, for each standard deviation. */
static const double sharpness = 4;

/* An attempt with less chance to get so far is given up, unless it is wanted as an example. */
static const double hopeless = 0.04;

enum { SOLVED_LETTERS = 20, MOST_MISLED = 2 };

/* The trials of one course, as they go through the funnel. */
struct race {
    struct attempt attempt;
    struct gate gates[FUNNEL_STAGES];
    double sums[ATTEMPT_STEPS], squares[ATTEMPT_STEPS]; /* of the merits that a gate has seen */
    struct examples *examples;
};

/* What became of an attempt at a true position. The step after the last is a retry. */
struct fate {
    double reached[ATTEMPT_STEPS + 1]; /* the chance of taking each step */
    double gains[ATTEMPT_STEPS + 1];   /* what each adds to its success, if it is taken */
    double success;
    int signs[ATTEMPT_STEPS][SIGNS];
};

/* A wider funnel lets more attempts through, so fewer positions set its last gates as well. */
static size_t wrong_count(const struct course *course)
{
    return course->lets_go ? RATING_WRONG : RATING_WRONG * USUAL_WIDTH / course->width;
}

void rating_draw(struct rating_set *set, const struct texts *texts, struct random *random)
{
    for (size_t c = 0; c < RATING_COURSES; c++) {
        size_t length = courses[c].length;

        for (size_t i = 0; i < length; i++)
            set->ciphers[c][i] = (uint8_t)random_below(random, LETTERS);
        for (size_t i = 0; i < RATING_TRIALS; i++) {
            trial_draw(&set->right[c][i], texts, set->ciphers[c], length, random);
            trial_mislead(&set->right[c][i], i % (MOST_MISLED + 1), random);
        }
        for (size_t i = 0; i < wrong_count(&courses[c]); i++) {
            trial_draw(&set->wrong[c][i], texts, set->ciphers[c], length, random);
            trial_mislead(&set->wrong[c][i], LETTERS, random);
        }
    }
}

/* A later pass holds the commonest letter in half of its trials, and else one of the next two. */
static void turn_to(struct attempt *attempt, const struct trial *trial, size_t number)
{
    size_t rank = attempt->lets_go || number % 2 != 0 ? 0 : 1 + number / 2 % 2;

    attempt->text = &trial->stretch.text;
    attempt->pivot = attempt->tables->by_frequency[rank];
    attempt_count_votes(attempt);
}

static void follow_wrong(struct race *race, unsigned partner)
{
    bool passes = true;

    attempt_start(&race->attempt, partner, &(struct row){0});
    for (unsigned step = 0; passes && step < ATTEMPT_STEPS; step++) {
        int merit = attempt_step(&race->attempt, step);

        race->sums[step] += merit;
        race->squares[step] += (double)merit * merit;
        passes = gate_passes(&race->gates[step], merit);
        if (race->examples != NULL)
            examples_add(&race->examples[step], race->attempt.signs, false, 1);
    }
}

static void set_gates(struct race *race, const struct course *course, const struct trial *wrong)
{
    funnel_open_gates(race->gates, course->width);
    memset(race->sums, 0, sizeof race->sums);
    memset(race->squares, 0, sizeof race->squares);
    for (size_t i = 0; i < wrong_count(course); i++) {
        turn_to(&race->attempt, &wrong[i], i);
        for (unsigned partner = 0; partner < LETTERS; partner++)
            follow_wrong(race, partner);
    }
}

static double chance_to_pass(const struct race *race, unsigned step, int merit)
{
    const struct gate *gate = &race->gates[step];
    double mean = race->sums[step] / gate->seen;
    double deviation = sqrt(race->squares[step] / gate->seen - mean * mean + 1);
    int margin = merit - (gate->lowest + gate->bar);

    return 1 / (1 + exp(-sharpness * margin / deviation));
}

static struct fate follow_right(struct race *race, const struct trial *trial, unsigned partner)
{
    struct attempt *attempt = &race->attempt;
    struct fate fate = {.reached = {1}};
    bool solved = false;

    attempt_start(attempt, partner, &(struct row){0});
    for (unsigned step = 0; step < ATTEMPT_STEPS && !solved; step++) {
        if (fate.reached[step] < hopeless && race->examples == NULL)
            break;
        double passing = chance_to_pass(race, step, attempt_step(attempt, step));

        fate.reached[step + 1] = fmin(fate.reached[step], passing);
        memcpy(fate.signs[step], attempt->signs, sizeof attempt->signs);
        solved = step >= FIRST_CLIMB && trial_right(trial, &attempt->plugs) >= SOLVED_LETTERS;
        fate.gains[step] = solved;
    }
    if (!solved && partner == trial->plugs.at[attempt->pivot])
        fate.gains[ATTEMPT_STEPS] = retried;
    for (int step = 0; step <= ATTEMPT_STEPS; step++)
        fate.success += fate.reached[step] * fate.gains[step];
    return fate;
}

/* After each step, an attempt is worth what would be lost if the gate dropped it. That is nothing
 * unless it is `needed`: the chance that all other attempts fail. */
static void add_examples(struct examples *examples, const struct fate *fate, double needed)
{
    double ahead = 0;

    for (int step = ATTEMPT_STEPS - 1; step >= 0; step--) {
        ahead += fate->gains[step + 1];
        if (ahead > 0)
            examples_add(&examples[step], fate->signs[step], true,
                         needed * fate->reached[step] * ahead);
    }
}

static double chance_all_fail(const struct fate fates[LETTERS], unsigned but)
{
    double chance = 1;

    for (unsigned partner = 0; partner < LETTERS; partner++)
        chance *= partner == but ? 1 : 1 - fates[partner].success;
    return chance;
}

static double chance_to_break(struct race *race, const struct trial *trial)
{
    struct fate fates[LETTERS] = {0};

    for (unsigned partner = 0; partner < LETTERS; partner++)
        if (race->attempt.lets_go || partner == trial->plugs.at[race->attempt.pivot])
            fates[partner] = follow_right(race, trial, partner);
    for (unsigned partner = 0; race->examples != NULL && partner < LETTERS; partner++)
        add_examples(race->examples, &fates[partner], chance_all_fail(fates, partner));
    return 1 - chance_all_fail(fates, LOST);
}

struct marks rating_of(const struct climb_tuning *tuning, const struct rating_set *set,
                       struct examples *examples)
{
    static struct climb_tables tables[1 + LANGUAGES_MOST];
    static struct race race;
    struct marks marks = {0};

    race.attempt = (struct attempt){.kernels = climb_kernels_for(cpu_choose()),
                                    .plug_kernels = plug_kernels_for(cpu_choose()),
                                    .tables = tables,
                                    .plug_tables = set->plug_tables};
    race.examples = examples;
    for (int lane = 0; lane < LANES; lane++)
        race.attempt.given.at[lane] = (uint8_t)(lane < LETTERS ? lane : LOST);
    for (size_t c = 0; c < RATING_COURSES; c++) {
        climb_tables_fill(tables, tuning, set->languages, courses[c].length);
        race.attempt.lets_go = courses[c].lets_go;
        set_gates(&race, &courses[c], set->wrong[c]);
        for (size_t i = 0; i < RATING_TRIALS; i++) {
            turn_to(&race.attempt, &set->right[c][i], i);
            marks.broken[c] += chance_to_break(&race, &set->right[c][i]) / RATING_TRIALS;
        }
        for (int step = 0; examples != NULL && step < ATTEMPT_STEPS; step++)
            examples_centre(&examples[step]);
    }
    return marks;
}

double rating_mean(struct marks marks)
{
    double sum = 0;

    for (int c = 0; c < RATING_COURSES; c++)
        sum += marks.broken[c];
    return sum / RATING_COURSES;
}

double rating_share(unsigned step)
{
    static struct gate gates[FUNNEL_STAGES];

    funnel_open_gates(gates, USUAL_WIDTH);
    return (double)gates[step].share / GATE_ALL;
}
