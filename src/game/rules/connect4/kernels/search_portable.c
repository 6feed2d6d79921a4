#include "game/rules/connect4/kernels/search_kernel.h"

int connect4_search_portable(struct connect4_search *search, const struct connect4_node *root)
{
    return search_root(search, root);
}

connect4_search_fn connect4_search_kernel(enum cpu_kind kind)
{
#if PONDER_HAVE_AVX2
    if (kind == CPU_AVX2 || kind == CPU_AVX512)
        return connect4_search_avx2;
#endif
    (void)kind;
    return connect4_search_portable;
}
