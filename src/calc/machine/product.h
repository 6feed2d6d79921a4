/* A long product, such as a factorial, multiplies a large number by one small factor after another,
 * and each takes a pass over all of it. So the factors are gathered until they fill a word. Until
 * then the cell is out of date: whatever reads a cell during a run finishes the product first. */
#ifndef CALC_PRODUCT_H
#define CALC_PRODUCT_H

#include "calc/numbers/value.h"

/* It starts as {0}. */
struct calc_product {
    calc_value large;  /* with a reference of its own; 0 if there is none */
    calc_value factor; /* small and positive; the cell has yet to be multiplied by it */
};

/* Makes `large` stand for its product with `factor`, if both are of the right kind and the caller
 * holds its only reference. False if they are to be multiplied in the usual way. */
bool calc_product_gather(struct calc_product *product, calc_value large, calc_value factor);

/* Brings the cell up to date. */
ponder_status calc_product_finish(struct calc_heap *heap, struct calc_product *product);

/* Lets go of the cell, when its value is no longer wanted. */
void calc_product_drop(struct calc_heap *heap, struct calc_product *product);

#endif
