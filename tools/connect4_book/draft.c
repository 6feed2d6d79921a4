#include "draft.h"

#include "base/array.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void give_up(const char *what, const char *why)
{
    fprintf(stderr, "connect4_book: %s: %s\n", what, why);
    exit(2);
}

static void make_room(struct draft *draft, size_t more)
{
    if (!array_reserve(&draft->bytes, &draft->capacity, draft->size + more, 1))
        give_up(draft->path, "out of memory");
}

static void refresh_view(struct draft *draft)
{
    if (!connect4_book_open(&draft->book, draft->bytes, draft->size))
        give_up(draft->path, "not a book of this version");
}

static void read_all(struct draft *draft, FILE *file)
{
    while (!feof(file)) {
        make_room(draft, BUFSIZ);
        draft->size += fread(draft->bytes + draft->size, 1, BUFSIZ, file);
        if (ferror(file))
            give_up(draft->path, strerror(errno));
    }
}

void draft_open(struct draft *draft, const char *path)
{
    *draft = (struct draft){.path = path};
    FILE *file = fopen(path, "rb");
    if (file) {
        read_all(draft, file);
        fclose(file);
    } else if (errno == ENOENT) {
        make_room(draft, CONNECT4_BOOK_HEADER_SIZE);
        connect4_book_write_header(draft->bytes);
        draft->size = CONNECT4_BOOK_HEADER_SIZE;
    } else {
        give_up(path, strerror(errno));
    }
    refresh_view(draft);
}

void draft_put(struct draft *draft, const struct connect4_book_entry *entry)
{
    size_t index = connect4_book_place(&draft->book, entry->key);
    size_t offset = CONNECT4_BOOK_HEADER_SIZE + index * CONNECT4_BOOK_ENTRY_SIZE;
    if (index == draft->book.count || connect4_book_at(&draft->book, index).key != entry->key) {
        make_room(draft, CONNECT4_BOOK_ENTRY_SIZE);
        memmove(draft->bytes + offset + CONNECT4_BOOK_ENTRY_SIZE, draft->bytes + offset,
                draft->size - offset);
        draft->size += CONNECT4_BOOK_ENTRY_SIZE;
    }
    connect4_book_write_entry(draft->bytes + offset, entry);
    refresh_view(draft);
}

void draft_save(const struct draft *draft)
{
    char *temporary = NULL;
    if (asprintf(&temporary, "%s.new", draft->path) < 0)
        give_up(draft->path, "out of memory");
    FILE *file = fopen(temporary, "wb");
    if (!file || fwrite(draft->bytes, 1, draft->size, file) != draft->size || fclose(file) != 0 ||
        rename(temporary, draft->path) != 0)
        give_up(temporary, strerror(errno));
    free(temporary);
}
