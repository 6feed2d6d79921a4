#include "enigma/trace.h"

#include "common/memory.h"

#include <stdio.h>
#include <string.h>

/* A part on the way in or back, and the letter that leaves it. */
struct hop {
    const char *part;
    char letter;
};

static size_t hop_count(const ponder_enigma_path *path)
{
    return path->stage_count > 0 ? 2 * path->stage_count - 1 : 0;
}

static struct hop hop_at(const ponder_enigma_path *path, size_t index)
{
    bool inward = index < path->stage_count;
    const ponder_enigma_stage *stage = &path->stages[inward ? index : hop_count(path) - 1 - index];

    return (struct hop){stage->name, (char)(inward ? stage->out : stage->back_out)};
}

void trace_print_heading(const ponder_enigma *machine)
{
    ponder_enigma_path path = {.size = sizeof path};

    ponder_enigma_probe(machine, 'A', &path);
    fputs("windows key", stdout);
    for (size_t i = 0; i < hop_count(&path); i++)
        printf(" %-2s", hop_at(&path, i).part);
    puts(" lamp");
}

void trace_print_row(const ponder_enigma_path *path)
{
    printf("%-7s %-3c", path->windows, path->key);
    for (size_t i = 0; i < hop_count(path); i++) {
        struct hop hop = hop_at(path, i);
        int width = (int)strlen(hop.part);
        printf(" %-*c", width < 2 ? 2 : width, hop.letter);
    }
    if (path->stage_count > 0)
        printf(" %c\n", path->lamp);
    else
        puts(" (lost)");
}

json_t *trace_json(const ponder_enigma_path *path)
{
    json_t *hops = must(json_array());

    for (size_t i = 0; i < hop_count(path); i++) {
        struct hop hop = hop_at(path, i);
        if (json_array_append_new(
                hops, json_pack("{ss ss#}", "part", hop.part, "letter", &hop.letter, 1)) != 0)
            must(NULL);
    }
    return json_pack("{ss ss# so ss#}", "windows", path->windows, "key", &path->key, 1, "path",
                     hops, "lamp", &path->lamp, 1);
}
