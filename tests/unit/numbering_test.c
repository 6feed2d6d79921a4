/* Which keys each unit stands for in each numbering of an attack. Journals depend on that, so no
 * figure here may ever change. Those of numbering 1 were worked out by release 0.1.0. */
#include "base/array.h"
#include "base/random.h"
#include "crack/attacks/bombe/hypotheses.h"
#include "crack/attacks/climb/passes.h"
#include "crack/attacks/climb/slices.h"
#include "crack/search.h"
#include "support/cracking.h"
#include "support/test.h"

#include <stdio.h>

#define KNOWN(...)                                          \
    {                                                       \
        .size = sizeof(ponder_enigma_settings), __VA_ARGS__ \
    }

/* A search of a message that is drawn from a seed, and the units that it has. */
struct pinned {
    ponder_enigma_settings known;
    size_t length;
    uint64_t units;
};

static struct sample sample;

static ponder_crack *planned(const struct pinned *pinned, ponder_crack_options options,
                             const char *stages)
{
    ponder_crack_extras extras = {.size = sizeof extras, .stages = stages};
    ponder_crack *search = NULL;

    options.key = &pinned->known;
    options.ciphertext = sample.cipher;
    options.full = true;
    assert_ok(ponder_crack_new_with(&options, &extras, &search, NULL));
    assert_int_equal(ponder_crack_plan_of(search)->units, pinned->units);
    return search;
}

static uint64_t hash_of(const void *bytes, size_t size)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < size; i++)
        hash = random_mix(hash + ((const uint8_t *)bytes)[i] + 1);
    return hash;
}

static void run_unit(ponder_crack *search, uint64_t unit)
{
    ponder_crack_clear(search);
    assert_ok(ponder_crack_run(search, WORK(.first = unit, .count = 1), NULL, NULL));
}

/* With room for so many results nothing is sifted out, so a unit reports each of its keys, or each
 * that gives the word. They count in any order, and by the text that they give. */
static uint64_t exhaustive_digest(ponder_crack *search, uint64_t unit)
{
    uint64_t digest = 0;

    run_unit(search, unit);
    assert_int_equal(ponder_crack_result_count(search), ponder_crack_matches(search));
    for (size_t rank = 0; rank < ponder_crack_result_count(search); rank++) {
        const char *text = ponder_crack_result_at(search, rank)->plaintext;
        digest += hash_of(text, strlen(text));
    }
    return digest;
}

TEST(the_exhaustive_attacks_units_hold_the_keys_that_they_did)
{
    static const struct {
        struct pinned search;
        const char *word;
        uint64_t stride, digest;
    } cases[] = {
        {{KNOWN(.machine = "fisheries"), 20, 1}, "A", 1, 0x97CCC17287CBEEA1},
        {{KNOWN(.machine = "I", .rotors = "II ? ?", .rings = "BUL", .start = "AB?", .plugs = "AV"),
          20, 36},
         NULL,
         1,
         0x1EB88B53894BAC9C},
        {{KNOWN(.machine = "M4", .rotors = "? I ? VI", .rings = "ABC?", .start = "?DEF",
                .plugs = "none"),
          20, 624},
         NULL,
         7,
         0x7D2EA0049843A71F},
        {{KNOWN(.machine = "K", .rings = "ABCD", .start = "?EF?"), 20, 156},
         NULL,
         1,
         0x622E95289E06C115},
        {{KNOWN(.machine = "G-312", .rotors = "II I ?", .rings = "ABCD", .start = "??EF"), 20, 26},
         NULL,
         1,
         0xE21370A33CA4A57B},
        {{KNOWN(.machine = "I", .reflector = "B", .rotors = "II I ?", .plugs = "none"), 700, 78},
         "WALDE",
         29,
         0x573C123ECA48C3F1},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint64_t digest = 0;

        sample_make(&sample, &(ponder_enigma_settings)KNOWN(.machine = "I"), sample_german,
                    cases[i].search.length, i);
        ponder_crack *search = planned(
            &cases[i].search, *OPTIONS(.word = cases[i].word, .keep = PONDER_CRACK_MAX_KEEP),
            cases[i].word ? "exhaustive/1 crib 0" : "exhaustive/1");

        for (uint64_t unit = 0; unit < cases[i].search.units; unit += cases[i].stride)
            digest = random_mix(digest + exhaustive_digest(search, unit));
        assert_int_equal(digest, cases[i].digest);
        ponder_crack_free(search);
    }
}

