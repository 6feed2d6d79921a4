/* statement = [function | let | expression] (newline | ";")
 *
 * A compact statement needs no terminator, and may run over lines: it ends when it is complete. */
#include "calc/reader/parser.h"

#include <stdlib.h>

/* How far past an error to look for the ")" that ends its statement. If it is not there, it is
 * taken to be forgotten, and the lines in between are statements of their own. */
enum { MAX_LINES_TO_CLOSE = 100 };

enum reading {
    AS_WRITTEN,
    AS_SYMBOLIC,  /* an expression may hold unknown names */
    AS_EXPRESSION /* a leading `f` is a call */
};

static bool is_defined(const struct calc_parser *parser)
{
    return calc_scope_find(parser->scope, calc_token_text(&parser->lexer),
                           parser->lexer.token.length) != NULL;
}

/* `let` gives way to a user's definition, like any built-in. `f` does only where no name follows.
 */
static ponder_status parse_head(struct calc_parser *parser, enum reading reading)
{
    const struct calc_lexer *lexer = &parser->lexer;
    if (lexer->token.kind == CALC_TOKEN_TILDE ||
        (reading != AS_EXPRESSION && calc_token_is(lexer, "f") &&
         (!is_defined(parser) || calc_peek(lexer) == CALC_TOKEN_NAME)))
        return calc_parse_function_head(parser);
    if (calc_token_is(lexer, "let") && !is_defined(parser))
        return calc_parse_let_head(parser);
    parser->statement->kind = PONDER_CALC_EXPRESSION;
    parser->symbolic = reading == AS_SYMBOLIC;
    return PONDER_OK;
}

static void begin(struct calc_parser *parser, const ponder_calc_source *source)
{
    calc_statement_clear(parser->heap, parser->statement);
    if (parser->parameters.slots)
        calc_names_free(&parser->parameters);
    calc_lexer_start(&parser->lexer, source, source->position, source->compact);
    parser->lexer.joins_lines = source->compact;
    parser->statement->origin = parser->body = parser->lexer.token.offset;
    parser->symbolic = false;
    parser->depth = 0;
}

static ponder_status parse(struct calc_parser *parser, enum reading reading)
{
    if (calc_ends_statement(parser->lexer.token.kind))
        return PONDER_OK;
    ponder_status status = parse_head(parser, reading);
    if (!status)
        status = calc_parse_expression(parser);
    if (status || parser->lexer.compact || calc_ends_statement(calc_advance(&parser->lexer)))
        return status;
    return calc_leftover(parser);
}

/* Where the user has named a function `f`, whatever reads as a call of it is one. And with symbols,
 * a mistyped function shows as a leftover operand, so the plain reading gives the better error. */
static ponder_status parse_best(struct calc_parser *parser, const ponder_calc_source *source)
{
    begin(parser, source);
    bool may_call_f = !source->compact && calc_token_is(&parser->lexer, "f") && is_defined(parser);
    if (may_call_f || source->symbolic) {
        ponder_status status = parse(parser, may_call_f ? AS_EXPRESSION : AS_SYMBOLIC);
        if (status != PONDER_INVALID)
            return status;
        begin(parser, source);
    }
    return parse(parser, AS_WRITTEN);
}

/* Moves on to the end of the statement, if that is near. */
static void skip_statement(struct calc_lexer *lexer)
{
    size_t last_line = lexer->lines_joined + MAX_LINES_TO_CLOSE;
    while (!calc_ends_statement(lexer->token.kind) && lexer->lines_joined <= last_line)
        calc_advance(lexer);
}

static size_t after_line(struct calc_lexer lexer)
{
    lexer.joins_lines = false;
    while (!calc_ends_statement(lexer.token.kind)) {
        lexer.depth = 0;
        calc_advance(&lexer);
    }
    return lexer.position;
}

/* Finds where the statement after a failed one starts. False if that depends on lines to come. */
static bool recover(struct calc_parser *parser, ponder_calc_source *source, ponder_status *status)
{
    const struct calc_lexer *stumbled = &parser->lexer;
    struct calc_lexer ahead = *stumbled;
    if (!source->compact)
        skip_statement(&ahead);
    if (ahead.token.kind == CALC_TOKEN_END && source->more && *status != PONDER_CANCELLED)
        return false;
    if (calc_ends_statement(ahead.token.kind) && ahead.depth == 0) {
        source->position = ahead.position;
    } else if (stumbled->token.starts_line && *status == PONDER_INVALID) {
        source->position = stumbled->token.offset;
        if (!source->compact)
            *status = calc_never_closed(parser);
        else if (parser->depth > 0)
            *status = calc_missing_operand(parser);
    } else {
        source->position = after_line(*stumbled);
    }
    return true;
}

ponder_status calc_read(struct calc_parser *parser, ponder_calc_source *source)
{
    ponder_status status = parse_best(parser, source);
    bool finished = parser->lexer.token.kind != CALC_TOKEN_END || !source->more;
    if (parser->hint.length > 0 || parser->hint.failed)
        buffer_clear(&parser->hint);
    if (status)
        finished = recover(parser, source, &status);
    else if (finished)
        source->position = parser->lexer.position;
    if (finished && status == PONDER_INVALID && !source->compact &&
        !calc_hint_infix(parser, source))
        calc_hint_compact(parser, source);
    if (status || !finished)
        calc_statement_clear(parser->heap, parser->statement);
    source->kind = finished ? parser->statement->kind : PONDER_CALC_UNFINISHED;
    return finished ? status : PONDER_OK;
}

void calc_parser_free(struct calc_parser *parser)
{
    calc_names_free(&parser->parameters);
    buffer_free(&parser->hint);
    free(parser->pending);
}
