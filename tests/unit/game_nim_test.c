/* Take-away games: theory against plain minimax, and against known results for huge piles. */
#include "base/random.h"
#include "oracles/minimax.h"
#include "support/games.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct list {
    char text[128];
};

static void append(struct list *list, int number)
{
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%d", used ? "," : "", number);
}

static ponder_game *open_like(const struct plain_nim *nim, const int *piles, int pile_count)
{
    struct list sizes = {""};
    struct list amounts = {""};
    for (int pile = 0; pile < pile_count; pile++)
        append(&sizes, piles[pile]);
    for (int amount = 1; amount < PLAIN_PILE_SIZES; amount++)
        if (nim->amounts >> amount & 1)
            append(&amounts, amount);
    const char *take = nim->amounts == ~0U ? "any" : amounts.text;
    return new_game(.name = "nim", .piles = sizes.text, .take = nim->half ? "half" : take,
                    .last = nim->last_loses ? "loses" : "wins");
}

static void check_moves(ponder_game *game, struct plain_nim *nim, int *piles, int pile_count)
{
    size_t listed = 0;
    for (int pile = 0; pile < pile_count; pile++) {
        for (int count = 1; count <= piles[pile]; count++) {
            char name[PONDER_MOVE_SIZE];
            snprintf(name, sizeof name, "%d %d", pile + 1, count);
            const char *move = pile_count > 1 ? name : name + 2;
            bool legal = plain_nim_allows(nim, piles[pile], count);
            assert_int_equal(ponder_game_play(game, move, NULL) == PONDER_OK, legal);
            if (!ponder_game_undo(game))
                continue;
            struct plain_value expected = plain_nim_rate(nim, piles, pile, count);
            const ponder_move_value *value = value_of_move(game, move);
            assert_int_equal(sign_of(value->outcome), expected.sign);
            assert_int_equal(value->plies, expected.plies);
            assert_int_equal(value->best, !plain_is_better(plain_nim_solve(nim, piles), expected));
            listed++;
        }
    }
    assert_null(ponder_game_move_value(game, listed));
}

static void check_position(struct plain_nim *nim, int *piles, int pile_count)
{
    ponder_game *game = open_like(nim, piles, pile_count);
    struct plain_value expected = plain_nim_solve(nim, piles);
    assert_int_equal(sign_of(analyse(game, PONDER_DETAIL_OUTCOME)->outcome), expected.sign);
    const ponder_analysis *analysis = analyse(game, PONDER_DETAIL_MOVES);
    assert_int_equal(sign_of(analysis->outcome), expected.sign);
    assert_int_equal(analysis->plies, expected.plies);
    check_moves(game, nim, piles, pile_count);
    if (expected.plies > 0)
        assert_int_equal(value_of_move(game, reply(game, PONDER_SMART).text)->outcome,
                         analysis->outcome);
    ponder_game_free(game);
}

static void check_rule(bool half, unsigned amounts, int rounds, struct random *random)
{
    for (int last_loses = 0; last_loses < 2; last_loses++) {
        struct plain_nim *nim = calloc(1, sizeof *nim);
        assert_non_null(nim);
        nim->half = half;
        nim->amounts = amounts;
        nim->last_loses = last_loses;
        for (int round = 0; round < rounds; round++) {
            int pile_count = 1 + round % PLAIN_PILES;
            int piles[PLAIN_PILES] = {1};
            for (int pile = 0; pile < pile_count; pile++)
                piles[pile] += (int)random_below(random, pile_count < PLAIN_PILES ? 15 : 7);
            check_position(nim, piles, pile_count);
        }
        free(nim);
    }
}

TEST(every_rule_agrees_with_plain_minimax)
{
    struct random random = random_seeded(5);
    check_rule(true, 0, 600, &random);
    check_rule(false, ~0U, 600, &random);
    for (unsigned amounts = 2; amounts < 256; amounts += 2)
        check_rule(false, amounts, 24, &random);
}

static ponder_game *open_pile(uint64_t size, const char *take, const char *last)
{
    char pile[32];
    snprintf(pile, sizeof pile, "%" PRIu64, size);
    return new_game(.name = "nim", .piles = pile, .take = take, .last = last, .seed = size);
}

static bool is_lost(uint64_t size, const char *take, const char *last)
{
    ponder_game *game = open_pile(size, take, last);
    bool lost = analyse(game, PONDER_DETAIL_MOVES)->outcome == PONDER_LOSS;
    ponder_game_free(game);
    return lost;
}

