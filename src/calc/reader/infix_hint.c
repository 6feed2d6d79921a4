/* Reads a statement that has failed as infix, and if it is, suggests its prefix form.
 *
 * infix   = operand {operator operand}
 * operand = number | name | name "(" infix {"," infix} ")" | "(" infix ")" | prefix operand
 *
 * Only a short statement is tried, which bounds the recursion. */
#include "calc/reader/parser.h"

#include <string.h>

enum { MAX_BYTES = 400 };

struct translator {
    const struct calc_parser *parser;
    struct calc_lexer lexer;
    struct buffer *out; /* words, each with a space before it */
    bool is_infix;      /* something has been seen that prefix would not have */
};

static bool translate(struct translator *translator, enum calc_binding least);

static void insert(struct translator *translator, size_t at, const char *word, size_t length)
{
    struct buffer *out = translator->out;
    if (!buffer_room(out, length + 1))
        return;
    memmove(out->data + at + length + 1, out->data + at, out->length - at);
    out->data[at] = ' ';
    memcpy(out->data + at + 1, word, length);
    buffer_truncate(out, out->length + length + 1);
}

static void copy_token(struct translator *translator)
{
    insert(translator, translator->out->length, calc_token_text(&translator->lexer),
           translator->lexer.token.length);
    calc_advance(&translator->lexer);
}

static bool take(struct translator *translator, enum calc_token_kind kind)
{
    bool found = translator->lexer.token.kind == kind;
    if (found)
        calc_advance(&translator->lexer);
    return found;
}

static bool is_negative(const struct calc_token *token)
{
    return token->kind == CALC_TOKEN_NUMBER && token->literal.negative;
}

/* The built-in that the token stands for, or NULL. The sign of a number counts as a minus. */
static const struct calc_builtin *builtin_at(const struct calc_parser *parser,
                                             const struct calc_lexer *lexer)
{
    struct calc_node node = {0};
    if (is_negative(&lexer->token))
        return &calc_builtins[CALC_SUBTRACT];
    if (lexer->token.kind == CALC_TOKEN_OPERATOR)
        return lexer->token.builtin;
    bool found = lexer->token.kind == CALC_TOKEN_NAME && calc_resolve(parser, lexer, &node);
    return found && node.kind == CALC_NODE_BUILTIN ? node.builtin : NULL;
}

/* Of a negative number only the sign goes. */
static void skip_operator(struct calc_lexer *lexer)
{
    if (is_negative(&lexer->token))
        lexer->position = (size_t)(lexer->token.literal.text - lexer->text);
    calc_advance(lexer);
}

static bool translate_name(struct translator *translator)
{
    struct calc_node node = {0};
    bool known = calc_resolve(translator->parser, &translator->lexer, &node);
    size_t arity = known ? calc_arity(&node) : 0;
    copy_token(translator);
    if (calc_is_builtin(&node, CALC_NOT))
        return translate(translator, CALC_BINDS_NOT);
    if (!take(translator, CALC_TOKEN_OPEN))
        return arity == 0 || (arity == 1 && translate(translator, CALC_BINDS_ATOM));
    size_t count = 0;
    do {
        if (!translate(translator, CALC_BINDS_OR))
            return false;
        translator->is_infix |= count++ > 0;
    } while (take(translator, CALC_TOKEN_COMMA));
    return take(translator, CALC_TOKEN_CLOSE) && (!known || count == arity);
}

/* In infix -2 ^ 2 is the negation of a power. Elsewhere a sign can stay with its number. */
static bool starts_negation(const struct translator *translator)
{
    struct calc_lexer ahead = translator->lexer;
    if (builtin_at(translator->parser, &ahead) != &calc_builtins[CALC_SUBTRACT])
        return false;
    calc_advance(&ahead);
    return !is_negative(&translator->lexer.token) ||
           builtin_at(translator->parser, &ahead) == &calc_builtins[CALC_POWER];
}

static bool translate_operand(struct translator *translator)
{
    if (starts_negation(translator)) {
        skip_operator(&translator->lexer);
        translator->is_infix |= translator->lexer.token.kind != CALC_TOKEN_NUMBER;
        buffer_add_text(translator->out, " neg");
        return translate(translator, CALC_BINDS_SIGN);
    }
    if (translator->lexer.token.kind == CALC_TOKEN_NAME)
        return translate_name(translator);
    if (take(translator, CALC_TOKEN_OPEN))
        return translate(translator, CALC_BINDS_OR) && take(translator, CALC_TOKEN_CLOSE);
    if (translator->lexer.token.kind != CALC_TOKEN_NUMBER)
        return false;
    copy_token(translator);
    return true;
}

/* Takes operators that bind at least so tightly. Each goes in front of its left operand. */
static bool translate(struct translator *translator, enum calc_binding least)
{
    size_t start = translator->out->length;
    bool valid = translate_operand(translator);
    while (valid) {
        const struct calc_builtin *builtin = builtin_at(translator->parser, &translator->lexer);
        if (!builtin || builtin->arity != 2 || builtin->binding < least)
            break;
        insert(translator, start, builtin->name, strlen(builtin->name));
        skip_operator(&translator->lexer);
        translator->is_infix = true;
        valid = translate(translator, builtin->binding + (builtin->binding != CALC_BINDS_POWER));
    }
    return valid;
}

/* `let a = 5` and `f s (x) = x * x` */
static void skip_equals_sign(struct translator *translator)
{
    const struct calc_token *token = &translator->lexer.token;
    if (translator->parser->statement->definition && token->kind == CALC_TOKEN_OPERATOR &&
        token->builtin->orders == CALC_EQUAL) {
        calc_advance(&translator->lexer);
        translator->is_infix = true;
    }
}

bool calc_hint_infix(struct calc_parser *parser, const ponder_calc_source *source)
{
    size_t origin = parser->statement->origin;
    struct translator translator = {.parser = parser, .out = &parser->hint};
    ponder_calc_source failed = {.text = source->text, .length = source->position};
    if (source->position - origin > MAX_BYTES)
        return false;
    calc_lexer_start(&translator.lexer, &failed, origin, false);
    buffer_add_text(&parser->hint,
                    "this looks like infix; in prefix form the operator comes first:");
    while (translator.lexer.token.offset < parser->body)
        copy_token(&translator);
    skip_equals_sign(&translator);
    if (translate(&translator, CALC_BINDS_OR) && translator.is_infix &&
        calc_ends_statement(translator.lexer.token.kind))
        return true;
    buffer_truncate(&parser->hint, 0);
    return false;
}
