#include "crack/day/rings.h"

#include <string.h>

enum {
    ANCHORS = 3, /* letters of the best passage at which the wheels are compared */
    /* With other rings, the left rotor may have stepped once more or less by such a letter, and the
     * middle one twice: once for the right ring, and once for the double step. */
    LEFT_PLAY = 1,
    MIDDLE_PLAY = 2,
    MIDDLE_CHOICES = 2 * MIDDLE_PLAY + 1
};

_Static_assert((2 * LEFT_PLAY + 1) * MIDDLE_CHOICES == RINGS_MOST_LAYINGS, "each is a laying");

static void turns_at(const struct day_reader *reader, const struct day_message *message,
                     size_t anchor, uint8_t turns[ENIGMA_SLOTS])
{
    const struct evidence *passage = &message->evidence;
    size_t offset = passage->from + (passage->end - passage->from) * (2 * anchor + 1) / ANCHORS / 2;
    uint8_t windows[ENIGMA_SLOTS];

    motion_windows_at(&reader->scrambler, message->start, offset, windows);
    enigma_turns(windows, message->rings, turns);
}

/* 0, 1, -1, 2, -2 and so on, modulo 26. */
static unsigned nth_play(unsigned n)
{
    return n % 2 == 1 ? (n + 1) / 2 : (LETTERS - n / 2) % LETTERS;
}

/* False if that would move a window that was given. */
static bool nth_laying(const struct day_reader *reader, size_t index,
                       const uint8_t rings[ENIGMA_SLOTS], unsigned n, struct day_message *laying)
{
    const unsigned play[ENIGMA_SLOTS] = {[ENIGMA_LEFT] = nth_play(n / MIDDLE_CHOICES),
                                         [ENIGMA_MIDDLE] = nth_play(n % MIDDLE_CHOICES)};

    *laying = reader->day.messages[index];
    for (int slot = 0; slot < ENIGMA_SLOTS; slot++) {
        unsigned turn = motion_minus(laying->start[slot], laying->rings[slot]);

        if (play[slot] != 0 && !day_start_is_open(&reader->request->space, index, slot))
            return false;
        laying->start[slot] = (uint8_t)((turn + play[slot] + rings[slot]) % LETTERS);
        laying->rings[slot] = rings[slot];
    }
    return true;
}

size_t rings_lay(const struct day_reader *reader, size_t index, const uint8_t rings[ENIGMA_SLOTS],
                 struct day_message layings[RINGS_MOST_LAYINGS])
{
    uint8_t anchors[ANCHORS][ENIGMA_SLOTS];
    size_t count = 0;

    for (size_t i = 0; i < ANCHORS; i++)
        turns_at(reader, &reader->day.messages[index], i, anchors[i]);
    for (unsigned n = 0; n < RINGS_MOST_LAYINGS; n++) {
        bool meets = n == 0;

        if (!nth_laying(reader, index, rings, n, &layings[count]))
            continue;
        for (size_t i = 0; i < ANCHORS && !meets; i++) {
            uint8_t turns[ENIGMA_SLOTS];

            turns_at(reader, &layings[count], i, turns);
            meets = memcmp(turns, anchors[i], ENIGMA_SLOTS) == 0;
        }
        if (meets)
            day_weigh(reader, index, &layings[count++]);
    }
    return count;
}

bool rings_start_is_near(const struct day_message *message, const uint8_t start[ENIGMA_SLOTS],
                         const uint8_t rings[ENIGMA_SLOTS])
{
    static const unsigned play[ENIGMA_SLOTS] = {
        [ENIGMA_LEFT] = LEFT_PLAY, [ENIGMA_MIDDLE] = MIDDLE_PLAY};

    for (int slot = 0; slot < ENIGMA_SLOTS; slot++) {
        unsigned apart = motion_minus(motion_minus(start[slot], rings[slot]),
                                      motion_minus(message->start[slot], message->rings[slot]));

        if (apart > play[slot] && LETTERS - apart > play[slot])
            return false;
    }
    return true;
}

static struct day_message best_laying(const struct day_reader *reader, size_t index,
                                      const uint8_t rings[ENIGMA_SLOTS])
{
    struct day_message layings[RINGS_MOST_LAYINGS];
    size_t count = rings_lay(reader, index, rings, layings);
    size_t best = 0;

    for (size_t i = 1; i < count; i++)
        best = layings[i].evidence.points > layings[best].evidence.points ? i : best;
    return layings[best];
}

/* Writes the evidence of all messages under each ring of one slot, and returns the best ring. */
static unsigned profile(const struct day_reader *reader, int slot, int32_t points[LETTERS])
{
    const struct day *day = &reader->day;
    unsigned best = day->key.rings[slot];
    uint8_t rings[ENIGMA_SLOTS];

    memcpy(rings, day->key.rings, sizeof rings);
    for (unsigned ring = 0; ring < LETTERS; ring++) {
        rings[slot] = (uint8_t)ring;
        points[ring] = 0;
        for (size_t i = 0; i < reader->request->message_count; i++)
            points[ring] +=
                day->messages[i].read ? best_laying(reader, i, rings).evidence.points : 0;
    }
    for (unsigned ring = 0; ring < LETTERS; ring++)
        best = points[ring] > points[best] ? ring : best;
    return best;
}

uint32_t rings_plausible(const struct day_reader *reader, int slot, int32_t margin)
{
    const struct space *space = &reader->request->space;
    int32_t points[LETTERS];
    uint32_t rings = 0;

    if (!space_ring_is_open(space, slot) || !space->steers[slot])
        return rings_equivalent(reader, slot);
    unsigned best = profile(reader, slot, points);

    for (unsigned ring = 0; ring < LETTERS; ring++)
        rings |= (uint32_t)(points[ring] >= points[best] - margin) << ring;
    return rings;
}

bool rings_fit(struct day_reader *reader)
{
    const struct space *space = &reader->request->space;
    struct day *day = &reader->day;
    bool changed = false;

    for (int slot = ENIGMA_RIGHT; slot >= ENIGMA_LEFT; slot--) {
        int32_t points[LETTERS];

        if (!space_ring_is_open(space, slot) || !space->steers[slot])
            continue;
        unsigned best = profile(reader, slot, points);

        changed |= best != day->key.rings[slot];
        day->key.rings[slot] = (uint8_t)best;
    }
    for (size_t i = 0; i < reader->request->message_count; i++)
        if (day->messages[i].read)
            day->messages[i] = best_laying(reader, i, day->key.rings);
    return changed;
}

uint32_t rings_equivalent(const struct day_reader *reader, int slot)
{
    const struct request *request = reader->request;
    uint32_t rings = (1U << LETTERS) - 1;

    for (size_t i = 0; i < request->message_count; i++) {
        struct enigma_key key = day_key_of(&reader->day, &reader->day.messages[i]);

        if (reader->day.messages[i].read)
            rings &= space_equivalent_rings(&request->space, &reader->scrambler, &key,
                                            request->messages[i].length, slot);
    }
    return rings;
}
