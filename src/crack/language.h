/* How much a run of letters reads like a language.
 *
 * Every score is log2(chance in the language / chance among random letters), in units of
 * 1/LANGUAGE_BIT of a bit: positive for language, negative for noise. Scores are worked out from
 * the compiled-in trigram counts in integers alone, so they are the same on every platform.
 * Letters are 0 to 25. */
#ifndef PONDER_CRACK_LANGUAGE_H
#define PONDER_CRACK_LANGUAGE_H

#include <stddef.h>
#include <stdint.h>

enum language_id { LANGUAGE_EN, LANGUAGE_DE, LANGUAGE_SIGNALS, LANGUAGE_COUNT };

enum {
    LANGUAGE_LETTERS = 26,
    LANGUAGE_BIT = 64, /* score units in one bit */
};

/* About 36 KB: keep it on the heap. */
struct language {
    enum language_id id;

    /* A letter, a pair or a triple on its own. Summed over a text, the overlapping triples count
     * each letter three times: a smooth slope for a climb, but no measure of evidence. */
    int16_t letter[LANGUAGE_LETTERS];
    int16_t bigram[LANGUAGE_LETTERS][LANGUAGE_LETTERS];
    int16_t trigram[LANGUAGE_LETTERS][LANGUAGE_LETTERS][LANGUAGE_LETTERS];
};

/* The name that --lang takes: "en", "de" or "signals". */
const char *language_name(enum language_id id);

/* Fills in the tables of a language. Allocates nothing, and cannot fail. */
void language_load(struct language *language, enum language_id id);

/* The score of `c` where it follows `a` and `b`. */
static inline int language_next(const struct language *language, int a, int b, int c)
{
    return language->trigram[a][b][c] - language->bigram[a][b];
}

/* The evidence that a text is in the language: the sum of each letter's score after the two before
 * it. It is a true likelihood ratio, so random letters reach b bits at most once in 2^b tries.
 * A byte above 25 is a lost letter: it scores nothing, and the text starts afresh after it. */
int64_t language_score(const struct language *language, const uint8_t *letters, size_t length);

#endif
