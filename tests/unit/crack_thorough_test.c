/* A search that says it tried a key does not lose it. */
#include "support/cracking.h"
#include "support/test.h"

#include <stdio.h>

static struct sample sample;

static const char pangrams[] =
    "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOGPACKMYBOXWITHFIVEDOZENLIQUORJUGS";
static const char numbers[] =
    "FUNFFUNFNULZWOFUNFAQTZWOFUNFNULFUNFZWOZWOAQTNULFUNFZWOFUNFFUNFAQTZWO";

static const char *best_text(ponder_crack *search)
{
    const ponder_crack_result *best = ponder_crack_result_at(search, 0);

    return best != NULL ? best->plaintext : "";
}

static void reads(const ponder_crack_options *options, const char *plain)
{
    ponder_crack *search = crack_finished(options);

    assert_string_equal(best_text(search), plain);
    ponder_crack_free(search);
}

static const char *stages_of(const ponder_crack *search)
{
    return ponder_crack_plan_of(search)->extras->stages;
}

/* A search that keeps every key can't have sifted any out. */
TEST(few_keys_are_all_scored)
{
    const char *cipher = "IRCUDQOJQNQZZIUWDEEEPEEHFNVBOZSMRPU";
    ponder_crack *few = crack_finished(OPTIONS(.ciphertext = cipher));
    ponder_crack *all = crack_finished(OPTIONS(.ciphertext = cipher, .keep = 17576));

    assert_string_equal(best_text(few), "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOG");
    assert_int_equal(ponder_crack_result_count(all), 17576);
    for (size_t rank = 0; rank < ponder_crack_result_count(few); rank++)
        assert_string_equal(ponder_crack_result_at(few, rank)->plaintext,
                            ponder_crack_result_at(all, rank)->plaintext);
    ponder_crack_free(few);
    ponder_crack_free(all);
}

TEST(text_that_is_poor_in_common_letters_passes_the_second_sieve)
{
    int second_rounds = 0;

    for (uint64_t seed = 0; seed < 4; seed++) {
        sample_make(&sample, SETTINGS(.machine = "M3"), seed % 2 ? pangrams : numbers, 67, seed);
        ponder_enigma_settings key = sample.key;
        uint64_t done = 0;

        key.rings = key.start = NULL;
        ponder_crack *search = crack_planned(OPTIONS(.ciphertext = sample.cipher, .key = &key));
        const ponder_crack_plan *plan = ponder_crack_plan_of(search);

        assert_ok(ponder_crack_run(search, WORK(.threads = 1), &done, NULL));
        assert_cracked(search, &sample);
        assert_int_equal(ponder_crack_matches(search), plan->keys);
        second_rounds += done > plan->main_units;
        ponder_crack_free(search);
    }
    assert_true(second_rounds > 0);
}

TEST(a_full_search_needs_no_fallback_once_it_convinces)
{
    ponder_enigma_settings known;
    ponder_crack_options options = crack_small_search(1, &sample, &known);
    ponder_crack *search = crack_planned(&options);
    const ponder_crack_plan *plan = ponder_crack_plan_of(search);
    uint64_t done = 0;

    assert_contains(stages_of(search), "fallback");
    assert_true(plan->main_units < plan->units);
    assert_ok(ponder_crack_run(search, WORK(.threads = 2), &done, NULL));
    assert_int_equal(done, plan->main_units);
    ponder_crack *again = NULL;

    assert_ok(ponder_crack_new_with(plan->options, plan->extras, &again, NULL));
    assert_int_equal(ponder_crack_plan_of(again)->main_units, plan->main_units);
    assert_int_equal(ponder_crack_plan_of(again)->units, plan->units);
    ponder_crack_free(again);
    ponder_crack_free(search);
}

TEST(a_machine_with_many_notches_has_short_units)
{
    sample_make(&sample, SETTINGS(.machine = "G"), sample_german, 200, 1);
    const ponder_enigma_settings *keys[] = {
        SETTINGS(.machine = "G", .rotors = "III II I", .rings = "MS??", .start = "C???"),
        SETTINGS(.machine = "G", .rotors = "III II I"),
    };

    for (size_t i = 0; i < 2; i++) {
        ponder_crack *search = crack_planned(OPTIONS(.ciphertext = sample.cipher, .key = keys[i]));
        const ponder_crack_plan *plan = ponder_crack_plan_of(search);

        assert_true(plan->keys / plan->main_units < 4000000);
        ponder_crack_free(search);
    }
}

