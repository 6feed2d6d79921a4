/* Makes src/crack/attacks/climb/tuning.c, starting from the present one. docs/cracking.md has the
 * recipe.
 *
 * The beliefs are tuned by an evolution strategy. Each generation tries some random changes to all
 * their numbers at once, in both directions and on the same fresh trials, and moves the way that
 * did better. Now and then, and at the end, the weights of the merits are fitted anew. */
#include "rating.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: tune_climb GENERATIONS LANGUAGES TEXT... > tuning.c\n"
    "Each TEXT is a file of plaintext to tune on. With 0 generations only the merits are fitted.\n";

enum {
    NUMBERS = sizeof(struct belief_tuning) / sizeof(double),
    CHANGES = 24,
    REFIT_EVERY = 20, /* generations */
    FITTING_SETS = 24,
    FINAL_SETS = 40
};

union numbers {
    struct climb_tuning tuning;
    double at[NUMBERS]; /* those of its beliefs */
};

/* How far each number is changed in a try. */
#define ROUND_STEPS                                                    \
    {                                                                  \
        0.25, 0.08, 0.4, 0.25, 0.6, 0.6, 0.1, 0.1, 0.1, 0.02, 0.8, 0.6 \
    }
static const union numbers steps = {
    .tuning.beliefs = {{ROUND_STEPS, ROUND_STEPS, ROUND_STEPS, ROUND_STEPS, ROUND_STEPS,
                        ROUND_STEPS, ROUND_STEPS, ROUND_STEPS},
                       {0.12, 0.1, 0.6, 0.12, 0.12, 0.12},
                       0.6}};

static double roughly_normal(struct random *random)
{
    double sum = 0;

    for (int i = 0; i < 3; i++)
        sum += (double)random_below(random, 2001) / 1000 - 1;
    return sum;
}

static double rate_changed(const union numbers *numbers, const union numbers *change, double factor,
                           const struct rating_set *set)
{
    union numbers changed = *numbers;

    for (int i = 0; i < NUMBERS; i++)
        changed.at[i] = numbers->at[i] + factor * change->at[i];
    return rating_mean(rating_of(&changed.tuning, set, NULL));
}

static void evolve(union numbers *numbers, const struct rating_set *set, double pace,
                   struct random *random)
{
    union numbers changes[CHANGES];
    double gains[CHANGES];
    double squares = 0;

    for (int k = 0; k < CHANGES; k++) {
        for (int i = 0; i < NUMBERS; i++)
            changes[k].at[i] = steps.at[i] * roughly_normal(random);
        gains[k] = rate_changed(numbers, &changes[k], 1, set) -
                   rate_changed(numbers, &changes[k], -1, set);
        squares += gains[k] * gains[k] / CHANGES;
    }
    for (int k = 0; squares > 0 && k < CHANGES; k++)
        for (int i = 0; i < NUMBERS; i++)
            numbers->at[i] += pace * changes[k].at[i] * gains[k] / sqrt(squares) / CHANGES;
}

static void fit_merits(struct climb_tuning *tuning, struct rating_set *set,
                       const struct texts *texts, struct random *random)
{
    static struct examples examples[ATTEMPT_STEPS];

    for (int i = 0; i < FITTING_SETS; i++) {
        rating_draw(set, texts, random);
        rating_of(tuning, set, examples);
    }
    for (unsigned step = 0; step < ATTEMPT_STEPS; step++) {
        weights_fit(tuning->weights[step], &examples[step], rating_share(step));
        examples[step].count = examples[step].centred = 0;
    }
}

/* Rates it on trials that no generation has seen. */
static void report(const struct climb_tuning *tuning, struct rating_set *set,
                   const struct texts *texts)
{
    struct random random = random_seeded(0);
    struct marks mean = {0};

    for (int i = 0; i < FINAL_SETS; i++) {
        rating_draw(set, texts, &random);
        struct marks marks = rating_of(tuning, set, NULL);

        for (int c = 0; c < RATING_COURSES; c++)
            mean.broken[c] += marks.broken[c] / FINAL_SETS;
    }
    fprintf(stderr, "rating %.3f; by course", rating_mean(mean));
    for (int c = 0; c < RATING_COURSES; c++)
        fprintf(stderr, " %.3f", mean.broken[c]);
    fputc('\n', stderr);
}

static void print_list(const char *before, const void *list, size_t size, const char *after)
{
    const double *numbers = list;

    for (size_t i = 0; i < size / sizeof *numbers; i++)
        printf("%s%.3g", i == 0 ? before : ", ", numbers[i]);
    puts(after);
}

static void print(const struct climb_tuning *tuning)
{
    const struct belief_tuning *beliefs = &tuning->beliefs;

    puts("/* Printed by tools/tune_climb. tuning.h names the numbers. */\n"
         "#include \"crack/attacks/climb/tuning.h\"\n\n"
         "const struct climb_tuning climb_tuning = {");
    for (int i = 0; i < CLIMB_PHASES; i++)
        print_list(i == 0 ? "    {{{" : "      {", &beliefs->phases[i], sizeof *beliefs->phases,
                   i == CLIMB_PHASES - 1 ? "}}," : "},");
    print_list("     {", &beliefs->neighbours, sizeof beliefs->neighbours, "},");
    printf("     %.3g},\n", beliefs->first_normaliser);
    for (int i = 0; i < ATTEMPT_STEPS; i++)
        print_list(i == 0 ? "    {{" : "     {", tuning->weights[i], sizeof *tuning->weights,
                   i == ATTEMPT_STEPS - 1 ? "}}};" : "},");
}

static int complain(const char *subject, const char *message)
{
    fprintf(stderr, "tune_climb: %s: %s\n", subject, message);
    return 2;
}

int main(int count, char **arguments)
{
    static struct texts texts;
    static struct rating_set set;
    static struct languages languages;
    union numbers numbers = {.tuning = climb_tuning};
    struct random random = random_seeded(1);
    ponder_error error;
    char *end = NULL;
    long generations = count > 3 ? strtol(arguments[1], &end, 10) : -1;

    if (generations < 0 || *end != '\0')
        return fputs(usage, stderr), 2;
    if (languages_read(&languages, arguments[2], NULL, &error) != PONDER_OK)
        return complain(arguments[2], error.message);
    for (int i = 3; i < count; i++)
        if (!texts_add(&texts, arguments[i]))
            return complain(arguments[i], "unreadable, too short, or one text too many");
    set.languages = &languages;
    set.plug_tables = plug_tables_new(&languages);
    if (set.plug_tables == NULL)
        return complain("tables", "out of memory");
    report(&numbers.tuning, &set, &texts);
    for (long generation = 0; generation < generations; generation++) {
        rating_draw(&set, &texts, &random);
        evolve(&numbers, &set, 2 - 1.7 * (double)generation / (double)generations, &random);
        if (generation % REFIT_EVERY == 0)
            fit_merits(&numbers.tuning, &set, &texts, &random);
    }
    fit_merits(&numbers.tuning, &set, &texts, &random);
    report(&numbers.tuning, &set, &texts);
    print(&numbers.tuning);
    return 0;
}
