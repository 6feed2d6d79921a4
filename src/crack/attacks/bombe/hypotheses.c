#include "crack/attacks/bombe/hypotheses.h"

#include "base/array.h"
#include "crack/attacks/bombe/trust.h"
#include "crack/language/bits.h"

#include <stdlib.h>
#include <string.h>

/* All in points, and chances as logarithms. */
enum {
    /* A climb breaks about one hard message in three, for 200,000 ns at each position, which is a
     * yield of -19 bits. Whoever gives a guess expects it to be tried, so it has some precedence.
     */
    YIELD_BEFORE_CLIMB = -22 * BITS_POINTS,
    LEAST_YIELD = -24 * BITS_POINTS,
    LEFT_STEPS = -38, /* one key in 26 moves the left rotor, for as many motions as the others */
    CRASH = -3 * BITS_POINTS,     /* a letter that would become itself must be one of the garbles */
    AT_AN_END = -2 * BITS_POINTS, /* a guess is often a message's beginning or its end */
    SLIPPED = -3 * BITS_POINTS,   /* a long guess lies a little off its place... */
    EACH_SLIP = -4                /* ...by each letter */
};

enum {
    NOWHERE = INT32_MIN / 2,
    MOST_SLIPS = 12,
    WINDOW = PONDER_CRACK_MAX_MENU,
    MOST_WINDOWS = 6,
    WEAK_COST = 2000 /* a whole guess whose menu costs more is left to the climb */
};

struct listing {
    struct hypotheses *hypotheses;
    const struct message *message;
    bool puts_off_left_steps;
    const struct guess *guess;
    struct garbles garbles;
    bool failed;
};

static int highest(int a, int b)
{
    return a > b ? a : b;
}

static int chance_near(const struct guess *guess, ptrdiff_t distance, int exactly)
{
    int slips = (int)(distance < 0 ? -distance : distance);

    if (slips == 0)
        return exactly;
    return guess->length >= LONG_GUESS && slips <= MOST_SLIPS ? SLIPPED + slips * EACH_SLIP
                                                              : NOWHERE;
}

/* That the first letter of a guess lies at `shift`, before the ciphertext is looked at. */
static int chance_of_shift(const struct guess *guess, size_t length, ptrdiff_t shift)
{
    ptrdiff_t flush = (ptrdiff_t)length - (ptrdiff_t)guess->length; /* where the ends meet */

    if (guess->placed)
        return chance_near(guess, shift - guess_offset(guess, length), 0);
    bool between = flush < 0 ? flush <= shift && shift <= 0 : 0 <= shift && shift <= flush;
    int anywhere = -bits_log(2 * (uint64_t)(flush < 0 ? 1 - flush : 1 + flush));

    return highest(between ? anywhere : NOWHERE,
                   highest(chance_near(guess, shift, AT_AN_END),
                           chance_near(guess, shift - flush, AT_AN_END)));
}

static int count_crashes(const uint8_t *cipher, const uint8_t *letters, size_t length)
{
    int crashes = 0;

    for (size_t i = 0; i < length; i++)
        crashes += cipher[i] == letters[i] && cipher[i] != LOST;
    return crashes;
}

/* Where a guess is wrong, one letter in 26 crashes. So each that doesn't is worth 0.45 points. */
static int evidence(int crashes, size_t length)
{
    return crashes * CRASH + (int)length * 45 / 100;
}

static void add(struct listing *listing, struct hypothesis hypothesis, bool required)
{
    struct hypotheses *list = listing->hypotheses;

    if (required)
        hypothesis.yield = highest(hypothesis.yield, LEAST_YIELD);
    if (hypothesis.yield < LEAST_YIELD)
        return;
    hypothesis.serial = (uint32_t)list->count;
    if (array_reserve(&list->items, &list->room, list->count + 1, sizeof *list->items))
        list->items[list->count++] = hypothesis;
    else
        listing->failed = true;
}

static void add_motions(struct listing *listing, struct hypothesis hypothesis, bool required)
{
    hypothesis.motions = listing->puts_off_left_steps ? MOTIONS_LEFT_RESTS : MOTIONS_ALL;
    add(listing, hypothesis, required);
    hypothesis.motions = MOTIONS_LEFT_STEPS;
    hypothesis.yield += LEFT_STEPS;
    if (listing->puts_off_left_steps)
        add(listing, hypothesis, required);
}

