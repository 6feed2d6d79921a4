#include "common/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80 };

static struct termios as_found;
static struct termios for_keys;
static volatile sig_atomic_t remembered;

bool terminal_is_capable(FILE *stream)
{
    static int known[STDERR_FILENO + 1]; /* 0 for not asked yet, else 1 or -1 */
    int file = fileno(stream);
    if (file < 0 || file > STDERR_FILENO)
        return false;
    if (!known[file]) {
        const char *kind = getenv("TERM");
        known[file] = isatty(file) && !(kind && strcmp(kind, "dumb") == 0) ? 1 : -1;
    }
    return known[file] > 0;
}

const char *colour_code(FILE *stream, enum colour colour)
{
    static const char *const codes[] = {
        [COLOUR_PLAIN] = "\033[0m",   [COLOUR_BOLD] = "\033[1m",      [COLOUR_DIM] = "\033[2m",
        [COLOUR_REVERSE] = "\033[7m", [COLOUR_UNDERLINE] = "\033[4m", [COLOUR_RED] = "\033[31m",
        [COLOUR_GREEN] = "\033[32m",  [COLOUR_YELLOW] = "\033[33m",   [COLOUR_BLUE] = "\033[34m",
        [COLOUR_CYAN] = "\033[36m"};
    if (!terminal_is_capable(stream))
        return "";
    const char *unwanted = getenv("NO_COLOR");
    return unwanted && *unwanted ? "" : codes[colour];
}

unsigned terminal_width(FILE *stream)
{
    struct winsize size = {0};
    bool known = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : USUAL_WIDTH;
}

void terminal_remember(void)
{
    if (!remembered)
        remembered = tcgetattr(STDIN_FILENO, &as_found) == 0;
}

/* The shell resets the terminal at Ctrl-Z, so `fg` must set it again. */
static void on_continue(int number)
{
    (void)number;
    if (remembered)
        tcsetattr(STDIN_FILENO, TCSANOW, &for_keys);
}

bool terminal_read_keys(void)
{
    terminal_remember();
    for_keys = as_found;
    for_keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    for_keys.c_cc[VMIN] = 1;
    for_keys.c_cc[VTIME] = 0;
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_continue, .sa_flags = SA_RESTART},
              NULL);
    return remembered && tcsetattr(STDIN_FILENO, TCSANOW, &for_keys) == 0;
}

void terminal_restore(void)
{
    if (remembered)
        tcsetattr(STDIN_FILENO, TCSANOW, &as_found);
    remembered = false;
}
