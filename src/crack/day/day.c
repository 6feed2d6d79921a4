#include "crack/day/day.h"

#include "crack/day/plugs.h"
#include "crack/day/rings.h"
#include "crack/day/sweep.h"
#include "crack/language/bits.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A key is promising if its text has this share of the evidence that would convince. */
    PROMISE_PERCENT = 55,
    GLANCED_MESSAGES = 4, /* the longest, of which one must agree before the rest are swept */
    FIT_ROUNDS = 4,
    /* Over the cost of its start and its language, for a message to count as read. */
    READING_ODDS = 8 * BITS_POINTS,
    /* A slip is looked for in a text that has a passage this good, and a rest this bad... */
    SLIP_PASSAGE = 20 * BITS_POINTS,
    SLIP_REST = -12 * BITS_POINTS,
    SLIP_LETTER_SCORE = -14 /* ...unless all of it is nearly as bad as noise, which scores -20 */
};

size_t day_reader_memory(const struct request *request)
{
    return sizeof(struct day_reader) + request_longest(request) + SLIPS_GROWTH +
           (request->message_count > 1 ? sweep_memory(request) : 0);
}

struct day_reader *day_reader_new(const struct request *request)
{
    struct day_reader *reader = malloc(sizeof *reader);

    if (reader == NULL)
        return NULL;
    reader->request = request;
    reader->tables[0].language = NULL;
    reader->plain = malloc(request_longest(request) + SLIPS_GROWTH);
    reader->sweeps = request->message_count > 1 ? sweep_scratch_new(request) : NULL;
    if (reader->plain != NULL && (reader->sweeps != NULL || request->message_count == 1))
        return reader;
    day_reader_free(reader);
    return NULL;
}

void day_reader_free(struct day_reader *reader)
{
    if (reader == NULL)
        return;
    free(reader->plain);
    free(reader->sweeps);
    free(reader);
}

bool day_may_have_slipped(const uint8_t *plain, size_t length, struct rating rating)
{
    size_t span = least_of(length, DAY_SPAN);
    int32_t running = 0;
    int32_t best = 0;
    int32_t all = 0;

    if (rating.score < SLIP_LETTER_SCORE * (int32_t)span)
        return false;
    for (size_t i = 3; i < span; i++) {
        int gain = LANGUAGE_RANDOM_COST - language_quadgram(rating.language, plain[i - 3],
                                                            plain[i - 2], plain[i - 1], plain[i]);

        all += gain;
        running = running + gain > 0 ? running + gain : 0;
        best = running > best ? running : best;
    }
    return best >= SLIP_PASSAGE && all - best <= SLIP_REST;
}

/* What a message's text is worth once its start and its language are paid for. Half of the prior
 * lies on the lead's language. */
static int32_t surplus(const struct day_reader *reader, size_t index)
{
    const struct day *day = &reader->day;
    const struct day_message *message = &day->messages[index];
    bool as_lead = message->language == day->messages[day->lead].language;

    return message->evidence.points - sweep_cost(&reader->request->space) -
           bits_log(2 * (as_lead ? 1 : reader->request->languages.count));
}

static bool mend_slips(struct day_reader *reader)
{
    bool changed = false;

    for (size_t i = 0; i < reader->request->message_count; i++) {
        struct day_message *message = &reader->day.messages[i];
        struct day_message mended = *message;

        if (!message->read)
            continue;
        day_find_slips(reader, i, &mended);
        changed |= mended.slips.count != message->slips.count;
        *message = mended;
    }
    return changed;
}

static void fit(struct day_reader *reader)
{
    bool changed = true;

    for (int round = 0; round < FIT_ROUNDS && changed; round++) {
        changed = mend_slips(reader);
        changed |= rings_fit(reader);
        changed |= day_fit_plugs(reader);
    }
}

