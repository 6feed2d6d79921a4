/* Key sheets as they are typed and pasted. */
#include "support/allocations.h"
#include "support/enigmas.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define ARMY "I|B|II IV V|BUL|BLA|AV BS CG"
#define NAVY "M4|C-thin|Beta V VI VIII|AAEL|IGZQ|AE BF"

static const char MONTH[] =
    "Geheim!   Sonder-Maschinenschlüssel\n"
    "Tag UKW  Walzenlage Ringstellung  -- Steckerverbindungen --  Kenngruppen\n"
    " 31  C   I   IV III    16 26 08    AD CN ET    jkm ogi ncj glp\n"
    " 30. B   II  IV V      02 21 12    AV BS CG    ino udl nam lax\n"
    "Not to be taken into aircraft\n";

/* Returns the line that was skipped. */
static size_t read_day(const char *text, unsigned day, const char *expected)
{
    ponder_enigma_sheet *sheet = NULL;
    ponder_enigma *machine = NULL;
    ponder_error error;
    char line[ENIGMA_LINE_SIZE];

    if (ponder_enigma_sheet_read(text, strlen(text), day, &sheet, &error) != PONDER_OK ||
        ponder_enigma_new(sheet->settings, &machine, &error) != PONDER_OK)
        fail_msg("%s in:\n%s", error.message, text);
    enigma_settings_line(ponder_enigma_key(machine), line);
    assert_string_equal(line, expected);
    size_t skipped = sheet->skipped_line;
    ponder_enigma_free(machine);
    ponder_enigma_sheet_free(sheet);
    return skipped;
}

static void reads_as(const char *text, const char *expected)
{
    assert_int_equal(read_day(text, 0, expected), 0);
}

static void is_refused(const char *text, unsigned day, const char *cause)
{
    ponder_enigma_sheet *sheet = NULL;
    ponder_error error;

    assert_int_not_equal(ponder_enigma_sheet_read(text, strlen(text), day, &sheet, &error),
                         PONDER_OK);
    assert_null(sheet);
    assert_contains(error.message, cause);
}

TEST(labels_are_english_or_german_in_any_case)
{
    reads_as("Machine: I\nReflector: B\nRotors: II IV V\nRings: BUL\nStart: BLA\nPlugs: AV BS CG\n",
             ARMY);
    reads_as("UMKEHRWALZE: B\nwalzenlage: II IV V\n\nRingstellung: 02 21 12\n"
             "Steckerverbindungen: AV BS CG\nGrundstellung: BLA",
             ARMY);
    reads_as("Wheel order:\tII IV V\nRing positions: \t02 21 12\nPlug pairs: AV BS CG\n"
             "Ground setting: WXC\nMessage key: BLA\n",
             ARMY);
}

TEST(a_label_is_joined_to_its_value_in_many_ways)
{
    reads_as("UKW B\nWalzenlage II IV V\nRingstellung\tB U L\nStecker = AV BS CG\nStart - BLA",
             ARMY);
    reads_as("- **Rotors:** II IV V\n| Rings | BUL |\n\"Start\",\"BLA\"\n4. Plugs;AV BS CG", ARMY);
    reads_as("Walzenlage (wheel order): II IV V\nRingstellung / Rings: BUL (02 21 12)\n"
             "Start: BLA # from the indicator\n# Start: AAA\nPlugs: (AV) (BS) (CG)",
             ARMY);
    reads_as("Reflector B, rotors II IV V, rings BUL, start BLA, plugs AV BS CG.", ARMY);
    reads_as("Rotors:\n  II IV V\nRings\n  BUL\nPlugs: AV BS\n       CG\nStart: BLA", ARMY);
    reads_as("Rotors: I II III\nStart:\nPlugs: -\n", "I|B|I II III|AAA|AAA|none");
}

TEST(a_title_is_passed_over)
{
    const char *const titles[] = {"Key sheet",
                                  "Enigma key for 7 July 1941",
                                  "Enigma I",
                                  "=====",
                                  "Machine settings for Enigma I/M3",
                                  "Rotors and plugs of the day",
                                  "Tagesschlüssel\nDatum: 7.7.1941",
                                  "Start of the campaign",
                                  "Key sheet: 7 July 1941",
                                  "Enigma machine"};

    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\nRotors: 245\nRings: BUL\nStart: BLA\nPlugs: AVBSCG",
                 titles[i]);
        reads_as(text, ARMY);
    }
    reads_as("Enigma K\nRotors: 321", "K|UKW|III II I|AAAA|AAAA");
}

