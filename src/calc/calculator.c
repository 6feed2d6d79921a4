/* Making a calculator, and reading and running statements. */
#include "calc/calculator.h"

#include "base/error.h"
#include "base/options.h"
#include "calc/machine/compiler.h"
#include "calc/machine/fold.h"
#include "calc/numbers/format.h"
#include "calc/numbers/operations.h"

#include <stdlib.h>

enum {
    DEFAULT_DIGITS = 20,
    GUARD_BITS = 128 /* about 38 digits that a calculation may lose before any that are shown */
};

static ponder_status read_options(ponder_calc_options *options, const ponder_calc_options *given,
                                  ponder_error *error)
{
    ponder_status status = options_read(options, sizeof *options, given, error);
    if (status)
        return status;
    options->digits = options->digits ? options->digits : DEFAULT_DIGITS;
    options->base = options->base ? options->base : 10;
    if (options->digits > PONDER_CALC_MAX_DIGITS)
        return fail(error, PONDER_LIMIT, "digits: the limit is %d", PONDER_CALC_MAX_DIGITS);
    if (options->base < 2 || options->base > PONDER_CALC_MAX_BASE)
        return fail(error, PONDER_INVALID, "base: it must be from 2 to %d", PONDER_CALC_MAX_BASE);
    return PONDER_OK;
}

/* Steps are shown in base 10 whatever the base of results, so a digit counts as at least 4 bits. */
static size_t working_precision(const ponder_calc_options *options)
{
    return (size_t)options->digits * (options->base <= 16 ? 4 : 6) + GUARD_BITS;
}

ponder_status ponder_calc_new(const ponder_calc_options *options, ponder_calc **calc,
                              ponder_error *error)
{
    ponder_calc_options checked;
    *calc = NULL;
    ponder_status status = read_options(&checked, options, error);
    if (status)
        return status;
    ponder_calc *made = calloc(1, sizeof *made);
    if (!made)
        return fail_memory(error);
    made->heap = (struct calc_heap){.options = checked, .precision = working_precision(&checked)};
    made->parser = (struct calc_parser){
        .heap = &made->heap, .scope = &made->scope, .statement = &made->statement};
    calc_scope_init(&made->scope);
    *calc = made;
    return PONDER_OK;
}

void ponder_calc_free(ponder_calc *calc)
{
    if (!calc)
        return;
    calc_statement_clear(&calc->heap, &calc->statement);
    calc_tree_free(&calc->heap, &calc->statement.tree);
    calc_scope_free(&calc->heap, &calc->scope);
    calc_parser_free(&calc->parser);
    calc_program_free(&calc->program);
    calc_machine_free(&calc->machine);
    calc_heap_free(&calc->heap);
    calc_real_free();
    buffer_free(&calc->text);
    free(calc);
}

ponder_status ponder_calc_read(ponder_calc *calc, ponder_calc_source *source, ponder_error *error)
{
    calc->heap.error = error;
    if (source->size == sizeof *source && source->position <= source->length)
        return calc_read(&calc->parser, source);
    ponder_calc_source copy;
    ponder_status status = options_read(&copy, sizeof copy, source, error);
    if (status)
        return status;
    if (copy.position > copy.length)
        return fail(error, PONDER_INVALID, "the position is past the end of the text");
    status = calc_read(&calc->parser, &copy);
    options_write(source, &copy, sizeof copy);
    return status;
}

const char *ponder_calc_hint(const ponder_calc *calc)
{
    return calc->parser.hint.failed ? "" : buffer_text(&calc->parser.hint);
}

static ponder_status evaluate(ponder_calc *calc, calc_value *value)
{
    if (!calc->statement.rests_on_rounding && calc_fold(&calc->heap, &calc->statement.tree, value))
        return PONDER_OK;
    ponder_status status = calc_compile_expression(&calc->heap, &calc->program, &calc->statement);
    if (status)
        return status;
    return calc_machine_run(&calc->heap, &calc->machine, &calc->program, &calc->statement, value);
}

static ponder_status run_expression(ponder_calc *calc, const char **result)
{
    calc_value value = 0;
    ponder_status status = evaluate(calc, &value);
    buffer_clear(&calc->text);
    if (!status)
        status = calc_format(&calc->heap, value, CALC_AS_RESULT, &calc->text);
    calc_release(&calc->heap, status ? value : calc->scope.answer);
    if (status)
        return status;
    calc->scope.answer = value;
    calc->scope.has_answer = true;
    *result = calc->text.data;
    return PONDER_OK;
}

static ponder_status run_definition(ponder_calc *calc)
{
    struct calc_statement *statement = &calc->statement;
    ponder_status status = statement->kind == PONDER_CALC_LET
                               ? evaluate(calc, &statement->definition->value)
                               : calc_compile_function(&calc->heap, &calc->program, statement);
    if (!status)
        status = calc_scope_define(&calc->heap, &calc->scope, statement->definition);
    if (!status)
        statement->definition = NULL;
    calc_statement_clear(&calc->heap, statement);
    return status;
}

ponder_status ponder_calc_run(ponder_calc *calc, const char **result, ponder_error *error)
{
    calc->heap.error = error;
    *result = NULL;
    if (calc->statement.kind == PONDER_CALC_EXPRESSION)
        return run_expression(calc, result);
    return calc->statement.definition ? run_definition(calc) : PONDER_OK;
}
