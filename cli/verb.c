#include "verb.h"

#include <stddef.h>

extern const struct verb play_verb, solve_verb, calc_verb, enigma_verb, crack_verb;

const struct verb *const verbs[] = {&play_verb,   &solve_verb, &calc_verb,
                                    &enigma_verb, &crack_verb, NULL};

const struct option_spec *verb_option(const struct verb *verb, unsigned index)
{
    static const struct option_spec help = {
        .name = "help", .letter = 'h', .help = "show this help"};
    for (size_t table = 0; table < VERB_TABLES_MAX && verb->options[table]; table++)
        for (const struct option_spec *spec = verb->options[table]; spec->name; spec++)
            if (index-- == 0)
                return spec;
    return index == 0 ? &help : NULL;
}
