/* Completion scripts for bash, zsh and fish. */
#include "generate/generate.h"

#include <stdio.h>
#include <string.h>

/* Prints "a|b|c" as "a b c". */
static void print_choices(const char *choices)
{
    for (; choices && *choices; choices++)
        putchar(*choices == '|' ? ' ' : *choices);
}

/* Prints text for use between single quotes, with a backslash before each `special` character. */
static void print_quoted(const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            putchar('\\');
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*text == '\n' ? ' ' : *text);
    }
}

static bool takes_file(const struct option_spec *spec)
{
    return spec->value && strcmp(spec->value, "FILE") == 0;
}

/* Calls `print` for each way to write each option: "--" and a name, or "-" and a letter. */
static void each_spelling(const struct verb *verb,
                          void (*print)(const struct verb *verb, const struct option_spec *spec,
                                        const char *dashes, const char *name))
{
    const struct option_spec *spec = NULL;
    for (unsigned i = 0; (spec = verb_option(verb, i)); i++) {
        print(verb, spec, "--", spec->name);
        if (spec->alias)
            print(verb, spec, "--", spec->alias);
        if (spec->letter)
            print(verb, spec, "-", (char[]){spec->letter, '\0'});
    }
}

static void bash_value(const struct verb *verb, const struct option_spec *spec, const char *dashes,
                       const char *name)
{
    if (!spec->value)
        return;
    printf("    '%s %s%s') ", verb->name, dashes, name);
    fputs(takes_file(spec) ? "files=true" : "words='", stdout);
    print_choices(spec->choices);
    puts(takes_file(spec) ? " ;;" : "' ;;");
}

static void bash_name(const struct verb *verb, const struct option_spec *spec, const char *dashes,
                      const char *name)
{
    (void)verb;
    (void)spec;
    printf(" %s%s", dashes, name);
}

static void bash_verb(const struct verb *verb)
{
    each_spelling(verb, bash_value);
    printf("    '%s '*)\n        words='", verb->name);
    print_choices(verb->operand_choices);
    printf("'\n        [[ $current == -* ]] && words='");
    each_spelling(verb, bash_name);
    printf("'\n        %s;;\n", verb->operand_choices ? "" : "[[ $current == -* ]] || files=true ");
}

void generate_bash(void)
{
    puts("# shellcheck shell=bash\n"
         "_ponder() {\n"
         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local verb=${COMP_WORDS[1]} words='' files=false\n"
         "    ((COMP_CWORD == 1)) && verb=help\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    [[ $current == = ]] && current=''\n"
         "    case \"$verb $previous\" in");
    for (const struct verb *const *verb = verbs; *verb; verb++)
        bash_verb(*verb);
    printf("    'help '*) words='help --help --version");
    for (const struct verb *const *verb = verbs; *verb; verb++)
        printf(" %s", (*verb)->name);
    puts("' ;;\n"
         "    esac\n"
         "    if $files; then\n"
         "        compopt -o filenames 2>/dev/null\n"
         "        mapfile -t COMPREPLY < <(compgen -f -- \"$current\")\n"
         "    else\n"
         "        mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
         "    fi\n"
         "}\n"
         "complete -F _ponder ponder");
}

static void zsh_action(const char *choices, bool files)
{
    fputs(choices ? "(" : "", stdout);
    print_choices(choices);
    fputs(choices ? ")" : files ? "_files" : " ", stdout);
}

static void zsh_option(const struct verb *verb, const struct option_spec *spec, const char *dashes,
                       const char *name)
{
    (void)verb;
    printf("        '%s%s%s[", spec->repeats ? "*" : "", dashes, name);
    print_quoted(spec->help, "[]:\\");
    putchar(']');
    if (spec->value) {
        putchar(':');
        print_quoted(spec->value, ":");
        putchar(':');
        zsh_action(spec->choices, takes_file(spec));
    }
    puts("' \\");
}

void generate_zsh(void)
{
    puts("#compdef ponder\n"
         "if ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
         "    local -a verbs=(");
    for (const struct verb *const *verb = verbs; *verb; verb++) {
        printf("        '%s:", (*verb)->name);
        print_quoted((*verb)->summary, "");
        puts("'");
    }
    puts("    )\n    _describe verb verbs\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (const struct verb *const *verb = verbs; *verb; verb++) {
        printf("%s)\n    _arguments \\\n", (*verb)->name);
        each_spelling(*verb, zsh_option);
        printf("        '*:operand:");
        zsh_action((*verb)->operand_choices, true);
        puts("' ;;");
    }
    puts("esac");
}

static void fish_option(const struct verb *verb, const struct option_spec *spec, const char *dashes,
                        const char *name)
{
    printf("complete -c ponder -n '__fish_seen_subcommand_from %s' -%c %s -d '", verb->name,
           dashes[1] ? 'l' : 's', name);
    print_quoted(spec->help, "\\");
    if (takes_file(spec)) {
        printf("' -r -F -a '");
    } else if (spec->value) {
        printf("' -x -a '");
        print_choices(spec->choices);
    }
    puts("'");
}

void generate_fish(void)
{
    puts("complete -c ponder -n __fish_use_subcommand -f -l version -d 'show the version'");
    for (const struct verb *const *each = verbs; *each; each++) {
        const struct verb *verb = *each;
        printf("complete -c ponder -n __fish_use_subcommand -f -a %s -d '", verb->name);
        print_quoted(verb->summary, "\\");
        puts("'");
        each_spelling(verb, fish_option);
        if (verb->operand_choices) {
            printf("complete -c ponder -n '__fish_seen_subcommand_from %s' -f -a '", verb->name);
            print_choices(verb->operand_choices);
            puts("'");
        }
    }
}
