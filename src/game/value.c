#include "game/value.h"

size_t game_answer_open_moves(const struct answer *answer)
{
    size_t open = 0;
    for (size_t i = 0; i < answer->count; i++)
        open += !value_is_known(answer->moves[i].value);
    return open;
}

static bool keeps_outcome(const struct answer *answer, const struct rated_move *move)
{
    return value_is_known(answer->value) && move->value.outcome == answer->value.outcome;
}

const struct rated_move *game_answer_best(const struct answer *answer)
{
    const struct rated_move *best = answer->moves;
    for (size_t i = 1; i < answer->count; i++) {
        const struct rated_move *move = &answer->moves[i];
        int lead = keeps_outcome(answer, move) - keeps_outcome(answer, best);
        if (lead > 0 || (lead == 0 && move->value.score > best->value.score))
            best = move;
    }
    return best;
}

bool game_answer_matches(const struct rated_move *move, const struct rated_move *best)
{
    return move->value.score == best->value.score && move->value.outcome == best->value.outcome;
}

void game_answer_conclude(struct answer *answer)
{
    if (value_is_known(answer->value) || answer->count == 0)
        return;
    struct value best = game_answer_best(answer)->value;
    if (game_answer_open_moves(answer) == 0)
        answer->value = best;
    else if (best.outcome == PONDER_WIN)
        answer->value = value_of(PONDER_WIN, PLIES_UNKNOWN);
}

bool game_answer_is_complete(const struct answer *answer, enum question question)
{
    if (!value_is_known(answer->value))
        return false;
    if (question == ASK_BEST)
        return keeps_outcome(answer, game_answer_best(answer));
    return question != ASK_MOVES || game_answer_open_moves(answer) == 0;
}
