/* Judgement for boards too large to solve: how good a position is, and which moves to look at.
 *
 * A threat is a line that needs one stone. A fork is a move that makes threats on two different
 * cells, which cannot both be blocked. */
#include "game/rules/mnk/mnk.h"

#include <string.h>

/* How many quiet moves a search follows. */
enum { BREADTH = 10 };

/* The worth of an open line by its need, for the player to move and for the other. A line that
 * needs more is worth 1. */
enum { NEEDS = 5, DOUBLE_THREAT = 5000 };
static const int worths[2][NEEDS] = {{0, 20000, 60, 11, 2}, {0, 60, 36, 8, 2}};

/* The same for a stone that extends or blocks such a line. */
static const int urgencies[2][NEEDS] = {{0, 10000, 90, 24, 4}, {0, 2000, 70, 16, 3}};

int mnk_estimate(const void *context, const void *position)
{
    const struct mnk *mnk = context;
    const struct mnk_position *now = position;
    const uint16_t *own = now->open[mnk_mover(now)];
    const uint16_t *other = now->open[!mnk_mover(now)];
    int sum = other[1] > 1 ? -DOUBLE_THREAT : 0;
    sum += (mnk_mover(now) == 0 ? -now->spread : now->spread) / 2;
    for (int need = 1; need < mnk->length; need++)
        sum += need < NEEDS ? own[need] * worths[0][need] - other[need] * worths[1][need]
                            : own[need] - other[need];
    return sum;
}

bool mnk_is_tense(const void *context, const void *position)
{
    const struct mnk_position *now = position;
    (void)context;
    return now->open[0][1] > 0 || now->open[1][1] > 0;
}

struct cell_notes {
    int urgency;
    uint16_t own_needs; /* bit n: it is on a line that the player to move needs n to fill */
    uint8_t partner;    /* the other empty cell, plus 1, of an opposing line that needs two */
    bool forks;         /* the opponent would fork here */
};

static void note_pair(struct cell_notes *notes, int cell, int partner)
{
    notes[cell].forks |= notes[cell].partner != 0 && notes[cell].partner != partner + 1;
    notes[cell].partner = (uint8_t)(partner + 1);
}

static void note_pairs(const struct mnk *mnk, const struct mnk_position *now, int line,
                       struct cell_notes *notes)
{
    int previous = -1;
    for (int i = 0; i < mnk->length; i++) {
        int cell = mnk_line_cell(mnk, line, i);
        if (!mnk_is_empty(now, cell))
            continue;
        if (previous >= 0) {
            note_pair(notes, cell, previous);
            note_pair(notes, previous, cell);
        }
        previous = cell;
    }
}

/* Side 0 is the player to move. It notes taken cells too, which is quicker than testing each. */
static void note_line(const struct mnk *mnk, const struct mnk_position *now, int line, int side,
                      struct cell_notes *notes)
{
    int need = mnk->length - mnk_count(now, mnk_mover(now) ^ side, line);
    int urgency = need < NEEDS ? urgencies[side][need] : 1;
    unsigned own_need = side == 0 ? 1U << need : 0;
    for (int i = 0; i < mnk->length; i++) {
        struct cell_notes *note = &notes[mnk_line_cell(mnk, line, i)];
        note->urgency += urgency;
        note->own_needs |= own_need;
    }
    if (side == 1 && need == 2)
        note_pairs(mnk, now, line, notes);
}

static void forget_taken_cells(const struct mnk_position *now, struct cell_notes *notes)
{
    for (int word = 0; word < MNK_WORDS; word++)
        for (uint64_t rest = now->stones[0][word] | now->stones[1][word]; rest; rest &= rest - 1)
            notes[64 * word + __builtin_ctzll(rest)] = (struct cell_notes){0};
}

/* Empty lines are many and say little, so they count only where they are short enough to matter. */
static void take_notes(const struct mnk *mnk, const struct mnk_position *now,
                       struct cell_notes *notes)
{
    uint16_t lines[MNK_MAX_LINES] = {0};
    memset(notes, 0, (size_t)mnk->cells * sizeof *notes);
    for (int side = 0; side < 2; side++) {
        int count = 0;
        int least = mnk->length > 3;
        for (int line = 0; line < mnk->line_count; line++) {
            lines[count] = (uint16_t)line;
            count +=
                (mnk_count(now, mnk_mover(now) ^ !side, line) == 0) & (now->counts[line] >= least);
        }
        for (int i = 0; i < count; i++)
            note_line(mnk, now, lines[i], side, notes);
    }
    forget_taken_cells(now, notes);
}

/* An empty cell of one of the player's threats. There is one. */
static ponder_move threatened_cell(const struct mnk *mnk, const struct mnk_position *now,
                                   int player)
{
    int line = 0;
    while (now->counts[line] != (mnk->length - 1) << (4 * player))
        line++;
    int index = 0;
    while (!mnk_is_empty(now, mnk_line_cell(mnk, line, index)))
        index++;
    return (ponder_move)mnk_line_cell(mnk, line, index);
}

/* Adds a cell to a list that is in order of urgency. */
static void insert(ponder_move *moves, size_t count, int cell, const struct cell_notes *notes)
{
    for (; count > 0 && notes[moves[count - 1]].urgency < notes[cell].urgency; count--)
        moves[count] = moves[count - 1];
    moves[count] = (ponder_move)cell;
}

/* Against a coming fork, all that can help is a stone on one of its lines, or a threat. */
static struct shortlist list_defences(const struct mnk *mnk, const struct cell_notes *notes,
                                      int fork, ponder_move *moves)
{
    size_t count = 0;
    for (int cell = 0; cell < mnk->cells; cell++) {
        const struct cell_notes *note = &notes[cell];
        if (cell == fork || note->partner == fork + 1 || note->forks || note->own_needs & 1 << 2)
            insert(moves, count++, cell, notes);
    }
    return (struct shortlist){count, true};
}

/* The most urgent cells, and those that make a threat; if `wide`, also those that prepare one. */
static struct shortlist list_quiet(const struct mnk *mnk, const struct mnk_position *now,
                                   const struct cell_notes *notes, bool wide, ponder_move *moves)
{
    size_t empty = (size_t)(mnk->cells - now->plies);
    unsigned sharp = wide ? 1 << 2 | 1 << 3 : 1 << 2;
    size_t count = 0;
    for (int cell = 0; cell < mnk->cells; cell++) {
        int bar = count < BREADTH ? 0 : notes[moves[BREADTH - 1]].urgency;
        if (notes[cell].urgency > bar || notes[cell].own_needs & sharp)
            insert(moves, count++, cell, notes);
    }
    if (count == 0 || empty <= BREADTH)
        return (struct shortlist){mnk_moves(mnk, now, moves), true};
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (i < BREADTH || notes[moves[i]].own_needs & sharp)
            moves[kept++] = moves[i];
    return (struct shortlist){kept, kept == empty};
}

struct shortlist mnk_shortlist(const void *context, const void *position, bool wide,
                               ponder_move *moves)
{
    const struct mnk *mnk = context;
    const struct mnk_position *now = position;
    if (mnk_is_tense(mnk, now)) {
        int mover = mnk_mover(now);
        moves[0] = threatened_cell(mnk, now, now->open[mover][1] > 0 ? mover : !mover);
        return (struct shortlist){1, true};
    }
    struct cell_notes notes[MNK_MAX_CELLS];
    take_notes(mnk, now, notes);
    for (int cell = 0; cell < mnk->cells; cell++)
        if (notes[cell].forks)
            return list_defences(mnk, notes, cell, moves);
    return list_quiet(mnk, now, notes, wide, moves);
}
