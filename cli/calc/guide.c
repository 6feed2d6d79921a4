/* What `help` prints: one screen. */
#include "calc/session.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 76 };

static const char GUIDE[] =
    "The operator comes first: + 2 4 is 6, and * 2 + 1 3 is 2 * (1 + 3).\n"
    "\n"
    "  12  -5  0.1  1e6  1_000  0xff   exact numbers; ~ marks a rounded result\n"
    "  / 7 2    / 7.0 2                3, since integers truncate; and 3.5\n"
    "  f s ( x ) * x x                 defines a function: s 5 is 25\n"
    "  let rate 0.05                   names a value; ans is the last result\n"
    "  (+ 1 2)                         checks a call, and may run over lines\n"
    "  + 1 2; * 3 4   # a comment      two statements on one line\n"
    "\n"
    "  :list                           shows the definitions\n"
    "  :save FILE     :load FILE       writes them, and reads them back\n"
    "  help NAME                       explains a built-in or a definition\n"
    "  quit                            leaves, as Ctrl-D does\n"
    "  Tab completes a name, and Ctrl-C stops a calculation.\n"
    "\n"
    "Built in:";

void print_guide(void)
{
    fputs(GUIDE, stdout);
    size_t column = WIDTH;
    const char *name = NULL;
    for (size_t i = 0; (name = ponder_calc_builtin(i)); i++) {
        if (column + strlen(name) >= WIDTH) {
            fputs("\n ", stdout);
            column = 1;
        }
        printf(" %s", name);
        column += 1 + strlen(name);
    }
    putchar('\n');
}
