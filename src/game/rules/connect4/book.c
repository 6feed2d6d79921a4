#include "game/rules/connect4/book.h"

#include "base/embedded.h"
#include "game/rules/connect4/bitboard.h"

#include <string.h>

EMBEDDED(connect4_book);

/* An entry is a little-endian word: from the top, the key, the effort, the column and the score. */
enum { SCORE_BITS = 6, COLUMN_BITS = 3, EFFORT_BITS = 6, SCORE_OFFSET = 32 };
enum {
    COLUMN_SHIFT = SCORE_BITS,
    EFFORT_SHIFT = COLUMN_SHIFT + COLUMN_BITS,
    KEY_SHIFT = EFFORT_SHIFT + EFFORT_BITS,
};

static const unsigned char header[CONNECT4_BOOK_HEADER_SIZE] = {
    'p', 'o', 'n', 'd', 'e', 'r', '-', 'c', '4', 'o', 'b', 0, CONNECT4_BOOK_VERSION};

bool connect4_book_open(struct connect4_book *book, const unsigned char *bytes, size_t size)
{
    if (size < sizeof header || memcmp(bytes, header, sizeof header) != 0 ||
        (size - sizeof header) % CONNECT4_BOOK_ENTRY_SIZE != 0)
        return false;
    book->entries = bytes + sizeof header;
    book->count = (size - sizeof header) / CONNECT4_BOOK_ENTRY_SIZE;
    return true;
}

struct connect4_book connect4_book(void)
{
    struct connect4_book book = {0};
    connect4_book_open(&book, embedded_connect4_book, embedded_connect4_book_size);
    return book;
}

static int field(uint64_t word, int shift, int bits)
{
    return (int)((word >> shift) & ((1U << bits) - 1));
}

struct connect4_book_entry connect4_book_at(const struct connect4_book *book, size_t index)
{
    uint64_t word = 0;
    for (size_t i = 0; i < CONNECT4_BOOK_ENTRY_SIZE; i++)
        word |= (uint64_t)book->entries[index * CONNECT4_BOOK_ENTRY_SIZE + i] << (8 * i);
    return (struct connect4_book_entry){
        .key = word >> KEY_SHIFT,
        .score = field(word, 0, SCORE_BITS) - SCORE_OFFSET,
        .column = field(word, COLUMN_SHIFT, COLUMN_BITS),
        .effort = field(word, EFFORT_SHIFT, EFFORT_BITS),
    };
}

size_t connect4_book_place(const struct connect4_book *book, uint64_t key)
{
    size_t low = 0;
    for (size_t high = book->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (connect4_book_at(book, middle).key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool connect4_book_find(const struct connect4_book *book, uint64_t key,
                        struct connect4_book_entry *entry)
{
    size_t index = connect4_book_place(book, key);
    if (index == book->count)
        return false;
    *entry = connect4_book_at(book, index);
    return entry->key == key;
}

void connect4_book_write_header(unsigned char bytes[CONNECT4_BOOK_HEADER_SIZE])
{
    memcpy(bytes, header, sizeof header);
}

void connect4_book_write_entry(unsigned char bytes[CONNECT4_BOOK_ENTRY_SIZE],
                               const struct connect4_book_entry *entry)
{
    int data = entry->effort << EFFORT_SHIFT | entry->column << COLUMN_SHIFT |
               (entry->score + SCORE_OFFSET);
    uint64_t word = entry->key << KEY_SHIFT | (uint64_t)data;
    for (size_t i = 0; i < CONNECT4_BOOK_ENTRY_SIZE; i++)
        bytes[i] = (unsigned char)(word >> (8 * i));
}

struct connect4_position connect4_canonical(const struct connect4_shape *shape,
                                            const struct connect4_position *position)
{
    struct connect4_position image = {connect4_mirror(shape, position->mover),
                                      connect4_mirror(shape, position->other), position->plies};
    return connect4_key(&image) < connect4_key(position) ? image : *position;
}

int connect4_column_in_turn(const struct connect4_shape *shape, int turn)
{
    int step = (turn + 1) / 2;
    return (shape->width - 1) / 2 + (turn % 2 == shape->width % 2 ? -step : step);
}
