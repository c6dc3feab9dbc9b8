#include "cli/reproduce.h"

#include "base/quote.h"

#include <inttypes.h>

static void write_script(FILE *out, Input input, const DoorList *script) {
    Board board;
    board_init(&board, input.height, input.width);
    fprintf(out, " --case '%s' --moves '", protocol_input_name(input).text);
    for (int i = 0; i < script->count; i++)
        fprintf(out, "%s%s", i > 0 ? ", " : "", protocol_door_name(&board, script->doors[i]).text);
    fputc('\'', out);
}

static void write_solution(FILE *out, const Options *options) {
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

/* A sweep's game depends on the earlier games of its input, so the command plays those
 * again too. */
char *reproduce_found(const Options *options, const Outcome *outcome) {
    Text command;
    FILE *const out = text_open(&command);
    quote_shell(out, options->program);
    if (options->replay) {
        fputs(" --replay ", out);
        quote_shell(out, options->replay);
    } else if (options->moves) {
        write_script(out, outcome->input, &options->script);
    } else {
        fprintf(out, " --case '%s' --games %d", protocol_input_name(outcome->input).text,
                outcome->number);
    }
    if (options->operand_count > 0) {
        fprintf(out, " --seed %" PRIu64, options->seed);
        if (options->style != STYLE_ROTATION)
            fprintf(out, " --adversary %s", style_name(options->style));
        write_solution(out, options);
    }
    text_close(&command);
    return command.bytes;
}

char *reproduce_shrunk(const Options *options, const Shrunk *shrunk) {
    Text command;
    FILE *const out = text_open(&command);
    quote_shell(out, options->program);
    write_script(out, shrunk->record.game.input, &shrunk->script);
    write_solution(out, options);
    text_close(&command);
    return command.bytes;
}
