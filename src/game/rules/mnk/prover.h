/* Proving wins on boards of up to 64 cells, where a player's stones are one word. */
#ifndef GAME_RULES_MNK_PROVER_H
#define GAME_RULES_MNK_PROVER_H

#include "game/rules/mnk/mnk.h"

/* "The attacker can fill a line with at most `moves` more stones, whatever the defender does."
 * Neither has a line yet. */
struct claim {
    uint64_t attacker, defender;
    bool attacker_moves;
    int moves;
};

PONDER_MUST_CHECK ponder_status mnk_prover_new(const struct mnk *mnk, struct mnk_prover **prover,
                                               ponder_error *error);

/* NULL is allowed. */
void mnk_prover_free(struct mnk_prover *prover);

/* Whether the claim holds. The result means nothing if the budget is no longer open. */
bool mnk_prover_check(struct mnk_prover *prover, struct claim claim, struct budget *budget);

#endif
