/* The Crack room. Every worker plans the same search; some run its units, and one collects. */
#include "key.h"
#include "page.h"

#include <ponder/crack.h>

#include <stdio.h>
#include <string.h>

enum { RESULTS_SHOWN = 5 };

static ponder_crack *search;

/* An unknown name gives the value past the last, which the library refuses. */
static ponder_crack_method request_method(void)
{
    const char *name = request_option("method");
    ponder_crack_method method = PONDER_CRACK_AUTO;
    while (name && ponder_crack_method_name(method) &&
           strcmp(name, ponder_crack_method_name(method)) != 0)
        method++;
    return method;
}

static bool start_search(const char *ciphertext)
{
    ponder_error error;
    ponder_enigma_settings key = request_key();
    double at = request_number("at");
    ponder_crack_options options = {
        .size = sizeof options,
        .ciphertext = ciphertext,
        .key = &key,
        .word = request_option("word"),
        .word_placed = at >= 0,
        .word_at = at >= 0 ? (size_t)at : 0,
        .languages = request_option("lang"),
        .method = request_method(),
        .effort = request_flag("effort") ? (unsigned)request_number("effort") : 0,
        .keep = RESULTS_SHOWN,
        .full = request_flag("full"),
    };
    ponder_crack_free(search);
    search = NULL;
    return succeeded(ponder_crack_new(&options, &search, &error), &error);
}

static void reply_places(const ponder_crack_options *options)
{
    size_t length = options->word ? strlen(options->ciphertext) : 0;
    reply_open_list("places");
    for (size_t offset = 0; offset < length; offset++)
        if (ponder_crack_word_fits(options->ciphertext, options->word, offset))
            reply_number(NULL, (double)offset);
    reply_close();
}

static void reply_plan(const ponder_crack_plan *plan)
{
    reply_text("ciphertext", plan->options->ciphertext);
    reply_text("word", plan->options->word);
    reply_text("method", ponder_crack_method_name(plan->options->method));
    reply_key(plan->options->key);
    reply_number("keys", (double)plan->keys);
    reply_number("units", (double)plan->units);
    reply_number("seconds", plan->seconds);
    reply_text("kernel", plan->kernel);
    reply_places(plan->options);
    reply_open_list("notices");
    for (size_t i = 0; i < plan->notice_count; i++)
        reply_text(NULL, plan->notices[i]);
    reply_close();
}

/* As in the command, '?' is a lost letter, and so is any mark that plainly fills out groups. */
static ponder_enigma_message *read_ciphertext(const char *text)
{
    ponder_error error;
    ponder_enigma_message *message = NULL;
    char lost[PONDER_ENIGMA_MAX_SETTING];
    if (!succeeded(ponder_enigma_message_read(text, strlen(text), NULL, &message, &error), &error))
        return NULL;
    (void)snprintf(lost, sizeof lost, "?%s", message->lost);
    ponder_enigma_message_free(message);
    if (!succeeded(ponder_enigma_message_read(text, strlen(text), lost, &message, &error), &error))
        return NULL;
    return message;
}

EXPORTED(crack_plan)
{
    const char *text = request_text("text");
    ponder_enigma_message *message = read_ciphertext(text);
    if (message && start_search(message->letters)) {
        reply_plan(ponder_crack_plan_of(search));
        reply_reading(message, text);
    }
    ponder_enigma_message_free(message);
}

static void reply_result(const ponder_crack_result *result)
{
    reply_open(NULL);
    reply_key(result->key);
    reply_text("plaintext", result->plaintext);
    reply_text("language", result->language);
    reply_number("bits", (double)result->score / PONDER_CRACK_BIT);
    reply_flag("convincing", result->convincing);
    reply_number("wordAt", result->has_word ? (double)result->word_at : -1);
    reply_text("undetermined", result->undetermined);
    reply_close();
}

static void reply_findings(void)
{
    reply_number("matches", (double)ponder_crack_matches(search));
    reply_open_list("results");
    for (size_t rank = 0; rank < ponder_crack_result_count(search); rank++)
        reply_result(ponder_crack_result_at(search, rank));
    reply_close();
}

/* Runs "count" units from "first", and sends what they alone found. */
EXPORTED(crack_run)
{
    ponder_error error;
    uint64_t done = 0;
    ponder_crack_work work = {
        .size = sizeof work,
        .first = (uint64_t)request_number("first"),
        .count = (uint64_t)request_number("count"),
        .threads = 1,
    };
    ponder_crack_clear(search);
    if (!succeeded(ponder_crack_run(search, &work, &done, &error), &error))
        return;
    reply_number("done", (double)done);
    reply_findings();
}

EXPORTED(crack_offer)
{
    ponder_error error;
    ponder_enigma_settings key = request_key();
    succeeded(ponder_crack_offer(search, &key, &error), &error);
}

/* Counts "matches" that were found elsewhere, and sends all that has been collected. */
EXPORTED(crack_collect)
{
    ponder_crack_add_matches(search, (uint64_t)request_number("matches"));
    reply_findings();
}

static void reply_link(const ponder_crack_link *link)
{
    reply_open(NULL);
    reply_number("offset", (double)link->offset);
    reply_letter("plain", link->plain);
    reply_letter("cipher", link->cipher);
    reply_flag("main", link->main);
    reply_flag("closesLoop", link->closes_loop);
    reply_close();
}

EXPORTED(crack_menu)
{
    ponder_error error;
    ponder_crack_menu menu = {.size = sizeof menu};
    const char *ciphertext = request_text("ciphertext");
    const char *word = request_text("word");
    size_t at = (size_t)request_number("at");
    if (!succeeded(ponder_crack_menu_at(ciphertext, word, at, &menu, &error), &error))
        return;
    reply_number("letters", (double)menu.letters);
    reply_number("loops", (double)menu.loops);
    reply_letter("testLetter", menu.test_letter);
    reply_flag("weak", menu.weak);
    reply_open_list("links");
    for (size_t i = 0; i < menu.link_count; i++)
        reply_link(&menu.links[i]);
    reply_close();
}
