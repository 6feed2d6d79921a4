#include "crack/language/language.h"

int language_quadgram(const struct language *language, int a, int b, int c, int d)
{
    const struct language_tables *tables = language->tables;
    int trigram = tables->trigram[(b * LANGUAGE_ROW + c) * LANGUAGE_ROW + d];
    if (a == LANGUAGE_LOST || b == LANGUAGE_LOST || c == LANGUAGE_LOST || d == LANGUAGE_LOST)
        return trigram;

    const struct language_context *context = &tables->contexts[a][b][c];
    uint32_t listed = language_read_32(context->listed);
    if (!(listed >> d & 1))
        return trigram + context->backoff;
    return tables
        ->quadgram[language_read_24(context->first) + language_bits_below(listed, (unsigned)d)];
}

int64_t language_cost(const struct language *language, const uint8_t *letters, size_t length)
{
    int64_t cost = 0;
    int a = LANGUAGE_LOST;
    int b = LANGUAGE_LOST;
    int c = LANGUAGE_LOST;
    for (size_t i = 0; i < length; i++) {
        cost += language_quadgram(language, a, b, c, letters[i]);
        a = b;
        b = c;
        c = letters[i];
    }
    return cost;
}
