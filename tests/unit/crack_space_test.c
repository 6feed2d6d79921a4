/* The key space against brute force: every key that fits a pattern, on the naive machine. */
#include "base/random.h"
#include "oracles/naive_enigma.h"
#include "support/cracking.h"
#include "support/test.h"

#include <stdlib.h>

enum { MOST_KEYS = 26 * 26 * 26, WINDOWS = 5 };

struct tried {
    uint64_t motion; /* a hash of the turns at every letter: equal for equivalent keys */
    uint64_t text;
    bool has_word;
};

static uint64_t hash_text(const char *text)
{
    uint64_t hash = 0;

    while (*text != '\0')
        hash = random_mix(hash + (unsigned char)*text++);
    return hash;
}

static uint64_t hash_turns(uint64_t hash, const struct naive_enigma *machine)
{
    hash = random_mix(hash +
                      (uint64_t)((machine->reflector.window - machine->reflector.ring + 26) % 26));
    for (int i = 0; i < machine->rotor_count; i++)
        hash = random_mix(
            hash + (uint64_t)((machine->rotors[i].window - machine->rotors[i].ring + 26) % 26));
    return hash;
}

static struct tried try_key(const ponder_enigma_settings *key, const char *cipher, const char *word)
{
    struct tried tried = {0};
    struct naive_enigma machine;
    char plain[SAMPLE_SIZE] = "";

    naive_enigma_set(&machine, key);
    for (size_t i = 0; cipher[i] != '\0'; i++) {
        plain[i] = naive_enigma_press(&machine, cipher[i]);
        tried.motion = hash_turns(tried.motion, &machine);
    }
    tried.text = hash_text(plain);
    tried.has_word = strstr(plain, word) != NULL;
    return tried;
}

/* Fills each '?' with a digit of n in base 26, and returns what is left of n. */
static size_t fill_in(char *filled, const char *pattern, size_t n)
{
    for (size_t i = 0; i == 0 || pattern[i - 1] != '\0'; i++) {
        filled[i] = (char)(pattern[i] == '?' ? 'A' + (int)(n % 26) : pattern[i]);
        n /= pattern[i] == '?' ? 26 : 1;
    }
    return n;
}

static int by_motion(const void *left, const void *right)
{
    uint64_t a = ((const struct tried *)left)->motion;
    uint64_t b = ((const struct tried *)right)->motion;
    return (a > b) - (a < b);
}

/* What the distinct keys of a pattern come to. The texts are summed, so their order is nothing. */
struct totals {
    uint64_t keys, texts;
    uint64_t keys_with_word, texts_with_word;
};

static struct totals brute_force(ponder_enigma_settings key, const char *cipher, const char *word)
{
    static struct tried tried[MOST_KEYS];
    const ponder_enigma_settings pattern = key;
    char rings[WINDOWS];
    char start[WINDOWS];
    struct totals totals = {0};
    size_t count = 0;

    key.rings = rings;
    key.start = start;
    for (; fill_in(start, pattern.start, fill_in(rings, pattern.rings, count)) == 0; count++)
        tried[count] = try_key(&key, cipher, word);
    qsort(tried, count, sizeof *tried, by_motion);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && tried[i].motion == tried[i - 1].motion)
            continue;
        totals.keys++;
        totals.texts += tried[i].text;
        totals.keys_with_word += tried[i].has_word;
        totals.texts_with_word += tried[i].has_word ? tried[i].text : 0;
    }
    return totals;
}

static void finds_each_once(const ponder_crack_options *options, uint64_t keys, uint64_t texts)
{
    ponder_crack *search = crack_finished(options);

    assert_int_equal(ponder_crack_matches(search), keys);
    assert_int_equal(ponder_crack_result_count(search), keys);
    for (size_t rank = 0; rank < keys; rank++)
        texts -= hash_text(ponder_crack_result_at(search, rank)->plaintext);
    assert_int_equal(texts, 0);
    ponder_crack_free(search);
}

