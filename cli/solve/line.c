#include "solve/line.h"

#include "common/memory.h"
#include "common/utf8.h"

#include <stdlib.h>
#include <string.h>

static const char PADDING[] = " \t\"";
static const char GAPS[] = " \t\",;";

char *line_with_plain_blanks(const char *line)
{
    const char *last = line + strlen(line);
    char *copy = must(malloc((size_t)(last - line) + 1));
    char *end = copy;
    while (line < last) {
        utf8proc_int32_t code = 0;
        size_t size = next_character(line, (size_t)(last - line), &code);
        utf8proc_category_t category = utf8proc_category(code);
        bool blank =
            size > 1 && (category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_CF);
        *end++ = blank ? ' ' : *line;
        line += blank ? size : 1;
    }
    *end = '\0';
    return copy;
}

struct span line_content(const char *line)
{
    size_t start = strspn(line, PADDING);
    size_t end = start + strcspn(line + start, "#");
    while (end > start && strchr(PADDING, line[end - 1]))
        end--;
    return (struct span){start, end - start};
}

static size_t count_fields(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t at = strspn(text, GAPS); at < length; at += strspn(text + at, GAPS)) {
        at += strcspn(text + at, GAPS);
        count++;
    }
    return count;
}

/* "4453 -2" and "4453,1" have a score; "4 4 5 3" has none, and "4,4,5,3 -2" has one. */
size_t line_without_score(const char *text, size_t length, bool compact, bool scored)
{
    size_t fields = count_fields(text, length);
    size_t first = strcspn(text, GAPS);
    if (fields < 2 || first == 0)
        return length;
    if (compact && (fields == 2 ? scored || first > 1 : scored && first > 1))
        return first;
    size_t word = strcspn(text, " \t\"");
    bool joined = word > first && word < length && !strchr(GAPS, text[word - 1]);
    return joined ? word : length;
}
