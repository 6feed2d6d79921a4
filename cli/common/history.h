/* The lines typed at a prompt. With a name, the last 1,000 are kept between runs in
 * $XDG_STATE_HOME/ponder/NAME (by default under ~/.local/state), in libedit's format, whose first
 * line is its version. Where that can't be written, history lasts for the run. */
#ifndef CLI_HISTORY_H
#define CLI_HISTORY_H

#include <histedit.h>

struct line_history;

/* `name` may be NULL. */
struct line_history *history_open(const char *name, EditLine *editor);
void history_add(struct line_history *lines, const char *line);
void history_close(struct line_history *lines);

#endif