TEST(smart_play_leaves_a_power_of_two_minus_one)
{
    for (uint64_t size = 2; size < UINT64_C(1000000000000000000); size += 1 + size / 100) {
        ponder_game *game = open_pile(size, NULL, NULL);
        reply(game, PONDER_SMART);
        uint64_t left = ponder_game_view(game)->piles[0];
        assert_int_equal((left & (left + 1)) == 0, (size & (size + 1)) != 0);
        ponder_game_free(game);
    }
    assert_true(is_lost((UINT64_C(1) << 59) - 1, NULL, NULL));
}

/* The periods are in Winning Ways, chapter 4. */
TEST(huge_piles_follow_the_known_periods)
{
    for (uint64_t size = UINT64_C(999999999999999900); size % 100 < 50; size++) {
        assert_int_equal(is_lost(size, "1,3,4", "wins"), size % 7 == 0 || size % 7 == 2);
        assert_int_equal(is_lost(size, "1-3", "wins"), size % 4 == 0);
        assert_int_equal(is_lost(size, "3 2 1 2", "loses"), size % 4 == 1);
        assert_int_equal(is_lost(size, "1-200", "wins"), size % 201 == 0);
        assert_int_equal(is_lost(size, "2,4,7", "wins"), size % 3 == 0);
    }
}

static int count_winners(ponder_game *game, const char *pile, uint64_t most)
{
    int winners = 0;
    for (uint64_t count = 1; count <= most; count++) {
        char move[PONDER_MOVE_SIZE];
        snprintf(move, sizeof move, "%s %" PRIu64, pile, count);
        assert_ok(ponder_game_play(game, move, NULL));
        winners += analyse(game, PONDER_DETAIL_OUTCOME)->outcome == PONDER_LOSS;
        ponder_game_undo(game);
    }
    return winners;
}

TEST(a_list_that_is_cut_short_keeps_every_winning_move)
{
    for (int round = 0; round < 80; round++) {
        char piles[64];
        snprintf(piles, sizeof piles, "%d,%d,%d", 2040 + round, round * round / 4, round % 7);
        ponder_game *game =
            new_game(.name = "nim", .piles = piles, .take = round % 2 ? "any" : NULL,
                     .last = round % 4 < 2 ? "wins" : NULL);
        uint64_t most[3];
        memcpy(most, ponder_game_view(game)->most, sizeof most);
        int winners = count_winners(game, "1", most[0]) + count_winners(game, "2", most[1]) +
                      count_winners(game, "3", most[2]);
        const ponder_analysis *analysis = analyse(game, PONDER_DETAIL_MOVES);
        assert_int_equal(analysis->move_count, winners > 0 ? winners : 1);
        assert_int_equal(analysis->move_count + analysis->unlisted, most[0] + most[1] + most[2]);
        assert_int_equal(ponder_game_move_value(game, 0)->outcome, analysis->outcome);
        ponder_game_free(game);
    }
}

/* 6,000 draws among six moves: each count is within five standard deviations of 1,000. */
static void check_uniform(const char *piles, ponder_level level, const char *const moves[6])
{
    ponder_game *game = new_game(.name = "nim", .piles = piles);
    int counts[6] = {0};
    for (int round = 0; round < 6000; round++) {
        struct move_text move = reply(game, level);
        ponder_game_undo(game);
        for (int i = 0; i < 6; i++)
            counts[i] += strcmp(move.text, moves[i]) == 0;
    }
    for (int i = 0; i < 6; i++)
        assert_in_range(counts[i], 855, 1145);
    ponder_game_free(game);
}

TEST(random_moves_are_uniform)
{
    check_uniform("13", PONDER_STUPID, (const char *[]){"1", "2", "3", "4", "5", "6"});
    check_uniform("6,6", PONDER_SMART, (const char *[]){"1 1", "1 2", "1 3", "2 1", "2 2", "2 3"});
}

TEST(the_pile_is_drawn_from_10_to_100)
{
    bool seen[101] = {false};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        ponder_game *game = new_game(.name = "nim", .seed = seed);
        assert_in_range(ponder_game_view(game)->piles[0], 10, 100);
        seen[ponder_game_view(game)->piles[0]] = true;
        ponder_game_free(game);
    }
    for (int size = 10; size <= 100; size++)
        assert_true(seen[size]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_agrees_with_plain_minimax),
        cmocka_unit_test(smart_play_leaves_a_power_of_two_minus_one),
        cmocka_unit_test(huge_piles_follow_the_known_periods),
        cmocka_unit_test(a_list_that_is_cut_short_keeps_every_winning_move),
        cmocka_unit_test(random_moves_are_uniform),
        cmocka_unit_test(the_pile_is_drawn_from_10_to_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
