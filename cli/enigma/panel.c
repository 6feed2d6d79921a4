#include "enigma/panel.h"

#include "common/terminal.h"

#include <stdio.h>
#include <string.h>

enum { PANEL_LINES = 13, LABEL_WIDTH = 9 };

static const char *const LAMP_ROWS[] = {"QWERTZUIO", "ASDFGHJK", "PYXCVBNML"};

/* Clears what is left of the last drawing on this line. */
static void end_line(void)
{
    fputs("\x1b[K\n", stdout);
}

static void draw_windows(const ponder_enigma *machine)
{
    char windows[PONDER_ENIGMA_WINDOWS_SIZE];

    ponder_enigma_windows(machine, windows);
    for (int line = 0; line < 3; line++) {
        printf("%*s", 19 - 3 * (int)strlen(windows), "");
        for (const char *letter = windows; *letter; letter++) {
            if (line == 1)
                printf("| %s%c%s | ", colour_code(stdout, COLOUR_BOLD), *letter,
                       colour_code(stdout, COLOUR_PLAIN));
            else
                fputs("+---+ ", stdout);
        }
        end_line();
    }
}

/* The lit lamp has brackets as well as colour. */
static void draw_lamps(char lit)
{
    for (size_t row = 0; row < sizeof LAMP_ROWS / sizeof *LAMP_ROWS; row++) {
        fputs(row == 1 ? "   " : " ", stdout);
        for (const char *lamp = LAMP_ROWS[row]; *lamp; lamp++) {
            if (*lamp == lit)
                printf("%s%s[%c]", colour_code(stdout, COLOUR_YELLOW),
                       colour_code(stdout, COLOUR_REVERSE), *lamp);
            else
                printf("%s %c ", colour_code(stdout, COLOUR_DIM), *lamp);
            printf("%s ", colour_code(stdout, COLOUR_PLAIN));
        }
        end_line();
    }
}

/* The last whole groups that fit on the line. */
static void draw_tape(const char *label, const struct text *tape, size_t group)
{
    size_t width = terminal_width(stdout);
    size_t room = width > LABEL_WIDTH + 2 * group ? (width - LABEL_WIDTH) / (group + 1) : 1;
    size_t groups = (tape->length + group - 1) / group;

    printf("  %-*s", LABEL_WIDTH - 3, label);
    for (size_t i = groups > room ? groups - room : 0; i < groups; i++)
        printf(" %.*s", (int)group, tape->data + i * group);
    end_line();
}

static void draw_path(const ponder_enigma_path *path)
{
    printf("  %-*s", LABEL_WIDTH - 2, "Path");
    for (size_t i = 0; i < path->stage_count; i++)
        printf("%c>", path->stages[i].in);
    for (size_t i = path->stage_count; i-- > 0;)
        printf(i > 0 ? "%c>" : "%c", path->stages[i].back_out);
    end_line();
}

void panel_draw(struct panel *panel)
{
    size_t group = ponder_enigma_model_of(panel->machine)->group;

    if (panel->drawn)
        printf("\r\x1b[%dA", PANEL_LINES);
    panel->drawn = true;
    end_line();
    draw_windows(panel->machine);
    end_line();
    draw_lamps(panel->path.lamp);
    end_line();
    draw_tape("Keys", &panel->keys, group);
    draw_tape("Lamps", &panel->lamps, group);
    draw_path(&panel->path);
    printf("  %s", panel->remark);
    end_line();
}
