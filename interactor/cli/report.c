#include "cli/report.h"

#include "base/quote.h"
#include "cli/colour.h"
#include "cli/draw.h"
#include "referee/transcript.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_verdict(Verdict verdict) {
    colour_print(verdict == VERDICT_AC ? BOLD_GREEN : BOLD_RED, verdict_name(verdict));
}

void report_verdict(const Record *record, const char *note) {
    print_verdict(record->verdict);
    printf(*note ? " on %s (%s)" : " on %s", protocol_input_name(record->game.input).text, note);
    if (record->verdict != VERDICT_AC)
        printf(" %s", record->message.text);
    putchar('\n');
}

void report_game(const Record *record, bool with_dialogue, const char *note) {
    if (with_dialogue) {
        Transcript transcript;
        transcript_write(record, &transcript);
        puts(transcript.text);
    }
    draw_game(&record->game, true);
    putchar('\n');
    report_verdict(record, note);
}

/* A game depends on the earlier games of its input, so the command plays those again too. */
static void write_reproduce(FILE *out, const Options *options, const Tally *tally) {
    quote_shell(out, options->program);
    if (options->replay) {
        fputs(" --replay ", out);
        quote_shell(out, options->replay);
    } else {
        fprintf(out, " --case '%s' --games %d", protocol_input_name(tally->record.game.input).text,
                tally->game_number);
    }
    if (options->operand_count == 0)
        return;
    fprintf(out, " --seed %" PRIu64, options->seed);
    if (options->style != STYLE_ROTATION)
        fprintf(out, " --adversary %s", style_name(options->style));
    if (options->limits.seconds != DEFAULT_LIMITS.seconds)
        fprintf(out, " --time-limit %.15g", options->limits.seconds);
    if (options->limits.megabytes != DEFAULT_LIMITS.megabytes)
        fprintf(out, " --memory-limit %.15g", options->limits.megabytes);
    fputs(" --", out);
    for (int i = 0; i < options->operand_count; i++) {
        fputc(' ', out);
        quote_shell(out, options->operands[i]);
    }
}

static void print_field(const char *name, const char *text) {
    printf(", \"%s\": ", name);
    quote_json(stdout, text);
}

static void print_json(const Options *options, const Tally *tally) {
    const Record *const record = &tally->record;
    const bool failed = record->verdict != VERDICT_AC;
    printf("{\"verdict\": \"%s\", \"inputs\": %d, \"games\": %ld, \"failed_games\": %ld, "
           "\"moves\": %ld, \"slowest_seconds\": %.4f, \"peak_megabytes\": %.1f",
           verdict_name(record->verdict), tally->inputs, tally->games, tally->failed_games,
           tally->moves, tally->most.seconds, tally->most.megabytes);
    const Name input = protocol_input_name(record->game.input);
    print_field("case", failed ? input.text : NULL);
    print_field("message", failed ? record->message.text : NULL);

    char *command = NULL;
    size_t size;
    FILE *const memory = failed ? open_memstream(&command, &size) : NULL;
    if (memory) {
        write_reproduce(memory, options, tally);
        fclose(memory);
    }
    print_field("reproduce", command);
    free(command);

    if (record_losing_move(record) > 0) {
        printf(", \"losing_move\": %d", record_losing_move(record));
        print_field("better_move",
                    protocol_door_name(&record->game.board, record->correction).text);
    } else {
        print_field("losing_move", NULL);
        print_field("better_move", NULL);
    }
    print_field("departure", tally->departure.text[0] ? tally->departure.text : NULL);
    puts("}");
}

static void print_map_row(const Tally *tally, Player first, int row) {
    printf("%2d ", row + 1);
    for (int column = 0; column < MAX_SIDE; column++) {
        if (tally->failed[first][row][column])
            colour_print(BOLD_RED, "X");
        else
            putchar(tally->played[first][row][column] ? '.' : ' ');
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
    printf("%ld %s%s", count, noun, count == 1 ? "" : "s");
    if (failed > 0)
        printf(" (%ld failed)", failed);
}

static void print_limit(double limit, const char *unit) {
    if (limit == 0)
        printf(" %s (no limit)", unit);
    else
        printf(" of %g %s", limit, unit);
}

static void print_summary(const Options *options, const Tally *tally) {
    print_verdict(tally->record.verdict);
    printf(": ");
    print_count(tally->failed_inputs, tally->inputs, "input");
    printf(", ");
    print_count(tally->failed_games, tally->games, "game");
    printf(", ");
    print_count(0, tally->moves, "move");
    printf("\nslowest game %.3f", tally->most.seconds);
    print_limit(options->limits.seconds, "s");
    printf(" on %s, peak memory %.1f", protocol_input_name(tally->slowest).text,
           tally->most.megabytes);
    print_limit(options->limits.megabytes, "MB");
    putchar('\n');
}

void report_tally(const Options *options, const Tally *tally) {
    if (options->json) {
        print_json(options, tally);
        return;
    }
    if (options->mode == MODE_REVIEW)
        return;
    if (tally->failed_games > 0) {
        printf("\nreproduce: ");
        write_reproduce(stdout, options, tally);
        printf("\n\n");
        if (options->keep_going)
            print_map(tally);
    }
    print_summary(options, tally);
}

Status report_conclude(const Options *options, const Record *record, Message *error) {
    fflush(stdout); /* the transcript may be going to the same place */
    if (options->transcript && !transcript_save(record, options->transcript, error))
        return STATUS_TROUBLE;
    return record->verdict == VERDICT_AC ? STATUS_ACCEPTED : STATUS_REJECTED;
}
