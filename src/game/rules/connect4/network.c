#include "game/rules/connect4/network.h"

#include "base/embedded.h"

EMBEDDED(connect4_order);

const struct connect4_network *connect4_network(void)
{
    const struct connect4_network *network = (const void *)embedded_connect4_order;
    if (embedded_connect4_order_size != sizeof *network)
        return NULL;
    return network->version == CONNECT4_NETWORK_VERSION ? network : NULL;
}

static int add_player(int player, uint64_t stones, uint64_t threats, int *rows, int count)
{
    for (; stones; stones &= stones - 1)
        rows[count++] = connect4_stone_row(player, stones);
    for (; threats; threats &= threats - 1)
        rows[count++] = connect4_threat_row(player, threats);
    return count;
}

int connect4_node_rows(const struct connect4_node *node, int rows[CONNECT4_MAX_FACTS])
{
    int player = node->plies & 1;
    rows[0] = connect4_target_row(node);
    int count = add_player(player, node->mover, node->mover_threats, rows, 1);
    count = add_player(1 - player, node->other, node->other_threats, rows, count);
    rows[count] = CONNECT4_ROWS;
    return count;
}
