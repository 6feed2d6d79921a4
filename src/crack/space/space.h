/* The key space: every key that fits what is known, with equivalent ones counted once.
 *
 * A key, plugs apart, is three things. Its *wheels* are what stays put through a message: the
 * reflector, the rotor order, and a fourth rotor or settable reflector with its turn. Its *track*
 * (tracks.h) is when the rotors step. Its *position* is how far each moving wheel is turned at one
 * letter. Rings and start matter only through the last two, which is what makes keys equivalent. */
#ifndef CRACK_SPACE_H
#define CRACK_SPACE_H

#include "crack/space/motion.h"

enum { SPACE_MAX_ORDERS = 8 * 7 * 6 };

struct order {
    uint8_t rotors[ENIGMA_SLOTS];
    uint16_t alike; /* the first order whose rotors step in the same way */
};

struct space {
    struct enigma_pattern pattern;
    bool extra_moves; /* the reflector steps, so it is part of the position and not of the wheels */
    bool steers[ENIGMA_SLOTS];                 /* this window affects the stepping */
    bool pinned[ENIGMA_SLOTS];                 /* a track leaves this slot only one turn */
    unsigned reflectors, fourths, extra_turns; /* choices of each */
    size_t order_count;
    struct order orders[SPACE_MAX_ORDERS];
};

struct wheels {
    uint64_t number;
    struct enigma_key key; /* with the rings, start and plugs that are known */
    size_t order;          /* index into the space's */
    uint8_t extra_turn;
    struct enigma_scrambler scrambler;
};

struct position {
    uint8_t turns[ENIGMA_SLOTS];
};

void space_init(struct space *space, const struct enigma_pattern *pattern);

/* Whether any window of the start was given. */
bool space_has_start(const struct space *space);

/* How many choices of wheels there are, in all and with one rotor order. */
uint64_t space_wheel_count(const struct space *space);
uint64_t space_wheels_per_order(const struct space *space);

/* The wheels of a number. From the slowest digit to the fastest, it counts the reflector, the rotor
 * order, the fourth rotor and the extra turn. */
void space_wheels(const struct space *space, uint64_t number, struct wheels *wheels);

/* The first wheels that have a rotor order. */
void space_wheels_of_order(const struct space *space, size_t order, struct wheels *wheels);

/* Whether a key that was read from text agrees with all that is known. Its rotors get the numbers
 * that they have in this space. */
bool space_admit(const struct space *space, struct enigma_key *key);

/* Whether the search may choose a ring. A start that was given ties its ring too. */
static inline bool space_ring_is_open(const struct space *space, int slot)
{
    return !space->pattern.ring_known[slot] && !space->pattern.start_known[slot];
}

/* The rings, as bits, that one slot of a key could have without changing a message of `length`
 * letters, if its start moved with them. Where either is known, that is only the ring it has. */
uint32_t space_equivalent_rings(const struct space *space, const struct enigma_scrambler *scrambler,
                                const struct enigma_key *key, size_t length, int slot);

/* How much less likely a key's stepping is than the commonest that other rings would give it, in
 * points of score. In 100 letters on Enigma I, some 22 middle rings leave the left rotor at rest,
 * and only one makes it step at a given letter: that is 4.5 bits. */
int space_rarity(const struct space *space, const struct enigma_scrambler *scrambler,
                 const struct enigma_key *key, size_t length);

/* Gives each slot the first of those rings, so that equivalent keys are spelled alike. */
void space_tidy(const struct space *space, const struct enigma_scrambler *scrambler,
                struct enigma_key *key, size_t length);

#endif
