/* An attempt at the true position, with the pivot's true plug, must do two things: pass the gates
 * that attempts at wrong positions have set, and end at the true plugs. Both are measured on smooth
 * scales, so that a small change in the tuning shows. */
#include "rating.h"

#include "crack/attacks/climb/gate.h"

#include <math.h>
#include <string.h>

static const size_t lengths[RATING_LENGTHS] = {88, 125};

const double rating_shares[ATTEMPT_STEPS] = {0.6, 0.48, 0.5, 0.6, 0.65, 0.7, 0.3, 0.3};

/* An attempt that fails, but passes the last gate too, is tried again, with about this success. */
static const double retried = 0.3;

/* How sharply the chance of passing rises with the merit, for each standard deviation. */
static const double sharpness = 4;

enum { SOLVED_LETTERS = 20, MOST_MISLED = 2 };

/* A gate, and the merits that it has seen. */
struct hurdle {
    struct gate gate;
    double sum, squares;
};

/* The trials of one length, as they go through the funnel. */
struct course {
    struct attempt attempt;
    struct hurdle hurdles[ATTEMPT_STEPS];
    struct examples *examples;
};

void rating_draw(struct rating_set *set, const struct texts *texts, struct random *random)
{
    for (size_t l = 0; l < RATING_LENGTHS; l++) {
        for (size_t i = 0; i < lengths[l]; i++)
            set->ciphers[l][i] = (uint8_t)random_below(random, LETTERS);
        for (size_t i = 0; i < RATING_TRIALS; i++) {
            trial_draw(&set->right[l][i], texts, set->ciphers[l], lengths[l], random);
            trial_mislead(&set->right[l][i], i % (MOST_MISLED + 1), random);
        }
        for (size_t i = 0; i < RATING_WRONG; i++) {
            trial_draw(&set->wrong[l][i], texts, set->ciphers[l], lengths[l], random);
            trial_mislead(&set->wrong[l][i], LETTERS, random);
        }
    }
}

/* Most trials hold the commonest letter, and the others the next two, as deeper passes do. */
static void turn_to(struct attempt *attempt, const struct trial *trial, size_t number)
{
    attempt->text = &trial->stretch.text;
    attempt->pivot = attempt->tables->by_frequency[number % 4 == 0 ? 1 + number / 4 % 2 : 0];
    attempt_count_votes(attempt);
}

static void follow_wrong(struct course *course, unsigned partner)
{
    bool passes = true;

    attempt_start(&course->attempt, partner, &(struct row){0});
    for (unsigned step = 0; passes && step < ATTEMPT_STEPS; step++) {
        struct hurdle *hurdle = &course->hurdles[step];
        int merit = attempt_step(&course->attempt, step);

        hurdle->sum += merit;
        hurdle->squares += (double)merit * merit;
        passes = gate_passes(&hurdle->gate, merit);
        if (course->examples != NULL)
            examples_add(&course->examples[step], course->attempt.signs, false, 1);
    }
}

static void set_hurdles(struct course *course, const struct trial *wrong)
{
    for (int step = 0; step < ATTEMPT_STEPS; step++)
        course->hurdles[step] =
            (struct hurdle){.gate.share = (unsigned)(rating_shares[step] * GATE_ALL)};
    for (size_t i = 0; i < RATING_WRONG; i++) {
        turn_to(&course->attempt, &wrong[i], i);
        for (unsigned partner = 0; partner < LETTERS; partner++)
            follow_wrong(course, partner);
    }
}

static double chance_to_pass(const struct hurdle *hurdle, int merit)
{
    double mean = hurdle->sum / hurdle->gate.seen;
    double deviation = sqrt(hurdle->squares / hurdle->gate.seen - mean * mean + 1);
    int margin = merit - (hurdle->gate.lowest + hurdle->gate.bar);

    return 1 / (1 + exp(-sharpness * margin / deviation));
}

/* 1 for the true plugs, and a little for some of them. */
static double success_of(const struct trial *trial, const struct attempt *attempt)
{
    int right = trial_right(trial, &attempt->plugs);

    return right >= SOLVED_LETTERS ? 1 : 0.2 * right / SOLVED_LETTERS;
}

static void rate_trial(struct marks *rating, struct course *course, const struct trial *trial)
{
    const double weight = 1.0 / (RATING_LENGTHS * RATING_TRIALS);
    struct attempt *attempt = &course->attempt;
    double reached[ATTEMPT_STEPS + 1] = {1}; /* the chance of taking each step, and of a retry */
    double gains[ATTEMPT_STEPS + 1] = {0};   /* what each of those adds to the success */
    double success = 0;
    int signs[ATTEMPT_STEPS][SIGNS];

    attempt_start(attempt, trial->plugs.at[attempt->pivot], &(struct row){0});
    for (unsigned step = 0; step < ATTEMPT_STEPS; step++) {
        double passing = chance_to_pass(&course->hurdles[step], attempt_step(attempt, step));

        reached[step + 1] = fmin(reached[step], passing);
        rating->passed[step] += weight * reached[step + 1];
        memcpy(signs[step], attempt->signs, sizeof attempt->signs);
        gains[step] = step < FIRST_CLIMB ? 0 : fmax(success_of(trial, attempt) - success, 0);
        success += gains[step];
    }
    gains[ATTEMPT_STEPS] = retried * (1 - success);
    rating->solved += weight * (success > 0.5);
    double ahead = 0; /* what is lost if the gate after a step drops the attempt */

    for (int step = ATTEMPT_STEPS - 1; step >= 0; step--) {
        rating->overall += weight * reached[step + 1] * gains[step + 1];
        ahead += gains[step + 1];
        if (course->examples != NULL)
            examples_add(&course->examples[step], signs[step], true, reached[step] * ahead);
    }
}

struct marks rating_of(const struct climb_tuning *tuning, const struct rating_set *set,
                       struct examples *examples)
{
    static struct climb_tables tables[1 + LANGUAGES_MOST];
    static struct course course;
    struct marks rating = {0};

    course.attempt = (struct attempt){.kernels = climb_kernels_for(cpu_choose()),
                                      .plug_kernels = plug_kernels_for(cpu_choose()),
                                      .tables = tables,
                                      .plug_tables = set->plug_tables};
    course.examples = examples;
    for (int lane = 0; lane < LANES; lane++)
        course.attempt.given.at[lane] = (uint8_t)(lane < LETTERS ? lane : LOST);
    for (size_t l = 0; l < RATING_LENGTHS; l++) {
        climb_tables_fill(tables, tuning, set->languages, lengths[l]);
        set_hurdles(&course, set->wrong[l]);
        for (size_t i = 0; i < RATING_TRIALS; i++) {
            turn_to(&course.attempt, &set->right[l][i], i);
            rate_trial(&rating, &course, &set->right[l][i]);
        }
        for (int step = 0; examples != NULL && step < ATTEMPT_STEPS; step++)
            examples_centre(&examples[step]);
    }
    return rating;
}