/* Unmarks the messages that have not come out as language. Returns how many. */
static size_t drop_noise(struct day_reader *reader)
{
    struct day *day = &reader->day;
    size_t dropped = 0;

    for (size_t i = 0; i < reader->request->message_count; i++)
        if (day->messages[i].read)
            day_choose_language(reader, i, &day->messages[i]);
    for (size_t i = 0; i < reader->request->message_count; i++) {
        if (day->messages[i].read && i != day->lead && surplus(reader, i) < READING_ODDS) {
            day->messages[i].read = false;
            dropped++;
        }
    }
    return dropped;
}

/* Lists the messages that are not read, the longest first. A glance leaves out the lead's copies,
 * which agree with any key. */
static size_t list_unread(const struct day_reader *reader, enum sweep_depth depth,
                          size_t indices[PONDER_CRACK_MAX_MESSAGES])
{
    const struct message *messages = reader->request->messages;
    size_t count = 0;

    for (size_t i = 0; i < reader->request->message_count; i++) {
        bool copy = messages[i].original == messages[reader->day.lead].original;
        size_t at = count;

        if (reader->day.messages[i].read || (copy && depth == SWEEP_GLANCE))
            continue;
        for (count++; at > 0 && messages[indices[at - 1]].length < messages[i].length; at--)
            indices[at] = indices[at - 1];
        indices[at] = i;
    }
    return depth == SWEEP_GLANCE ? least_of(count, GLANCED_MESSAGES) : count;
}

/* Sweeps the messages that are not read, and fits the key to those that agree. Returns whether more
 * are read now; if not, nothing has changed. */
static bool read_more(struct day_reader *reader, enum sweep_depth depth)
{
    const struct day before = reader->day;
    size_t indices[PONDER_CRACK_MAX_MESSAGES];
    size_t gained = sweep_messages(reader, indices, list_unread(reader, depth, indices), depth);

    for (size_t dropped = 1; gained > 0 && dropped > 0; gained -= least_of(dropped, gained)) {
        fit(reader);
        dropped = drop_noise(reader);
    }
    if (gained == 0)
        reader->day = before;
    return gained > 0;
}

static void read_others(struct day_reader *reader)
{
    const struct space *space = &reader->request->space;
    /* With cogs, every message shows the middle ring. */
    bool middle_open = space_ring_is_open(space, ENIGMA_MIDDLE) && !space->steers[ENIGMA_LEFT];

    while (read_more(reader, SWEEP_FULL) || (middle_open && read_more(reader, SWEEP_OPEN)))
        continue;
}

/* What the messages that are read add up to, the lead's among them or not. Each pays for having
 * been picked from all, and of copies only the best counts. */
static int32_t agreement(const struct day_reader *reader, bool with_lead)
{
    const struct request *request = reader->request;
    int32_t best[PONDER_CRACK_MAX_MESSAGES] = {0};
    int32_t sum = 0;

    for (size_t i = 0; i < request->message_count; i++) {
        int32_t *kept = &best[request->messages[i].original];
        int32_t points = surplus(reader, i) - bits_log(request->message_count);

        *kept = reader->day.messages[i].read && points > *kept ? points : *kept;
    }
    for (size_t i = 0; i < request->message_count; i++)
        sum += with_lead || i != request->messages[reader->day.lead].original ? best[i] : 0;
    return sum;
}

/* Scores the lead, and returns by how much it passes the bar for a message on its own. */
static int32_t judge_lead(struct day_reader *reader)
{
    const struct request *request = reader->request;
    struct day *day = &reader->day;
    struct message mended = request->messages[day->lead];
    int32_t cost = slips_cost(&day->messages[day->lead].slips, mended.length);

    mended.length = day_decipher_whole(reader, day->lead);
    day->score = verdict_rank(request, &mended, reader->plain).score - cost;
    return verdict_points(request, &mended, reader->plain) - cost -
           verdict_bar(request, &mended, day->key.plugs);
}

/* The bound of verdict.h, for a day. On top of the lead's own bar it pays for the choice of the
 * lead, for the better of its score and its evidence, and for counting the others or not. The
 * others pay for the rings that the lead does not show, and for which of them count: at one chance
 * in their number each, all such choices together weigh under 3. */
