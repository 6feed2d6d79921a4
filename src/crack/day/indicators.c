#include "crack/day/indicators.h"

#include "crack/day/rings.h"
#include "crack/language/bits.h"
#include "enigma/machine/cipher.h"

#include <string.h>

enum {
    /* What a letter of an indicator adds to the evidence, if one in 16 is garbled. */
    RIGHT_LETTER = 37,
    WRONG_LETTER = -32,
    WRONG_INDICATOR = -3 * BITS_POINTS, /* the least that all add: the ground may be garbled */
    TEXT_MARGIN = 20 * BITS_POINTS,     /* rings that cost the texts more are not tried */
    SETTLING_GAIN = 6 * BITS_POINTS,    /* by which rings must beat those of the texts alone */
    RIVAL_MARGIN = 4 * BITS_POINTS,     /* other rings within this of the best stay open */
    TOLD_EVIDENCE = 7 * BITS_POINTS,    /* that reads a message whose start was not searched for */
    PROPOSERS = 8,                      /* indicators that are tried on all rings */
    MOST_PROPOSALS = 64
};

struct proposal {
    uint8_t rings[ENIGMA_SLOTS];
    int32_t points;
};

struct settling {
    struct day_reader *reader;
    struct enigma_cipher machine;
    size_t proposers[PROPOSERS], proposer_count;
    struct proposal proposals[MOST_PROPOSALS];
    size_t count, best;
};

/* The start that an indicator names on some rings, once for each time that it was sent. */
struct told {
    uint8_t starts[2][ENIGMA_SLOTS];
    size_t count;
};

static const struct enigma_indicator *indicator_of(const struct settling *settling, size_t index)
{
    return &settling->reader->request->messages[index].indicator;
}

/* A window that the indicator leaves out keeps its turn: the message's, or else the lead's. */
static struct told decipher(struct settling *settling, size_t index,
                            const uint8_t rings[ENIGMA_SLOTS])
{
    const struct enigma_indicator *indicator = indicator_of(settling, index);
    const struct day *day = &settling->reader->day;
    const struct day_message *message =
        &day->messages[day->messages[index].read ? index : day->lead];
    struct enigma_cipher *machine = &settling->machine;
    size_t first = ENIGMA_SLOTS - indicator->width;
    struct told told = {0};

    if (indicator->width == 0)
        return told;
    memcpy(machine->rings, rings, ENIGMA_SLOTS);
    machine->windows[ENIGMA_EXTRA] =
        enigma_wrap(motion_minus(message->start[ENIGMA_EXTRA], message->rings[ENIGMA_EXTRA]) +
                    rings[ENIGMA_EXTRA]);
    told.starts[0][ENIGMA_EXTRA] = told.starts[1][ENIGMA_EXTRA] = machine->windows[ENIGMA_EXTRA];
    memcpy(machine->windows + first, indicator->ground, indicator->width);
    for (; told.count < 1U + indicator->doubled; told.count++)
        for (size_t i = 0; i < indicator->width; i++)
            told.starts[told.count][first + i] = enigma_cipher_press(
                machine, indicator->enciphered[told.count * indicator->width + i]);
    return told;
}

/* What it adds to the evidence that a message has a start. `*fits` is whether no letter differs. */
static int32_t agreement(const struct told *told, size_t width, const uint8_t start[ENIGMA_SLOTS],
                         bool *fits)
{
    int32_t points = 0;

    *fits = told->count > 0;
    for (size_t copy = 0; copy < told->count; copy++) {
        for (size_t slot = ENIGMA_SLOTS - width; slot < ENIGMA_SLOTS; slot++) {
            uint8_t letter = told->starts[copy][slot];

            points += letter == LOST ? 0 : letter == start[slot] ? RIGHT_LETTER : WRONG_LETTER;
            *fits &= letter == LOST || letter == start[slot];
        }
    }
    return points > WRONG_INDICATOR ? points : WRONG_INDICATOR;
}

