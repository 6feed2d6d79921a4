#include "base/buffer.h"

#include "base/array.h"
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *buffer_room(struct buffer *buffer, size_t size)
{
    if (buffer->failed || size > SIZE_MAX / 2 ||
        !array_reserve(&buffer->data, &buffer->capacity, buffer->length + size + 1, 1)) {
        buffer->failed = true;
        return NULL;
    }
    return buffer->data + buffer->length;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    char *room = buffer_room(buffer, size);
    if (!room)
        return;
    if (size > 0)
        memcpy(room, bytes, size);
    buffer_truncate(buffer, buffer->length + size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char character)
{
    buffer_add(buffer, &character, 1);
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = buffer_room(buffer, size);
    if (!room)
        return;
    va_start(values, format);
    vsnprintf(room, size + 1, format, values);
    va_end(values);
    buffer->length += size;
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    buffer->length = length;
    if (buffer->data)
        buffer->data[length] = '\0';
}

void buffer_clear(struct buffer *buffer)
{
    buffer_truncate(buffer, 0);
    buffer->failed = false;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

ponder_status buffer_status(const struct buffer *buffer, ponder_error *error)
{
    return buffer->failed ? fail_memory(error) : PONDER_OK;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
