#include "common/interrupt.h"

#include "common/progress.h"
#include "common/terminal.h"
#include "verb.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <time.h>
#include <unistd.h>

/* `timeout` and some shells send one signal twice within moments. */
enum { SIGNAL_STATUS = 128, PATIENCE_MS = 1000 };

static atomic_int caught;
static atomic_llong caught_at_ms;
static atomic_bool reading;

static void leave(int number)
{
    progress_clear();
    terminal_restore();
    if (number == SIGINT)
        _exit(EXIT_INTERRUPTED);
    signal(number, SIG_DFL);
    raise(number);
}

static void wake(int number)
{
    (void)number;
}

static void note(int number)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    long long now_ms = now.tv_sec * 1000LL + now.tv_nsec / 1000000;
    if (!caught) {
        caught_at_ms = now_ms;
        caught = number;
        if (reading)
            alarm(1);
    } else if (number == SIGINT && now_ms - caught_at_ms > PATIENCE_MS) {
        leave(number);
    }
}

/* Without SA_RESTART, so that a read ends. What the parent ignores (as nohup does) stays ignored,
 * but for SIGINT: a script's background job inherits that, and may still be sent it. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && (before.sa_handler != SIG_IGN || number == SIGINT))
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void interrupt_setup(void)
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], leave);
    signal(SIGXFSZ, SIG_IGN); /* so that `ulimit -f` gives a failed write, like a full disk */
}

void interrupt_catch(void)
{
    handle(SIGALRM, wake);
    handle(SIGINT, note);
}

void interrupt_catch_termination(void)
{
    handle(SIGTERM, note);
    handle(SIGHUP, note);
}

void interrupt_reading(bool now)
{
    reading = now;
    if (!now && caught)
        alarm(0);
}

bool interrupted(void)
{
    return caught != 0;
}

void interrupt_clear(void)
{
    caught = 0;
}

int interrupt_status(void)
{
    return caught ? SIGNAL_STATUS + caught : EXIT_INTERRUPTED;
}