/* Moves a message to some rings, at the start that its text and its indicator together favour. */
static int32_t lay(struct settling *settling, size_t index, const uint8_t rings[ENIGMA_SLOTS],
                   struct day_message *best)
{
    struct day_message layings[RINGS_MOST_LAYINGS];
    size_t count = rings_lay(settling->reader, index, rings, layings);
    size_t width = indicator_of(settling, index)->width;
    struct told told = decipher(settling, index, rings);
    int32_t most = INT32_MIN;
    size_t chosen = 0;

    for (size_t i = 0; i < count; i++) {
        bool fits = false;
        int32_t points =
            layings[i].evidence.points + agreement(&told, width, layings[i].start, &fits);

        if (width > 0)
            layings[i].indicator =
                fits ? PONDER_CRACK_INDICATOR_FITS : PONDER_CRACK_INDICATOR_WRONG;
        chosen = points > most ? i : chosen;
        most = points > most ? points : most;
    }
    *best = layings[chosen];
    return most;
}

/* Whether an indicator, or either half of a doubled one, names a start near its message's. */
static bool is_proposed(struct settling *settling, const uint8_t rings[ENIGMA_SLOTS])
{
    for (size_t i = 0; i < settling->proposer_count; i++) {
        const struct day_message *message = &settling->reader->day.messages[settling->proposers[i]];
        struct told told = decipher(settling, settling->proposers[i], rings);

        for (size_t copy = 0; copy < told.count; copy++)
            if (memchr(told.starts[copy], LOST, ENIGMA_SLOTS) == NULL &&
                rings_start_is_near(message, told.starts[copy], rings))
                return true;
    }
    return false;
}

static void propose(struct settling *settling, const uint8_t rings[ENIGMA_SLOTS])
{
    const struct day_reader *reader = settling->reader;
    struct proposal proposal = {0};
    size_t at = settling->count;

    memcpy(proposal.rings, rings, ENIGMA_SLOTS);
    for (size_t i = 0; i < reader->request->message_count; i++) {
        struct day_message laid;

        proposal.points += reader->day.messages[i].read ? lay(settling, i, rings, &laid) : 0;
    }
    if (at == MOST_PROPOSALS) {
        at = 0;
        for (size_t i = 1; i < MOST_PROPOSALS; i++)
            at = settling->proposals[i].points <= settling->proposals[at].points ? i : at;
    }
    settling->count += settling->count < MOST_PROPOSALS;
    settling->proposals[at] = proposal;
    if (proposal.points > settling->proposals[settling->best].points)
        settling->best = at;
}

/* Moves on to the next of the rings that are allowed, like an odometer. False after the last. */
static bool next_rings(const uint32_t allowed[ENIGMA_SLOTS], uint8_t rings[ENIGMA_SLOTS])
{
    for (int slot = ENIGMA_RIGHT; slot >= 0; slot--) {
        uint32_t later = allowed[slot] >> rings[slot] >> 1;

        rings[slot] = (uint8_t)(later != 0 ? rings[slot] + 1 + __builtin_ctz(later)
                                           : __builtin_ctz(allowed[slot]));
        if (later != 0)
            return true;
    }
    return false;
}

/* Lists the proposers, and returns the leftmost slot that one of them names. */
static int choose_proposers(struct settling *settling)
{
    const struct day_reader *reader = settling->reader;
    int leftmost = ENIGMA_SLOTS;

    for (size_t i = 0; i < reader->request->message_count; i++) {
        int first = ENIGMA_SLOTS - (int)indicator_of(settling, i)->width;

        if (!reader->day.messages[i].read || settling->proposer_count == PROPOSERS ||
            first == ENIGMA_SLOTS)
            continue;
        settling->proposers[settling->proposer_count++] = i;
        leftmost = first < leftmost ? first : leftmost;
    }
    return leftmost;
}

/* Whether more than one ring is left for any slot from `leftmost` on. */
static bool rings_are_open(const struct day *day, int leftmost)
{
    for (int slot = leftmost; slot < ENIGMA_SLOTS; slot++)
        if (__builtin_popcount(day->open_rings[slot]) > 1)
            return true;
    return false;
}