static void agrees_with_brute_force(const struct sample *sample, const char *rings,
                                    const char *start)
{
    ponder_enigma_settings pattern = sample->key;
    ponder_crack_options *options = OPTIONS(.ciphertext = sample->cipher, .key = &pattern,
                                            .keep = MOST_KEYS, .full = true, .languages = "de");

    pattern.rings = rings;
    pattern.start = start;
    struct totals totals = brute_force(pattern, sample->cipher, "EN");
    ponder_crack *search = crack_planned(options);

    assert_int_equal(ponder_crack_plan_of(search)->keys, totals.keys);
    ponder_crack_free(search);
    finds_each_once(options, totals.keys, totals.texts);
    options->word = "EN";
    finds_each_once(options, totals.keys_with_word, totals.texts_with_word);
}

static void hide_letters(char *rings, char *start, int count, struct random *random)
{
    for (int i = 0; i < count; i++)
        (random_below(random, 2) ? rings : start)[random_below(random, strlen(start))] = '?';
}

TEST(each_distinct_key_is_tried_once_on_every_model)
{
    struct random random = random_seeded(1);
    const ponder_enigma_model *model;

    for (size_t i = 1; (model = ponder_enigma_model_at(i)) != NULL; i++) {
        for (int round = 0; round < 4; round++) {
            static struct sample sample;
            char rings[WINDOWS] = "";
            char start[WINDOWS] = "";

            sample_make(&sample, SETTINGS(.machine = model->name), sample_german,
                        10 + random_below(&random, 50), random_next(&random));
            memcpy(rings, sample.key.rings, model->windows);
            memcpy(start, sample.key.start, model->windows);
            hide_letters(rings, start, 2, &random);
            agrees_with_brute_force(&sample, rings, start);
        }
    }
}

TEST(double_steps_and_double_notches_are_told_apart)
{
    static struct sample sample;

    sample_make(&sample, SETTINGS(.machine = "M3", .rotors = "I VI VIII"), sample_german, 30, 2);
    agrees_with_brute_force(&sample, "A?C", "B??");
    agrees_with_brute_force(&sample, "AB?", "B??");
    sample_make(&sample, SETTINGS(.machine = "G"), sample_german, 12, 3);
    agrees_with_brute_force(&sample, "A?CD", "B?C?");
}

TEST(fisheries_finds_every_start_with_a_word)
{
    static struct sample sample;
    char start[WINDOWS];
    uint64_t keys = 0;
    uint64_t texts = 0;

    sample_make(&sample, NULL, sample_english, 40, 4);
    for (size_t n = 0; fill_in(start, "???", n) == 0; n++) {
        ponder_enigma *machine = NULL;
        char plain[41] = "";

        assert_ok(ponder_enigma_new(SETTINGS(.start = start), &machine, NULL));
        for (size_t i = 0; i < 40; i++)
            plain[i] = ponder_enigma_press(machine, sample.cipher[i], NULL);
        keys += strstr(plain, "THE") != NULL;
        texts += strstr(plain, "THE") != NULL ? hash_text(plain) : 0;
        ponder_enigma_free(machine);
    }
    finds_each_once(OPTIONS(.ciphertext = sample.cipher, .word = "the ", .keep = 1000), keys,
                    texts);
}

static uint64_t keys_of(const ponder_enigma_settings *key)
{
    ponder_crack *search = crack_planned(OPTIONS(.ciphertext = "QWERTZ", .key = key));
    uint64_t keys = ponder_crack_plan_of(search)->keys;

    ponder_crack_free(search);
    return keys;
}

TEST(unknown_wheels_range_over_the_models_own)
{
    assert_int_equal(keys_of(NULL), 17576);
    assert_int_equal(keys_of(SETTINGS(.machine = "I", .rings = "AAA", .start = "AAA")), 3 * 60);
    assert_int_equal(
        keys_of(SETTINGS(.machine = "M3", .rotors = "? ? V", .rings = "AAA", .start = "AAA")),
        2 * 42);
    assert_int_equal(keys_of(SETTINGS(.machine = "M4", .rings = "AAAA", .start = "?AAA")),
                     104 * 336);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_distinct_key_is_tried_once_on_every_model),
        cmocka_unit_test(double_steps_and_double_notches_are_told_apart),
        cmocka_unit_test(fisheries_finds_every_start_with_a_word),
        cmocka_unit_test(unknown_wheels_range_over_the_models_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
