/* Splitting a command line into options and operands. values.c reads the options' values. */
#include "common/arguments.h"

#include "common/input.h"
#include "common/memory.h"
#include "common/report.h"

#include <ponder/text.h>

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long() gives a long option as FIRST_LONG plus its place in `names`. */
enum { NAMES_MAX = 96, FIRST_LONG = 256 };

struct parser {
    struct arguments *arguments;
    size_t count;
    const char *names[NAMES_MAX];
    const struct option_spec *specs[NAMES_MAX];
    struct option longs[NAMES_MAX + 1];
    char letters[2 * NAMES_MAX + 3];
};

static void add_name(struct parser *parser, const struct option_spec *spec, const char *name)
{
    size_t at = parser->count++;
    parser->names[at] = name;
    parser->specs[at] = spec;
    parser->longs[at] = (struct option){.name = name,
                                        .has_arg = spec->value ? required_argument : no_argument,
                                        .val = FIRST_LONG + (int)at};
}

static void describe_options(struct parser *parser, const struct verb *verb)
{
    /* "+" stops at an operand, and ":" keeps getopt quiet. */
    char *letter = stpcpy(parser->letters, "+:");
    const struct option_spec *spec = NULL;
    for (unsigned i = 0; (spec = verb_option(verb, i)); i++) {
        add_name(parser, spec, spec->name);
        if (spec->alias)
            add_name(parser, spec, spec->alias);
        if (spec->letter)
            *letter++ = spec->letter;
        if (spec->letter && spec->value)
            *letter++ = ':';
    }
}

static const struct option_spec *spec_for(const struct parser *parser, int code)
{
    if (code >= FIRST_LONG)
        return parser->specs[code - FIRST_LONG];
    for (size_t i = 0; i < parser->count; i++)
        if (code && parser->specs[i]->letter == code)
            return parser->specs[i];
    return NULL;
}

static bool is_operand(const struct verb *verb, const char *word)
{
    if (word[0] != '-' || word[1] == '\0')
        return true;
    return verb->dash_operands && !isalpha((unsigned char)word[word[1] == '-' ? 2 : 1]);
}

static bool is_long_name(const struct parser *parser, const char *name)
{
    size_t length = strcspn(name, "=");
    for (size_t i = 0; i < parser->count; i++)
        if (strncmp(parser->names[i], name, length) == 0 && parser->names[i][length] == '\0')
            return true;
    return false;
}

static bool refuse_unknown(const struct parser *parser, const char *word)
{
    const char *verb = parser->arguments->verb->name;
    const char *start = word + strspn(word, "-");
    char *name = must(strndup(start, strcspn(start, "=")));
    const char *nearest = ponder_text_nearest(name, parser->names, parser->count);
    free(name);
    if (nearest)
        report_error("%s has no option '%s'; did you mean '--%s'?", verb, word, nearest);
    else
        report_error("%s has no option '%s'; 'ponder %s --help' lists them", verb, word, verb);
    return false;
}

static bool record(struct arguments *arguments, const struct option_spec *spec, char *raw)
{
    char *value = NULL;
    if (!spec->value || strcmp(spec->value, "FILE") == 0)
        value = must(strdup(spec->value ? raw : ""));
    else if (!(value = input_decode_words(&raw, 1)))
        return false;
    const char *earlier = option_text(arguments, spec->name);
    arguments->options = must(
        realloc(arguments->options, (arguments->option_count + 1) * sizeof *arguments->options));
    arguments->options[arguments->option_count++] = (struct given_option){spec, value};
    if (earlier && !spec->repeats && strcmp(earlier, value) != 0) {
        report_error("--%s is given twice ('%s' and '%s')", spec->name, earlier, value);
        return false;
    }
    return true;
}

/* Reads the option at argv[optind], and its value. */
static bool read_option(struct parser *parser, int argc, char **argv)
{
    const char *word = argv[optind];
    bool is_long = word[1] == '-';
    /* An abbreviation, or a long name with one dash, is a mistake that getopt would let by. */
    if (is_long ? !is_long_name(parser, word + 2) : is_long_name(parser, word + 1))
        return refuse_unknown(parser, word);
    int code = getopt_long(argc, argv, parser->letters, parser->longs, NULL);
    bool refused = code == '?' || code == ':';
    const struct option_spec *spec = spec_for(parser, refused ? optopt : code);
    if (!spec)
        return refuse_unknown(parser, word);
    if (code == ':')
        report_error("--%s needs a value: --%s %s", spec->name, spec->name, spec->value);
    if (code == '?')
        report_error("--%s takes no value", spec->name);
    return !refused && record(parser->arguments, spec, optarg);
}

bool arguments_parse(struct arguments *arguments, const struct verb *verb, int argc, char **argv)
{
    *arguments = (struct arguments){.verb = verb};
    arguments->operands = must(calloc((size_t)argc, sizeof *arguments->operands));
    struct parser parser = {.arguments = arguments};
    describe_options(&parser, verb);
    bool options_over = false;
    while (optind < argc) {
        if (!options_over && strcmp(argv[optind], "--") == 0) {
            options_over = true;
            optind++;
        } else if (options_over || is_operand(verb, argv[optind])) {
            arguments->operands[arguments->operand_count++] = argv[optind++];
        } else if (!read_option(&parser, argc, argv)) {
            return false;
        }
    }
    return true;
}

void arguments_free(struct arguments *arguments)
{
    for (size_t i = 0; i < arguments->option_count; i++)
        free(arguments->options[i].value);
    free(arguments->options);
    free(arguments->operands);
}
