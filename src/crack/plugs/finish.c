#include "crack/plugs/finish.h"

#include "crack/guesses/alignment.h"
#include "crack/language/bits.h"
#include "crack/language/verdict.h"
#include "crack/plugs/leads.h"
#include "enigma/machine/cipher.h"

#include <string.h>

enum {
    FAULT_COST = 20 * BITS_POINTS,   /* of each letter that spoils the crib */
    PLUG_COST = 1,                   /* so that a plug which changes nothing is pulled */
    ODD_PLUG_COST = 6 * BITS_POINTS, /* of each plug past the ten of wartime use */
    /* A move that loses more than this in the quick test is not scored in full... */
    QUICK_MARGIN = 32 * BITS_POINTS,
    DOUBTFUL_MARGIN = 12 * BITS_POINTS, /* ...or this, where a text with the crib may be noise */
    /* Plugs that were fitted to random letters reach about this merit... */
    NOISE_MERIT = 40 * BITS_POINTS,
    GUESSED_NOISE_MERIT = 64 * BITS_POINTS, /* ...or this, where they spell part of a guess */
    /* Rings are tried only if they leave the rotors as they are at this many letters, or at one in
     * eight of a short text. With fewer, what was right in the text would be lost. */
    LETTERS_KEPT = 16
};

static void follow_key(struct finish *finish, const struct enigma_key *key)
{
    const struct worker *worker = finish->worker;
    struct run runs[MOTION_SPAN];
    struct track track;
    struct position position =
        track_of_key(&worker->task->request->space, &worker->wheels, key, finish->from, &track);
    size_t count = motion_trace(&worker->wheels.scrambler, track.first, finish->length, runs);

    table_cells(worker->table, worker->layout, runs, count, position, finish->scramblers);
}

static int64_t plug_cost(const uint8_t plugs[LETTERS])
{
    int count = 0;

    for (int a = 0; a < LETTERS; a++)
        count += plugs[a] > a;
    return count * PLUG_COST + (count > ENIGMA_CABLES ? count - ENIGMA_CABLES : 0) * ODD_PLUG_COST;
}

/* Deciphers with some plugs, along the key last followed. Returns what that costs beside the
 * language: for the plugs, and for spoiling the crib. */
static int64_t decipher(struct finish *finish, const uint8_t plugs[LETTERS])
{
    const struct crib *crib = finish->worker->task->crib;
    const uint8_t *cipher = finish->worker->task->message->cipher + finish->from;
    struct row board = table_row(plugs);
    size_t stride = table_letter_stride(finish->worker->layout);
    size_t faults = 0;

    for (size_t i = 0; i < finish->length; i++)
        finish->plain[i] = board.at[finish->scramblers[i][board.at[cipher[i]] * stride]];
    if (finish->word_at != SIZE_MAX) {
        size_t at = finish->word_at - finish->from;

        faults = word_faults(finish->plain + at, crib->letters,
                             least_of(crib->length, finish->length - at));
    }
    return (int64_t)faults * FAULT_COST + plug_cost(plugs);
}

static int64_t quick_cost(const struct finish *finish)
{
    return language_cost(finish->language, finish->plain, finish->length);
}

static struct rating rate(const struct finish *finish)
{
    const struct request *request = finish->worker->task->request;
    struct rating rating = (finish->quick_only ? verdict_rate_quickly : verdict_rate)(
        &request->languages, finish->plain, finish->length);

    if (finish->guess != NULL)
        rating.score += guess_gain(&request->guesses, finish->guess, finish->plain, finish->length);
    return rating;
}

/* Takes the key that was last deciphered with, if it scores better. */
static bool take_if_better(struct finish *finish, const struct enigma_key *key, int64_t extra_cost)
{
    const struct worker *worker = finish->worker;
    struct rating rating = rate(finish);
    int64_t merit = rating.score - extra_cost;

    if (merit > finish->merit) /* few are, and this is slow */
        merit -= space_rarity(&worker->task->request->space, &worker->wheels.scrambler, key,
                              worker->task->message->length);
    if (merit <= finish->merit)
        return false;
    finish->key = *key;
    finish->merit = merit;
    finish->language = rating.language;
    finish->quick_cost = quick_cost(finish) + extra_cost;
    return true;
}

static void score_afresh(struct finish *finish)
{
    follow_key(finish, &finish->key);
    finish->merit = INT64_MIN;
    take_if_better(finish, &finish->key, decipher(finish, finish->key.plugs));
}

/* Most keys are noise, and are not worth scoring all their neighbours. With a crib, a true text may
 * be so short that it reads no better. */
static int64_t quick_margin(const struct finish *finish)
{
    int64_t noise = finish->guess != NULL ? GUESSED_NOISE_MERIT : NOISE_MERIT;

    if (finish->merit >= noise || finish->worker->task->request->space.pattern.plugs_known)
        return QUICK_MARGIN;
    return finish->word_at != SIZE_MAX ? DOUBTFUL_MARGIN : 0;
}

/* Tries a key that has been followed. Returns whether it was taken. */
static bool try_key(struct finish *finish, const struct enigma_key *key)
{
    int64_t extra_cost = decipher(finish, key->plugs);
    int64_t cost = quick_cost(finish) + extra_cost;

    if (!finish->quick_only)
        return cost < finish->quick_cost + quick_margin(finish) &&
               take_if_better(finish, key, extra_cost);
    if (cost >= finish->quick_cost)
        return false;
    finish->key = *key;
    finish->quick_cost = cost;
    return true;
}

