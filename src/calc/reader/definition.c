/* function = ("f" | "~") name ["(" {name} ")"] expression
 * let      = "let" name expression
 *
 * Without a list, the parameters are x, y and z. */
#include "calc/reader/parser.h"

#include "base/error.h"

static ponder_status parse_name(struct calc_parser *parser, enum calc_definition_kind kind,
                                const char *what)
{
    struct calc_lexer *lexer = &parser->lexer;
    if (calc_advance(lexer) != CALC_TOKEN_NAME)
        return calc_expected(parser, what);
    parser->statement->definition =
        calc_definition_new(kind, calc_token_text(lexer), lexer->token.length);
    if (!parser->statement->definition)
        return fail_memory(parser->heap->error);
    calc_advance(lexer);
    return PONDER_OK;
}

static ponder_status add_parameter(struct calc_parser *parser, const char *name, size_t length)
{
    struct calc_definition *function = parser->statement->definition;
    if (calc_names_find(&parser->parameters, name, length))
        return calc_fail_here(parser, PONDER_INVALID, "the parameter '%.*s' is named twice",
                              CALC_QUOTED(&parser->lexer));
    if (function->arity == PONDER_CALC_MAX_TERMS)
        return calc_fail_here(parser, PONDER_LIMIT, "too many parameters: the limit is %d",
                              PONDER_CALC_MAX_TERMS);
    struct calc_name *entry = calc_names_add(&parser->parameters, name, length);
    if (!entry || !calc_definition_add_parameter(function, name, length))
        return fail_memory(parser->heap->error);
    entry->parameter = function->arity - 1;
    return PONDER_OK;
}

/* Commas between the names are a habit from other languages, and do no harm. */
static ponder_status parse_parameters(struct calc_parser *parser)
{
    struct calc_lexer *lexer = &parser->lexer;
    ponder_status status = PONDER_OK;
    while (!status && calc_advance(lexer) != CALC_TOKEN_CLOSE) {
        if (lexer->token.kind == CALC_TOKEN_NAME)
            status = add_parameter(parser, calc_token_text(lexer), lexer->token.length);
        else if (lexer->token.kind != CALC_TOKEN_COMMA)
            status = calc_expected(parser, "a parameter's name or ')'");
    }
    if (!status)
        calc_advance(lexer);
    return status;
}

/* The token is "(". In `f s (* x x)` and `f m (abs x)` it opens the body of the short form; but in
 * `f m (abs x) ...`, which goes on, `abs` is a parameter. */
static bool opens_body(const struct calc_parser *parser)
{
    struct calc_lexer ahead = parser->lexer;
    struct calc_node first = {0};
    enum calc_token_kind kind = calc_advance(&ahead);
    if (kind != CALC_TOKEN_NAME)
        return kind == CALC_TOKEN_OPERATOR || kind == CALC_TOKEN_OPEN;
    if (!calc_resolve(parser, &ahead, &first) || calc_arity(&first) == 0)
        return false;
    while (kind == CALC_TOKEN_NAME || kind == CALC_TOKEN_COMMA)
        kind = calc_advance(&ahead);
    return kind != CALC_TOKEN_CLOSE || calc_ends_statement(calc_advance(&ahead));
}

ponder_status calc_parse_function_head(struct calc_parser *parser)
{
    parser->statement->kind = PONDER_CALC_FUNCTION;
    ponder_status status =
        parse_name(parser, CALC_DEFINES_FUNCTION, "the function's name, as in f s ( x ) * x x");
    if (status)
        return status;
    if (parser->lexer.token.kind == CALC_TOKEN_OPEN &&
        (parser->lexer.compact || !opens_body(parser)))
        return parse_parameters(parser);
    for (const char *name = "xyz"; *name && !status; name++)
        status = add_parameter(parser, name, 1);
    return status;
}

ponder_status calc_parse_let_head(struct calc_parser *parser)
{
    parser->statement->kind = PONDER_CALC_LET;
    return parse_name(parser, CALC_DEFINES_VALUE, "the value's name, as in let rate 0.05");
}
