#include "common/progress.h"

#include "common/escape.h"
#include "common/terminal.h"
#include "verb.h"

#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 16, TEXT_MAX = 512 };
static const double FIRST_DELAY = 0.3;
static const double INTERVAL = 0.1;

static volatile sig_atomic_t showing;

double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool progress_due(void)
{
    static double next;
    if (!terminal_is_capable(stderr))
        return false;
    double now = seconds_now();
    if (next == 0)
        next = now + FIRST_DELAY;
    if (now < next)
        return false;
    next = now + INTERVAL;
    return true;
}

static size_t draw_bar(char *line, size_t size, double fraction)
{
    char bar[BAR_WIDTH + 1] = "";
    fraction = fraction > 1 ? 1 : fraction;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(fraction * BAR_WIDTH) ? '#' : '-';
    return (size_t)snprintf(line, size, "[%s] %3d%% ", bar, (int)(fraction * 100));
}

void progress_show(double fraction, const char *format, ...)
{
    if (!terminal_is_capable(stderr))
        return;
    char line[TEXT_MAX];
    size_t bar = fraction < 0 ? 0 : draw_bar(line, sizeof line, fraction);
    va_list values;
    va_start(values, format);
    vsnprintf(line + bar, sizeof line - bar, format, values);
    va_end(values);

    fputc('\r', stderr);
    size_t width = terminal_width(stderr);
    for (size_t at = 0, length = strlen(line), columns = 0; at < length;) {
        struct shown shown = show_character(line + at, length - at);
        columns += shown.columns;
        if (columns >= width)
            break;
        fputs(shown.text, stderr);
        at += shown.taken;
    }
    fputs("\033[K", stderr);
    showing = true;
    fflush(stderr);
}

void progress_clear(void)
{
    static const char erase[] = "\r\033[K";
    if (showing)
        showing = write(STDERR_FILENO, erase, sizeof erase - 1) < 0;
}

struct scale {
    double from;
    double unit;
    const char *name;
};

/* Uses the last scale that the amount reaches, with one decimal where that matters. */
static struct phrase scaled(double amount, const struct scale *scales, size_t count)
{
    struct phrase phrase;
    while (count > 1 && amount < scales[count - 1].from)
        count--;
    amount /= scales[count - 1].unit;
    const char *name = scales[count - 1].name;
    if (amount >= 1e4)
        snprintf(phrase.text, sizeof phrase.text, "%.2g %s", amount, name);
    else
        snprintf(phrase.text, sizeof phrase.text, "%.*g %s",
                 amount < 99.5    ? 2
                 : amount < 999.5 ? 3
                                  : 4,
                 amount, name);
    return phrase;
}

struct phrase phrase_duration(double seconds)
{
    static const struct scale scales[] = {{0, 1, "seconds"},
                                          {90, 60, "minutes"},
                                          {90 * 60, 3600, "hours"},
                                          {48 * 3600, 86400, "days"},
                                          {730 * 86400, 365.25 * 86400, "years"}};
    if (seconds < 1.5)
        return seconds < 1 ? (struct phrase){"under a second"} : (struct phrase){"1 second"};
    return scaled(seconds < 90 ? (int)(seconds + 0.5) : seconds, scales, COUNT_OF(scales));
}

struct phrase phrase_count(double count)
{
    static const struct scale scales[] = {
        {1e6, 1e6, "million"}, {1e9, 1e9, "billion"}, {1e12, 1e12, "trillion"}};
    if (count >= scales[0].from)
        return scaled(count, scales, COUNT_OF(scales));
    struct phrase phrase;
    int whole = (int)count;
    if (whole < 1000)
        snprintf(phrase.text, sizeof phrase.text, "%d", whole);
    else
        snprintf(phrase.text, sizeof phrase.text, "%d,%03d", whole / 1000, whole % 1000);
    return phrase;
}
