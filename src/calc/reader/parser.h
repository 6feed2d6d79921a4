/* From tokens to a statement. */
#ifndef CALC_PARSER_H
#define CALC_PARSER_H

#include "base/buffer.h"
#include "calc/reader/lexer.h"
#include "calc/scope.h"
#include "calc/statement.h"

/* An operation that waits for operands, or a parenthesis that waits to be closed. */
struct calc_pending {
    uint32_t node;    /* the operation, or the first node in the parentheses */
    uint32_t missing; /* operands; 0 for a parenthesis */
};

/* One for each calculator, which sets the first three fields and zeroes the rest. */
struct calc_parser {
    struct calc_heap *heap;
    const struct calc_scope *scope;
    struct calc_statement *statement;

    struct calc_lexer lexer;
    struct calc_names parameters; /* of the function being read */
    struct calc_pending *pending;
    size_t depth, capacity;
    bool symbolic;      /* unknown names become symbols */
    size_t body;        /* where the statement's expression starts */
    struct buffer hint; /* after a failure */
};

/* read.c: does the work of ponder_calc_read(). */
ponder_status calc_read(struct calc_parser *parser, ponder_calc_source *source);
void calc_parser_free(struct calc_parser *parser);

/* definition.c. Each starts at the keyword, and stops at the first token of the body. */
ponder_status calc_parse_function_head(struct calc_parser *parser);
ponder_status calc_parse_let_head(struct calc_parser *parser);

/* expression.c. It starts at the first token of the expression, and stops at its last. */
ponder_status calc_parse_expression(struct calc_parser *parser);
/* Sets the kind of a node, and what it refers to, from the token: a name. False if it is unknown.
 */
bool calc_resolve(const struct calc_parser *parser, const struct calc_lexer *lexer,
                  struct calc_node *node);

/* complaints.c. Each reports what is wrong at the token. */
ponder_status calc_no_operand(struct calc_parser *parser);
ponder_status calc_missing_operand(struct calc_parser *parser); /* of the innermost operation */
ponder_status calc_no_close(struct calc_parser *parser, const struct calc_node *inside);
ponder_status calc_never_closed(struct calc_parser *parser);
ponder_status calc_leftover(struct calc_parser *parser);
ponder_status calc_unknown_name(struct calc_parser *parser);
ponder_status calc_expected(struct calc_parser *parser, const char *what);

/* Reports a fault that lies in the token. */
#define calc_fail_here(parser, status, ...)                              \
    fail_at((parser)->heap->error, status, (parser)->lexer.token.offset, \
            (parser)->lexer.token.length, __VA_ARGS__)

/* The arguments for quoting the token with "%.*s". */
#define CALC_QUOTED(lexer) \
    error_quote_length(calc_token_text(lexer), (lexer)->token.length), calc_token_text(lexer)

/* infix_hint.c and compact_hint.c. Each adds to `hint` if it applies to the failed statement. */
bool calc_hint_infix(struct calc_parser *parser, const ponder_calc_source *source);
bool calc_hint_compact(struct calc_parser *parser, const ponder_calc_source *source);

#endif
