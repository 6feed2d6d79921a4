/* The opening book for 7x6. docs/connect4.md describes its format and what it holds. */
#ifndef PONDER_CONNECT4_BOOK_H
#define PONDER_CONNECT4_BOOK_H

#include "game/rules/connect4/position.h"

#include <stddef.h>

enum {
    CONNECT4_BOOK_VERSION = 1,
    CONNECT4_BOOK_HEADER_SIZE = 16,
    CONNECT4_BOOK_ENTRY_SIZE = 8,
    CONNECT4_NO_COLUMN = 7,
};

/* A position and its mirror image share an entry, which describes the one with the smaller key. */
struct connect4_book_entry {
    uint64_t key;
    int score;
    int column; /* Smart play's move, or CONNECT4_NO_COLUMN. */
    int effort; /* How many bits the count of the nodes that it took has, up to 63. */
};

/* A view of bytes that someone else owns. All zeros is an empty book. */
struct connect4_book {
    const unsigned char *entries;
    size_t count;
};

/* The book that is compiled in. */
struct connect4_book connect4_book(void);

/* False if the bytes are no book of this version. */
bool connect4_book_open(struct connect4_book *book, const unsigned char *bytes, size_t size);

struct connect4_book_entry connect4_book_at(const struct connect4_book *book, size_t index);

/* The index that a key has, or would have: entries are in the order of their keys. */
size_t connect4_book_place(const struct connect4_book *book, uint64_t key);

bool connect4_book_find(const struct connect4_book *book, uint64_t key,
                        struct connect4_book_entry *entry);

void connect4_book_write_header(unsigned char bytes[CONNECT4_BOOK_HEADER_SIZE]);
void connect4_book_write_entry(unsigned char bytes[CONNECT4_BOOK_ENTRY_SIZE],
                               const struct connect4_book_entry *entry);

/* Whichever of a position and its mirror image has the smaller key, on a board of any size. */
struct connect4_position connect4_canonical(const struct connect4_shape *shape,
                                            const struct connect4_position *position);

/* Smart play takes the first best move in this order: the centre, then outwards, left first. */
int connect4_column_in_turn(const struct connect4_shape *shape, int turn);

#endif