static bool day_convinces(const struct day_reader *reader, int32_t lead_margin)
{
    const struct request *request = reader->request;
    const struct day *day = &reader->day;
    int32_t by_evidence = day->messages[day->lead].evidence.points -
                          verdict_bar(request, &request->messages[day->lead], day->key.plugs);
    uint64_t choices = 3;

    for (int slot = 0; slot < ENIGMA_SLOTS; slot++)
        if (request->space.steers[slot] && space_ring_is_open(&request->space, slot))
            choices *= LETTERS;
    int32_t others = agreement(reader, false) - bits_log(choices);

    return (lead_margin > by_evidence ? lead_margin : by_evidence) + (others > 0 ? others : 0) >=
           bits_log(4 * request->message_count);
}

/* The message that the key's start fits best. A start that was given is the first's. */
static void choose_lead(struct day_reader *reader)
{
    const struct request *request = reader->request;
    struct day *day = &reader->day;
    size_t count = space_has_start(&request->space) ? 1 : request->message_count;

    for (size_t i = 0; i < count; i++) {
        day_choose_language(reader, i, &day->messages[i]);
        if (day->messages[i].evidence.points > day->messages[day->lead].evidence.points)
            day->lead = i;
    }
}

/* Mends the lead, whose text is in `plain`, if that makes it score better. Returns its margin. */
static int32_t mend_lead(struct day_reader *reader, int32_t margin)
{
    struct day *day = &reader->day;
    struct day_message *lead = &day->messages[day->lead];
    size_t length = reader->request->messages[day->lead].length;

    if (!day_may_have_slipped(reader->plain, length,
                              verdict_rate(&reader->request->languages, reader->plain, length)))
        return margin;
    const struct day before = *day;

    day_prepare(reader);
    day_choose_language(reader, day->lead, lead);
    if (mend_slips(reader))
        fit(reader);
    int32_t mended = judge_lead(reader);

    if (lead->slips.count > 0 && day->score > before.score)
        return mended > margin ? mended : margin; /* a slip may move a crib from its offset */
    *day = before;
    return margin;
}

static void read_day(struct day_reader *reader, int32_t margin)
{
    const struct request *request = reader->request;
    struct day *day = &reader->day;
    int32_t bar = verdict_bar(request, &request->messages[day->lead], day->key.plugs);
    int32_t promise = bar * PROMISE_PERCENT / 100;

    day->convincing = day_convinces(reader, margin);
    if (day->messages[day->lead].evidence.points < promise && bar + margin < promise)
        return;
    const struct day alone = *day;

    if (!day->convincing && !read_more(reader, SWEEP_GLANCE))
        return;
    read_others(reader);
    day->convincing = alone.convincing || day_convinces(reader, judge_lead(reader));
    /* Above any text that does not convince, and the same whichever message led to it. */
    if (day->convincing)
        day->score =
            verdict_bar(request, request->messages, day->key.plugs) + agreement(reader, true);
    else
        *day = alone;
}

void day_read(struct day_reader *reader, const struct enigma_key *key)
{
    const struct request *request = reader->request;
    struct day *day = &reader->day;

    day->key = *key;
    day->lead = 0;
    enigma_scrambler_load(&reader->scrambler, key);
    for (size_t i = 0; i < request->message_count; i++) {
        day->messages[i] = (struct day_message){0};
        memcpy(day->messages[i].start, key->start, ENIGMA_SLOTS);
        memcpy(day->messages[i].rings, key->rings, ENIGMA_SLOTS);
    }
    if (request->message_count > 1) {
        day_prepare(reader);
        choose_lead(reader);
    }
    day->messages[day->lead].read = true;
    int32_t margin = mend_lead(reader, judge_lead(reader));

    if (request->message_count > 1)
        read_day(reader, margin);
    else
        day->convincing = margin >= 0;
}
