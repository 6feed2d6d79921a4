/* A game of your own: Kayles. Pins stand in a row; a move knocks down one pin, or two that stand
 * side by side, and whoever knocks down the last pin wins. Five functions tell Ponder the rules,
 * and it solves the game and plays it. */
#include <ponder/game.h>

#include <stdio.h>

enum { PINS = 11, MOVES = 2 * PINS };

/* A position has one bit for each standing pin, and a move has one for each pin that falls. */
typedef uint32_t pins;

static void start(const void *context, void *position)
{
    (void)context;
    *(pins *)position = (1U << PINS) - 1;
}

static size_t list_moves(const void *context, const void *position, ponder_move *moves)
{
    (void)context;
    size_t count = 0;
    for (int pin = 0; pin < PINS; pin++)
        for (pins hit = 1; hit <= 3; hit += 2)
            if ((*(const pins *)position >> pin & hit) == hit)
                moves[count++] = hit << pin;
    return count;
}

static void play(const void *context, void *position, ponder_move move)
{
    (void)context;
    *(pins *)position &= ~(pins)move;
}

static ponder_outcome outcome(const void *context, const void *position)
{
    (void)context;
    return *(const pins *)position == 0 ? PONDER_LOSS : PONDER_UNDECIDED;
}

static void write_move(const void *context, ponder_move move, char *text)
{
    (void)context;
    int pin = 1;
    for (; move % 2 == 0; move /= 2)
        pin++;
    if (move == 1)
        snprintf(text, PONDER_MOVE_SIZE, "%d", pin);
    else
        snprintf(text, PONDER_MOVE_SIZE, "%d+%d", pin, pin + 1);
}

static ponder_status solve_and_play(ponder_game *game, ponder_error *error)
{
    const ponder_analysis *analysis = NULL;
    ponder_status status = ponder_game_analyse(game, PONDER_DETAIL_MOVES, NULL, &analysis, error);
    for (size_t i = 0; status == PONDER_OK && i < analysis->move_count; i++)
        if (ponder_game_move_value(game, i)->outcome == PONDER_WIN)
            printf("%s wins\n", ponder_game_move_value(game, i)->move);
    for (size_t ply = 0; status == PONDER_OK && !ponder_game_outcome(game); ply++) {
        char move[PONDER_MOVE_SIZE];
        status = ponder_game_reply(game, ply % 2 ? PONDER_EASY : PONDER_SMART, NULL, NULL, error);
        ponder_game_history(game, ply, move);
        printf("%s plays %s\n", ply % 2 ? "easy" : "smart", move);
    }
    return status;
}

int main(void)
{
    ponder_rules rules = {.size = sizeof rules,
                          .position_size = sizeof(pins),
                          .max_moves = MOVES,
                          .start = start,
                          .moves = list_moves,
                          .play = play,
                          .outcome = outcome,
                          .write_move = write_move};
    ponder_game_options options = {.size = sizeof options, .rules = &rules};
    ponder_game *game = NULL;
    ponder_error error;
    bool failed = ponder_game_new(&options, &game, &error) || solve_and_play(game, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    ponder_game_free(game);
    return failed;
}
