#include "common/help.h"

#include "common/escape.h"
#include "common/terminal.h"

#include <string.h>

enum { WIDTH = 79, HELP_COLUMN = 24 };

static void heading(const char *title)
{
    printf("%s%s%s\n", colour_code(stdout, COLOUR_BOLD), title, colour_code(stdout, COLOUR_PLAIN));
}

/* Goes on from column `indent`, and starts each further line there. */
static void print_wrapped(const char *text, size_t indent)
{
    size_t column = indent;
    while (*text) {
        size_t length = strcspn(text, " \n");
        size_t columns = escaped_columns(text, length);
        if (column > indent && column + 1 + columns > WIDTH) {
            printf("\n%*s", (int)indent, "");
            column = indent;
        }
        printf("%s%.*s", column > indent ? " " : "", (int)length, text);
        column += columns + (column > indent);
        text += length;
        if (*text == '\n') {
            printf("\n\n%*s", (int)indent, "");
            column = indent;
        }
        text += *text != '\0';
    }
    putchar('\n');
}

static void print_option(const struct option_spec *spec)
{
    int column = spec->letter ? printf("  -%c, --%s", spec->letter, spec->name)
                              : printf("  --%s", spec->name);
    if (spec->alias)
        column += printf(", --%s", spec->alias);
    if (spec->value)
        column += printf(" %s", spec->value);
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(spec->help, HELP_COLUMN);
}

static void print_usage(const struct verb *verb)
{
    for (const char *form = verb->usage; *form;) {
        size_t length = strcspn(form, "\n");
        printf("  ponder %s %.*s\n", verb->name, (int)length, form);
        form += length + (form[length] != '\0');
    }
}

void help_for_verb(const struct verb *verb)
{
    heading("Examples:");
    for (const struct example *example = verb->examples; example->command; example++)
        printf("  %s\n      %s%s%s\n", example->command, colour_code(stdout, COLOUR_DIM),
               example->purpose, colour_code(stdout, COLOUR_PLAIN));
    heading("\nUsage:");
    print_usage(verb);
    putchar('\n');
    print_wrapped(verb->description, 0);
    heading("\nOptions:");
    const struct option_spec *spec = NULL;
    for (unsigned i = 0; (spec = verb_option(verb, i)); i++)
        print_option(spec);
}

void help_overview(void)
{
    puts("Ponder: perfect games, an exact calculator, an Enigma and its cracker.\n");
    heading("Verbs:");
    for (size_t i = 0; verbs[i]; i++)
        printf("  %-8s %s\n", verbs[i]->name, verbs[i]->summary);
    heading("\nTry:");
    for (size_t i = 0; verbs[i]; i++)
        printf("  %s\n", verbs[i]->examples->command);
    puts("\n'ponder VERB --help' explains a verb, and 'ponder --version' gives the version.");
}
