/* How long a trial takes. The costs were fitted to the times of its parts in searches of many
 * shapes, which bench/crack_estimates.py samples. */
#include "crack/attacks/bombe/cost.h"
#include "crack/attacks/bombe/ranking.h"
#include "crack/language/score.h"

#include <math.h>

/* In nanoseconds, with the AVX2 kernels. */
static const double table_cost = 18e3;   /* where the wheels change */
static const double link_pair_cost = 50; /* of choosing the test letter */
static const double track_cost = 180;    /* of finding a track, or sorting it into its group */
static const double call_cost = 100; /* of the kernel, for any number of turns of the left rotor */
static const double rank_cost = 3.6; /* of a letter, to rank a stop on one track */
static const double ring_cost = 47;  /* of a letter, to try another track in the finish */

/* Of a menu's cost, at most this lies in the kernel. The rest is following its stops. */
static const double most_in_kernel = 30, kernel_factor = 1.3, stop_factor = 0.45;
static const double lone_turn_factor = 2;     /* nothing hides the latency of a single turn */
static const double finish_in_kernels = 0.05; /* as a share */

/* How many times as long the kernel takes as with AVX2. */
static const double slowness[] = {[CPU_PORTABLE] = 13,
                                  [CPU_AVX2] = 1,
                                  [CPU_AVX512] = 0.85,
                                  [CPU_NEON] = 1.3,
                                  [CPU_SIMD128] = 2.5};

/* What finishing a wrong stop costs. In a short text it may be a *lure*, which reads better than
 * random letters, so that many of its neighbours are scored in full. Half of the stops are lures in
 * a text of `lure_letters`, plus `by_stops` for each time that the stops grow e-fold, plus
 * `by_crib` for each letter of the crib and each bit that it saves. */
static const struct finishing {
    double letter_cost;
    double lure_letters, by_stops, by_crib;
    double lure_cost; /* of a letter in one language */
} after_crib = {1100, -14.5, 2.2, 0.9, 17e3}, after_guess = {650, 21.5, 5.2, 0, 10e3};

static const double by_tracks = 1.7;       /* letters more, each time that the tracks grow e-fold */
static const double lure_blur = 7;         /* letters, over which the odds of a lure fall e-fold */
static const double language_power = 0.75; /* a language that fits badly is not scored in full */

static unsigned parts_known(const struct enigma_pattern *pattern, int slot)
{
    return (unsigned)pattern->ring_known[slot] + pattern->start_known[slot];
}

/* A left rotor that is known may rest in two places: before its step, and after. */
static double left_places(const struct enigma_pattern *pattern)
{
    bool step_is_open = parts_known(pattern, ENIGMA_MIDDLE) == 0;

    return parts_known(pattern, ENIGMA_LEFT) == 2 && step_is_open ? 2 : 1;
}

/* The ways to step through some letters from one position: with the left rotor at rest, and not. */
struct ways {
    double rests, steps;
};

/* A rotor's turnover is free only if both its ring and its start are unknown. */
static struct ways ways_through(const struct enigma_pattern *pattern, double letters)
{
    double rights = parts_known(pattern, ENIGMA_RIGHT) == 0 ? LETTERS : 1;
    double rests = fmin(letters, rights) * left_places(pattern);
    double steps = fmin(letters / LETTERS, LETTERS - 1) * rights;

    return (struct ways){rests, parts_known(pattern, ENIGMA_MIDDLE) == 0 ? steps : 0};
}

static double all_ways(const struct enigma_pattern *pattern, double letters)
{
    struct ways ways = ways_through(pattern, letters);

    return ways.rests + ways.steps;
}

/* At each position: the runs of the bombe, and the tracks that they stand for. */
struct load {
    double runs, tracks;
};

static struct load load_of(const struct enigma_pattern *pattern, const struct bombe_trial *trial,
                           double letters_ranked)
{
    struct ways ways = ways_through(pattern, (double)trial->length);
    double tracks = all_ways(pattern, letters_ranked);

    if (trial->motions == MOTIONS_ALL)
        return (struct load){ways.rests + ways.steps, tracks};
    if (trial->motions == MOTIONS_LEFT_RESTS)
        return (struct load){ways.rests, tracks - ways.steps};
    /* With a known middle ring, the left rotor steps at only a few of the positions. */
    double steps =
        ways.steps > 0 ? ways.steps : ways.rests * (double)trial->length / (LETTERS * LETTERS);

    return (struct load){steps, steps};
}