/* The key from which other tracks are tried. */
struct origin {
    struct position position;
    struct run runs[MOTION_SPAN];
};

/* A position from which another track has the rotors as the origin does, at so many letters. */
struct meeting {
    struct position position;
    size_t letters;
};

static size_t list_meetings(const struct finish *finish, const struct origin *origin,
                            const struct track *track, struct meeting *meetings)
{
    struct run runs[MOTION_SPAN];
    const struct run *ours = origin->runs;
    const struct run *theirs = runs;
    size_t count = 0;

    motion_trace(&finish->worker->wheels.scrambler, track->first, finish->length, runs);
    for (size_t begin = 0, end = 0; begin < finish->length; begin = end) {
        struct position position = origin->position;
        size_t known = count;

        for (int slot = 0; slot < ENIGMA_RIGHT; slot++)
            position.turns[slot] = enigma_wrap(
                position.turns[slot] + motion_minus(ours->moved[slot], theirs->moved[slot]));
        while (known > 0 && memcmp(&meetings[known - 1].position, &position, sizeof position) != 0)
            known--;
        if (known == 0) {
            meetings[count] = (struct meeting){position, 0};
            known = ++count;
        }
        end = least_of(ours->end, theirs->end);
        meetings[known - 1].letters += end - begin;
        ours += ours->end == end;
        theirs += theirs->end == end;
    }
    return count;
}

static bool try_track(struct finish *finish, const struct origin *origin, const struct track *track)
{
    const struct space *space = &finish->worker->task->request->space;
    struct meeting meetings[MOTION_SPAN];
    bool taken = false;

    if (!track_allows_turn(space, track, ENIGMA_RIGHT, origin->position.turns[ENIGMA_RIGHT]))
        return false;
    for (size_t i = 0, count = list_meetings(finish, origin, track, meetings); i < count; i++) {
        struct enigma_key key;

        if (meetings[i].letters < least_of(finish->length / 8, LETTERS_KEPT) ||
            !track_allows(space, track, meetings[i].position))
            continue;
        track_key(space, &finish->worker->wheels, track, meetings[i].position, &key);
        memcpy(key.plugs, finish->key.plugs, sizeof key.plugs);
        follow_key(finish, &key);
        taken |= try_key(finish, &key);
    }
    return taken;
}

static bool try_all_rings(struct finish *finish)
{
    struct worker *worker = finish->worker;
    const struct space *space = &worker->task->request->space;
    struct origin origin;
    struct track track;
    bool taken = false;

    origin.position = track_of_key(space, &worker->wheels, &finish->key, finish->from, &track);
    motion_trace(&worker->wheels.scrambler, track.first, finish->length, origin.runs);
    tracks_find(&worker->wider_tracks, space, &worker->wheels, finish->from, finish->length);
    for (size_t i = 0; i < worker->wider_tracks.count; i++)
        taken |= try_track(finish, &origin, &worker->wider_tracks.items[i]);
    return taken;
}

static bool try_plug(struct finish *finish, unsigned a, unsigned b, bool rejoin)
{
    struct enigma_key key = finish->key;
    struct row plugs = table_row(key.plugs);

    plugs_connect(&plugs, a, b, rejoin);
    memcpy(key.plugs, plugs.at, LETTERS);
    return try_key(finish, &key);
}

static bool try_all_plugs(struct finish *finish)
{
    const struct task *task = finish->worker->task;
    const uint8_t *plugs = finish->key.plugs;
    uint32_t given = leads_given(task);
    bool taken = false;

    if (task->request->space.pattern.plugs_known)
        return false;
    follow_key(finish, &finish->key);
    for (unsigned a = 0; a < LETTERS; a++) {
        for (unsigned b = 0; b <= a; b++) {
            if (given & (1U << a | 1U << b) || plugs[a] == b)
                continue;
            taken |= try_plug(finish, a, b, false);
            if (a != b && plugs[a] != a && plugs[b] != b && plugs[a] != b)
                taken |= try_plug(finish, a, b, true);
        }
    }
    return taken;
}

void finish_begin(struct finish *finish, struct worker *worker, const struct enigma_key *key,
                  size_t from, size_t word_at)
{
    const struct task *task = worker->task;

    finish->worker = worker;
    finish->length = least_of(task->message->length, MOTION_SPAN);
    finish->from = least_of(from, task->message->length - finish->length);
    finish->word_at = word_at;
    finish->key = *key;
    finish->guess = NULL;
    /* A text too long to be read whole has language enough. */
    if (task->request->guesses.count == 0 || finish->length < task->message->length)
        return;
    follow_key(finish, key);
    decipher(finish, key->plugs);
    finish->guess = guesses_borne_out(&task->request->guesses, finish->plain, finish->length).guess;
}

bool finish_fit_rings(struct finish *finish)
{
    finish->quick_only = true;
    score_afresh(finish);
    return try_all_rings(finish);
}

bool finish_complete(struct finish *finish)
{
    struct worker *worker = finish->worker;
    const struct message *message = worker->task->message;
    const struct crib *crib = worker->task->crib;

    finish->quick_only = false;
    score_afresh(finish);
    for (bool moved = rate(finish).score > 0; moved;) {
        moved = try_all_plugs(finish);
        moved |= try_all_rings(finish);
    }
    enigma_encipher(&finish->key, message->cipher, message->length, worker->plain);
    return finish->word_at == SIZE_MAX ||
           word_faults(worker->plain + finish->word_at, crib->letters, crib->length) == 0;
}
