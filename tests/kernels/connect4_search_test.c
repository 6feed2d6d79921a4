/* The kernel that this processor gets must search exactly as the portable one does. */
#include "game/rules/connect4/prover.h"
#include "support/connect4.h"
#include "support/test.h"

#include <stdlib.h>

static struct connect4_prover *new_prover(int width, int height, enum cpu_kind kind)
{
    struct connect4_prover *prover = calloc(1, sizeof *prover);
    assert_true(connect4_prover_init(prover, &(struct connect4_settings){width, height, 0, 1, 0}));
    prover->kernel = connect4_search_kernel(kind);
    return prover;
}

static void compare(int width, int height, int plies)
{
    struct connect4_prover *provers[] = {new_prover(width, height, CPU_PORTABLE),
                                         new_prover(width, height, cpu_detect())};
    struct random random = random_seeded(4);
    for (int count = 0; count < 40; count++) {
        struct twin twin = twin_at_random(width, height, plies + count % 2, &random);
        struct connect4_node root = connect4_node_of(&twin.shape, &twin.position, count % 5 - 2);
        int bounds[2] = {0};
        for (int i = 0; i < 2 && root.moves; i++)
            assert_ok(connect4_prove(provers[i], &root, &bounds[i], NULL));
        assert_int_equal(bounds[0], bounds[1]);
        assert_int_equal(provers[0]->nodes, provers[1]->nodes);
    }
    for (int i = 0; i < 2; i++) {
        connect4_prover_destroy(provers[i]);
        free(provers[i]);
    }
}

TEST(kernels_visit_the_same_nodes)
{
    if (connect4_search_kernel(cpu_detect()) == connect4_search_portable) {
        print_message("this processor has only the portable kernel\n");
        skip();
    }
    compare(7, 6, 16);
    compare(8, 7, 34);
    compare(12, 4, 28);
    compare(4, 15, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(kernels_visit_the_same_nodes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
