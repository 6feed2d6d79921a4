/* Each attack gives back the plaintext of messages that the naive machine enciphered. */
#include "support/cracking.h"
#include "support/test.h"

#include <stdio.h>

static struct sample sample;

static void cracks(ponder_crack_options *options, ponder_crack_method method)
{
    options->ciphertext = sample.cipher;
    ponder_crack *search = crack_finished(options);

    assert_int_equal(ponder_crack_plan_of(search)->options->method, method);
    assert_cracked(search, &sample);
    ponder_crack_free(search);
}

static void cracks_with_crib(const ponder_enigma_settings *key, size_t at, int length, bool placed)
{
    char word[SAMPLE_SIZE];

    (void)snprintf(word, sizeof word, "%.*s", length, sample.plain + at);
    cracks(OPTIONS(.key = key, .word = word, .word_placed = placed, .word_at = at,
                   .method = PONDER_CRACK_BOMBE),
           PONDER_CRACK_BOMBE);
}

/* The sample's key without its plugs, and with `hidden` rings and starts unknown, from the right.
 */
static const ponder_enigma_settings *key_without(size_t hidden)
{
    static ponder_enigma_settings key;
    static char rings[8];
    static char start[8];
    size_t known = strlen(sample.key.start) - hidden;

    (void)snprintf(rings, sizeof rings, "%.*s%.*s", (int)known, sample.key.rings, (int)hidden,
                   "????");
    (void)snprintf(start, sizeof start, "%.*s%.*s", (int)known, sample.key.start, (int)hidden,
                   "????");
    key = *SETTINGS(.machine = sample.key.machine, .reflector = sample.key.reflector,
                    .rotors = sample.key.rotors, .rings = rings, .start = start);
    return &key;
}

static void lose_letter(size_t at)
{
    sample.cipher[at] = sample.plain[at] = '?';
}

TEST(fisheries_falls_to_language_alone)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        sample_make(&sample, NULL, seed % 2 ? sample_german : sample_english, 40 + 300 * seed,
                    seed);
        cracks(OPTIONS(.keep = 1), PONDER_CRACK_EXHAUSTIVE);
    }
}

TEST(every_model_falls_when_its_plugs_are_known)
{
    const ponder_enigma_model *model;

    for (size_t i = 1; (model = ponder_enigma_model_at(i)) != NULL; i++) {
        sample_make(&sample, SETTINGS(.machine = model->name), sample_german, 120, i);
        lose_letter(7);
        ponder_enigma_settings key = *key_without(model->stepping == PONDER_ENIGMA_COG ? 2 : 3);

        key.plugs = sample.key.plugs;
        cracks(OPTIONS(.key = &key), PONDER_CRACK_EXHAUSTIVE);
    }
}

TEST(a_placed_word_may_lie_far_in_and_over_lost_letters)
{
    char word[13] = "";

    sample_make(&sample, SETTINGS(.machine = "M3"), sample_german, 3000, 1);
    memcpy(word, sample.plain + 2500, 12);
    lose_letter(2503);
    ponder_enigma_settings key = *key_without(2);

    key.plugs = sample.key.plugs;
    cracks(OPTIONS(.key = &key, .word = word, .word_placed = true, .word_at = 2500),
           PONDER_CRACK_EXHAUSTIVE);
    cracks(OPTIONS(.key = key_without(2), .word = word, .word_placed = true, .word_at = 2500,
                   .method = PONDER_CRACK_CLIMB),
           PONDER_CRACK_CLIMB);
    cracks_with_crib(key_without(2), 2600, 60, true);
}

/* With II in the middle and III on the right, these starts bring a turnover to each letter of the
 * crib in turn, first alone and then with a double step after it. */
TEST(the_bombe_covers_every_turnover_in_the_crib)
{
    for (int n = 0; n < 3 * 26; n++) {
        const char start[] = {'Q', "KDE"[n / 26], (char)('A' + n % 26), '\0'};

        sample_make(&sample, SETTINGS(.machine = "I", .rotors = "I II III", .start = start),
                    sample_german, 86, (uint64_t)n);
        cracks_with_crib(key_without(2), 0, 26, true);
    }
}

