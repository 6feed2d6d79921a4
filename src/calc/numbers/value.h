/* Numbers, and the heap that holds the large ones.
 *
 * A value is one 64-bit word. An even word is twice a small integer, so that words can be added and
 * compared as they are. An odd word is one more than the address of a counted cell. A number that
 * can be small always is, and a cell keeps its number (but see machine/product.h).
 */
#ifndef CALC_VALUE_H
#define CALC_VALUE_H

#include <ponder/calc.h>

#include <gmp.h>
#include <stdint.h>

typedef int64_t calc_value;

enum { CALC_SMALL_BITS = 62 }; /* a small integer is at least -2^62, and less than 2^62 */

/* Marks pass from the operands of an operation to its result. */
enum calc_mark {
    CALC_FRACTION = 1, /* `/` does not truncate it, even if it is whole, like 7.0 */
    CALC_ROUNDED = 2
};

struct calc_cell {
    mpq_t number;
    unsigned marks;
    size_t references;
    size_t bytes; /* what it adds to the heap's count */
    struct calc_cell *next_spare;
};

struct calc_heap {
    ponder_calc_options options;
    size_t precision;    /* bits that a rounded number keeps: the digits, and the guard */
    ponder_error *error; /* of the public call in progress */
    ponder_progress progress;
    size_t bytes;    /* in cells that are values */
    size_t headroom; /* bytes that GMP may still take before memory is tested again */
    struct calc_cell *spare;
    size_t spare_count;
};

static inline bool calc_is_small(calc_value value)
{
    return (value & 1) == 0;
}

static inline calc_value calc_small(int64_t integer)
{
    return integer * 2;
}

/* The address that a word holds, whatever the width of a pointer. */
static inline void *calc_address(calc_value word)
{
    return (void *)(uintptr_t)word;
}

static inline struct calc_cell *calc_cell_of(calc_value value)
{
    return calc_address(value - 1);
}

static inline unsigned calc_marks(calc_value value)
{
    return calc_is_small(value) ? 0 : calc_cell_of(value)->marks;
}

static inline int calc_sign(calc_value value)
{
    return calc_is_small(value) ? (value > 0) - (value < 0) : mpq_sgn(calc_cell_of(value)->number);
}

static inline bool calc_is_whole(mpq_srcptr number)
{
    return mpz_size(mpq_denref(number)) == 1 && mpz_getlimbn(mpq_denref(number), 0) == 1;
}

static inline size_t calc_bits(mpz_srcptr integer)
{
    return mpz_sizeinbase(integer, 2);
}

/* The bits of the numerator and the denominator, rounded up to whole limbs. */
static inline size_t calc_size(mpq_srcptr number)
{
    return (mpz_size(mpq_numref(number)) + mpz_size(mpq_denref(number))) * GMP_NUMB_BITS;
}

/* Takes back a cell that nothing refers to. */
void calc_cell_free(struct calc_heap *heap, struct calc_cell *cell);

static inline calc_value calc_retain(calc_value value)
{
    if (!calc_is_small(value))
        calc_cell_of(value)->references++;
    return value;
}

static inline void calc_release(struct calc_heap *heap, calc_value value)
{
    if (!calc_is_small(value) && --calc_cell_of(value)->references == 0)
        calc_cell_free(heap, calc_cell_of(value));
}

/* Room to show a small integer to GMP without allocating. */
struct calc_view {
    mpq_t number;
    mp_limb_t limbs[64 / GMP_NUMB_BITS];
};

/* Any value as a read-only fraction, which lasts as long as the value and the view. */
mpq_srcptr calc_view(calc_value value, struct calc_view *view);

/* A cell with a denominator of 1, for calc_settle() or calc_cell_free(); NULL without memory. */
struct calc_cell *calc_cell_new(struct calc_heap *heap);

/* Turns a filled cell into a value that the caller owns. On failure it frees the cell. */
ponder_status calc_settle(struct calc_heap *heap, struct calc_cell *cell, calc_value *value);

/* Brings the heap's count of bytes up to date with a cell. */
void calc_cell_recount(struct calc_heap *heap, struct calc_cell *cell);

/* Replaces a value with the same number, marked as rounded. */
ponder_status calc_mark_rounded(struct calc_heap *heap, calc_value *value);

/* GMP aborts when it can't allocate, so this goes before all work on numbers of `bits` bits in all.
 * It makes sure of the memory, and now and then lets the caller cancel. */
ponder_status calc_reserve(struct calc_heap *heap, size_t bits);

/* The same for a result whose size is only an estimate, and may be far past the limit. */
ponder_status calc_reserve_result(struct calc_heap *heap, double bits);

/* Notes that something else has taken some of the memory that was tested for GMP. */
void calc_spend(struct calc_heap *heap, size_t bytes);

/* array_reserve(), which notes that too. */
PONDER_MUST_CHECK bool calc_grow(struct calc_heap *heap, void *address, size_t *capacity,
                                 size_t needed, size_t item_size);

/* Asks the progress callback whether to go on. */
ponder_status calc_poll(struct calc_heap *heap);

/* The error for a number past PONDER_CALC_MAX_BITS. */
ponder_status calc_too_large(struct calc_heap *heap);

/* The binary logarithm of the magnitude of an integer other than 0, to about nine places. */
double calc_log2(mpz_srcptr integer);

void calc_heap_free(struct calc_heap *heap);

#endif
