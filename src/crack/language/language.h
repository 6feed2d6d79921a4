/* What each letter costs in a language, after the letters before it.
 *
 * A cost is -log2 of a smoothed probability, in units of 1/LANGUAGE_BIT of a bit: the smaller, the
 * more like the language. The tables are compiled in as tools/languages wrote them, so they take no
 * time to load and are the same on every platform. docs/languages.md gives the method.
 *
 * Letters are 0 to 25. LANGUAGE_LOST may stand anywhere: it costs what a random letter does, and
 * the letters after it are judged without what came before. */
#ifndef PONDER_CRACK_LANGUAGE_H
#define PONDER_CRACK_LANGUAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LANGUAGE_LETTERS = 26,
    LANGUAGE_LOST = 26,
    LANGUAGE_ROW = 32,         /* rows are padded to the width of a vector */
    LANGUAGE_BIT = 8,          /* cost units in one bit */
    LANGUAGE_RANDOM_COST = 38, /* log2(26) bits, rounded up from 37.6 */
};

/* The quadgrams that begin with one trigram. Numbers are little-endian. */
struct language_context {
    uint8_t listed[4]; /* bit d: the letter d has a cost of its own */
    uint8_t first[3];  /* where those costs start in `quadgram` */
    uint8_t backoff;   /* what any other letter costs on top of its trigram */
};

#define LANGUAGE_FORMAT "ponder language table 2\n"

/* A table file, byte for byte. After the quadgrams come a tree (tree.h) and the weights of a
 * classifier (gaps.h). */
struct language_tables {
    char format[sizeof LANGUAGE_FORMAT - 1];
    uint8_t tree[4];                                    /* where in the file its root lies */
    uint8_t gaps[4];                                    /* where the weights lie */
    uint8_t unigram[LANGUAGE_ROW];                      /* [c] */
    uint8_t bigram[(LANGUAGE_LOST + 1) * LANGUAGE_ROW]; /* [b << 5 | c]: c after b */
    /* [a << 10 | b << 5 | c]: c after a and b. A gather may read past the end, into `contexts`. */
    uint8_t trigram[(LANGUAGE_LOST + 1) * LANGUAGE_ROW * LANGUAGE_ROW];
    struct language_context contexts[LANGUAGE_LETTERS][LANGUAGE_LETTERS][LANGUAGE_LETTERS];
    uint8_t quadgram[];
};

struct language {
    const char *name;  /* in results, and as --lang takes it */
    const char *id;    /* in journals: the name, and for a learnt language a digest too */
    const char *title; /* in an English sentence */
    const struct language_tables *tables;
    unsigned share; /* its weight in a blend of languages */
    bool signals;   /* as wartime operators wrote: garbled, and rich in X */
    enum { TRIED_IF_NAMED, TRIED_IF_HISTORICAL, TRIED_ALWAYS } tried;
};

static inline uint32_t language_read_24(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
}

static inline uint32_t language_read_32(const uint8_t *bytes)
{
    return language_read_24(bytes) | (uint32_t)bytes[3] << 24;
}

/* How many bits of a mask are set below `bit`: the place of a letter among those listed. For plain
 * x86-64, __builtin_popcount is a call, which would take a third of the time of scoring. */
static inline size_t language_bits_below(uint32_t mask, unsigned bit)
{
    mask &= (UINT32_C(1) << bit) - 1;
    mask -= mask >> 1 & 0x55555555;
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
    return ((mask + (mask >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static inline const uint8_t *language_tree(const struct language *language)
{
    return (const uint8_t *)language->tables + language_read_32(language->tables->tree);
}

static inline const uint8_t *language_gaps(const struct language *language)
{
    return (const uint8_t *)language->tables + language_read_32(language->tables->gaps);
}

/* The cost of `d` after `a`, `b` and `c`. */
int language_quadgram(const struct language *language, int a, int b, int c, int d);

/* The cost of a whole text by quadgrams alone, which is quick. score.h has the full model. */
int64_t language_cost(const struct language *language, const uint8_t *letters, size_t length);

#endif
