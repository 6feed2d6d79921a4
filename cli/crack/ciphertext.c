#include "crack/ciphertext.h"

#include "common/input.h"
#include "common/memory.h"
#include "common/report.h"
#include "enigma/notices.h"

#include <ponder/enigma.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static ponder_enigma_message *read_message(const char *text, size_t length, const char *lost)
{
    ponder_enigma_message *message = NULL;
    ponder_error error;
    if (ponder_enigma_message_read(text, length, lost, &message, &error) != PONDER_OK)
        report_error("%s", error.message);
    return message;
}

/* '?', and the marks that were named or else those that plainly fill out cipher groups. */
static char *lost_marks(const char *text, size_t length, const char *named)
{
    if (named)
        return formatted("?%s", named);
    ponder_enigma_message *message = read_message(text, length, NULL);
    if (!message)
        return NULL;
    if (strspn(message->lost, "?") < strlen(message->lost))
        notice_guessed_losses(message->tally);
    char *marks = formatted("?%s", message->lost);
    ponder_enigma_message_free(message);
    return marks;
}

static char *letters_of(const char *text, size_t length, const char *named_marks)
{
    char *marks = lost_marks(text, length, named_marks);
    ponder_enigma_message *message = marks ? read_message(text, length, marks) : NULL;
    free(marks);
    if (!message)
        return NULL;
    notice_framing(message, text);
    notice_uncarried(message->tally, false);
    if (message->end < length)
        report_notice("only the first part of the message is attacked: each has its own start");
    char *letters = must(strdup(message->letters));
    ponder_enigma_message_free(message);
    return letters;
}

char *ciphertext_read(const struct arguments *arguments)
{
    struct input *input = input_open(arguments);
    const char *text = NULL;
    size_t length = 0;
    char *letters = NULL;
    if (input && input_is_terminal(input))
        report_status("Type or paste the ciphertext, then press Ctrl-D on a line of its own.");
    if (input && input_all(input, PONDER_ENIGMA_MAX_MESSAGE, &text, &length))
        letters = letters_of(text, length, option_text(arguments, "lost"));
    input_close(input);
    return letters;
}

void word_check(const char *word)
{
    ponder_enigma_tally tally = {.size = sizeof tally};
    size_t length = strlen(word);
    char *letters = must(malloc(2 * length + 1));
    ponder_enigma_fold(word, length, NULL, letters, &tally);
    free(letters);
    if (tally.digits + tally.foreign > 0)
        report_notice("--word: Enigma has no keys for digits or for other scripts, so %" PRIu64
                      " of its characters %s dropped",
                      tally.digits + tally.foreign,
                      tally.digits + tally.foreign == 1 ? "was" : "were");
    if (strchr(word, '?'))
        report_notice("--word: ? is dropped like other punctuation; a word can't have gaps, so "
                      "give its longest known part");
}
