/* The options of a take-away game, and the sentences that tell its rules. */
#include "game/rules/nim/nim.h"

#include "base/error.h"
#include "game/words.h"

#include <stdio.h>
#include <string.h>

enum { SMALLEST_DRAWN = 10, LARGEST_DRAWN = 100, AMOUNTS_NAMED = 10 };

/* `factor` times `base` to the power `exponent`, or UINT64_MAX if that is too large. */
static uint64_t scale(uint64_t factor, uint64_t base, uint64_t exponent)
{
    for (uint64_t i = 0; i < exponent && i < 64; i++)
        if (__builtin_mul_overflow(factor, base, &factor))
            return UINT64_MAX;
    return factor;
}

/* pile = digits | digits "^" digits | digits "e" digits */
static bool read_size(struct words word, uint64_t *size)
{
    if (!words_number(&word, size))
        return false;
    bool power = words_take(&word, "^");
    uint64_t exponent = 0;
    if (power || words_take(&word, "e")) {
        if (!words_number(&word, &exponent))
            return false;
        *size = power ? scale(1, *size, exponent) : scale(*size, 10, exponent);
    }
    return words_left(word) == 0;
}

static ponder_status add_pile(struct nim *nim, struct words word, ponder_error *error)
{
    uint64_t size = 0;
    if (!read_size(word, &size))
        return fail(error, PONDER_INVALID,
                    "'%.*s' is no pile: write a number of marbles, or several as 3,4,5",
                    WORDS_QUOTED(word));
    if (nim->pile_count > 0 && words_left(word) == 3 && word.at[0] == '0')
        return fail(error, PONDER_INVALID,
                    "'%.*s' is no pile: commas part the piles, so write 1000 for 1,000",
                    WORDS_QUOTED(word));
    if (size > NIM_MAX_PILE)
        return fail(error, PONDER_LIMIT, "a pile of %.*s is too large: the most is 10^18",
                    WORDS_QUOTED(word));
    if (nim->pile_count == NIM_MAX_PILES)
        return fail(error, PONDER_LIMIT, "there can be at most %d piles", NIM_MAX_PILES);
    nim->start[nim->pile_count++] = size;
    return PONDER_OK;
}

static ponder_status read_piles(struct nim *nim, const char *text, ponder_error *error)
{
    uint64_t total = 0;
    for (struct words list = words_of(text); words_skip_gap(&list);) {
        ponder_status status = add_pile(nim, words_next(&list), error);
        if (status != PONDER_OK)
            return status;
        total += nim->start[nim->pile_count - 1];
        if (total > 16 * NIM_MAX_PILE)
            return fail(error, PONDER_LIMIT, "the piles can hold at most 16 x 10^18 in all");
    }
    if (total == 0)
        return fail(error, PONDER_INVALID, "there must be a pile with at least one marble");
    return PONDER_OK;
}

/* Keeps the amounts in order, and each once. False when there is no room. */
static bool add_amount(struct nim *nim, uint16_t amount)
{
    size_t at = (size_t)nim_choices(nim, amount);
    if (at > 0 && nim->amounts[at - 1] == amount)
        return true;
    if (nim->amount_count == NIM_MAX_AMOUNTS)
        return false;
    memmove(&nim->amounts[at + 1], &nim->amounts[at], (nim->amount_count++ - at) * sizeof amount);
    nim->amounts[at] = amount;
    return true;
}

/* amounts = digits | digits "-" digits */
static ponder_status add_amounts(struct nim *nim, const struct words word, ponder_error *error)
{
    struct words rest = word;
    uint64_t first = 0;
    bool read = words_number(&rest, &first);
    uint64_t last = first;
    if (words_take(&rest, "-"))
        read = read && words_number(&rest, &last);
    if (!read || words_left(rest) > 0 || first == 0 || last < first)
        return fail(error, PONDER_INVALID,
                    "cannot take '%.*s': write half, any, or amounts from 1 up, such as 1,3,4",
                    WORDS_QUOTED(word));
    if (last > NIM_MAX_AMOUNT)
        return fail(error, PONDER_LIMIT, "an amount to take can be at most %d", NIM_MAX_AMOUNT);
    for (uint64_t amount = first; amount <= last; amount++)
        if (!add_amount(nim, (uint16_t)amount))
            return fail(error, PONDER_LIMIT, "at most %d amounts to take can be listed",
                        NIM_MAX_AMOUNTS);
    return PONDER_OK;
}

static ponder_status read_take(struct nim *nim, const char *text, ponder_error *error)
{
    struct words list = words_trim(words_of(text));
    if (words_equal(list, "half") || words_equal(list, "any")) {
        nim->rule = words_equal(list, "half") ? NIM_HALF : NIM_ANY;
        return PONDER_OK;
    }
    nim->rule = NIM_AMOUNTS;
    ponder_status status = PONDER_OK;
    do
        status = add_amounts(nim, words_next(&list), error);
    while (status == PONDER_OK && words_skip_gap(&list));
    return status;
}

static ponder_status read_last(struct nim *nim, const char *text, ponder_error *error)
{
    struct words word = words_trim(words_of(text));
    nim->last_loses = words_equal(word, "loses");
    if (!nim->last_loses && !words_equal(word, "wins"))
        return fail(error, PONDER_INVALID, "the last move either loses or wins, not '%.*s'",
                    WORDS_QUOTED(word));
    return PONDER_OK;
}

/* "1, 3 or 4", with the middle of a long list left out. */
static void name_amounts(struct nim *nim)
{
    char *text = nim->amounts_text;
    for (size_t i = 0; i < nim->amount_count; i++) {
        bool last = i + 1 == nim->amount_count;
        if (i >= AMOUNTS_NAMED - 1 && !last)
            continue;
        const char *joint = last ? " or " : ", ";
        if (i >= AMOUNTS_NAMED)
            joint = ", ... or ";
        size_t used = strlen(text);
        (void)snprintf(text + used, sizeof nim->amounts_text - used, "%s%d", i > 0 ? joint : "",
                       nim->amounts[i]);
    }
}

static void tell_rules(struct nim *nim)
{
    bool several = nim->pile_count > 1;
    const char *pile = several ? "one pile" : "the pile";
    const char *takes[] = {"from 1 up to half of", "any number from", " from"};
    bool can_stick = nim->rule == NIM_AMOUNTS && nim->amounts[0] > 1;
    (void)snprintf(nim->rules_text, sizeof nim->rules_text, "Take %s%s %s. Whoever %s %s.",
                   nim->amounts_text, takes[nim->rule], pile,
                   can_stick ? "makes the last move" : "takes the last marble",
                   nim->last_loses ? "loses" : "wins");
}

ponder_status nim_read_options(struct nim *nim, const struct game_setup *setup, ponder_error *error)
{
    const ponder_game_options *options = &setup->options;
    /* Drawn even when it is not needed, so that naming the pile that a seed gives changes nothing.
     */
    nim->start[0] =
        SMALLEST_DRAWN + random_below(setup->random, LARGEST_DRAWN - SMALLEST_DRAWN + 1);
    nim->pile_count = options->piles ? 0 : 1;
    ponder_status status = options->piles ? read_piles(nim, options->piles, error) : PONDER_OK;
    if (status == PONDER_OK)
        status = read_take(nim, options->take ? options->take : "half", error);
    if (status == PONDER_OK)
        status = read_last(nim, options->last ? options->last : "loses", error);
    name_amounts(nim);
    tell_rules(nim);
    return status;
}
