/* The two halves of making the network that orders Connect Four's moves. */
#ifndef TOOLS_CONNECT4_ORDER_H
#define TOOLS_CONNECT4_ORDER_H

#include "game/rules/connect4/search.h"

#include <stdio.h>

/* A position in which the mover can reach a target, and what each way of proving it costs. */
struct sample {
    uint64_t mover;
    uint64_t other;
    int16_t target;
    /* Nodes, by column, up to UINT16_MAX after scaling; 0 for a move that fails or is far dearer.
     */
    uint16_t costs[CONNECT4_STANDARD_WIDTH];
};

/* Writes at least `count` samples, searching with `network`, which may be NULL. Their roots cost
 * up to `budget` nodes each. False if memory runs out or a write fails. */
bool write_samples(const struct connect4_network *network, uint64_t seed, uint64_t count,
                   uint64_t budget, FILE *output);

/* Fits a network to the samples, which it shuffles. False if memory runs out. */
bool train(struct sample *samples, size_t count, int epochs, struct connect4_network *network);

#endif
