/* A book that is being written. Its bytes are always a valid book, so saving is one write. */
#ifndef TOOLS_CONNECT4_DRAFT_H
#define TOOLS_CONNECT4_DRAFT_H

#include "game/rules/connect4/book.h"

struct draft {
    const char *path;
    unsigned char *bytes;
    size_t size;
    size_t capacity;
    struct connect4_book book; /* A view of the bytes. */
};

/* These end the program with a message if they fail. */

/* Reads the file, or starts an empty book if there is none. */
void draft_open(struct draft *draft, const char *path);

/* Adds an entry, or replaces the one with its key. */
void draft_put(struct draft *draft, const struct connect4_book_entry *entry);

/* Replaces the file in one step, so that a run can be stopped at any moment. */
void draft_save(const struct draft *draft);

_Noreturn void give_up(const char *what, const char *why);

#endif
