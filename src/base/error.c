#include "base/error.h"

#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

enum { QUOTE_MAX = 60 };

static size_t character_start(const char *text, size_t at)
{
    while (at > 0 && utf8_continues(text[at]))
        at--;
    return at;
}

void error_vset(ponder_error *error, ponder_status status, size_t offset, size_t length,
                const char *format, va_list values)
{
    static const char ellipsis[] = "...";
    if (!error)
        return;
    /* Formatted apart, because the values may include the message that is being replaced. */
    char message[PONDER_MESSAGE_SIZE] = "";
    if (vsnprintf(message, sizeof message, format, values) >= (int)sizeof message) {
        size_t end = character_start(message, sizeof message - sizeof ellipsis);
        memcpy(message + end, ellipsis, sizeof ellipsis);
    }
    error->status = status;
    error->offset = offset;
    error->length = length;
    memcpy(error->message, message, sizeof message);
}

void error_set(ponder_error *error, ponder_status status, size_t offset, size_t length,
               const char *format, ...)
{
    va_list values;
    va_start(values, format);
    error_vset(error, status, offset, length, format, values);
    va_end(values);
}

int error_quote_length(const char *text, size_t length)
{
    return (int)(length <= QUOTE_MAX ? length : character_start(text, QUOTE_MAX));
}
