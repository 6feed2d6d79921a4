#include "crack/description.h"

#include "base/error.h"
#include "base/threads.h"
#include "crack/day/traffic.h"
#include "crack/stages.h"
#include "enigma/machine/cipher.h"

#include <stdio.h>
#include <string.h>

static void append_word(char *text, size_t size, const char *gap, const char *word)
{
    size_t length = strlen(text);

    (void)snprintf(text + length, size - length, "%s%s", length > 0 ? gap : "", word);
}

static void spell_windows(char *text, const ponder_enigma_model *model, const uint8_t *windows,
                          const bool *known)
{
    for (int slot = enigma_first_window(model); slot < ENIGMA_SLOTS; slot++)
        *text++ = enigma_letter(known[slot] ? windows[slot] : LOST);
    *text = '\0';
}

static void spell_pattern(struct enigma_key_text *text, const struct enigma_pattern *pattern)
{
    const struct enigma_key *key = &pattern->key;

    enigma_key_format(key, text);
    spell_windows(text->start, key->model, key->start, pattern->start_known);
    spell_windows(text->rings, key->model, key->rings, pattern->ring_known);
    enigma_format_rotors(pattern, text->rotors);
    if (!pattern->reflector_known)
        text->settings.reflector = "?";
    if (!pattern->plugs_known && strcmp(text->settings.plugs, "none") == 0)
        text->settings.plugs = "?";
    else if (!pattern->plugs_known)
        append_word(text->plugs, sizeof text->plugs, " ", "?");
}

static const char *spelled(struct buffer *text, const uint8_t *letters, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_add_char(text, enigma_letter(letters[i]));
    return buffer_text(text);
}

/* The first that has any work, if one has. */
static const struct stage *first_stage(const struct schedule *schedule)
{
    return schedule->units > 0 ? schedule_stage_of(schedule, 0) : schedule->stages;
}

static void spell_options(struct description *description, const struct request *request,
                          const struct schedule *schedule)
{
    const struct message *message = &request->messages[0];
    const struct crib *crib = request->cribs;
    /* Among several messages, an offset from the end is not one offset from the start. */
    size_t from_end = crib != NULL && request->message_count > 1 ? crib->from_end : 0;

    spell_pattern(&description->key, &request->space.pattern);
    languages_write(&description->languages, &request->languages);
    stages_write(&description->stages, schedule);
    traffic_write(&description->others, &description->indicators, request);
    description->options = (ponder_crack_options){
        .size = sizeof description->options,
        .ciphertext = spelled(&description->ciphertext, message->cipher, message->length),
        .key = &description->key.settings,
        .word = crib != NULL ? spelled(&description->word, crib->letters, crib->length) : NULL,
        .word_placed = crib != NULL && crib->placed && from_end == 0,
        .word_at = crib != NULL ? crib->first_offset : 0,
        .languages = buffer_text(&description->languages),
        .method = first_stage(schedule)->task->attack->method,
        .effort = request->effort,
        .seed = request->seed,
        .keep = request->keep,
        .full = request->full,
    };
    description->extras = (ponder_crack_extras){
        .size = sizeof description->extras,
        .open_ended = request->open_ended,
        .seconds = request->seconds,
        .stages = buffer_text(&description->stages),
        .others = description->others.data,
        .indicators = description->indicators.data,
        .at_from_end = from_end,
        .sample = request->sample,
    };
}

static void spell_guesses(struct description *description, const struct guesses *guesses)
{
    if (guesses->count == 0)
        return;
    const struct guess *first = guesses->items;

    guesses_write(&description->guesses, guesses);
    description->extras.guesses = buffer_text(&description->guesses);
    if (first->placed && first->at < 0) {
        description->extras.at_from_end = (size_t)-first->at;
    } else if (first->placed) {
        description->options.word_placed = true;
        description->options.word_at = (size_t)first->at;
    }
}

/* Only with known plugs can a search keep enough results for this to matter. The costs are in
 * seconds, and bench/crack_estimates.py checks them. */
static double result_seconds(const struct request *request)
{
    const double result_cost = 7e-6;
    const double letter_cost = 0.2e-6;
    const struct message *message = request->messages;
    double results = crib_matches(message->crib, message);

    if (!request->space.pattern.plugs_known || request->message_count > 1)
        return 0;
    return (results < (double)request->keep ? results : (double)request->keep) *
           (result_cost + letter_cost * (double)message->length);
}

static size_t placement_count(const struct request *request)
{
    size_t count = 0;

    for (size_t i = 0; i < request->crib_count; i++)
        count += request->cribs[i].placement_count;
    return count;
}

ponder_status description_fill(struct description *description, const struct request *request,
                               const struct schedule *schedule, ponder_error *error)
{
    const struct message *message = &request->messages[0];

    spell_options(description, request, schedule);
    spell_guesses(description, &request->guesses);
    description->plan = (ponder_crack_plan){
        .size = sizeof description->plan,
        .options = &description->options,
        .keys = message->keys,
        .units = schedule->units,
        .placements = placement_count(request),
        .seconds = schedule->seconds,
        .cores = threads_usable(),
        .kernel = cpu_name(request->cpu),
        .notices = description->notices.sentences,
        .notice_count = description->notices.count,
        .extras = &description->extras,
        .main_units = schedule->main_units,
        .result_seconds = result_seconds(request),
    };
    if (description->ciphertext.failed || description->word.failed || description->guesses.failed ||
        description->languages.failed || description->stages.failed || description->others.failed ||
        description->indicators.failed)
        return fail_memory(error);
    return PONDER_OK;
}

void description_free(struct description *description)
{
    buffer_free(&description->ciphertext);
    buffer_free(&description->word);
    buffer_free(&description->guesses);
    buffer_free(&description->languages);
    buffer_free(&description->stages);
    buffer_free(&description->others);
    buffer_free(&description->indicators);
}
