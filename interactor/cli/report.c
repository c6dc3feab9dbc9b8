#include "cli/report.h"

#include "base/terminal.h"
#include "cli/dialogue.h"
#include "cli/draw.h"
#include "cli/reproduce.h"

#include <stdlib.h>
#include <unistd.h>

/* Which game it was, if that tells anything. */
static Message name_game(const Options *options, const Outcome *outcome) {
    Message name = {""};
    if (options->mode == MODE_REVIEW)
        message_set(&name, "as recorded");
    else if (outcome->number > 0 && input_spare_rows(outcome->input) >= 0)
        message_set(&name, "game %d, %s", outcome->number, style_name(outcome->style));
    return name;
}

/* The sentence on a losing move has a line of its own. */
static void print_ruling(const Record *record, const char *game) {
    print_verdict(record->verdict);
    printf(" on %s", protocol_input_name(record->game.input).text);
    if (*game != '\0')
        printf(" (%s)", game);
    const char *const message = record->message.text;
    if (record->lead > 0)
        printf(" %.*s\n%s\n", record->lead, message, message + record->lead + 1);
    else
        printf(record->verdict == VERDICT_AC ? "\n" : " %s\n", message);
}

/* A game with no moves has nothing to draw. */
static void print_board(const Record *record, int suspect_move) {
    if (record->game.moves.count == 0)
        return;
    Scene scene;
    scene_of_record(record, suspect_move, &scene);
    draw_scene(&scene);
    putchar('\n');
}

static void print_suspect(const Board *board, const Suspect *suspect) {
    const Name closed = protocol_door_name(board, suspect->closed),
               usual = protocol_door_name(board, suspect->usual);
    printf("Look at move %d first. Most of the doors that were tried form pairs that answer each "
           "other. When DEGwer starts a game with '%s' the solution answers '%s', ",
           suspect->move, closed.text, usual.text);
    if (suspect->back == suspect->closed)
        printf("and the reverse, but at move %d it opened '%s' though '%s' was free.\n",
               suspect->move, protocol_door_name(board, suspect->opened).text, usual.text);
    else
        printf("but when he starts with '%s' it answers '%s'.\n", usual.text,
               protocol_door_name(board, suspect->back).text);
}

static void print_game(const Record *record, const char *name, const Suspect *suspect) {
    print_board(record, suspect->move);
    if (record->verdict != VERDICT_AC && record->game.moves.count > 0) {
        dialogue_print_to_fault(record, suspect->move);
        putchar('\n');
    }
    print_ruling(record, name);
    if (record_losing_move(record) > 1)
        printf("Move %d is where the game was lost, but the bug may be in an earlier reply.\n",
               record_losing_move(record));
    if (suspect->move > 0)
        print_suspect(&record->game.board, suspect);
}

void report_whole_game(const Options *options, const Outcome *outcome, const Record *record,
                       const Log *log) {
    dialogue_print(record, log);
    putchar('\n');
    print_board(record, 0);
    print_ruling(record, name_game(options, outcome).text);
    putchar('\n');
}

static void print_shrunk(const Options *options, const Findings *findings) {
    const Tally *const tally = &findings->tally;
    const Record *const shortest = &findings->shrunk.record;
    const Record *const found = &tally->kept->record;
    const int move = record_failing_move(found);
    Message source = {"the replay"};
    if (options->mode == MODE_SWEEP)
        message_set(&source, "game %d (%s)", tally->kept->outcome.number,
                    style_name(tally->kept->outcome.style));
    print_game(shortest, "", &findings->shrunk.suspect);
    if (record_failing_move(shortest) < move)
        printf("Shrunk from %s, which went wrong at move %d%s.\n", source.text, move,
               record_failing_exchange(found).text);
    else
        printf("It went wrong at the same move in %s, and no game was found where it does so "
               "sooner.\n",
               source.text);
}

static void suggest_tight_input(const Tally *tally, Input lost) {
    Input tight = lost;
    tight.height -= input_spare_rows(lost);
    if (tight.height >= lost.height)
        return;
    const int index = input_index(tight);
    if (tally->played[index] && !tally->failed[index])
        return;
    printf("Rows to spare can hide a faulty reply. Try --case '%s', the tight input of this "
           "width: if the solution loses there too, the cause is easier to see.\n",
           protocol_input_name(tight).text);
}

