/* The parts of the climb's funnel: an attempt at a position whose scramblers are random, and a
 * gate. */
#include "crack/attacks/climb/funnel.h"
#include "support/cracking.h"
#include "support/test.h"

enum { LENGTH = 120, MESSAGES = 60, E = 'E' - 'A' };

static struct random chance;
static struct stretch stretch;
static struct climb_tables tables[1 + LANGUAGES_MOST];
static struct plug_tables *plug_tables;
static struct attempt attempt;

/* Enciphers German under ten plugs, which it returns, and locks those that are given. */
static struct row next_message(struct row given)
{
    static struct row scramblers[LENGTH];
    static uint8_t cipher[LENGTH];
    struct row plugs = random_pairs(ENIGMA_CABLES, &chance);

    for (size_t i = 0; i < LENGTH; i++) {
        scramblers[i] = random_pairs(LETTERS / 2, &chance);
        cipher[i] = plugs.at[scramblers[i].at[plugs.at[sample_german[i] - 'A']]];
        stretch.text.scramblers[i] = &scramblers[i];
    }
    stretch_init(&stretch, &(struct message){.cipher = cipher}, 0, LENGTH);
    for (int lane = 0; lane < LANES; lane++)
        stretch.text.locked.at[lane] = lane >= LETTERS || given.at[lane] != lane ? 0xFF : 0;
    attempt.given = given;
    attempt_count_votes(&attempt);
    return plugs;
}

static int last_merit(unsigned pivot, unsigned partner)
{
    int merit = 0;

    attempt.pivot = pivot;
    attempt_start(&attempt, partner, &(struct row){0});
    for (unsigned step = 0; step < ATTEMPT_STEPS; step++)
        merit = attempt_step(&attempt, step);
    for (int lane = 0; lane < LANES; lane++)
        assert_int_equal(attempt.plugs.at[attempt.plugs.at[lane]], lane < LETTERS ? lane : LOST);
    return merit;
}

/* By chance, an attempt would have one or two letters right. */
TEST(the_true_plug_of_e_stands_out_and_leads_to_most_others)
{
    int solved = 0;
    int ahead = 0;

    for (int message = 0; message < MESSAGES; message++) {
        struct row plugs = next_message(random_pairs(0, &chance));
        int wrong = last_merit(E, (plugs.at[E] + 1U) % LETTERS);
        int right = 0;

        ahead += last_merit(E, plugs.at[E]) > wrong;
        for (int letter = 0; letter < LETTERS; letter++)
            right += attempt.plugs.at[letter] == plugs.at[letter];
        solved += right >= 20;
    }
    assert_in_range(solved, MESSAGES * 3 / 4, MESSAGES);
    assert_in_range(ahead, MESSAGES * 9 / 10, MESSAGES);
}

/* In a text that is poor in E, the votes favour the partner of another letter. */
TEST(an_attempt_that_lets_go_can_mend_the_plug_of_the_wrong_letter)
{
    int solved[2] = {0};

    for (int message = 0; message < 4 * MESSAGES; message++) {
        struct row plugs = next_message(random_pairs(0, &chance));

        for (int lets_go = 0; lets_go < 2; lets_go++) {
            attempt.lets_go = lets_go;
            last_merit(E, plugs.at['N' - 'A']);
            solved[lets_go] += memcmp(attempt.plugs.at, plugs.at, LETTERS) == 0;
        }
    }
    attempt.lets_go = false;
    assert_true(solved[1] > 2 * solved[0]);
}

TEST(an_attempt_goes_on_in_the_language_of_its_text)
{
    enum { GERMAN = 2 }; /* after the blend and English */
    int german = 0;

    for (int message = 0; message < MESSAGES; message++) {
        last_merit(E, next_message(random_pairs(0, &chance)).at[E]);
        german += attempt.language == GERMAN;
    }
    assert_in_range(german, MESSAGES * 3 / 4, MESSAGES);
}

TEST(locked_plugs_stay_however_wrong_they_are)
{
    for (size_t message = 0; message < MESSAGES; message++) {
        struct row given = random_pairs(message % (LETTERS / 2 + 1), &chance);

        next_message(given);
        last_merit(LOST, 0);
        for (int letter = 0; letter < LETTERS; letter++)
            assert_true(given.at[letter] == letter || attempt.plugs.at[letter] == given.at[letter]);
    }
}

TEST(a_gate_passes_the_best_share_wherever_the_merits_lie)
{
    enum { MERITS = 20000, RANGE = 1000, LOWEST = -70000 };
    static struct gate gate = {.share = GATE_ALL / 8};
    int passed = 0;

    assert_true(gate_passes(&gate, LOWEST - 6000)); /* a first attempt, which met no competition */
    for (int i = 0; i < MERITS; i++) {
        int merit = (int)random_below(&chance, RANGE);
        bool passes = gate_passes(&gate, LOWEST + merit);

        passed += passes;
        if (i > MERITS / 10 && (merit < RANGE * 6 / 8 || merit > RANGE * 15 / 16))
            assert_int_equal(passes, merit > RANGE * 7 / 8);
    }
    assert_in_range(passed, MERITS / 9, MERITS / 7);
    assert_true(gate_passes(&gate, 1000000));
    assert_false(gate_passes(&gate, -1000000));
}

static int set_up(void **state)
{
    struct languages languages;

    (void)state;
    assert_int_equal(languages_read(&languages, "en,de,pl", NULL, NULL), PONDER_OK);
    climb_tables_fill(tables, &climb_tuning, &languages, LENGTH);
    plug_tables = plug_tables_new(&languages);
    assert_non_null(plug_tables);
    attempt = (struct attempt){.kernels = climb_kernels_for(cpu_detect()),
                               .plug_kernels = plug_kernels_for(cpu_detect()),
                               .tables = tables,
                               .plug_tables = plug_tables,
                               .text = &stretch.text};
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_true_plug_of_e_stands_out_and_leads_to_most_others),
        cmocka_unit_test(an_attempt_that_lets_go_can_mend_the_plug_of_the_wrong_letter),
        cmocka_unit_test(an_attempt_goes_on_in_the_language_of_its_text),
        cmocka_unit_test(locked_plugs_stay_however_wrong_they_are),
        cmocka_unit_test(a_gate_passes_the_best_share_wherever_the_merits_lie),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
