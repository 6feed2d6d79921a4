#include "crack/space/space.h"

#include "crack/language/bits.h"
#include "enigma/key/rotor.h"

#include <string.h>

static bool rotor_fits(const struct enigma_pattern *pattern, int slot, unsigned number)
{
    return pattern->rotor_known[slot] ? number == pattern->key.rotors[slot]
                                      : pattern->rotor_set >> number & 1U;
}

static bool order_fits(const struct enigma_pattern *pattern, const uint8_t rotors[ENIGMA_SLOTS])
{
    for (int slot = ENIGMA_LEFT; slot < ENIGMA_SLOTS; slot++) {
        if (!rotor_fits(pattern, slot, rotors[slot]))
            return false;
        for (int other = ENIGMA_LEFT; other < slot; other++) {
            bool both_given = pattern->rotor_known[slot] && pattern->rotor_known[other];
            if (rotors[slot] == rotors[other] && !both_given)
                return false;
        }
    }
    return true;
}

static bool step_alike(const struct space *space, const struct order *a, const struct order *b)
{
    const struct enigma_key *key = &space->pattern.key;

    for (int slot = ENIGMA_LEFT; slot < ENIGMA_SLOTS; slot++)
        if (space->steers[slot] && enigma_rotor_of(key, slot, a->rotors[slot]).turnover !=
                                       enigma_rotor_of(key, slot, b->rotors[slot]).turnover)
            return false;
    return true;
}

static void list_orders(struct space *space)
{
    const size_t rotors = ENIGMA_ROTOR_NUMBERS;

    for (size_t i = 0; i < rotors * rotors * rotors; i++) {
        struct order order = {.rotors = {0, (uint8_t)(i / rotors / rotors),
                                         (uint8_t)(i / rotors % rotors), (uint8_t)(i % rotors)}};

        if (!order_fits(&space->pattern, order.rotors))
            continue;
        while (order.alike < space->order_count &&
               !step_alike(space, &order, &space->orders[order.alike]))
            order.alike++;
        space->orders[space->order_count++] = order;
    }
}

void space_init(struct space *space, const struct enigma_pattern *pattern)
{
    const ponder_enigma_model *model = pattern->key.model;
    bool cogs = model->stepping == PONDER_ENIGMA_COG;

    *space = (struct space){
        .pattern = *pattern,
        .extra_moves = cogs,
        .steers = {[ENIGMA_LEFT] = cogs, [ENIGMA_MIDDLE] = true, [ENIGMA_RIGHT] = true},
        .reflectors = pattern->reflector_known ? 1 : (unsigned)model->reflector_count,
        .fourths = pattern->rotor_known[ENIGMA_EXTRA] ? 1 : (unsigned)model->fourth_rotor_count,
    };
    for (int slot = 0; slot < ENIGMA_SLOTS; slot++)
        space->pinned[slot] =
            pattern->ring_known[slot] && (pattern->start_known[slot] || space->steers[slot]);
    space->extra_turns = cogs || space->pinned[ENIGMA_EXTRA] ? 1 : ENIGMA_LETTERS;
    list_orders(space);
}

bool space_has_start(const struct space *space)
{
    for (int slot = enigma_first_window(space->pattern.key.model); slot < ENIGMA_SLOTS; slot++)
        if (space->pattern.start_known[slot])
            return true;
    return false;
}

uint64_t space_wheels_per_order(const struct space *space)
{
    return (uint64_t)space->reflectors * space->fourths * space->extra_turns;
}

uint64_t space_wheel_count(const struct space *space)
{
    return space->order_count * space_wheels_per_order(space);
}

/* Reflector A was withdrawn before the war, so it is tried last. */
static uint8_t nth_reflector(const ponder_enigma_model *model, uint64_t n)
{
    bool a_first = strcmp(model->reflectors[0]->name, "A") == 0;
    return (uint8_t)((n + a_first) % model->reflector_count);
}

void space_wheels(const struct space *space, uint64_t number, struct wheels *wheels)
{
    struct enigma_key *key = &wheels->key;

    *wheels = (struct wheels){.number = number, .key = space->pattern.key};
    wheels->extra_turn = (uint8_t)(number % space->extra_turns);
    if (space->pinned[ENIGMA_EXTRA] && !space->extra_moves)
        wheels->extra_turn = motion_minus(key->start[ENIGMA_EXTRA], key->rings[ENIGMA_EXTRA]);
    number /= space->extra_turns;
    if (!space->pattern.rotor_known[ENIGMA_EXTRA])
        key->rotors[ENIGMA_EXTRA] = (uint8_t)(number % space->fourths);
    number /= space->fourths;
    wheels->order = (size_t)(number % space->order_count);
    for (int slot = ENIGMA_LEFT; slot < ENIGMA_SLOTS; slot++)
        key->rotors[slot] = space->orders[wheels->order].rotors[slot];
    if (!space->pattern.reflector_known)
        key->reflector = nth_reflector(key->model, number / space->order_count);
    enigma_scrambler_load(&wheels->scrambler, key);
}