static void print_first_game(const Options *options, const Findings *findings) {
    const Tally *const tally = &findings->tally;
    const Record *const record = &tally->kept->record;
    if (findings->shrunk.status == SHRINK_DONE)
        print_shrunk(options, findings);
    else if (!options->show)
        print_game(record, name_game(options, &tally->kept->outcome).text, &(Suspect){0});
    if (record_losing_move(record) > 0 && findings->shrunk.suspect.move == 0)
        suggest_tight_input(tally, record->game.input);
    if (options->mode == MODE_REVIEW && record_phase(record) == PHASE_MOVE)
        printf("With best play from where the record ends, %s wins.\n",
               game_favourite(&record->game) == OPENER ? "the solution" : "DEGwer");
}

static void print_command(const char *label, char *command) {
    printf("%s: %s\n", label, command);
    free(command);
}

static void print_other_failures(const Options *options, const Tally *tally) {
    for (int i = 1; i < tally->failed_inputs && i < FAILURES_LISTED; i++)
        print_ruling(&tally->kept[i].record, name_game(options, &tally->kept[i].outcome).text);
    const int more = tally->failed_inputs - FAILURES_LISTED;
    if (more > 0)
        printf("and %d more input%s\n", more, plural(more));
    if (tally->failed_inputs > 1)
        putchar('\n');
}

static void print_map_row(const Tally *tally, Player first, int row) {
    printf("%2d ", row + 1);
    for (int column = 0; column < MAX_SIDE; column++) {
        const int index = input_index((Input){row + 1, column + 1, first});
        if (tally->failed[index])
            print_in(BOLD_RED, "X");
        else
            putchar(tally->played[index] ? '.' : ' ');
    }
}

static void print_map(const Tally *tally) {
    puts("   First                      Second\n"
         " H W=1 5    10   15  20     H W=1 5    10   15  20");
    for (int row = 0; row < MAX_SIDE; row++) {
        print_map_row(tally, OPENER, row);
        printf("    ");
        print_map_row(tally, DEGWER, row);
        putchar('\n');
    }
    puts("   X failed  . passed\n");
}

static void print_count(long failed, long count, const char *noun) {
    printf("%ld %s%s", count, noun, plural(count));
    if (failed > 0)
        printf(" (%ld failed)", failed);
}

static void print_summary(const Options *options, const Tally *tally) {
    print_verdict(tally->kept->record.verdict);
    printf(": ");
    print_count(tally->failed_inputs, tally->inputs, "input");
    printf(", ");
    print_count(tally->failed_games, tally->games, "game");
    printf(", ");
    print_count(0, tally->moves, "move");
    if (options->quick)
        printf("; the first pass only, not the full sweep");
    putchar('\n');
    print_usage("game", tally->most, options->limits, protocol_input_name(tally->slowest).text);
}

void report_findings(const Options *options, const Findings *findings) {
    const Tally *const tally = &findings->tally;
    const bool failed = tally->failed_games > 0;
    if (failed || options->mode != MODE_SWEEP)
        print_first_game(options, findings);
    if (options->mode == MODE_REVIEW)
        return;
    if (findings->note.text[0] != '\0')
        printf(failed ? "%s\n" : "%s\n\n", findings->note.text);
    if (failed) {
        if (!options->show || findings->shrunk.status != SHRINK_NOT_TRIED)
            putchar('\n');
        if (findings->shrunk.status == SHRINK_DONE)
            print_command("this game", reproduce_shrunk(options, &findings->shrunk));
        print_command("reproduce", reproduce_found(options, &tally->kept->outcome));
        putchar('\n');
    }
    if (failed && options->keep_going) {
        print_other_failures(options, tally);
        print_map(tally);
    }
    print_summary(options, tally);
    if (options->given == 0 && isatty(STDOUT_FILENO))
        puts("Put --show --case '4 3 First' before the command to watch, or --play to play.");
}
