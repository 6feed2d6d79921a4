/* A verb of the command, as data. Parsing, --help, the man pages and the shells' completion are
 * all made from this one description. */
#ifndef CLI_VERB_H
#define CLI_VERB_H

#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum exit_status {
    EXIT_DONE = 0,
    EXIT_NOTHING = 1, /* nothing found, or a game abandoned */
    EXIT_ERROR = 2,
    EXIT_INTERRUPTED = 130
};

/* A table of these ends with {0}. Every verb also gets --help. */
struct option_spec {
    const char *name;    /* without the dashes */
    const char *value;   /* its name in the help, or NULL for a flag. "FILE" is a path */
    const char *help;    /* one phrase in lower case, wrapped as needed */
    const char *choices; /* "a|b|c", for option_choice() and for completion */
    const char *alias;   /* a second long name */
    char letter;         /* a short name */
    bool repeats;        /* otherwise two different values are refused */
};

/* A table of these ends with {0}. */
struct example {
    const char *command;
    const char *purpose;
};

enum { VERB_TABLES_MAX = 4 };

struct arguments;

struct verb {
    const char *name;
    const char *summary;     /* one short line in lower case */
    const char *usage;       /* what follows "ponder NAME"; "\n" separates several forms */
    const char *description; /* paragraphs, separated by "\n" and wrapped as needed */
    const struct example *examples;
    const struct option_spec *options[VERB_TABLES_MAX]; /* several, so that verbs can share one */
    const char *operand_choices;                        /* "a|b|c", for completion */
    bool dash_operands; /* "-5" and "-+" are operands: only a letter after dashes makes an option */
    int (*run)(const struct arguments *arguments); /* returns an exit status */
};

/* All the verbs, ending with NULL. */
extern const struct verb *const verbs[];

/* A verb's option number `index`, counting through its tables and then --help; NULL past them. */
const struct option_spec *verb_option(const struct verb *verb, unsigned index);

#endif
