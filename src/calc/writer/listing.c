/* Definitions as text. */
#include "calc/writer/writer.h"

static void write_value(struct calc_writer *writer, calc_value value)
{
    calc_write_label(writer, &(struct calc_node){.kind = CALC_NODE_NUMBER, .value = value});
}

void calc_write_definition(struct calc_writer *writer, const struct calc_scope *scope,
                           const struct calc_definition *definition)
{
    if (definition->kind == CALC_DEFINES_VALUE) {
        buffer_format(writer->out, "let %s ", definition->name);
        write_value(writer, definition->value);
        return;
    }
    const char *keyword = calc_scope_find(scope, "f", 1) ? "~" : "f";
    buffer_format(writer->out, "%s %s (", keyword, definition->name);
    for (size_t i = 0; i < definition->arity; i++)
        buffer_format(writer->out, " %s", definition->parameters[i]);
    buffer_add_text(writer->out, " ) ");
    writer->owner = definition;
    calc_write_tree(writer, &definition->body, PONDER_CALC_PREFIX);
}

void calc_write_builtin(struct calc_writer *writer, const struct calc_builtin *builtin)
{
    buffer_format(writer->out, "%s%s%s: %s", builtin->name, builtin->arity > 0 ? " " : "",
                  builtin->operands, builtin->summary);
}

/* In order of age, each name means what it meant when the definition was made. */
void calc_write_scope(struct calc_writer *writer, const struct calc_scope *scope, bool answer)
{
    buffer_format(writer->out, "%s%d\n", PONDER_CALC_SIGNATURE, PONDER_CALC_FORMAT);
    for (const struct calc_definition *at = scope->ring.newer; at != &scope->ring; at = at->newer) {
        calc_write_definition(writer, scope, at);
        buffer_add_text(writer->out, calc_scope_holds(scope, at) ? "\n" : "  # replaced below\n");
    }
    if (answer && scope->has_answer) {
        write_value(writer, scope->answer);
        buffer_add_char(writer->out, '\n');
    }
}