/* Each of these has a menu in several small parts, none of which says much alone. */
TEST(the_bombe_uses_every_part_of_a_menu)
{
    reads(OPTIONS(.key = SETTINGS(.machine = "I", .reflector = "A", .rotors = "IV V III"),
                  .ciphertext = "USPBUSUALBQHDRKRVLOFPHUXZIOFUHCIZMMKJJHZAZVVDLYQQNCBMLJSXLJFWICVBG"
                                "ZCOXWYXJQKRNQUEETJYCYIGVVTWJAPPKLP",
                  .word = "NICHNICHTVERS", .word_placed = true, .method = PONDER_CRACK_BOMBE),
          "NICHNICHTVERSTEHEDERHOHEHERRHATDANNNATUERLICHAUFALLEEHREVERZICHTENMUESSENUNDSICHVONDAANN"
          "URMEHRRITTER");
    reads(OPTIONS(.key = SETTINGS(.machine = "I", .reflector = "A", .rotors = "I V II"),
                  .ciphertext = "UWLJWACDBVJXDNHTZLCRCHQNJSJORRQVUWLNQYZP",
                  .word = "ANFALLSICHSEIN", .word_placed = true, .word_at = 8),
          "ERHUSTENANFALLSICHSEINERBEMAECHTIGTHATTE");
}

/* The sample's wheels, with the ring and start of its first `count` rotors. */
static const ponder_enigma_settings *key_with(size_t count)
{
    static ponder_enigma_settings key;
    static char rings[4];
    static char start[4];

    memcpy(memset(rings, '?', 3), sample.key.rings, count);
    memcpy(memset(start, '?', 3), sample.key.start, count);
    key = *SETTINGS(.machine = "I", .reflector = sample.key.reflector, .rotors = sample.key.rotors,
                    .rings = rings, .start = start);
    return &key;
}

/* Holding the plug of E is no help here, so the second pass must hold another. */
TEST(a_deeper_climb_in_one_language_holds_another_letter)
{
    static const char no_e[] =
        "THATNIGHTASTORMHITTHISOLDTOWNWITHSUCHMIGHTTHATMOSTOFITSBOATSSANKATPORT";
    int broken = 0;

    for (uint64_t seed = 0; seed < 10; seed++) {
        sample_make(&sample, SETTINGS(.machine = "I"), no_e, sizeof no_e - 1, seed);
        ponder_crack *search = crack_finished(OPTIONS(.ciphertext = sample.cipher, .effort = 3,
                                                      .key = key_with(1), .languages = "en"));

        broken += strcmp(best_text(search), no_e) == 0;
        ponder_crack_free(search);
    }
    assert_true(broken >= 6);
}

TEST(a_wrong_crib_does_no_worse_than_none)
{
    sample_make(&sample, SETTINGS(.machine = "I"), sample_german, 180, 3);
    ponder_crack_options options = *OPTIONS(.ciphertext = sample.cipher, .key = key_with(2),
                                            .word = "WETTERVORHERSAGEBISKAYA");
    ponder_crack *search = crack_finished(&options);

    assert_cracked(search, &sample);
    assert_false(ponder_crack_result_at(search, 0)->has_word);
    ponder_crack_free(search);
    options.method = PONDER_CRACK_BOMBE;
    reads(&options, "");
}

/* The climb that follows makes noise of so short a text which scores more than the truth. */
TEST(a_text_with_the_crib_outranks_noise_without_it)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        sample_make(&sample, SETTINGS(.machine = "I"), "QXJVKZWPYBFGMQXJVKZWP", 21, seed);
        reads(OPTIONS(.ciphertext = sample.cipher, .key = key_with(1), .word = sample.plain),
              sample.plain);
    }
}

struct neighbourhood {
    ponder_crack *scorer;
    const char *word;
    ponder_enigma_settings key;
    char rings[4], start[4], plugs[64];
    int64_t score;
};

static void expect_no_better(const struct neighbourhood *around, const ponder_enigma_settings *key)
{
    ponder_crack_clear(around->scorer);
    assert_ok(ponder_crack_offer(around->scorer, key, NULL));
    const ponder_crack_result *result = ponder_crack_result_at(around->scorer, 0);

    /* One point is the price of a plug. */
    if (strncmp(result->plaintext, around->word, strlen(around->word)) == 0)
        assert_true(result->score <= around->score + 1);
}

/* Plugs a to b, or leaves a bare if they are alike, after pulling the plugs that they have. */
static void try_plug(const struct neighbourhood *around, char a, char b)
{
    ponder_enigma_settings key = around->key;
    char plugs[64] = "";
    int length = a != b ? snprintf(plugs, sizeof plugs, "%c%c ", a, b) : 0;

    for (const char *old = around->plugs; old[0] != '\0'; old += old[2] != '\0' ? 3 : 2)
        if (old[0] != a && old[1] != a && old[0] != b && old[1] != b)
            length += snprintf(plugs + length, sizeof plugs - (size_t)length, "%.2s ", old);
    key.plugs = plugs;
    if (length <= 30)
        expect_no_better(around, &key);
}

