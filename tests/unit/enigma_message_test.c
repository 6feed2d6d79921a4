/* Folding text, reading pasted messages, and indicators. */
#include "support/allocations.h"
#include "support/enigmas.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

static ponder_enigma_tally folds_to(const char *text, const char *lost, const char *expected)
{
    ponder_enigma_tally tally = {.size = sizeof tally};
    char letters[256];

    letters[ponder_enigma_fold(text, strlen(text), lost, letters, &tally)] = '\0';
    assert_string_equal(letters, expected);
    assert_int_equal(tally.letters, strlen(expected));
    return tally;
}

TEST(text_folds_to_letters)
{
    folds_to("Grüße, Œuvre élevée!", NULL, "GRUESSEOEUVREELEVEE");
    folds_to("a long run before a\u0308 and e\u0301", NULL, "ALONGRUNBEFOREAEANDE");
    assert_int_equal(folds_to("AB?C-D…", "-…", "ABC?D?").lost, 2);
    assert_int_equal(folds_to("7 July 1941, ½", NULL, "JULY").digits, 6);
}

TEST(other_scripts_are_counted)
{
    ponder_enigma_tally tally = folds_to("a Жук 中 b \xff", NULL, "AB");

    assert_int_equal(tally.foreign, 5);
    assert_int_equal(tally.first_foreign, 0x416);
}

TEST(a_text_can_keep_its_layout)
{
    const char *text = "Aa, 1 Ж-aA?";
    ponder_enigma *machine = NULL;
    char output[64];

    assert_ok(ponder_enigma_new(SETTINGS(.machine = "I"), &machine, NULL));
    output[ponder_enigma_run_text(machine, text, strlen(text), "-", output, NULL)] = '\0';
    assert_string_equal(output, "Bd, 1 Ж?gO?");
    assert_ok(ponder_enigma_set_start(machine, "AAA", NULL));
    output[ponder_enigma_run_text(machine, "Straße", strlen("Straße"), NULL, output, NULL)] = '\0';
    assert_string_equal(output, "Jzxgbxk");
    ponder_enigma_free(machine);
}

/* ASCII is taken in runs of 4096 bytes, and one may end between a letter and its accent. */
TEST(an_accent_is_found_after_any_number_of_letters)
{
    char text[4104];
    char letters[2 * sizeof text];

    for (size_t plain = 4090; plain < 4100; plain++) {
        memset(text, 'u', plain);
        memcpy(text + plain, "\u0308", sizeof "\u0308");
        assert_int_equal(ponder_enigma_fold(text, strlen(text), NULL, letters, NULL), plain + 1);
        assert_int_equal(letters[plain], 'E');
    }
}

/* `expected` is the indicator, the count, the identification group and the letters. */
static void reads_as(const char *text, const char *expected)
{
    ponder_enigma_message *message = NULL;
    char line[256];

    assert_ok(ponder_enigma_message_read(text, strlen(text), NULL, &message, NULL));
    snprintf(line, sizeof line, "%s|%zu|%s|%s", message->indicator ? message->indicator : "",
             message->stated_count, message->identification ? message->identification : "",
             message->letters);
    assert_string_equal(line, expected);
    assert_int_equal(message->count, strlen(message->letters));
    ponder_enigma_message_free(message);
}

