/* The small parts of the base. */
#include "support/test.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/cpu.h"
#include "base/options.h"
#include "base/pages.h"
#include "base/random.h"
#include "base/threads.h"
#include "base/unicode.h"

#include <ponder/text.h>

#include <stdlib.h>

/* The test vector that other implementations of SplitMix64 share. */
TEST(a_seed_gives_the_published_sequence)
{
    struct random random = random_seeded(1234567);
    assert_true(random_next(&random) == 6457827717110365317U);
    assert_true(random_next(&random) == 3203168211198807973U);
    assert_true(random_next(&random) == 9817491932198370423U);
}

/* A plain remainder would put half of these in the lowest third. */
TEST(a_large_bound_is_met_evenly)
{
    const uint64_t third = (uint64_t)1 << 62;
    struct random random = random_seeded(1);
    int low = 0;
    for (int i = 0; i < 3000; i++)
        low += random_below(&random, 3 * third) < third;
    assert_in_range(low, 900, 1100);
}

TEST(letters_fold_as_an_operator_would_write_them)
{
    static const char *const pairs[][2] = {
        {"a", "A"},  {"Z", "Z"}, {"ä", "AE"}, {"Ö", "OE"}, {"u\xCC\x88", "UE"}, {"ß", "SS"},
        {"ẞ", "SS"}, {"é", "E"}, {"Ł", "L"},  {"ǣ", "AE"}, {"ﬃ", "FFI"},        {"Ａ", "A"},
        {"İ", "I"},  {"ж", ""},  {"中", ""},  {"7", ""},   {"™", ""},           {"\xFF", ""}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        uint32_t code = 0;
        char letters[UNICODE_FOLD_MAX + 1] = "";
        size_t length = strlen(pairs[i][0]);
        assert_int_equal(utf8_next_composed(pairs[i][0], length, &code), length);
        assert_int_equal(unicode_fold(code, letters), strlen(pairs[i][1]));
        assert_string_equal(letters, pairs[i][1]);
    }
}

TEST(characters_have_their_classes)
{
    static const uint32_t members[] = {
        [UNICODE_LETTER] = L'ж', [UNICODE_DIGIT] = '7',   [UNICODE_MARK] = 0x308,
        [UNICODE_SPACE] = 0xA0,  [UNICODE_FORMAT] = 0xAD, [UNICODE_CONTROL] = 0x1B,
        [UNICODE_OTHER] = '?'};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        assert_int_equal(unicode_class_of(members[i]), i);
    assert_true(unicode_is_lower(L'ä') && !unicode_is_lower(L'Ä'));
}

TEST(the_nearest_name_is_suggested_only_when_it_is_near)
{
    static const char *const names[] = {"play", "solve", "calc", "enigma", "crack"};
    static const char *const pairs[][2] = {{"clac", "calc"},       {"CRAK", "crack"},
                                           {"enimga", "enigma"},   {"sol", "solve"},
                                           {"calculator", "calc"}, {"pay", "play"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_string_equal(ponder_text_nearest(pairs[i][0], names, COUNT_OF(names)), pairs[i][1]);
    assert_null(ponder_text_nearest("frobnicate", names, COUNT_OF(names)));
    assert_null(ponder_text_nearest("", names, COUNT_OF(names)));
}

TEST(a_long_message_is_cut_between_characters)
{
    struct buffer text = {0};
    for (int i = 0; i < PONDER_MESSAGE_SIZE; i++)
        buffer_format(&text, "%s", "€");
    ponder_error error;
    assert_int_equal(fail(&error, PONDER_LIMIT, "%s", text.data), PONDER_LIMIT);
    assert_string_equal(error.message + strlen(error.message) - strlen("€..."), "€...");
    assert_int_equal(error_quote_length(text.data + 3, text.length - 3) % 3, 0);
    buffer_free(&text);
}

TEST(options_of_an_earlier_or_a_later_release_are_understood)
{
    struct earlier {
        size_t size, first;
    } earlier = {sizeof earlier, 5};
    struct {
        size_t size, first, second;
    } later = {0, 9, 9};
    assert_ok(options_read(&later, sizeof later, &earlier, NULL));
    assert_true(later.first == 5 && later.second == 0);
    assert_ok(options_read(&earlier, sizeof earlier, &later, NULL));

    later.first = later.second = 7;
    ponder_error error;
    assert_int_equal(options_read(&earlier, sizeof earlier, &later, &error), PONDER_INVALID);
    assert_contains(error.message, "later Ponder");
    options_write(&earlier, &later, sizeof later);
    assert_true(earlier.size == sizeof earlier && earlier.first == 7);

    earlier.size = 0;
    assert_int_equal(options_read(&later, sizeof later, &earlier, NULL), PONDER_INVALID);
}

struct tally {
    struct mutex mutex;
    unsigned seen;
};

static void sign_in(void *context, unsigned index)
{
    struct tally *tally = context;
    mutex_lock(&tally->mutex);
    tally->seen ^= 1U << index;
    mutex_unlock(&tally->mutex);
}

TEST(each_index_runs_once)
{
    struct tally tally = {0};
    mutex_init(&tally.mutex);
    threads_run(8, sign_in, &tally);
    mutex_destroy(&tally.mutex);
    assert_int_equal(tally.seen, 0xFF);
}

TEST(pages_come_zeroed_and_aligned)
{
    const size_t size = (3 << 20) + 1;
    unsigned char *pages = pages_alloc(size);
    assert_true(pages && (uintptr_t)pages % 64 == 0);
    pages_make_huge(pages, size);
    assert_int_equal(pages[0] | pages[size - 1], 0);
    pages_free(pages, size);
    assert_null(pages_alloc(SIZE_MAX));
}

TEST(only_kernels_that_run_can_be_forced)
{
    assert_true(cpu_runs(CPU_PORTABLE));
    setenv("PONDER_CPU", "portable", 1);
    assert_string_equal(ponder_cpu(), "portable");
    for (enum cpu_kind kind = 0; kind < CPU_KINDS; kind++) {
        setenv("PONDER_CPU", cpu_name(kind), 1);
        assert_string_equal(ponder_cpu(), cpu_name(cpu_runs(kind) ? kind : cpu_detect()));
    }
    unsetenv("PONDER_CPU");
    assert_int_equal(cpu_choose(), cpu_detect());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_published_sequence),
        cmocka_unit_test(a_large_bound_is_met_evenly),
        cmocka_unit_test(letters_fold_as_an_operator_would_write_them),
        cmocka_unit_test(characters_have_their_classes),
        cmocka_unit_test(the_nearest_name_is_suggested_only_when_it_is_near),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(options_of_an_earlier_or_a_later_release_are_understood),
        cmocka_unit_test(each_index_runs_once),
        cmocka_unit_test(pages_come_zeroed_and_aligned),
        cmocka_unit_test(only_kernels_that_run_can_be_forced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