TEST(the_bombe_finds_where_a_crib_lies)
{
    sample_make(&sample, SETTINGS(.machine = "M4"), sample_german, 110, 5);
    cracks_with_crib(key_without(2), 47, 22, false);
    cracks_with_crib(key_without(3), 88, 22, true);
}

TEST(a_short_crib_is_completed_by_language)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        sample_make(&sample, SETTINGS(.machine = "M3"), sample_german, 130, seed);
        cracks_with_crib(key_without(2), 9 * seed, 14, true);
    }
}

TEST(a_crib_may_lie_on_lost_letters)
{
    char word[25] = "";

    sample_make(&sample, SETTINGS(.machine = "I"), sample_german, 100, 6);
    memcpy(word, sample.plain, 24);
    lose_letter(3);
    lose_letter(60);
    cracks(OPTIONS(.key = key_without(3), .word = word, .word_placed = true), PONDER_CRACK_BOMBE);
}

TEST(a_strong_crib_needs_no_language)
{
    sample_make(&sample, SETTINGS(.machine = "I"), NULL, 60, 7);
    cracks_with_crib(key_without(3), 0, 60, true);
}

TEST(the_climb_finds_the_plugs_and_the_rings)
{
    const char *machines[] = {"I", "M3", "M4", "Norenigma"};

    for (size_t i = 0; i < 4; i++) {
        sample_make(&sample, SETTINGS(.machine = machines[i]),
                    i == 3 ? sample_english : sample_german, 320, i);
        lose_letter(20);
        cracks(OPTIONS(.key = key_without(2)), PONDER_CRACK_CLIMB);
    }
}

TEST(known_plugs_are_kept)
{
    sample_make(&sample, SETTINGS(.machine = "I", .plugs = "AV BS CG DL EU HZ IN KM OW RX"),
                sample_german, 90, 8);
    ponder_enigma_settings key = *key_without(1);

    key.plugs = "AV EU IN ?";
    cracks(OPTIONS(.key = &key), PONDER_CRACK_CLIMB);
    cracks_with_crib(&key, 5, 20, true);
    key.plugs = "AB ?";
    ponder_crack *search = crack_finished(OPTIONS(.ciphertext = sample.cipher, .key = &key));

    assert_contains(ponder_crack_result_at(search, 0)->key->plugs, "AB");
    ponder_crack_free(search);
}

TEST(a_known_rotor_setting_gets_a_long_climb)
{
    sample_make(&sample, SETTINGS(.machine = "I"), sample_german, 70, 9);
    cracks(OPTIONS(.key = key_without(0), .seed = 3), PONDER_CRACK_CLIMB);
}

TEST(a_weak_crib_falls_back_on_the_climb)
{
    sample_make(&sample, SETTINGS(.machine = "I"), sample_german, 200, 10);
    ponder_crack *search =
        crack_finished(OPTIONS(.ciphertext = sample.cipher, .key = key_without(1), .word = "Hafen",
                               .method = PONDER_CRACK_BOMBE));

    assert_contains(ponder_crack_plan_of(search)->notices[0], "too weak for a bombe");
    assert_cracked(search, &sample);
    assert_int_equal(ponder_crack_result_at(search, 0)->word_at, 21);
    assert_true(ponder_crack_matches(search) > 0);
    ponder_crack_free(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fisheries_falls_to_language_alone),
        cmocka_unit_test(every_model_falls_when_its_plugs_are_known),
        cmocka_unit_test(a_placed_word_may_lie_far_in_and_over_lost_letters),
        cmocka_unit_test(the_bombe_covers_every_turnover_in_the_crib),
        cmocka_unit_test(the_bombe_finds_where_a_crib_lies),
        cmocka_unit_test(a_short_crib_is_completed_by_language),
        cmocka_unit_test(a_crib_may_lie_on_lost_letters),
        cmocka_unit_test(a_strong_crib_needs_no_language),
        cmocka_unit_test(the_climb_finds_the_plugs_and_the_rings),
        cmocka_unit_test(known_plugs_are_kept),
        cmocka_unit_test(a_known_rotor_setting_gets_a_long_climb),
        cmocka_unit_test(a_weak_crib_falls_back_on_the_climb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
