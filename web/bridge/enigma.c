/* The Enigma room. No machine outlives a call: each one types the whole text afresh. */
#include "key.h"
#include "page.h"

#include <stdlib.h>
#include <string.h>

static void reply_windows(const char *name, const ponder_enigma *machine)
{
    char windows[PONDER_ENIGMA_WINDOWS_SIZE];
    ponder_enigma_windows(machine, windows);
    reply_text(name, windows);
}

static void reply_stage(const ponder_enigma_stage *stage)
{
    static const char *const parts[] = {"plugs", "entry", "rotor", "reflector"};
    reply_open(NULL);
    reply_text("part", parts[stage->part]);
    reply_text("name", stage->name);
    reply_text("wiring", stage->wiring);
    reply_letter("window", stage->window);
    reply_letter("in", stage->in);
    reply_letter("out", stage->out);
    reply_letter("backIn", stage->back_in);
    reply_letter("backOut", stage->back_out);
    reply_close();
}

/* Presses `key` and sends its path. With no key, or a lost one, the wires are sent unlit. */
static void reply_path(ponder_enigma *machine, char key)
{
    ponder_enigma_path path = {.size = sizeof path};
    if (key)
        ponder_enigma_press(machine, key, &path);
    bool live = path.stage_count > 0;
    if (!live)
        ponder_enigma_probe(machine, 'A', &path);
    reply_open("path");
    reply_span("key", &path.key, live);
    reply_span("lamp", &path.lamp, live);
    reply_open_list("stages");
    for (size_t i = 0; i < path.stage_count; i++)
        reply_stage(&path.stages[i]);
    reply_close();
    reply_close();
    reply_windows("windows", machine);
}

/* Sends the lamps of the whole message, then goes back to trace its first "upto" letters. */
static void type_message(ponder_enigma *machine, const ponder_enigma_message *message, char *lamps)
{
    char start[PONDER_ENIGMA_WINDOWS_SIZE];
    ponder_enigma_windows(machine, start);
    reply_text("start", start);
    ponder_enigma_run(machine, message->letters, message->count, lamps);
    reply_span("output", lamps, message->count);

    ponder_error error;
    if (!succeeded(ponder_enigma_set_start(machine, start, &error), &error))
        return;
    double asked = request_number("upto");
    size_t upto = asked >= 0 && asked < (double)message->count ? (size_t)asked : message->count;
    size_t before = upto ? upto - 1 : 0;
    ponder_enigma_run(machine, message->letters, before, lamps);
    reply_path(machine, (char)(upto ? message->letters[before] : '\0'));
    reply_number("upto", (double)upto);
}

static void receive(ponder_enigma *machine, const ponder_enigma_message *message)
{
    ponder_error error;
    const char *indicator = request_option("indicator");
    if (!indicator)
        indicator = message->indicator;
    if (indicator && !succeeded(ponder_enigma_indicator_read(machine, indicator, &error), &error))
        return;
    char *lamps = allocate(message->count + 1);
    if (lamps)
        type_message(machine, message, lamps);
    free(lamps);
}

EXPORTED(enigma_type)
{
    ponder_error error;
    ponder_enigma *machine = NULL;
    ponder_enigma_message *message = NULL;
    ponder_enigma_settings key = request_key();
    const char *text = request_text("text");
    const char *lost = request_option("lost");
    if (succeeded(ponder_enigma_new(&key, &machine, &error), &error) &&
        succeeded(ponder_enigma_message_read(text, strlen(text), lost, &message, &error), &error)) {
        reply_key(ponder_enigma_key(machine));
        reply_reading(message, text);
        receive(machine, message);
    }
    ponder_enigma_message_free(message);
    ponder_enigma_free(machine);
}

EXPORTED(enigma_random_key)
{
    ponder_error error;
    ponder_enigma *machine = NULL;
    ponder_enigma_settings key = request_key();
    uint8_t entropy[PONDER_ENIGMA_ENTROPY_SIZE];
    random_bytes(entropy, sizeof entropy);
    if (succeeded(ponder_enigma_new_random(&key, entropy, &machine, &error), &error))
        reply_key(ponder_enigma_key(machine));
    ponder_enigma_free(machine);
}

EXPORTED(enigma_read_sheet)
{
    ponder_error error;
    ponder_enigma_sheet *sheet = NULL;
    const char *text = request_text("text");
    unsigned day = request_flag("day") ? (unsigned)request_number("day") : 0;
    if (succeeded(ponder_enigma_sheet_read(text, strlen(text), day, &sheet, &error), &error)) {
        reply_key(sheet->settings);
        reply_number("skippedLine", (double)sheet->skipped_line);
    }
    ponder_enigma_sheet_free(sheet);
}
