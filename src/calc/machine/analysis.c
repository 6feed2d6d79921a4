/* Tail calls take no space, so the limit on depth never stops a function like `f g (x) g x`. It is
 * found here instead. And `and` or `or` can end in a tail call only if its result needs no turning
 * into 1 or 0. */
#include "calc/machine/analysis.h"

#include "base/error.h"

static const struct calc_node *next_operand(const struct calc_node *operand)
{
    return operand + operand->size;
}

static bool gives_truth(const struct calc_node *node, bool self_does)
{
    if (calc_is_builtin(node, CALC_IF)) {
        const struct calc_node *then = next_operand(node + 1);
        return then->gives_truth && next_operand(then)->gives_truth;
    }
    if (node->kind == CALC_NODE_BUILTIN)
        return (node->builtin->traits & CALC_GIVES_TRUTH) == CALC_GIVES_TRUTH;
    if (node->kind == CALC_NODE_CALL)
        return node->definition->body.nodes->gives_truth;
    if (calc_is_number(node))
        return node->value == calc_small(0) || node->value == calc_small(1);
    return node->kind == CALC_NODE_SELF && self_does;
}

static bool recurses(const struct calc_node *node)
{
    const struct calc_node *operand = node + 1;
    if (calc_is_builtin(node, CALC_IF) && !operand->recurses) {
        const struct calc_node *then = next_operand(operand);
        return then->recurses && next_operand(then)->recurses;
    }
    if (calc_is_lazy(node))
        return operand->recurses;
    for (; operand < node + node->size; operand = next_operand(operand))
        if (operand->recurses)
            return true;
    return node->kind == CALC_NODE_SELF;
}

/* Backwards, so that operands come before their operator. */
static void mark(struct calc_tree *body, bool self_gives_truth)
{
    for (size_t i = body->count; i-- > 0;) {
        body->nodes[i].gives_truth = gives_truth(&body->nodes[i], self_gives_truth);
        body->nodes[i].recurses = recurses(&body->nodes[i]);
    }
}

/* By induction: if the body gives 1 or 0 whenever its own calls do, then it always does. */
void calc_analyse(struct calc_tree *body)
{
    mark(body, true);
    if (!body->nodes->gives_truth)
        mark(body, false);
}

bool calc_repeats_call(const struct calc_node *node)
{
    if (node->kind != CALC_NODE_SELF)
        return false;
    for (size_t i = 0; i < node->definition->arity; i++)
        if (node[1 + i].kind != CALC_NODE_PARAMETER || node[1 + i].parameter != i)
            return false;
    return true;
}

ponder_status calc_endless(struct calc_heap *heap, const struct calc_definition *function)
{
    return fail(heap->error, PONDER_INVALID, "endless recursion: '%s' calls itself for ever",
                function->name);
}
