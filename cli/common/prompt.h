/* Asking for lines on standard input: with editing, history and completion on a terminal, and
 * plainly from a pipe, where the prompt goes to standard error. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include <stdbool.h>
#include <stddef.h>

struct prompt_options {
    /* A file name, to keep history between runs; see history.h. */
    const char *history;
    /* Word number `index` of those that Tab may complete to, or NULL past the last. */
    const char *(*word)(void *context, size_t index);
    void *context;
};

enum prompt_result { PROMPT_LINE, PROMPT_END, PROMPT_INTERRUPTED, PROMPT_FAILED };

struct prompt;

/* `options` may be NULL. It calls interrupt_catch(). */
struct prompt *prompt_open(const struct prompt_options *options);

/* `*line` is decoded and terminated, has no line end, and lasts until the next call. After
 * PROMPT_INTERRUPTED, call interrupt_clear() to go on. PROMPT_FAILED has been reported. */
enum prompt_result prompt_line(struct prompt *prompt, const char *question, const char **line,
                               size_t *length);

void prompt_close(struct prompt *prompt);

#endif