/* Returns whether the indicators name rings, and then gives those to the day's key. */
static bool find_rings(struct settling *settling)
{
    struct day_reader *reader = settling->reader;
    struct day *day = &reader->day;
    int leftmost = choose_proposers(settling);
    uint32_t allowed[ENIGMA_SLOTS];
    uint8_t rings[ENIGMA_SLOTS];
    int32_t needed = SETTLING_GAIN;

    for (int slot = 0; slot < ENIGMA_SLOTS; slot++) {
        allowed[slot] = slot < leftmost ? 1U << day->key.rings[slot]
                                        : rings_plausible(reader, slot, TEXT_MARGIN);
        rings[slot] = (uint8_t)__builtin_ctz(allowed[slot]);
    }
    do {
        if (is_proposed(settling, rings))
            propose(settling, rings);
    } while (next_rings(allowed, rings));
    for (size_t i = 0; i < reader->request->message_count; i++)
        needed += day->messages[i].read ? day->messages[i].evidence.points : 0;
    const struct proposal *best = &settling->proposals[settling->best];

    if (settling->count == 0 || best->points < needed)
        return false;
    memcpy(day->key.rings, best->rings, ENIGMA_SLOTS);
    for (int slot = leftmost; slot < ENIGMA_SLOTS; slot++) {
        day->open_rings[slot] = 0;
        for (size_t i = 0; i < settling->count; i++)
            if (settling->proposals[i].points >= best->points - RIVAL_MARGIN)
                day->open_rings[slot] |= 1U << settling->proposals[i].rings[slot];
    }
    day->stand_in_rings = rings_are_open(day, leftmost);
    return true;
}

static void read_as_told(struct settling *settling, size_t index)
{
    struct day_reader *reader = settling->reader;
    struct told told = decipher(settling, index, reader->day.key.rings);

    for (size_t copy = 0; copy < told.count && !reader->day.messages[index].read; copy++) {
        struct day_message message = {.read = true};
        bool fits = false;

        if (memchr(told.starts[copy], LOST, ENIGMA_SLOTS) != NULL)
            continue;
        memcpy(message.start, told.starts[copy], ENIGMA_SLOTS);
        memcpy(message.rings, reader->day.key.rings, ENIGMA_SLOTS);
        day_choose_language(reader, index, &message);
        agreement(&told, indicator_of(settling, index)->width, message.start, &fits);
        message.indicator = fits ? PONDER_CRACK_INDICATOR_FITS : PONDER_CRACK_INDICATOR_WRONG;
        if (message.evidence.points >= TOLD_EVIDENCE)
            reader->day.messages[index] = message;
    }
}

static bool has_indicators(const struct request *request)
{
    for (size_t i = 0; i < request->message_count; i++)
        if (request->messages[i].indicator.width > 0)
            return true;
    return false;
}

static bool rings_are_given(const struct space *space)
{
    for (int slot = 0; slot < ENIGMA_SLOTS; slot++)
        if (space_ring_is_open(space, slot))
            return false;
    return true;
}

void indicators_settle(struct day_reader *reader)
{
    struct settling settling = {.reader = reader};
    struct day *day = &reader->day;

    for (int slot = 0; slot < ENIGMA_SLOTS; slot++)
        day->open_rings[slot] = rings_equivalent(reader, slot);
    day->stand_in_rings = rings_are_open(day, 0);
    if (!day->convincing || !has_indicators(reader->request))
        return;
    day_prepare(reader);
    day_choose_language(reader, day->lead, &day->messages[day->lead]);
    enigma_cipher_load(&settling.machine, &day->key);
    bool settled = rings_are_given(&reader->request->space) || find_rings(&settling);

    for (size_t i = 0; i < reader->request->message_count; i++) {
        struct day_message *message = &day->messages[i];

        if (message->read && settled)
            lay(&settling, i, day->key.rings, message);
        else if (message->read && indicator_of(&settling, i)->width > 0)
            message->indicator = PONDER_CRACK_INDICATOR_WRONG;
    }
    for (size_t i = 0; i < reader->request->message_count && settled; i++)
        read_as_told(&settling, i);
}
