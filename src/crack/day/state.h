/* What one key makes of a day's messages, and the room in which that is worked out.
 *
 * The messages share the wheels, the rings and the plugs. Each has a start of its own. */
#ifndef CRACK_DAY_STATE_H
#define CRACK_DAY_STATE_H

#include "crack/day/slips.h"
#include "crack/language/verdict.h"

enum {
    DAY_SPAN = SLIPS_SPAN, /* letters of each message that are judged */
    DAY_ROOM = SLIPS_ROOM
};

struct day_message {
    struct slips slips;
    size_t language;          /* of the request's */
    struct evidence evidence; /* less the cost of its slips; its passage is of the mended text */
    ponder_crack_indicator indicator;
    bool read; /* until the day is finished, that is only a hope */
    uint8_t start[ENIGMA_SLOTS];
    uint8_t rings[ENIGMA_SLOTS]; /* the day's, but for a message that a sweep has just found */
};

struct day {
    struct enigma_key key; /* its start means nothing */
    size_t lead;           /* the message in which the key was found */
    int32_t score;         /* by which it ranks */
    bool convincing;
    uint32_t open_rings[ENIGMA_SLOTS]; /* those that would do as well, the key's among them */
    bool stand_in_rings;               /* they may not be those that an indicator needs */
    struct day_message messages[PONDER_CRACK_MAX_MESSAGES];
};

/* One thread's. */
struct day_reader {
    const struct request *request;
    struct day day;
    struct enigma_scrambler scrambler;            /* of the day's key */
    struct evidence_table tables[LANGUAGES_MOST]; /* for the request's; see day_prepare */
    uint8_t *plain;                               /* room for any whole message, mended */
    struct sweep_scratch *sweeps;                 /* NULL for a single message */
    struct slips_scratch slips;
};

/* Whether the search may choose one window of a message's start. Only the first's can be given. */
static inline bool day_start_is_open(const struct space *space, size_t index, int slot)
{
    return slot >= enigma_first_window(space->pattern.key.model) &&
           (index > 0 || !space->pattern.start_known[slot]);
}

/* Fills in the reader's tables, unless they are filled. All that weighs a message needs them, and
 * most searches of one message never do. */
void day_prepare(struct day_reader *reader);

/* The day's key, with a message's start and rings. */
struct enigma_key day_key_of(const struct day *day, const struct day_message *message);

/* The first letters of a message's ciphertext, mended. Returns how many. */
size_t day_mend(const struct day_reader *reader, size_t index, const struct day_message *message,
                uint8_t cipher[DAY_ROOM]);

/* The same, deciphered. */
size_t day_decipher(const struct day_reader *reader, size_t index,
                    const struct day_message *message, uint8_t plain[DAY_ROOM]);

/* Mends and deciphers all of a message into the reader's `plain`, and returns its new length. What
 * mending takes off the end is left as A, so that any offset in the given text may be read. */
size_t day_decipher_whole(const struct day_reader *reader, size_t index);

/* Brings a message's evidence up to date, in the language that it has. */
void day_weigh(const struct day_reader *reader, size_t index, struct day_message *message);

/* The same, after choosing the language that fits best. */
void day_choose_language(const struct day_reader *reader, size_t index,
                         struct day_message *message);

/* Looks for a message's slips afresh, and weighs it. */
void day_find_slips(struct day_reader *reader, size_t index, struct day_message *message);

#endif