/* How many of a trial's stops are taken, if that is `most` at most. */
static double up_to(double most, double stops)
{
    return most * (1 - exp(-stops / most));
}

double bombe_crib_bits(const struct task *task)
{
    const struct languages *languages = &task->request->languages;
    size_t length = least_of(task->crib->length, PONDER_CRACK_MAX_MENU);
    double random = (double)length * LANGUAGE_RANDOM_COST;
    double least = random;

    for (size_t i = 0; i < languages->count; i++)
        least =
            fmin(least, (double)score_cost(languages->items[i], task->crib->letters, length, NULL));
    return (random - least) / LANGUAGE_BIT;
}

static double finishing_cost(const struct task *task, const struct bombe_trial *trial,
                             double crib_bits, double stops)
{
    const struct finishing *costs = trial->guessed != NULL ? &after_guess : &after_crib;
    const struct enigma_pattern *pattern = &task->request->space.pattern;
    double letters = (double)least_of(task->message->length, MOTION_SPAN);
    double tracks = all_ways(pattern, letters) / left_places(pattern);
    double lure_letters = costs->lure_letters + costs->by_stops * log1p(stops) +
                          by_tracks * log(tracks) +
                          costs->by_crib * ((double)trial->length + crib_bits);
    double odds = exp((lure_letters - letters) / lure_blur);
    double readings = pow((double)task->request->languages.count, language_power);

    return letters *
           (up_to(RANKING_FINISHED, stops) * (costs->letter_cost + tracks * ring_cost) +
            up_to(RANKING_CLOSE, stops) * odds / (1 + odds) * readings * costs->lure_cost);
}

static double preparing_cost(const struct task *task, const struct bombe_trial *trial,
                             const struct menu *menu, double letters)
{
    const struct space *space = &task->request->space;
    double tracks = (double)task->message->most_tracks * all_ways(&space->pattern, letters) /
                    all_ways(&space->pattern, (double)task->message->length);
    double wheels = (space_wheel_count(space) > 1 ? table_cost : 0) + tracks * track_cost;

    return wheels / trial->turn_step + tracks * track_cost +
           (double)(menu->link_count * menu->link_count) * link_pair_cost;
}

double bombe_seconds(const struct task *task, const struct bombe_trial *trial, double crib_bits,
                     enum cpu_kind cpu)
{
    const double most_cost = 1e5; /* a menu on lost letters stops at once, and is not followed up */
    const struct enigma_pattern *pattern = &task->request->space.pattern;
    double ranked = (double)least_of(task->message->length, RANKING_STRETCH);
    struct load load = load_of(pattern, trial, ranked);
    double planes = 1.0 / trial->turn_step;
    double turns = parts_known(pattern, ENIGMA_LEFT) < 2 ? LETTERS : 1;
    struct menu menu;

    menu_draw(&menu, task->message->cipher + trial->offset, trial->letters, trial->length);
    for (int slot = ENIGMA_MIDDLE; slot < ENIGMA_SLOTS; slot++)
        planes *= parts_known(pattern, slot) < 2 ? LETTERS : 1;
    double cost = fmin(menu_cost(&menu, menu.link_count), most_cost);
    double stops = planes * turns * fmin(menu_stops(&menu), 1);
    double calls = planes * load.runs;
    double in_kernel =
        calls * fmax(turns, lone_turn_factor) * fmin(cost, most_in_kernel) * kernel_factor;
    double following = calls * (call_cost + turns * fmax(cost - most_in_kernel, 0) * stop_factor) +
                       stops * load.tracks * ranked * rank_cost;
    double finishing = finishing_cost(task, trial, crib_bits, stops * load.runs);

    return (preparing_cost(task, trial, &menu, ranked) + in_kernel * slowness[cpu] + following +
            finishing * (1 + finish_in_kernels * (slowness[cpu] - 1))) *
           1e-9;
}