static void try_ring(const struct neighbourhood *around, int slot, int turn)
{
    ponder_enigma_settings key = around->key;
    char rings[4];
    char start[4];

    key.rings = memcpy(rings, around->rings, sizeof rings);
    key.start = memcpy(start, around->start, sizeof start);
    rings[slot] = (char)('A' + (rings[slot] - 'A' + turn) % 26);
    start[slot] = (char)('A' + (start[slot] - 'A' + turn) % 26);
    expect_no_better(around, &key);
}

TEST(the_finish_leaves_no_better_neighbour)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        char word[15] = "";

        sample_make(&sample, SETTINGS(.machine = "I"), sample_german + 13 * seed, 42, seed);
        struct neighbourhood around = {.word = memcpy(word, sample.plain, 14)};
        ponder_crack *search =
            crack_finished(OPTIONS(.ciphertext = sample.cipher, .key = key_with(1), .word = word,
                                   .word_placed = true, .method = PONDER_CRACK_BOMBE));
        const ponder_crack_result *best = ponder_crack_result_at(search, 0);

        around.scorer = crack_planned(OPTIONS(.ciphertext = sample.cipher, .key = key_with(0),
                                              .word = word, .method = PONDER_CRACK_BOMBE));
        around.key = *best->key;
        around.score = best->score;
        memcpy(around.rings, best->key->rings, sizeof around.rings);
        memcpy(around.start, best->key->start, sizeof around.start);
        (void)snprintf(around.plugs, sizeof around.plugs, "%s", best->key->plugs);
        for (int i = 0; i < 26 * 26; i++)
            try_plug(&around, (char)('A' + i / 26), (char)('A' + i % 26));
        for (int i = 0; i < 2 * 26; i++)
            try_ring(&around, 1 + i / 26, i % 26);
        ponder_crack_free(around.scorer);
        ponder_crack_free(search);
    }
}

/* One middle ring steps the left rotor at the last letter, which makes it a T that reads better. */
TEST(the_finish_takes_no_rare_stepping_for_one_likelier_letter)
{
    reads(OPTIONS(.ciphertext = "LXVHENYBBZOZJOWUMUOKPEFCNEYUHLNHJEWXCHFABPGNFABTQKUBICELNTMAKEKYJC"
                                "DHVCRPKPMFBFIVYEFRVTWIGXBWSRDVPJMFV",
                  .key = SETTINGS(.machine = "I", .reflector = "B", .rotors = "II III IV",
                                  .rings = "M??", .start = "Q??"),
                  .word = "AMMORGENWARDERHAFENN", .word_placed = true),
          "AMMORGENWARDERHAFENNOCHVOLLERNEBELUNDDIEFISCHERWARTETENAUFDENWINDDERSIEHINAUSBRINGENSOLL"
          "TEZUMGROSSENF");
}

/* For a crib at the start of some letters, on which its menu is always the same. */
static double estimate_for(size_t length)
{
    char cipher[1001] = "";

    for (size_t i = 0; i < length; i++)
        cipher[i] = "QXJVKZPYFGMDLOUSNA"[i * (i + 3) / 2 % 18];
    ponder_crack *search =
        crack_planned(OPTIONS(.ciphertext = cipher, .word = "WETTERBERICH", .word_placed = true,
                              .key = SETTINGS(.machine = "I", .reflector = "B", .rotors = "II IV V",
                                              .rings = "A??", .start = "A??"),
                              .method = PONDER_CRACK_BOMBE));
    double seconds = ponder_crack_plan_of(search)->seconds;

    ponder_crack_free(search);
    return seconds;
}

/* A wrong stop is finished on each track of the text. When timed, the longer takes five times as
 * long. */
TEST(the_estimate_of_a_bombe_counts_the_finishing_of_its_stops)
{
    assert_true(estimate_for(1000) > 2.5 * estimate_for(20));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_keys_are_all_scored),
        cmocka_unit_test(text_that_is_poor_in_common_letters_passes_the_second_sieve),
        cmocka_unit_test(a_full_search_needs_no_fallback_once_it_convinces),
        cmocka_unit_test(a_machine_with_many_notches_has_short_units),
        cmocka_unit_test(the_bombe_uses_every_part_of_a_menu),
        cmocka_unit_test(a_deeper_climb_in_one_language_holds_another_letter),
        cmocka_unit_test(a_wrong_crib_does_no_worse_than_none),
        cmocka_unit_test(a_text_with_the_crib_outranks_noise_without_it),
        cmocka_unit_test(the_finish_leaves_no_better_neighbour),
        cmocka_unit_test(the_finish_takes_no_rare_stepping_for_one_likelier_letter),
        cmocka_unit_test(the_estimate_of_a_bombe_counts_the_finishing_of_its_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
