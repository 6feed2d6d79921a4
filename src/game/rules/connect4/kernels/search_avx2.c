#include "game/rules/connect4/kernels/search_kernel.h"

int connect4_search_avx2(struct connect4_search *search, const struct connect4_node *root)
{
    return search_root(search, root);
}
