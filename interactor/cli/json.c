#include "cli/json.h"

#include "base/quote.h"
#include "cli/reproduce.h"

#include <stdlib.h>

static void print_command(char *command) {
    quote_json_field("reproduce", command);
    free(command);
}

static void print_move(const char *name, int number) {
    if (number > 0)
        printf(", \"%s\": %d", name, number);
    else
        quote_json_field(name, NULL);
}

static void print_shrunk(const Options *options, const Shrunk *shrunk) {
    if (shrunk->status != SHRINK_DONE) {
        quote_json_field("shrunk", NULL);
        return;
    }
    const Game *const game = &shrunk->record.game;
    printf(", \"shrunk\": {\"case\": \"%s\", \"moves\": [", protocol_input_name(game->input).text);
    for (int i = 0; i < shrunk->script.count; i++)
        printf("%s\"%s\"", i > 0 ? ", " : "",
               protocol_door_name(&game->board, shrunk->script.doors[i]).text);
    putchar(']');
    print_move("losing_move", record_losing_move(&shrunk->record));
    print_move("suspect_move", shrunk->suspect.move);
    quote_json_field("message", shrunk->record.message.text);
    print_command(reproduce_shrunk(options, shrunk));
    putchar('}');
}

void json_print(const Options *options, const Findings *findings) {
    const Tally *const tally = &findings->tally;
    const Record *const record = &tally->kept->record;
    const bool failed = record->verdict != VERDICT_AC;
    printf("{\"verdict\": \"%s\", \"inputs\": %d, \"games\": %ld, \"failed_games\": %ld, "
           "\"moves\": %ld, \"slowest_seconds\": %.4f, \"peak_megabytes\": %.1f",
           verdict_name(record->verdict), tally->inputs, tally->games, tally->failed_games,
           tally->moves, tally->most.seconds, tally->most.megabytes);
    quote_json_field("case", failed ? protocol_input_name(record->game.input).text : NULL);
    quote_json_field("message", failed ? record->message.text : NULL);
    print_command(failed ? reproduce_found(options, &tally->kept->outcome) : NULL);
    print_move("losing_move", record_losing_move(record));
    quote_json_field("better_move",
                     record_losing_move(record) > 0
                         ? protocol_door_name(&record->game.board, record->correction).text
                         : NULL);
    quote_json_field("departure", findings->departure.text[0] ? findings->departure.text : NULL);
    print_shrunk(options, &findings->shrunk);
    quote_json_field("note", findings->note.text[0] ? findings->note.text : NULL);
    puts("}");
}
