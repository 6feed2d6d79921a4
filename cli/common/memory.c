#include "common/memory.h"

#include "common/terminal.h"
#include "verb.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must(void *allocated)
{
    if (allocated)
        return allocated;
    terminal_restore();
    fputs("ponder: out of memory\n", stderr);
    exit(EXIT_ERROR);
}

char *formatted(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = NULL;
    int length = vasprintf(&text, format, values);
    va_end(values);
    return must(length < 0 ? NULL : text);
}

void text_add(struct text *text, const char *bytes, size_t length)
{
    size_t needed = text->length + length + 1;
    if (!text->data || needed > text->capacity) {
        text->capacity = needed + needed / 2;
        text->data = must(realloc(text->data, text->capacity));
    }
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}
