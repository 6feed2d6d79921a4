/* Man pages, in roff. */
#include "common/utf8.h"
#include "generate/generate.h"

#include <ponder/ponder.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Prints text so that roff shows it as it is, and what is copied from the page can be typed. */
static void print_text(const char *text, const char *between_lines)
{
    static const char special[] = "\\-'`~^";
    static const char *const spelled[] = {"\\e", "\\-", "\\(aq", "\\(ga", "\\(ti", "\\(ha"};
    fputs("\\&", stdout);
    for (const char *end = text + strlen(text); text < end;) {
        utf8proc_int32_t code = 0;
        size_t size = next_character(text, (size_t)(end - text), &code);
        const char *found = strchr(special, *text);
        if (found)
            fputs(spelled[found - special], stdout);
        else if (code == '\n')
            printf("\n%s\n\\&", between_lines);
        else if (size > 1)
            printf("\\[u%04X]", (unsigned)code);
        else
            putchar(*text);
        text += size;
    }
    putchar('\n');
}

static void print_head(const char *verb, const char *summary)
{
    fputs(*verb ? ".TH PONDER\\-" : ".TH PONDER", stdout);
    for (const char *letter = verb; *letter; letter++)
        putchar(toupper(*letter));
    printf(" 1 \"\" \"Ponder %s\" \"User Commands\"\n.nh\n.ad l\n", PONDER_VERSION);
    printf(".SH NAME\nponder%s%s \\- ", *verb ? "\\-" : "", verb);
    print_text(summary, "");
    puts(".SH SYNOPSIS");
}

static void print_example(const struct example *example)
{
    puts(".TP 4\n.ft B");
    print_text(example->command, ".br");
    puts(".ft R");
    print_text(example->purpose, ".br");
}

static void print_name(const char *name)
{
    fputs("\\fB\\-\\-", stdout);
    for (; *name; name++)
        printf(*name == '-' ? "\\%c" : "%c", *name);
    fputs("\\fR", stdout);
}

static void print_option(const struct option_spec *spec)
{
    puts(".TP");
    if (spec->letter)
        printf("\\fB\\-%c\\fR, ", spec->letter);
    print_name(spec->name);
    if (spec->alias) {
        fputs(", ", stdout);
        print_name(spec->alias);
    }
    fputs(spec->value ? " \\fI" : "", stdout);
    print_text(spec->value ? spec->value : "", "");
    puts(".ft R");
    print_text(spec->help, ".IP");
}

static void print_exit_status(void)
{
    puts(".SH EXIT STATUS\n"
         "0 when done, 1 when nothing was found or a game was abandoned, 2 after an error,\n"
         "130 when interrupted.");
}

void generate_verb_page(const struct verb *verb)
{
    char next_form[80];
    snprintf(next_form, sizeof next_form, ".br\n.B ponder %s", verb->name);
    print_head(verb->name, verb->summary);
    printf(".B ponder %s\n", verb->name);
    print_text(verb->usage, next_form);
    puts(".SH DESCRIPTION");
    print_text(verb->description, ".PP");
    puts(".SH EXAMPLES");
    for (const struct example *example = verb->examples; example->command; example++)
        print_example(example);
    puts(".SH OPTIONS");
    const struct option_spec *spec = NULL;
    for (unsigned i = 0; (spec = verb_option(verb, i)); i++)
        print_option(spec);
    print_exit_status();
    printf(".SH SEE ALSO\n.BR ponder (1),\nand the full manual:\n.I share/doc/ponder/docs/%s.md\n"
           "under the prefix that Ponder was installed to.\n",
           verb->name);
}

void generate_overview_page(void)
{
    print_head("", "perfect games, an exact calculator, an Enigma and its cracker");
    puts(".B ponder\nVERB [OPTION]... [TEXT]...\n.br\n.B ponder \\-\\-version\n"
         ".SH DESCRIPTION\n"
         "Text comes from the arguments, from\n.BR \\-f \" FILE,\"\nor from standard input,\n"
         "in UTF-8, UTF-16 or Windows-1252. Results go to standard output, and everything else\n"
         "to standard error.\n.SH VERBS");
    for (const struct verb *const *verb = verbs; *verb; verb++) {
        printf(".TP\n.BR ponder\\-%s (1)\n", (*verb)->name);
        print_text((*verb)->summary, "");
    }
    puts(".SH EXAMPLES");
    for (const struct verb *const *verb = verbs; *verb; verb++)
        print_example((*verb)->examples);
    puts(".SH ENVIRONMENT\n"
         ".TP\n.B NO_COLOR\nIf it is not empty, nothing is in colour.\n"
         ".TP\n.B PONDER_CPU\nSlower kernels to use: \"portable\", or \"avx2\" in place of "
         "AVX-512.\n"
         ".TP\n.B XDG_STATE_HOME\n"
         "The calculator keeps its history in the folder \"ponder\" there\n"
         "(by default under \\(ti/.local/state).");
    print_exit_status();
}