static bool unit_finds_the_key(ponder_crack *search, uint64_t unit)
{
    run_unit(search, unit);
    return ponder_crack_result_count(search) > 0 && ponder_crack_result_at(search, 0)->convincing;
}

/* A bombe reports few of the keys that it tries, so here the true one is asked for. */
TEST(the_bombes_units_find_the_keys_that_they_did)
{
    enum { AT = 20 };
    static const struct {
        struct pinned search;
        const char *rotors;
        int crib_length;
        bool placed;
        uint64_t unit;
    } cases[] = {
        {{KNOWN(.machine = "I", .rotors = "I ? ?"), 100, 36}, "I IV II", 16, true, 6},
        {{KNOWN(.machine = "I", .rotors = "? ? V"), 100, 936}, "III I V", 15, true, 805},
        {{KNOWN(.machine = "I", .rotors = "I II ?"), 100, 279}, "I II V", 24, false, 65},
        {{KNOWN(.machine = "M3", .reflector = "B", .rotors = "VI II VII"), 80, 832},
         "VI II VII",
         15,
         false,
         254},
        {{KNOWN(.machine = "M4", .rotors = "? I II ?"), 100, 624}, "Gamma I II IV", 20, true, 90},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const ponder_enigma_settings *known = &cases[i].search.known;
        char word[PONDER_CRACK_MAX_MENU];

        sample_make(&sample,
                    &(ponder_enigma_settings)KNOWN(.machine = known->machine,
                                                   .reflector = known->reflector,
                                                   .rotors = cases[i].rotors),
                    sample_german, cases[i].search.length, i);
        (void)snprintf(word, sizeof word, "%.*s", cases[i].crib_length, sample.plain + AT);
        ponder_crack *search = planned(
            &cases[i].search, *OPTIONS(.word = word, .word_placed = cases[i].placed, .word_at = AT),
            "bombe/1 crib 0");

        assert_true(unit_finds_the_key(search, cases[i].unit));
        ponder_crack_free(search);
    }
}

/* Release 0.1.0 had no guesses, so this figure is only a record of their first numbering. */
TEST(guesses_give_the_hypotheses_that_they_did)
{
    ponder_crack_extras extras = {
        .size = sizeof extras,
        .guesses =
            "KEINEBESO?DERENEREIG|ALSDERMORGANKAMLAGDRHAFENNOCHIMNEBELUNDDIEFISCHERWARTETEN"};
    ponder_crack *search = NULL;

    sample_make(&sample, SETTINGS(.machine = "I"), sample_german, 70, 0);
    assert_ok(
        ponder_crack_new_with(OPTIONS(.ciphertext = sample.cipher, .key = SETTINGS(.machine = "I")),
                              &extras, &search, NULL));
    const struct hypotheses *list = search->schedule.stages[0].task->plan;
    uint64_t digest = list->before_climb;

    for (const struct hypothesis *item = list->items; item < list->items + list->count; item++)
        digest = random_mix(random_mix(digest + item->trusted) + item->offset) + item->motions;
    assert_int_equal(digest, 0x75332FECDCE8295F);
    ponder_crack_free(search);
}

static uint64_t slice_digest(const struct covers *covers, struct worker *worker, struct slice slice)
{
    uint64_t digest = 0;

    covers_fit(covers, worker, &slice);
    for (size_t index = slice.first; index < slice.end; index++) {
        struct lead lead = covers_lead(covers, worker, index);
        struct enigma_key key;

        track_key(&worker->task->request->space, &worker->wheels, &lead.track, lead.position, &key);
        digest += random_mix(key.reflector + hash_of(key.rotors, ENIGMA_SLOTS)) *
                      hash_of(key.rings, ENIGMA_SLOTS) ^
                  hash_of(key.start, ENIGMA_SLOTS);
    }
    return digest;
}

static uint64_t climb_digest(const ponder_crack *search, uint64_t stride)
{
    struct covers covers = {0};
    struct worker *worker = worker_new(&search->request, &search->schedule);
    uint64_t digest = 0;

    assert_non_null(worker);
    worker->task = search->schedule.stages[0].task;
    assert_true(covers_plan(&covers, worker->task));
    for (uint64_t unit = 0; unit < search->schedule.units; unit += stride) {
        uint64_t each = search->schedule.units / search->schedule.stage_count;
        struct slice slice = worker->task->attack->numbering == 1
                                 ? slices_slice(worker->task, unit)
                                 : passes_slice(worker->task, (unsigned)(unit / each), unit % each);

        digest = random_mix(digest + slice_digest(&covers, worker, slice));
    }
    covers_free(&covers);
    worker_free(worker);
    return digest;
}