TEST(the_fourth_rotor_may_stand_apart)
{
    reads_as(
        "Reflector: C\nGreek: B\nWheels: 568\nWheel positions: IGZQ\nRings: AAEL\nPlugs: AE BF",
        NAVY);
}

TEST(a_table_has_a_row_for_each_day)
{
    read_day(MONTH, 30, "I|B|II IV V|BUL|AAA|AV BS CG");
    read_day(MONTH, 31, "I|C|I IV III|PZH|AAA|AD CN ET");
    is_refused(MONTH, 0, "say which day");
    is_refused(MONTH, 29, "no row for day 29");
    reads_as("|Tag |Walzenlage|Ringstellung| Steckerverbindungen | Remarks | Grundstellung |\n"
             "|----|----------|------------|\n| 07 | II IV V | 02 21 12 | AV BS CG | x | BLA |",
             ARMY);
    reads_as("Rotors,Rings,Start,Plugs\nII IV V,BUL,BLA,AV BS CG\n", ARMY);
    reads_as("Walzenlage\tRingstellung\tStecker\n245\tBUL\t1/22 2/19 3/7\nStart: BLA", ARMY);
    reads_as("UKW Walzenlage Ringstellung Grundstellung Stecker\n"
             "C thin Beta V VI VIII 01 01 05 12 I G Z Q AE BF",
             NAVY);
}

TEST(what_is_not_understood_is_never_passed_over_in_silence)
{
    assert_int_equal(read_day("Rotors: 123\n\nSomething else\n", 0, "I|B|I II III|AAA|AAA|none"),
                     3);
    assert_int_equal(read_day("Wires: AB\nRotors: 123\n", 0, "I|B|I II III|AAA|AAA|none"), 1);
    assert_int_equal(read_day("Rotors Rings\n123 AAA BBB\n", 0, "I|B|I II III|AAA|AAA|none"), 2);
    is_refused("Rotors: 123\nRingstelung: BUL", 0, "did you mean 'Ringstellung'?");
    is_refused("Rotors: 123\nWalzenlage: 245", 0, "already given, as '123'");
    is_refused("Rotors: 123\n\033[1mPlugs: AB", 0, "control character");
    is_refused("Dear Sir,\n", 0, "no key found");
    is_refused("", 0, "no key found");
}

TEST(a_sheet_and_its_settings_have_limits)
{
    char *text = calloc(PONDER_ENIGMA_MAX_SHEET + 2, 1);
    ponder_enigma_sheet *sheet = NULL;

    memset(text, 'A', PONDER_ENIGMA_MAX_SHEET);
    memcpy(text, "Plugs:", sizeof "Plugs:" - 1);
    is_refused(text, 0, "longer than the limit of 256 bytes");
    text[PONDER_ENIGMA_MAX_SHEET] = 'A';
    is_refused(text, 0, "longer than the limit of 65536 bytes");
    assert_int_equal(ponder_enigma_sheet_read("Plugs: AB\0CD", 12, 0, &sheet, NULL),
                     PONDER_INVALID);
    free(text);
}

static ponder_status read_month(void *context, ponder_error *error)
{
    ponder_enigma_sheet *sheet = NULL;
    ponder_status status = ponder_enigma_sheet_read(MONTH, strlen(MONTH), 30, &sheet, error);

    (void)context;
    ponder_enigma_sheet_free(sheet);
    return status;
}

TEST(each_allocation_may_fail)
{
    check_each_allocation(read_month, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_english_or_german_in_any_case),
        cmocka_unit_test(a_label_is_joined_to_its_value_in_many_ways),
        cmocka_unit_test(a_title_is_passed_over),
        cmocka_unit_test(the_fourth_rotor_may_stand_apart),
        cmocka_unit_test(a_table_has_a_row_for_each_day),
        cmocka_unit_test(what_is_not_understood_is_never_passed_over_in_silence),
        cmocka_unit_test(a_sheet_and_its_settings_have_limits),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
