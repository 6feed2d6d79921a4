#include "common/prompt.h"

#include "common/completion.h"
#include "common/history.h"
#include "common/input.h"
#include "common/interrupt.h"
#include "common/memory.h"
#include "common/output.h"
#include "common/terminal.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

struct prompt {
    struct prompt_options options;
    struct input *plain; /* when there is no editor */
    EditLine *editor;
    struct line_history *history;
    const char *question;
    char *line;
};

static struct prompt *prompt_of(EditLine *editor)
{
    struct prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static const char *current_question(EditLine *editor)
{
    return prompt_of(editor)->question;
}

static unsigned char on_tab(EditLine *editor, wint_t key)
{
    (void)key;
    return complete_word(editor, &prompt_of(editor)->options);
}

/* In the C locale libedit would drop every character beyond ASCII, in silence. */
static void accept_all_characters(void)
{
    const char *locale = setlocale(LC_CTYPE, "");
    if (!locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
}

static void start_editor(struct prompt *prompt, FILE *screen)
{
    accept_all_characters();
    terminal_remember();
    EditLine *editor = must(el_init("ponder", stdin, screen, stderr));
    prompt->editor = editor;
    prompt->history = history_open(prompt->options.history, editor);
    el_set(editor, EL_CLIENTDATA, prompt);
    el_set(editor, EL_PROMPT, current_question);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    /* The narrow form of this call leaks its copies of the strings. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", on_tab);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor, NULL);
}

struct prompt *prompt_open(const struct prompt_options *options)
{
    struct prompt *prompt = must(calloc(1, sizeof *prompt));
    if (options)
        prompt->options = *options;
    interrupt_catch();
    FILE *screen = terminal_is_capable(stdout) ? stdout : stderr;
    if (isatty(STDIN_FILENO) && terminal_is_capable(screen))
        start_editor(prompt, screen);
    else
        prompt->plain = input_open_file("-");
    return prompt;
}

static enum prompt_result no_line(bool failed)
{
    fputc('\n', stderr);
    if (interrupted())
        return PROMPT_INTERRUPTED;
    return failed ? PROMPT_FAILED : PROMPT_END;
}

static enum prompt_result plain_line(struct prompt *prompt, const char **line, size_t *length)
{
    fputs(prompt->question, stderr);
    fflush(stderr);
    if (!input_line(prompt->plain, line, length))
        return no_line(input_failed(prompt->plain));
    if (!input_is_terminal(prompt->plain))
        fputc('\n', stderr); /* nobody echoed the answer */
    return PROMPT_LINE;
}

static enum prompt_result edited_line(struct prompt *prompt, const char **line, size_t *length)
{
    int count = 0;
    const char *typed = NULL;
    /* libedit would show the prompt first, and lose a Ctrl-D that came before it took the keys. */
    el_set(prompt->editor, EL_PREP_TERM, 1);
    interrupt_reading(true);
    do
        typed = interrupted() ? NULL : el_gets(prompt->editor, &count);
    while (!typed && count < 0 && errno == EINTR && !interrupted());
    interrupt_reading(false);
    if (!typed)
        return no_line(false);
    char *raw = must(strndup(typed, strcspn(typed, "\n")));
    history_add(prompt->history, raw);
    free(prompt->line);
    prompt->line = input_decode_words(&raw, 1);
    free(raw);
    if (!prompt->line)
        return PROMPT_FAILED;
    *line = prompt->line;
    *length = strlen(prompt->line);
    return PROMPT_LINE;
}

enum prompt_result prompt_line(struct prompt *prompt, const char *question, const char **line,
                               size_t *length)
{
    if (!output_flush())
        return PROMPT_END;
    prompt->question = question;
    return prompt->editor ? edited_line(prompt, line, length) : plain_line(prompt, line, length);
}

void prompt_close(struct prompt *prompt)
{
    if (prompt->editor) {
        el_end(prompt->editor);
        history_close(prompt->history);
        terminal_restore();
    }
    input_close(prompt->plain);
    free(prompt->line);
    free(prompt);
}