TEST(headers_have_many_forms)
{
    const char *const headers[] = {
        "1840 - 2TLE - 1TL - 179 - WXC KCH -\n",
        "1840 = 179 = WXC KCH =\n\n",
        "1840-179-WXC KCH-",
        "1840 – 179 – wxc kch – ",
        "1840 - 179 - WXC KCH\n",
        "1840 179 WXC KCH ",
        "U6Z DE C 1840 = 179 = WXC KCH =\n",
        "179 - WXC KCH -\n",
        "18:40 - 2 TLE - 1 TL - 179 - WXC,KCH -\n",
        "1840 - 179 - WXC - KCH -\n",
        "1840 - 179 - WXCKCH -\n",
        "Funkspruch Nr.: 20\nAn: LVI A.K.\n\nfuer m7g 1840 - 2tl 1t 179 - WXC KCH -\n"};

    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        char text[256];
        snprintf(text, sizeof text, "%sRFUGZ EDPUD NRG", headers[i]);
        reads_as(text, "WXC,KCH|179|RFUGZ|EDPUDNRG");
    }
    reads_as("1035 = 9 = FOL PKPJXI =\nABCDE GCDS", "FOL,PKPJXI|9|ABCDE|GCDS");
    reads_as("1035 = 9 = FOL PKP JXI =\nABCDE GCDS", "FOL,PKPJXI|9|ABCDE|GCDS");
    reads_as("1035 = 9 = FOLX PKPJ =\nABCD EGCD S", "FOLX,PKPJ|9|ABCDE|GCDS");
    reads_as("1840 - 179 - WXC KCH -", "WXC,KCH|179||");
}

TEST(prose_is_not_taken_for_a_header)
{
    reads_as("At 1200 45 men and horses came", "|0||ATMENANDHORSESCAME");
    reads_as("1200 - 45 - men and a dog", "|0||MENANDADOG");
    reads_as("12 THE END", "|0||THEEND");
    reads_as("AT 0600 20 MEN AND THREE TANKS MOVE", "|0||ATMENANDTHREETANKSMOVE");
    reads_as("On 12.05.1941 THE WAR\nwent on", "|0||ONTHEWARWENTON");
}

TEST(marks_are_lost_letters_only_in_cipher_groups)
{
    reads_as("BD?GO WC--T KS", "|0||BD?GOWC??TKS");
    reads_as("bd?g owcx\n---- ltk =", "|0||BD?GOWCX????LTK");
    reads_as("BD?GO WCXLT", "|0||BD?GOWCXLT");
    reads_as("1840 - 10 - WXC KCH -\nRFUGZE-PUD", "WXC,KCH|10|RFUGZ|E?PUD");
    reads_as("Where? Well-known.", "|0||WHEREWELLKNOWN");
    reads_as("WHATS THEIR NAME?", "|0||WHATSTHEIRNAME");
    reads_as("X-RAY TESTS", "|0||XRAYTESTS");
    reads_as("What? Never again", "|0||WHATNEVERAGAIN");
    reads_as("ABCDE-FGHIJ-KLMNO", "|0||ABCDEFGHIJKLMNO");
}

TEST(a_naval_message_repeats_its_indicator_groups)
{
    reads_as("DUHF TETO LANO TCTO UARB DUHF TETO", "|0|DUHFTETO|LANOTCTOUARB");
    reads_as("DUHF TETO LANO TCTO UAR DUHF TETO", "|0|DUHFTETO|LANOTCTOUAR");
    reads_as("ABCD EFGH ABCD EFGH ABCD EFGH", "|0||ABCDEFGHABCDEFGHABCDEFGH");
    reads_as("AAAA AAAA BBBB CCCC AAAA AAAA", "|0||AAAAAAAABBBBCCCCAAAAAAAA");
}

TEST(a_part_ends_at_the_next_header)
{
    const char *text =
        "Title\n1840 - 10 - WXC KCH -\nRFUGZ EDPUD\n\n1840 - 10 - CRS YPJ -\nFNJAU SFBWD";
    ponder_enigma_message *message = NULL;

    assert_ok(ponder_enigma_message_read(text, strlen(text), "", &message, NULL));
    assert_int_equal(message->header, strlen("Title\n"));
    assert_string_equal(message->letters, "EDPUD");
    reads_as(text + message->end, "CRS,YPJ|10|FNJAU|SFBWD");
    ponder_enigma_message_free(message);
}

