/* A statement that has been read and has not yet taken effect. */
#ifndef CALC_STATEMENT_H
#define CALC_STATEMENT_H

#include "calc/tree.h"

struct calc_statement {
    ponder_calc_kind kind;
    struct calc_tree tree;              /* the expression, or the body of the definition */
    struct calc_definition *definition; /* what it defines, or NULL */
    size_t origin;                      /* where it starts in the source */
    bool rests_on_rounding;             /* a step has chosen a branch by a rounded number */
};

static inline void calc_statement_clear(struct calc_heap *heap, struct calc_statement *statement)
{
    calc_tree_clear(heap, &statement->tree);
    if (statement->definition)
        calc_definition_release(heap, statement->definition);
    *statement = (struct calc_statement){.tree = statement->tree, .origin = statement->origin};
}

/* Gives the heap's error, which `status` reports, the place of a node. */
static inline ponder_status calc_blame(struct calc_heap *heap, ponder_status status,
                                       const struct calc_statement *statement, size_t node)
{
    if (status && heap->error) {
        heap->error->offset = statement->origin + statement->tree.nodes[node].offset;
        heap->error->length = statement->tree.nodes[node].length;
    }
    return status;
}

#endif