void space_wheels_of_order(const struct space *space, size_t order, struct wheels *wheels)
{
    space_wheels(space, (uint64_t)order * space->fourths * space->extra_turns, wheels);
}

static bool same_attachments(const struct enigma_key *a, const struct enigma_key *b)
{
    return a->own_reflector == b->own_reflector && a->uhr == b->uhr &&
           (!a->own_reflector ||
            memcmp(a->reflector_wiring, b->reflector_wiring, sizeof a->reflector_wiring) == 0);
}

bool space_admit(const struct space *space, struct enigma_key *key)
{
    const struct enigma_pattern *pattern = &space->pattern;
    const struct enigma_key *known = &pattern->key;
    bool holds = enigma_rotors_renumber(key, known) && same_attachments(key, known) &&
                 (!pattern->reflector_known || key->reflector == known->reflector);

    for (int slot = 0; slot < ENIGMA_SLOTS && holds; slot++) {
        if (slot != ENIGMA_EXTRA || pattern->rotor_known[slot])
            holds &= rotor_fits(pattern, slot, key->rotors[slot]);
        else
            holds &= key->rotors[slot] < ENIGMA_FIRST_OWN;
        holds &= !pattern->ring_known[slot] || key->rings[slot] == known->rings[slot];
        holds &= !pattern->start_known[slot] || key->start[slot] == known->start[slot];
    }
    for (int a = 0; a < ENIGMA_LETTERS; a++)
        holds &=
            key->plugs[a] == known->plugs[a] || (!pattern->plugs_known && known->plugs[a] == a);
    return holds;
}

/* The motion of a message, the step before its first letter included, if one ring were `ring`. */
static uint64_t motion_with_ring(const struct enigma_scrambler *scrambler,
                                 const struct enigma_key *key, size_t length, int slot,
                                 unsigned ring)
{
    uint8_t start[ENIGMA_SLOTS];

    memcpy(start, key->start, sizeof start);
    start[slot] = enigma_wrap(motion_minus(start[slot], key->rings[slot]) + ring);
    return motion_digest(scrambler, start, length + enigma_steps_first(scrambler));
}

uint32_t space_equivalent_rings(const struct space *space, const struct enigma_scrambler *scrambler,
                                const struct enigma_key *key, size_t length, int slot)
{
    uint32_t rings = 0;

    if (!space_ring_is_open(space, slot))
        return 1U << key->rings[slot];
    if (!space->steers[slot])
        return (1U << ENIGMA_LETTERS) - 1;
    uint64_t motion = motion_with_ring(scrambler, key, length, slot, key->rings[slot]);

    for (unsigned ring = 0; ring < ENIGMA_LETTERS; ring++)
        rings |= (uint32_t)(motion_with_ring(scrambler, key, length, slot, ring) == motion) << ring;
    return rings;
}

int space_rarity(const struct space *space, const struct enigma_scrambler *scrambler,
                 const struct enigma_key *key, size_t length)
{
    int rarity = 0;

    for (int slot = 0; slot < ENIGMA_SLOTS; slot++) {
        uint64_t motions[ENIGMA_LETTERS];
        unsigned alike[ENIGMA_LETTERS] = {0};
        unsigned most = 0;

        if (!space->steers[slot] || !space_ring_is_open(space, slot))
            continue;
        for (unsigned ring = 0; ring < ENIGMA_LETTERS; ring++)
            motions[ring] = motion_with_ring(scrambler, key, length, slot, ring);
        for (unsigned ring = 0; ring < ENIGMA_LETTERS; ring++) {
            for (unsigned other = 0; other < ENIGMA_LETTERS; other++)
                alike[ring] += motions[other] == motions[ring];
            most = alike[ring] > most ? alike[ring] : most;
        }
        rarity += bits_log(most) - bits_log(alike[key->rings[slot]]);
    }
    return rarity;
}

void space_tidy(const struct space *space, const struct enigma_scrambler *scrambler,
                struct enigma_key *key, size_t length)
{
    /* One ring's change can free another, so this goes on until nothing moves. */
    for (bool moved = true; moved;) {
        moved = false;
        for (int slot = 0; slot < ENIGMA_SLOTS; slot++) {
            uint32_t rings = space_equivalent_rings(space, scrambler, key, length, slot);
            uint8_t ring = (uint8_t)__builtin_ctz(rings);

            moved |= space->steers[slot] && ring != key->rings[slot];
            key->start[slot] = enigma_wrap(motion_minus(key->start[slot], key->rings[slot]) + ring);
            key->rings[slot] = ring;
        }
    }
}