/* Adds one choice of a window's letters after another, for as long as they yield enough. */
static void list_window(struct listing *listing, struct hypothesis window, int chance,
                        bool could_be_exact)
{
    struct trust trust;
    struct choice choice;

    trust_begin(&trust, &listing->garbles, listing->message->cipher + window.offset, window.letters,
                window.length);
    window.yield = 0;
    for (bool first = true; window.yield >= LEAST_YIELD && trust_next(&trust, &choice);
         first = false) {
        int yield = chance + bits_log(choice.gain) - bits_log(PATTERNS * choice.effort);

        window.yield = yield < window.yield ? yield : window.yield;
        window.trusted = choice.trusted;
        add_motions(listing, window, first && could_be_exact && choice.cost < WEAK_COST);
    }
}

/* The bombe takes a long guess in windows that overlap by half or more. */
static void list_shift(struct listing *listing, ptrdiff_t shift, int chance)
{
    const struct guess *guess = listing->guess;
    size_t offset = shift > 0 ? (size_t)shift : 0;
    size_t skipped = shift < 0 ? (size_t)-shift : 0;
    size_t overlap = least_of(guess->length - skipped, listing->message->length - offset);
    const uint8_t *cipher = listing->message->cipher + offset;
    const uint8_t *letters = guess->letters + skipped;
    int crashes = count_crashes(cipher, letters, overlap);
    size_t length = least_of(overlap, WINDOW);
    size_t steps = least_of((overlap - length + WINDOW / 2 - 1) / (WINDOW / 2), MOST_WINDOWS - 1);
    bool could_be_exact =
        crashes == 0 && overlap == guess->length &&
        (!guess->placed || shift == guess_offset(guess, listing->message->length));

    for (size_t step = 0; step <= steps; step++) {
        size_t from = step > 0 ? (overlap - length) * step / steps : 0;
        struct hypothesis window = {.letters = letters + from,
                                    .offset = (uint32_t)(offset + from),
                                    .length = (uint32_t)length};
        /* After a slip, the crashes outside the window say nothing about it. */
        int inside = evidence(count_crashes(cipher + from, letters + from, length), length);

        list_window(listing, window, chance + highest(inside, evidence(crashes, overlap)),
                    could_be_exact && step == 0);
    }
}

static void list_guess(struct listing *listing, const struct guess *guess)
{
    size_t length = listing->message->length;

    listing->guess = guess;
    garbles_draw(&listing->garbles, least_of(least_of(guess->length, length), WINDOW));
    for (ptrdiff_t shift = 1 - (ptrdiff_t)guess->length; shift < (ptrdiff_t)length; shift++) {
        int chance = chance_of_shift(guess, length, shift);

        if (chance > NOWHERE)
            list_shift(listing, shift, chance);
    }
}

static int compare(const void *left, const void *right)
{
    const struct hypothesis *a = left;
    const struct hypothesis *b = right;

    if (a->yield != b->yield)
        return a->yield > b->yield ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

bool hypotheses_list(struct hypotheses *hypotheses, const struct guesses *guesses,
                     const struct message *message, const struct space *space)
{
    struct listing listing = {
        .hypotheses = hypotheses,
        .message = message,
        /* With the middle window known, a step of the left rotor is not a matter of chance. */
        .puts_off_left_steps = !space->pattern.start_known[ENIGMA_MIDDLE],
    };

    for (size_t i = 0; i < guesses->count && !listing.failed; i++)
        list_guess(&listing, &guesses->items[i]);
    if (hypotheses->count > 0)
        qsort(hypotheses->items, hypotheses->count, sizeof *hypotheses->items, compare);
    while (hypotheses->before_climb < hypotheses->count &&
           hypotheses->items[hypotheses->before_climb].yield >= YIELD_BEFORE_CLIMB)
        hypotheses->before_climb++;
    return !listing.failed;
}

struct bombe_trial hypothesis_trial(const struct hypothesis *hypothesis)
{
    size_t first = (size_t)__builtin_ctzll(hypothesis->trusted);
    struct bombe_trial trial = {
        .offset = hypothesis->offset + first,
        .length = trust_span(hypothesis->trusted),
        .motions = hypothesis->motions,
        .turn_step = 1,
        .guessed = hypothesis->letters,
        .guessed_from = hypothesis->offset,
        .guessed_length = hypothesis->length,
    };

    for (size_t i = 0; i < trial.length; i++)
        trial.letters[i] =
            hypothesis->trusted >> (first + i) & 1 ? hypothesis->letters[first + i] : LOST;
    return trial;
}
