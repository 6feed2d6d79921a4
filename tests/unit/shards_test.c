/* For any N and each method, the shards cover each key exactly once. */
#include "base/random.h"
#include "support/journals.h"
#include "support/test.h"

enum { TRIALS = 25, MOST_SHARDS = 30 };

static const char PLAINTEXT[] =
    "DERFEINDSTEHTHINTERDEMWALDEUNDWIRDMORGENINDERFRUEHEMITSEINENREITERN"
    "UEBERDENFLUSSGEHENWENNDASWASSERBISDAHINNICHTWIEDERGESTIEGENIST";

static uint64_t run_shard(ponder_crack *search, size_t shard, size_t shards)
{
    ponder_crack_work work = {
        .size = sizeof work, .first = shard - 1, .stride = shards, .threads = 1};
    uint64_t done = 0;
    ponder_crack_clear(search);
    assert_ok(ponder_crack_run(search, &work, &done, NULL));
    return done;
}

TEST(shards_are_equal_to_within_a_unit)
{
    for (uint64_t units = 0; units < 50; units++) {
        for (size_t shards = 1; shards < 60; shards++) {
            uint64_t sum = 0;
            for (size_t shard = 1; shard <= shards; shard++) {
                uint64_t size = ponder_journal_shard_units(units, shard, shards);
                assert_in_range(size, units / shards, units / shards + 1);
                sum += size;
            }
            assert_int_equal(sum, units);
            assert_int_equal(ponder_journal_shard_units(units, shards + 1, shards), 0);
        }
    }
}

/* Enciphers the text with a key drawn from those that the search leaves open. */
static void encipher_at_random(const ponder_enigma_settings *known, struct random *random,
                               char ciphertext[sizeof PLAINTEXT])
{
    ponder_enigma_settings settings = *known;
    ponder_enigma *machine = NULL;
    uint8_t entropy[PONDER_ENIGMA_ENTROPY_SIZE];
    for (size_t i = 0; i < sizeof entropy; i++)
        entropy[i] = (uint8_t)random_next(random);
    settings.plugs = "AV BS CG DL FU";
    assert_ok(ponder_enigma_new_random(&settings, entropy, &machine, NULL));
    ponder_enigma_run(machine, PLAINTEXT, sizeof PLAINTEXT - 1, ciphertext);
    ciphertext[sizeof PLAINTEXT - 1] = '\0';
    ponder_enigma_free(machine);
}

static void check_found_once(ponder_crack *search, size_t shards)
{
    const ponder_crack_plan *plan = ponder_crack_plan_of(search);
    uint64_t tried = 0;
    int finders = 0;
    for (size_t shard = 1; shard <= shards; shard++) {
        assert_int_equal(run_shard(search, shard, shards),
                         ponder_journal_shard_units(plan->units, shard, shards));
        const ponder_crack_result *best = ponder_crack_result_at(search, 0);
        finders += best && strcmp(best->plaintext, PLAINTEXT) == 0;
        tried += ponder_crack_matches(search);
    }
    assert_int_equal(finders, 1);
    if (!plan->options->word)
        assert_int_equal(tried, 4 * 3 * 26); /* two of the other four rotors, and one window */
}

TEST(any_key_is_found_by_exactly_one_shard)
{
    struct random random = random_seeded(7);
    for (ponder_crack_method method = 1; ponder_crack_method_name(method); method++) {
        for (int trial = 0; trial < TRIALS; trial++) {
            char ciphertext[sizeof PLAINTEXT];
            ponder_crack_options options = small_search_options(method);
            ponder_crack *search = NULL;
            encipher_at_random(options.key, &random, ciphertext);
            options.ciphertext = ciphertext;
            assert_ok(ponder_crack_new(&options, &search, NULL));
            check_found_once(search, 1 + random_below(&random, MOST_SHARDS));
            ponder_crack_free(search);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shards_are_equal_to_within_a_unit),
        cmocka_unit_test(any_key_is_found_by_exactly_one_shard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
