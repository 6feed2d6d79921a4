/* From a tree to instructions. */
#ifndef CALC_COMPILER_H
#define CALC_COMPILER_H

#include "calc/machine/code.h"
#include "calc/statement.h"

/* Compiles an expression into `program`. Its code leaves the value in register 0, and lasts as long
 * as the statement's tree. */
ponder_status calc_compile_expression(struct calc_heap *heap, struct calc_program *program,
                                      const struct calc_statement *statement);

/* Gives the statement's function its code, and moves the tree into its body. */
ponder_status calc_compile_function(struct calc_heap *heap, struct calc_program *program,
                                    struct calc_statement *statement);

void calc_program_free(struct calc_program *program);

#endif
