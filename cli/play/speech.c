#include "play/speech.h"

#include "common/memory.h"
#include "common/output.h"
#include "common/report.h"
#include "common/terminal.h"
#include "play/board.h"
#include "solve/answer.h"

#include <inttypes.h>
#include <string.h>

static const char *move_form(const ponder_view *view)
{
    if (view->pile_count > 1)
        return "a pile and how many to take, such as 2 1";
    if (view->pile_count == 1)
        return "how many marbles to take";
    if (view->drops)
        return "the number of a column";
    return view->columns * view->rows <= 9 ? "a cell such as a1, or its number row by row"
                                           : "a cell such as a1";
}

void say_marbles(const ponder_view *view)
{
    uint64_t marbles = 0;
    for (size_t pile = 0; pile < view->pile_count; pile++)
        marbles += view->piles[pile];
    if (view->pile_count > 0)
        printf("There are %" PRIu64 " marbles.\n", marbles);
}

void say_opening(const struct match *match)
{
    static const char *const levels[] = {"stupid", "easy", "medium", "smart"};
    const ponder_view *view = ponder_game_view(match->game);
    report_status("%s", view->rules);
    report_status("Type %s, or help.", move_form(view));
    say_marbles(view);
    puts(match->user_starts ? "You go first." : "The computer goes first.");
    printf("The computer plays %s.\n", levels[match->level]);
    output_flush();
}

void say_position(const struct match *match)
{
    const ponder_view *view = ponder_game_view(match->game);
    if (view->cells)
        draw_board(view);
    else if (ponder_game_outcome(match->game) == PONDER_UNDECIDED &&
             (view->pile_count > 1 || terminal_is_capable(stdout)))
        draw_piles(view);
}

/* "12, leaving 31." or "2 from pile 1, leaving 1 4 5." */
static void print_take(FILE *stream, const char *move, const ponder_view *view)
{
    const char *blank = strchr(move, ' ');
    if (blank)
        fprintf(stream, "%s from pile %.*s, leaving", blank + 1, (int)(blank - move), move);
    else
        fprintf(stream, "%s, leaving", move);
    for (size_t pile = 0; pile < view->pile_count; pile++)
        fprintf(stream, " %" PRIu64, view->piles[pile]);
    fputs(".\n", stream);
}

void say_move(const struct match *match)
{
    const ponder_view *view = ponder_game_view(match->game);
    size_t ply = ponder_game_ply(match->game) - 1;
    bool by_user = is_users_ply(match, ply);
    char move[PONDER_MOVE_SIZE];
    ponder_game_history(match->game, ply, move);
    if (view->pile_count > 0) {
        FILE *stream = by_user ? stderr : stdout;
        fputs(by_user ? "You take " : "Computer takes ", stream);
        print_take(stream, move, view);
    } else if (!by_user) {
        printf("Computer plays %s.\n", move);
    }
}

void say_help(const struct match *match)
{
    const ponder_view *view = ponder_game_view(match->game);
    printf("%s\nTo move, type %s. Or type:\n", view->rules, move_form(view));
    puts("  hint    show the value of every move\n"
         "  undo    take back your last move, and the computer's answer\n"
         "  resign  give up this game\n"
         "  help    show this list\n"
         "  quit    leave without a result");
}

void say_mistake(const struct match *match, const ponder_mistake *mistake)
{
    const char *who = is_users_ply(match, mistake->ply) ? "you" : "the computer";
    const char *did = ponder_game_view(match->game)->pile_count == 1 ? "took" : "played";
    char move[PONDER_MOVE_SIZE];
    ponder_game_history(match->game, mistake->ply, move);
    printf("Move %zu (%s %s %s) ", mistake->ply + 1, who, did, move);
    if (mistake->before == PONDER_UNDECIDED) {
        puts("threw the game away, unless it was lost already.");
        return;
    }
    printf("threw the game away: it turned a %s into a %s", outcome_name(mistake->before),
           outcome_name(mistake->after));
    if (mistake->better[0])
        printf(", and %s was better", mistake->better);
    puts(".");
}

void say_ending(ponder_outcome for_user)
{
    static const char *const endings[] = {[PONDER_LOSS] = "The computer wins.",
                                          [PONDER_TIE] = "It's a tie.",
                                          [PONDER_WIN] = "You win."};
    printf("%s%s%s\n", colour_code(stdout, COLOUR_BOLD), endings[for_user],
           colour_code(stdout, COLOUR_PLAIN));
}

char *move_question(const struct match *match)
{
    const ponder_view *view = ponder_game_view(match->game);
    if (view->cells)
        return formatted("Your move (%c): ", ponder_game_ply(match->game) % 2 == 0 ? 'X' : 'O');
    if (view->pile_count > 1)
        return formatted("Your move (pile and count): ");
    return formatted("Your move (at most %" PRIu64 "): ", view->most[0]);
}