TEST(the_climbs_units_hold_the_keys_that_they_did)
{
    static const struct {
        struct pinned search;
        unsigned effort;
        uint64_t stride, digest;
        uint64_t units_2, digest_2; /* of numbering 2, at 20 times the effort */
    } cases[] = {
        {{KNOWN(.machine = "I", .reflector = "B", .rotors = "II IV V"), 174, 80},
         1,
         1,
         0x2FA69079F5FF8A70,
         1440,
         0x4C5C4954401F5A94},
        {{KNOWN(.machine = "I"), 70, 12240}, 1, 97, 0xF3FE67C683D7B276, 115200, 0x3FDB6A8A56C8437B},
        {{KNOWN(.machine = "I", .rotors = "I ? ?", .rings = "BUL"), 100, 144},
         1,
         1,
         0xAA737B548FB54E4A,
         2880,
         0xF0E281A15A65AB8F},
        {{KNOWN(.machine = "I", .rotors = "I II III", .rings = "A??", .start = "B??"), 120, 123},
         8,
         1,
         0xBA365F8A12EAAF26,
         960,
         0xAFC1D913CA78CEF4},
        {{KNOWN(.machine = "M3", .rotors = "? VI VIII", .rings = "??C"), 300, 1740},
         3,
         101,
         0x67819DD9ED9BE7C6,
         35280,
         0xB4A6CC08DD81E09A},
        {{KNOWN(.machine = "M4", .rotors = "? I ? VII"), 150, 47424},
         1,
         499,
         0xA212EEE8282E9D8C,
         798720,
         0xC67B16534B2F031D},
        {{KNOWN(.machine = "I", .rotors = "I II III", .rings = "ABC", .start = "DE?"), 50, 3},
         1,
         1,
         0x12F0990BC52760A1,
         60,
         0xE8E741665DC3465B},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sample_make(&sample, &(ponder_enigma_settings)KNOWN(.machine = "I"), sample_german,
                    cases[i].search.length, i);
        ponder_crack *search =
            planned(&cases[i].search, *OPTIONS(.effort = cases[i].effort), "climb/1");

        assert_int_equal(climb_digest(search, cases[i].stride), cases[i].digest);
        ponder_crack_free(search);
        struct pinned deeper = cases[i].search;

        deeper.units = cases[i].units_2;
        search = planned(&deeper, *OPTIONS(.effort = 20 * cases[i].effort), NULL);
        assert_int_equal(climb_digest(search, 7 * cases[i].stride), cases[i].digest_2);
        ponder_crack_free(search);
    }
}

/* A longer slice would lose positions, and so would a gap between two. */
TEST(the_slices_of_a_climb_fit_and_follow_each_other)
{
    static const ponder_enigma_settings known[] = {
        KNOWN(.machine = "I", .reflector = "B", .rotors = "I II III"),
        KNOWN(.machine = "I", .reflector = "B", .rotors = "I II III", .rings = "??C"),
        KNOWN(.machine = "M3", .reflector = "B", .rotors = "I VI VII", .start = "A?B"),
    };

    for (size_t length = 94; length < 260; length += 6) {
        ponder_crack *search = NULL;

        sample_make(&sample, SETTINGS(.machine = "I"), sample_german, length, 0);
        for (size_t i = 0; i < COUNT_OF(known); i++, ponder_crack_free(search)) {
            assert_ok(ponder_crack_new(OPTIONS(.ciphertext = sample.cipher, .key = &known[i]),
                                       &search, NULL));
            const struct task *task = search->schedule.stages[0].task;
            uint64_t each = passes_units(task, 0);
            struct slice last = {0};

            for (uint64_t unit = 0; unit < each * 200; unit++) {
                struct slice slice = passes_slice(task, (unsigned)(unit / each), unit % each);

                assert_int_equal(slice.first, slice.pass == last.pass ? last.end : 0);
                assert_in_range(slice.end - slice.first, 0, SLICE_MOST);
                last = slice;
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exhaustive_attacks_units_hold_the_keys_that_they_did),
        cmocka_unit_test(the_bombes_units_find_the_keys_that_they_did),
        cmocka_unit_test(guesses_give_the_hypotheses_that_they_did),
        cmocka_unit_test(the_climbs_units_hold_the_keys_that_they_did),
        cmocka_unit_test(the_slices_of_a_climb_fit_and_follow_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
