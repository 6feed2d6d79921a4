#include "common/completion.h"

#include "common/escape.h"
#include "common/memory.h"
#include "common/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct stem {
    const struct prompt_options *options;
    const char *text;
    size_t length;
};

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == ':' || (byte & 0x80);
}

/* The next word from `*index` on that begins with the stem, or NULL. */
static const char *next_match(const struct stem *stem, size_t *index)
{
    const char *word = NULL;
    while (stem->options->word && (word = stem->options->word(stem->options->context, (*index)++)))
        if (strncmp(word, stem->text, stem->length) == 0)
            break;
    return word;
}

/* What all the matches begin with, or NULL if there are none. */
static char *shared_start(const struct stem *stem, bool *unique)
{
    size_t index = 0;
    const char *word = next_match(stem, &index);
    char *shared = word ? must(strdup(word)) : NULL;
    *unique = true;
    while (shared && (word = next_match(stem, &index))) {
        *unique = *unique && strcmp(shared, word) == 0;
        size_t same = 0;
        while (shared[same] && shared[same] == word[same])
            same++;
        while (same > stem->length && continues_character(shared[same]))
            same--;
        shared[same] = '\0';
    }
    return shared;
}

static void list_matches(EditLine *editor, const struct stem *stem)
{
    FILE *screen = stdout;
    el_get(editor, EL_GETFP, 1, &screen);
    fputc('\n', screen);
    const char *word = NULL;
    for (size_t index = 0; (word = next_match(stem, &index));) {
        print_escaped(screen, word, strlen(word));
        fputs("  ", screen);
    }
    fputc('\n', screen);
}

unsigned char complete_word(EditLine *editor, const struct prompt_options *options)
{
    const LineInfo *line = el_line(editor);
    struct stem stem = {options, line->cursor, 0};
    for (; stem.text > line->buffer && is_in_word(stem.text[-1]); stem.text--)
        stem.length++;
    /* With nothing to complete, it is most likely a tab in pasted text. */
    bool unique = true;
    char *shared = stem.length > 0 ? shared_start(&stem, &unique) : NULL;
    bool stuck = shared && !unique && shared[stem.length] == '\0';
    if (stuck)
        list_matches(editor, &stem);
    else if (shared)
        el_insertstr(editor, shared + stem.length);
    if (unique)
        el_insertstr(editor, " ");
    free(shared);
    return stuck ? CC_REDISPLAY : CC_REFRESH;
}
