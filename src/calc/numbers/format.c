#include "calc/numbers/format.h"

#include <string.h>

enum {
    SMALLEST_PLAIN_EXPONENT = -7, /* a rounded number below this has an exponent */
    MAX_SOURCE_PLACES = 100,      /* saved with more, a number is shorter as a division */
    DIGIT_BITS = 6                /* more than a digit of any base holds */
};

#define ENDLESS SIZE_MAX /* the places of a fraction such as 1/3 */

struct printer {
    struct calc_heap *heap;
    struct buffer *out;
    unsigned base;
    mpq_srcptr number;
    mpz_t digits, divisor, rest; /* scratch */
};

static void write_small(struct buffer *out, int64_t integer)
{
    char *end = buffer_room(out, sizeof "-4611686018427387904");
    if (!end)
        return;
    uint64_t magnitude = (uint64_t)(integer < 0 ? -integer : integer);
    *end = '-';
    end += integer < 0;
    for (uint64_t power = 1; power == 1 || power <= magnitude; power *= 10)
        end++;
    buffer_truncate(out, (size_t)(end - out->data));
    do {
        *--end = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
}

/* Makes room for `size` digits, and then for GMP to convert them. */
static ponder_status reserve(struct printer *printer, size_t size)
{
    if (!buffer_room(printer->out, size + sizeof "-0."))
        return buffer_status(printer->out, printer->heap->error);
    return calc_reserve(printer->heap, size * (32 - (size_t)__builtin_clz(printer->base - 1)));
}

/* Writes an integer with a point before its last `places` digits. */
static ponder_status write_digits(struct printer *printer, mpz_srcptr integer, size_t places)
{
    size_t size = mpz_sizeinbase(integer, (int)printer->base);
    ponder_status status = reserve(printer, (size > places ? size : places) + 1);
    if (status)
        return status;
    char *text = printer->out->data + printer->out->length;
    mpz_get_str(text, (int)printer->base, integer);
    text += mpz_sgn(integer) < 0;
    size_t count = strlen(text);
    if (count <= places) {
        memmove(text + places + 1 - count, text, count);
        memset(text, '0', places + 1 - count);
        count = places + 1;
    }
    if (places > 0) {
        memmove(text + count - places + 1, text + count - places, places);
        text[count++ - places] = '.';
    }
    buffer_truncate(printer->out, (size_t)(text + count - printer->out->data));
    return PONDER_OK;
}

static ponder_status write_ratio(struct printer *printer, const char *between)
{
    ponder_status status = write_digits(printer, mpq_numref(printer->number), 0);
    buffer_add_text(printer->out, between);
    return status ? status : write_digits(printer, mpq_denref(printer->number), 0);
}

/* A fraction ends if each prime of its denominator divides the base. Every place takes care of as
 * many of a prime as the base has. */
static size_t places_needed(struct printer *printer)
{
    size_t places = 0;
    mpz_set(printer->rest, mpq_denref(printer->number));
    for (unsigned prime = 2, left = printer->base; left > 1; prime++) {
        size_t in_base = 0;
        for (; left % prime == 0; left /= prime)
            in_base++;
        if (in_base == 0)
            continue;
        mpz_set_ui(printer->divisor, prime);
        size_t count = mpz_remove(printer->rest, printer->rest, printer->divisor);
        size_t needed = (count + in_base - 1) / in_base;
        places = needed > places ? needed : places;
    }
    return mpz_cmp_ui(printer->rest, 1) == 0 ? places : ENDLESS;
}

/* Moves the point `shift` places to the right, leaving digits + rest / divisor. */
static void scale(struct printer *printer, int64_t shift)
{
    mpz_ptr scaled = shift < 0 ? printer->divisor : printer->digits;
    mpz_set(printer->digits, mpq_numref(printer->number));
    mpz_set(printer->divisor, mpq_denref(printer->number));
    mpz_ui_pow_ui(printer->rest, printer->base, (unsigned long)(shift < 0 ? -shift : shift));
    mpz_mul(scaled, scaled, printer->rest);
    mpz_tdiv_qr(printer->digits, printer->rest, printer->digits, printer->divisor);
}

static ponder_status write_finite(struct printer *printer, size_t places)
{
    if (places == 0)
        return write_digits(printer, mpq_numref(printer->number), 0);
    ponder_status status =
        calc_reserve(printer->heap, calc_size(printer->number) + places * DIGIT_BITS);
    if (status)
        return status;
    scale(printer, (int64_t)places);
    return write_digits(printer, printer->digits, places);
}

/* GMP's count of digits may be one too many. */
static int64_t digit_count(mpz_srcptr integer, unsigned base)
{
    size_t count = mpz_sizeinbase(integer, (int)base);
    mpz_t least;
    mpz_init(least);
    mpz_ui_pow_ui(least, base, count - 1);
    count -= mpz_cmpabs(integer, least) < 0;
    mpz_clear(least);
    return (int64_t)count;
}

/* Rounds to the nearest, and a tie to the even neighbour. */
static void round_digits(struct printer *printer)
{
    mpz_mul_2exp(printer->rest, printer->rest, 1);
    int beyond_half = mpz_cmpabs(printer->rest, printer->divisor);
    if (beyond_half < 0 || (beyond_half == 0 && mpz_even_p(printer->digits)))
        return;
    if (mpq_sgn(printer->number) < 0)
        mpz_sub_ui(printer->digits, printer->digits, 1);
    else
        mpz_add_ui(printer->digits, printer->digits, 1);
}

/* Leaves `count` correctly rounded digits, and returns the exponent of the first. */
static int64_t significant_digits(struct printer *printer, int64_t count)
{
    int base = (int)printer->base;
    int64_t shift = count + 1 + (int64_t)mpz_sizeinbase(mpq_denref(printer->number), base) -
                    (int64_t)mpz_sizeinbase(mpq_numref(printer->number), base);
    scale(printer, shift); /* it gives at least `count` digits */
    shift -= digit_count(printer->digits, printer->base) - count;
    scale(printer, shift);
    round_digits(printer);
    if (digit_count(printer->digits, printer->base) > count) { /* 9.99 became 10.00 */
        mpz_divexact_ui(printer->digits, printer->digits, printer->base);
        shift--;
    }
    return count - 1 - shift;
}

/* Zeros at the end say how many digits are known, so they go only where nothing was cut off. */
static size_t drop_exact_zeros(struct printer *printer, size_t places)
{
    if (mpz_sgn(printer->rest) != 0)
        return places;
    mpz_set_ui(printer->divisor, printer->base);
    size_t zeros = mpz_remove(printer->rest, printer->digits, printer->divisor);
    zeros = zeros < places ? zeros : places;
    mpz_pow_ui(printer->divisor, printer->divisor, zeros);
    mpz_divexact(printer->digits, printer->digits, printer->divisor);
    return places - zeros;
}

static ponder_status write_rounded(struct printer *printer)
{
    int64_t count = printer->heap->options.digits;
    if (mpq_sgn(printer->number) == 0)
        return write_finite(printer, 0);
    ponder_status status =
        calc_reserve(printer->heap, 2 * calc_size(printer->number) + (size_t)count * DIGIT_BITS);
    if (status)
        return status;
    int64_t exponent = significant_digits(printer, count);
    bool plain = exponent >= SMALLEST_PLAIN_EXPONENT && exponent < count;
    size_t places = drop_exact_zeros(printer, (size_t)(count - 1 - (plain ? exponent : 0)));
    status = write_digits(printer, printer->digits, places);
    if (!plain) { /* in another base "e" would be a digit, or suggest a power of ten */
        buffer_add_char(printer->out, printer->base == 10 ? 'e' : '@');
        write_small(printer->out, exponent);
    }
    return status;
}

bool calc_shows_as_ratio(const struct calc_heap *heap, calc_value value)
{
    return heap->options.exact && calc_marks(value) == CALC_FRACTION;
}

static ponder_status write_number(struct printer *printer, calc_value value, enum calc_style style)
{
    bool shown = style == CALC_AS_RESULT || style == CALC_AS_STEP;
    bool rounded = calc_marks(value) & CALC_ROUNDED;
    if (shown && calc_shows_as_ratio(printer->heap, value))
        return write_ratio(printer, "/");
    size_t places = shown && rounded ? ENDLESS : places_needed(printer);
    if (style == CALC_AS_SOURCE && places > MAX_SOURCE_PLACES) {
        buffer_add_text(printer->out, rounded ? "/ ~" : "/ ");
        return write_ratio(printer, ".0 ");
    }
    if (rounded || places == ENDLESS)
        buffer_add_char(printer->out, '~');
    ponder_status status =
        places == ENDLESS ? write_rounded(printer) : write_finite(printer, places);
    if (places == 0 && style != CALC_AS_RESULT && (calc_marks(value) & CALC_FRACTION))
        buffer_add_text(printer->out, ".0");
    return status;
}

static ponder_status write_value(struct printer *printer, calc_value value, enum calc_style style)
{
    ponder_status status = calc_reserve(printer->heap, calc_size(printer->number));
    if (status)
        return status;
    mpz_inits(printer->digits, printer->divisor, printer->rest, NULL);
    status = write_number(printer, value, style);
    mpz_clears(printer->digits, printer->divisor, printer->rest, NULL);
    return status;
}

ponder_status calc_format(struct calc_heap *heap, calc_value value, enum calc_style style,
                          struct buffer *out)
{
    unsigned base = style == CALC_AS_RESULT ? heap->options.base : 10;
    ponder_status status = PONDER_OK;
    if (calc_is_small(value) && base == 10) {
        write_small(out, value / 2);
    } else {
        struct calc_view view;
        struct printer printer = {.heap = heap, .out = out, .base = base};
        printer.number = calc_view(value, &view);
        status = write_value(&printer, value, style);
    }
    return status ? status : buffer_status(out, heap->error);
}
