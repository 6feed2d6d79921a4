#include "calc/machine/product.h"

#include "calc/numbers/small.h"

/* So far below the limit on size that no factor can take it past. */
static bool may_grow(const struct calc_cell *cell)
{
    return cell->references == 1 && cell->marks == 0 &&
           calc_size(cell->number) < PONDER_CALC_MAX_BITS / 2;
}

bool calc_product_gather(struct calc_product *product, calc_value large, calc_value factor)
{
    calc_value gathered = 0;
    if (calc_is_small(large) || !calc_is_small(factor) || factor <= 0)
        return false;
    if (!product->large && may_grow(calc_cell_of(large))) {
        *product = (struct calc_product){calc_retain(large), factor};
        return true;
    }
    if (large != product->large || calc_cell_of(large)->references != 2 ||
        !calc_small_multiply(product->factor, factor, &gathered))
        return false;
    product->factor = gathered;
    return true;
}

ponder_status calc_product_finish(struct calc_heap *heap, struct calc_product *product)
{
    if (!product->large)
        return PONDER_OK;
    struct calc_view view;
    struct calc_cell *cell = calc_cell_of(product->large);
    ponder_status status = calc_reserve(heap, calc_size(cell->number));
    if (!status) {
        mpz_ptr integer = mpq_numref(cell->number);
        mpz_mul(integer, integer, mpq_numref(calc_view(product->factor, &view)));
        calc_cell_recount(heap, cell);
    }
    calc_product_drop(heap, product);
    return status;
}

void calc_product_drop(struct calc_heap *heap, struct calc_product *product)
{
    calc_release(heap, product->large);
    product->large = 0;
}
