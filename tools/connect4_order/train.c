/* Stochastic gradient descent on the cross-entropy between the softmax of the ratings and a share
 * for each move that falls with the square of its cost. */
#include "order.h"

#include "base/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = CONNECT4_STANDARD_WIDTH, MOVE_FACTS = 16 };

static const float first_rate = 0.02F;
static const float sum_scale = 256;  /* Of the integers that the search adds up. */
static const float move_scale = 128; /* Of those that it multiplies by. */

static const struct connect4_shape *const shape = &connect4_standard;

struct row {
    float unit[CONNECT4_UNITS];
};

/* One move on its way through the network. */
struct choice {
    int rows[MOVE_FACTS]; /* Those that it adds to its node's. */
    int count;
    int move_row;
    struct row active;
    float odds;  /* The network's. */
    float share; /* The sample's. */
};

static void add_scaled(struct row *restrict sum, const struct row *restrict row, float scale)
{
    for (int i = 0; i < CONNECT4_UNITS; i++)
        sum->unit[i] += scale * row->unit[i];
}

/* In several strands, since the compiler may not reorder a sum of floats. */
static float dot(const struct row *a, const struct row *b)
{
    enum { STRANDS = 8 };
    float strands[STRANDS] = {0};
    for (int i = 0; i < CONNECT4_UNITS; i += STRANDS)
        for (int j = 0; j < STRANDS; j++)
            strands[j] += a->unit[i + j] * b->unit[i + j];
    float sum = 0;
    for (int j = 0; j < STRANDS; j++)
        sum += strands[j];
    return sum;
}

/* A sample has several safe moves, so none of them blocks a threat and takes its row away. */
static void describe(const struct connect4_node *node, int column, struct choice *choice)
{
    struct connect4_children children;
    uint64_t move = node->moves & connect4_column(shape, column);
    connect4_examine(shape, node, move, &children, column);
    choice->move_row = connect4_move_row(node, move);
    choice->rows[0] = connect4_stone_row(node->plies & 1, move);
    choice->rows[1] = connect4_prospect_row(node, &children, column);
    choice->count = 2;
    for (uint64_t made = children.threats[column] & ~node->mover_threats; made; made &= made - 1)
        choice->rows[choice->count++] = connect4_threat_row(node->plies & 1, made);
}

static void forward(const struct row *weights, const struct row *sum, struct choice *choice)
{
    choice->active = *sum;
    for (int i = 0; i < choice->count; i++)
        add_scaled(&choice->active, &weights[choice->rows[i]], 1);
    for (int i = 0; i < CONNECT4_UNITS; i++)
        choice->active.unit[i] = choice->active.unit[i] > 0 ? choice->active.unit[i] : 0;
    choice->odds = expf(dot(&choice->active, &weights[choice->move_row]));
}

/* Moves a choice's own rows, and adds to the step that its node's rows will take. */
static void backward(struct row *weights, const struct choice *choice, float push,
                     struct row *node_step)
{
    struct row step = weights[choice->move_row];
    for (int i = 0; i < CONNECT4_UNITS; i++)
        step.unit[i] = choice->active.unit[i] > 0 ? step.unit[i] : 0;
    add_scaled(&weights[choice->move_row], &choice->active, push);
    for (int i = 0; i < choice->count; i++)
        add_scaled(&weights[choice->rows[i]], &step, push);
    add_scaled(node_step, &step, push);
}

static float share_of(uint16_t cost)
{
    float nodes = (float)cost + 1;
    return cost ? 1 / (nodes * nodes) : 0;
}

/* Turns odds and shares into probabilities, and returns their cross-entropy. */
static float normalise(struct choice *choices, int count)
{
    float odds = 0;
    float shares = 0;
    for (int i = 0; i < count; i++) {
        odds += choices[i].odds;
        shares += choices[i].share;
    }
    float loss = 0;
    for (int i = 0; i < count; i++) {
        choices[i].odds /= odds;
        choices[i].share /= shares;
        loss -= choices[i].share > 0 ? choices[i].share * logf(choices[i].odds) : 0;
    }
    return loss;
}

