#include "enigma/notices.h"

#include "common/report.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

void notice_uncarried(const ponder_enigma_tally *tally, bool kept)
{
    const char *fate = kept ? "left unenciphered" : "dropped";

    if (tally->digits > 0)
        report_notice("%" PRIu64 " digit%s %s: Enigma has only the letters A to Z, so spell "
                      "numbers out",
                      tally->digits, plural(tally->digits), fate);
    if (tally->foreign > 0)
        report_notice("%" PRIu64 " letter%s of another script %s (the first is U+%04" PRIX32
                      "): Enigma has only A to Z, so write them in Latin letters",
                      tally->foreign, plural(tally->foreign), fate, tally->first_foreign);
}

void notice_guessed_losses(const ponder_enigma_tally *tally)
{
    if (tally->lost > 0)
        report_notice(
            "%" PRIu64
            " mark%s in the cipher groups taken for %s; --lost '' makes marks punctuation",
            tally->lost, plural(tally->lost), tally->lost == 1 ? "a lost letter" : "lost letters");
}

void notice_framing(const ponder_enigma_message *message, const char *text)
{
    if (strspn(text, " \t\n") < message->header)
        report_notice("the text above the header is passed over");
    if (message->identification && (!message->indicator || isatty(STDERR_FILENO)))
        report_notice("skipped the %s %s",
                      message->indicator ? "identification group" : "repeated indicator groups",
                      message->identification);
    if (message->indicator && message->stated_count != message->tally->letters)
        report_notice("the letter count is off: the header says %zu, but there are %" PRIu64
                      " with the identification group",
                      message->stated_count, message->tally->letters);
}
