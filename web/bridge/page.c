#include "page.h"

#include <stdlib.h>
#include <string.h>

const char *request_option(const char *name)
{
    const char *text = request_text(name);
    return *text ? text : NULL;
}

bool request_flag(const char *name)
{
    return request_number(name) > 0;
}

void reply_text(const char *name, const char *text)
{
    reply_span(name, text, text ? strlen(text) : 0);
}

void reply_letter(const char *name, char letter)
{
    reply_span(name, &letter, letter != '\0');
}

bool succeeded(ponder_status status, const ponder_error *error)
{
    if (status != PONDER_OK)
        reply_text("refusal", error->message);
    return status == PONDER_OK;
}

void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        reply_text("refusal", "out of memory");
    return memory;
}