TEST(a_message_has_a_limit)
{
    char *text = calloc(PONDER_ENIGMA_MAX_MESSAGE + 2, 1);
    ponder_enigma_message *message = NULL;

    memset(text, 'A', PONDER_ENIGMA_MAX_MESSAGE + 1);
    assert_int_equal(ponder_enigma_message_read(text, strlen(text), NULL, &message, NULL),
                     PONDER_LIMIT);
    assert_int_equal(ponder_enigma_message_read("A", 1, text, &message, NULL), PONDER_LIMIT);
    free(text);
}

/* The key of the instruction manual of 1930, from Frode Weierud's CryptoCellar. */
static ponder_enigma *manual_machine(void)
{
    ponder_enigma *machine = NULL;

    assert_ok(ponder_enigma_new(SETTINGS(.reflector = "A", .rotors = "II I III", .rings = "XMV",
                                         .start = "FOL", .plugs = "AM FI NV PS TU WZ"),
                                &machine, NULL));
    return machine;
}

TEST(an_indicator_gives_the_message_key)
{
    const char *const indicators[] = {
        "FOL,PKPJXI", "fol pkp jxi", "06 15 12 PKPJXI", "PKPJXI", "FOL,PKP", "FOLPKP", "PKP"};

    for (size_t i = 0; i < sizeof indicators / sizeof *indicators; i++) {
        ponder_enigma *machine = manual_machine();
        assert_ok(ponder_enigma_indicator_read(machine, indicators[i], NULL));
        assert_string_equal(ponder_enigma_key(machine)->start, "ABL");
        ponder_enigma_free(machine);
    }
}

TEST(a_bad_indicator_changes_nothing)
{
    ponder_enigma *machine = manual_machine();
    ponder_error error;

    assert_int_equal(ponder_enigma_indicator_read(machine, "FOL,PKPJXA", &error), PONDER_INVALID);
    assert_contains(error.message, "deciphers as ABL AB");
    assert_int_equal(ponder_enigma_indicator_read(machine, "FOL,PK", &error), PONDER_INVALID);
    assert_contains(error.message, "indicator: needs a ground position");
    assert_string_equal(ponder_enigma_key(machine)->start, "FOL");
    ponder_enigma_free(machine);
}

TEST(an_indicator_is_written_as_the_manual_shows)
{
    ponder_enigma *machine = manual_machine();
    char indicator[PONDER_ENIGMA_INDICATOR_SIZE];

    assert_int_equal(ponder_enigma_indicator_write(machine, "AB", true, indicator, NULL),
                     PONDER_INVALID);
    assert_ok(ponder_enigma_indicator_write(machine, "ABL", true, indicator, NULL));
    assert_string_equal(indicator, "FOL,PKPJXI");
    assert_int_equal(ponder_enigma_press(machine, 'F', NULL), 'G');
    ponder_enigma_free(machine);
}

static ponder_status read_message(void *text, ponder_error *error)
{
    ponder_enigma_message *message = NULL;
    ponder_status status = ponder_enigma_message_read(text, strlen(text), NULL, &message, error);

    ponder_enigma_message_free(message);
    return status;
}

TEST(each_allocation_may_fail)
{
    check_each_allocation(read_message, (char[]){"1840 - 10 - WXC KCH -\nRFUGZ EDPUD"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_folds_to_letters),
        cmocka_unit_test(other_scripts_are_counted),
        cmocka_unit_test(a_text_can_keep_its_layout),
        cmocka_unit_test(an_accent_is_found_after_any_number_of_letters),
        cmocka_unit_test(headers_have_many_forms),
        cmocka_unit_test(prose_is_not_taken_for_a_header),
        cmocka_unit_test(marks_are_lost_letters_only_in_cipher_groups),
        cmocka_unit_test(a_naval_message_repeats_its_indicator_groups),
        cmocka_unit_test(a_part_ends_at_the_next_header),
        cmocka_unit_test(a_message_has_a_limit),
        cmocka_unit_test(an_indicator_gives_the_message_key),
        cmocka_unit_test(a_bad_indicator_changes_nothing),
        cmocka_unit_test(an_indicator_is_written_as_the_manual_shows),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