static struct connect4_node node_of(const struct sample *sample)
{
    struct connect4_position position = {sample->mover, sample->other,
                                         __builtin_popcountll(sample->mover | sample->other)};
    return connect4_node_of(shape, &position, sample->target);
}

static int rate_moves(const struct row *weights, const struct sample *sample,
                      const struct connect4_node *node, const struct row *sum,
                      struct choice *choices)
{
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
        if (!(node->moves & connect4_column(shape, column)))
            continue;
        describe(node, column, &choices[count]);
        forward(weights, sum, &choices[count]);
        choices[count++].share = share_of(sample->costs[column]);
    }
    return count;
}

/* Takes one step, and returns the loss before it. */
static float learn(struct row *weights, const struct sample *sample, float rate)
{
    struct connect4_node node = node_of(sample);
    int rows[CONNECT4_MAX_FACTS];
    int facts = connect4_node_rows(&node, rows);
    struct row sum = {0};
    for (int i = 0; i < facts; i++)
        add_scaled(&sum, &weights[rows[i]], 1);
    struct choice choices[WIDTH];
    int count = rate_moves(weights, sample, &node, &sum, choices);
    float loss = normalise(choices, count);
    struct row step = {0};
    for (int i = 0; i < count; i++)
        backward(weights, &choices[i], rate * (choices[i].share - choices[i].odds), &step);
    for (int i = 0; i < facts; i++)
        add_scaled(&weights[rows[i]], &step, 1);
    return loss;
}

static struct sample mirrored(const struct sample *sample)
{
    struct sample image = {connect4_mirror(shape, sample->mover),
                           connect4_mirror(shape, sample->other),
                           sample->target,
                           {0}};
    for (int column = 0; column < WIDTH; column++)
        image.costs[column] = sample->costs[WIDTH - 1 - column];
    return image;
}

/* Also mirrors half of the samples. */
static void shuffle(struct sample *samples, size_t count, struct random *random)
{
    for (size_t i = 0; i < count; i++) {
        size_t j = (size_t)random_below(random, i + 1);
        struct sample sample = random_below(random, 2) ? mirrored(&samples[i]) : samples[i];
        samples[i] = samples[j];
        samples[j] = sample;
    }
}

static void randomise(struct row *weights, struct random *random)
{
    for (int row = 0; row < CONNECT4_ROWS; row++)
        for (int i = 0; i < CONNECT4_UNITS; i++)
            weights[row].unit[i] = ((float)random_below(random, 2001) - 1000) / 10000;
}

static void quantise(const struct row *weights, struct connect4_network *network)
{
    memset(network, 0, sizeof *network);
    memcpy(network->magic, "ponder-c4nn", sizeof network->magic);
    network->version = CONNECT4_NETWORK_VERSION;
    for (int row = 0; row < CONNECT4_ROWS; row++) {
        float scale = row < CONNECT4_MOVE_ROWS ? sum_scale : move_scale;
        float most = row < CONNECT4_MOVE_ROWS ? INT16_MAX : CONNECT4_MAX_MOVE_WEIGHT;
        for (int i = 0; i < CONNECT4_UNITS; i++)
            network->rows[row].unit[i] =
                (int16_t)lroundf(fmaxf(-most, fminf(most, scale * weights[row].unit[i])));
    }
}

bool train(struct sample *samples, size_t count, int epochs, struct connect4_network *network)
{
    struct row *weights = malloc(CONNECT4_ROWS * sizeof *weights);
    if (!weights)
        return false;
    struct random random = random_seeded(1);
    randomise(weights, &random);
    for (int epoch = 0; epoch < epochs; epoch++) {
        shuffle(samples, count, &random);
        double loss = 0;
        for (size_t i = 0; i < count; i++) {
            float done = ((float)epoch + (float)i / (float)count) / (float)epochs;
            loss += learn(weights, &samples[i], first_rate * (1 - done));
        }
        fprintf(stderr, "epoch %d: loss %.4f\n", epoch + 1, loss / (double)count);
    }
    quantise(weights, network);
    free(weights);
    return true;
}
