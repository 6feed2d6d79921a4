/* Text of any length. Its start decides how it is read: a short text, or one with a header, is
 * read whole as a message; any other streams through. */
#include "enigma/job.h"

#include "common/output.h"
#include "common/report.h"
#include "enigma/notices.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LOOKAHEAD = 1 << 16,
    CIPHER_RUN = 20 /* so many capitals without a space are no word */
};

/* Reads until there are more than `limit` bytes, and says whether the input ended first. */
static bool read_up_to(struct input *input, struct text *head, size_t limit)
{
    const char *piece = NULL;
    size_t length = 0;

    while (head->length <= limit) {
        if (!input_piece(input, &piece, &length))
            return true;
        text_add(head, piece, length);
    }
    return false;
}

bool job_follow_indicator(const struct job *job, const char *indicator)
{
    ponder_error error;

    if (!indicator)
        return true;
    if (ponder_enigma_indicator_read(job->machine, indicator, &error) != PONDER_OK) {
        if (indicator == option_text(job->arguments, "indicator"))
            key_options_report(job->key, &error);
        else
            report_in_text("the message", 0, indicator, strlen(indicator), &error);
        return false;
    }
    if (isatty(STDERR_FILENO))
        report_notice("the indicator %s gives the message key %s", indicator,
                      ponder_enigma_key(job->machine)->start);
    return true;
}

/* The notices for a text that has been printed, and its exit status. */
static int conclude(const struct job *job, const ponder_enigma_tally *tally)
{
    if (!job->lost)
        notice_guessed_losses(tally);
    notice_uncarried(tally, job->layout.keep);
    if (tally->letters == 0 && tally->foreign > 0)
        return report_error("the text has no letter that Enigma can carry");
    return EXIT_DONE;
}

static int stream(const struct job *job, struct input *input, const struct text *head,
                  const char *lost)
{
    const char *indicator = option_text(job->arguments, "indicator");
    const char *piece = head->data;
    size_t length = head->length;
    struct printer printer;

    if (!job_follow_indicator(job, indicator))
        return EXIT_ERROR;
    printer_open(&printer, job->machine, job->layout, indicator);
    do
        printer_type(&printer, piece, length, lost);
    while (!output_failed() && input_piece(input, &piece, &length));
    printer_close(&printer);
    return conclude(job, &printer.tally);
}

/* Ciphertext without groups can't show that its question marks hold places. */
static void hint_at_losses(const struct job *job, const ponder_enigma_message *message,
                           const char *text)
{
    const char *body = text + message->body;
    size_t run = strspn(body, "ABCDEFGHIJKLMNOPQRSTUVWXYZ?");

    if (!job->lost && !*message->lost && run >= CIPHER_RUN && memchr(body, '?', run - 1))
        report_notice("? is taken for punctuation; if it stands for a lost letter, add --lost '?'");
}

/* Prints a message from letter number `first` on. One with groups set aside keeps its layout as
 * the customary groups. */
static int print_part(const struct job *job, const ponder_enigma_message *message, const char *text,
                      const char *indicator, size_t first)
{
    bool whole = !message->identification && first == 0;
    struct layout layout = job->layout;
    struct printer printer;

    if (!job_follow_indicator(job, indicator))
        return EXIT_ERROR;
    if (layout.keep && !whole) {
        layout.keep = false;
        layout.group = ponder_enigma_model_of(job->machine)->group;
    }
    notice_framing(message, text);
    printer_open(&printer, job->machine, layout, indicator);
    if (whole)
        printer_type(&printer, text + message->body, message->end - message->body, message->lost);
    else
        printer_type(&printer, message->letters + first, message->count - first, "?");
    printer_close(&printer);
    hint_at_losses(job, message, text);
    return conclude(job, message->tally);
}

/* Before September 1938 the doubled key opened the text, and the key sheet gave the ground. */
static int print_doubled(const struct job *job, const ponder_enigma_message *message,
                         const char *text)
{
    int count = 2 * (int)ponder_enigma_model_of(job->machine)->windows;

    if (message->count < (size_t)count)
        return report_error("--doubled: the text must open with the %d letters of the doubled key",
                            count);
    const char *ground = option_text(job->arguments, "indicator");
    char *indicator = formatted("%s,%.*s", ground ? ground : ponder_enigma_key(job->machine)->start,
                                count, message->letters);
    int status = print_part(job, message, text, indicator, (size_t)count);
    free(indicator);
    return status;
}

/* Whether --indicator is more than a ground position. */
static bool indicator_is_whole(const struct job *job)
{
    const char *indicator = option_text(job->arguments, "indicator");
    size_t letters = 0;

    for (; indicator && *indicator; indicator++)
        letters += isalpha((unsigned char)*indicator) != 0;
    return letters > ponder_enigma_model_of(job->machine)->windows;
}

static int print_message(const struct job *job, const ponder_enigma_message *message,
                         const char *text, bool first_part)
{
    const char *given = first_part ? option_text(job->arguments, "indicator") : NULL;

    if (option_given(job->arguments, "doubled") && !message->indicator && !indicator_is_whole(job))
        return print_doubled(job, message, text);
    return print_part(job, message, text, given ? given : message->indicator, 0);
}

static int print_parts(const struct job *job, const struct text *text)
{
    int status = EXIT_DONE;
    size_t at = 0;

    do {
        ponder_enigma_message *message = NULL;
        ponder_error error;

        if (ponder_enigma_message_read(text->data + at, text->length - at, job->lost, &message,
                                       &error) != PONDER_OK)
            return key_options_report(job->key, &error);
        status = print_message(job, message, text->data + at, at == 0);
        at += message->end;
        ponder_enigma_message_free(message);
    } while (at < text->length && status == EXIT_DONE && !output_failed());
    return status;
}

static int print_whole(const struct job *job, struct input *input, struct text *head)
{
    read_up_to(input, head, PONDER_ENIGMA_MAX_MESSAGE);
    return input_failed(input) ? EXIT_ERROR : print_parts(job, head);
}

static int receive_long(const struct job *job, struct input *input, struct text *head)
{
    ponder_enigma_message *start = NULL;
    ponder_error error;

    if (ponder_enigma_message_read(head->data, LOOKAHEAD, job->lost, &start, &error) != PONDER_OK)
        return key_options_report(job->key, &error);
    int status = start->indicator || option_given(job->arguments, "doubled")
                     ? print_whole(job, input, head)
                     : stream(job, input, head, start->lost);
    ponder_enigma_message_free(start);
    return status;
}

int job_receive(const struct job *job, struct input *input)
{
    struct text head = {0};
    int status = EXIT_ERROR;

    text_add(&head, "", 0);
    if (option_given(job->arguments, "raw"))
        status = stream(job, input, &head, job->lost);
    else if (!read_up_to(input, &head, LOOKAHEAD))
        status = receive_long(job, input, &head);
    else if (!input_failed(input))
        status = print_parts(job, &head);
    free(head.data);
    return status;
}
