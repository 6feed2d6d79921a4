/* One call into each part of the library.
 *
 *     cc tour.c $(pkg-config --cflags --libs ponder)
 */
#include <ponder/calc.h>
#include <ponder/crack.h>
#include <ponder/game.h>

#include <stdio.h>
#include <string.h>

static bool show(const char *question, const char *answer, const char *known)
{
    printf("%s: %s\n", question, answer);
    return strcmp(answer, known) == 0;
}

static bool calculate(const char *text, ponder_error *error)
{
    ponder_calc *calc = NULL;
    ponder_calc_source source = {.size = sizeof source, .text = text, .length = strlen(text)};
    const char *result = NULL;
    bool right = ponder_calc_new(NULL, &calc, error) == PONDER_OK &&
                 ponder_calc_read(calc, &source, error) == PONDER_OK &&
                 ponder_calc_run(calc, &result, error) == PONDER_OK &&
                 show(text, result, "18446744073709551616");
    ponder_calc_free(calc);
    return right;
}

static bool reply_in_nim(ponder_error *error)
{
    ponder_game *game = NULL;
    ponder_game_options options = {.size = sizeof options, .name = "nim", .piles = "43"};
    char move[PONDER_MOVE_SIZE] = "";
    if (ponder_game_new(&options, &game, error) == PONDER_OK &&
        ponder_game_reply(game, PONDER_SMART, NULL, NULL, error) == PONDER_OK)
        ponder_game_history(game, 0, move);
    ponder_game_free(game);
    return show("from 43 marbles, take", move, "12");
}

static bool crack(const char *ciphertext, ponder_error *error)
{
    ponder_crack *search = NULL;
    ponder_crack_options options = {.size = sizeof options, .ciphertext = ciphertext};
    const ponder_crack_result *best = NULL;
    if (ponder_crack_new(&options, &search, error) == PONDER_OK &&
        ponder_crack_run(search, NULL, NULL, error) == PONDER_OK)
        best = ponder_crack_result_at(search, 0);
    bool right = best && show(ciphertext, best->plaintext, "THISISONEMESSAGEFORTHEFISHERIES");
    ponder_crack_free(search);
    return right;
}

int main(void)
{
    ponder_error error = {.message = "an answer was wrong"};
    if (calculate("^ 2 64", &error) && reply_in_nim(&error) &&
        crack("IRXNNDCQAKWJKEDALJNYYOHODOXSCHZ", &error))
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return 1;
}
