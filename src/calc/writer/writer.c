/* One walk serves every form, which says what goes before a node's operands and what goes after. */
#include "calc/writer/writer.h"

#include "base/error.h"

#include <stdlib.h>

typedef void visit(struct calc_writer *writer, struct calc_level *level);

void calc_write_label(struct calc_writer *writer, const struct calc_node *node)
{
    enum calc_style style = node->kind == CALC_NODE_LITERAL ? CALC_AS_LITERAL : CALC_AS_STEP;
    if (!calc_is_number(node))
        buffer_add_text(writer->out, calc_node_name(node, writer->owner));
    else if (!writer->status)
        writer->status = calc_format(writer->heap, node->value,
                                     writer->exactly ? CALC_AS_SOURCE : style, writer->out);
}

static void write_nothing(struct calc_writer *writer, struct calc_level *level)
{
    (void)writer;
    (void)level;
}

static void prefix_enter(struct calc_writer *writer, struct calc_level *level)
{
    if (level != writer->levels)
        buffer_add_char(writer->out, ' ');
    calc_write_label(writer, level->node);
}

static void postfix_leave(struct calc_writer *writer, struct calc_level *level)
{
    calc_write_label(writer, level->node);
    if (level != writer->levels)
        buffer_add_char(writer->out, ' ');
}

/* Each level above draws its line down to the operands that it still has to come. */
static void drawing_enter(struct calc_writer *writer, struct calc_level *level)
{
    static const char *const pieces[2][2] = {{"│   ", "    "}, {"├── ", "└── "}};
    if (writer->depth > PONDER_CALC_MAX_DRAWN_DEPTH)
        writer->status =
            fail(writer->heap->error, PONDER_LIMIT, "too deep to draw: the limit is %d levels",
                 PONDER_CALC_MAX_DRAWN_DEPTH);
    if (level != writer->levels)
        buffer_add_char(writer->out, '\n');
    for (const struct calc_level *above = writer->levels; above < level; above++) {
        bool last = above->operand + 1 == calc_arity(above->node);
        buffer_add_text(writer->out, pieces[above + 1 == level][last]);
    }
    calc_write_label(writer, level->node);
}

static const struct form {
    visit *enter, *leave;
} forms[] = {
    [PONDER_CALC_PREFIX] = {prefix_enter, write_nothing},
    [PONDER_CALC_INFIX] = {calc_infix_enter, calc_infix_leave},
    [PONDER_CALC_POSTFIX] = {write_nothing, postfix_leave},
    [PONDER_CALC_TREE] = {drawing_enter, write_nothing},
};

/* Enters a node, and leaves all those that end with it. */
static void write_node(struct calc_writer *writer, const struct calc_node *node,
                       const struct form *form)
{
    if (!calc_grow(writer->heap, &writer->levels, &writer->capacity, writer->depth + 1,
                   sizeof *writer->levels)) {
        writer->status = fail_memory(writer->heap->error);
        return;
    }
    struct calc_level *level = &writer->levels[writer->depth++];
    *level = (struct calc_level){.node = node};
    form->enter(writer, level);
    while (level->operand == calc_arity(level->node)) {
        form->leave(writer, level);
        if (--writer->depth == 0)
            break;
        level--;
        level->operand++;
    }
}

void calc_write_tree(struct calc_writer *writer, const struct calc_tree *tree,
                     ponder_calc_form form)
{
    for (size_t i = 0; i < tree->count && !writer->status; i++) {
        write_node(writer, &tree->nodes[i], &forms[form]);
        if (writer->out->length > PONDER_CALC_MAX_MEMORY)
            writer->status =
                fail(writer->heap->error, PONDER_LIMIT, "too long to write: the limit is %d MiB",
                     PONDER_CALC_MAX_MEMORY >> 20);
    }
}

ponder_status calc_writer_finish(struct calc_writer *writer)
{
    free(writer->levels);
    return writer->status ? writer->status : buffer_status(writer->out, writer->heap->error);
}
