#include "referee/transcript.h"

#include "base/file.h"
#include "base/save.h"
#include "referee/protocol.h"

#include <string.h>

static char *put_line(char *end, char mark, const char *text) {
    *end++ = mark;
    return stpcpy(stpcpy(end, text), "\n");
}

void transcript_write(const Record *record, Transcript *transcript) {
    const Game *const game = &record->game;
    char *end = put_line(transcript->text, '<', protocol_input_name(game->input).text);
    if (record->answer != ANSWER_NONE)
        end = put_line(end, '>', record->answer == ANSWER_YES ? "Yes" : "No");
    for (int i = 0; i < game->moves.count; i++)
        end = put_line(end, game_mover(game, i) == OPENER ? '>' : '<',
                       protocol_door_name(&game->board, game->moves.doors[i]).text);
    if (record->closing == CLOSING_ACCEPTED)
        end = put_line(end, '<', protocol_closing_line(record->closing));
    if (record->stray.length > 0)
        end = put_line(end, '>', record->stray.text);
    if (record->closing == CLOSING_REJECTED)
        put_line(end, '<', protocol_closing_line(record->closing));
}

static bool take_judge_line(Record *record, const char *text, Message *why) {
    const Phase phase = record_phase(record);
    if (record->closing != CLOSING_NONE)
        return message_set(why, "the judge has already ended the game");
    if (strcmp(text, protocol_closing_line(CLOSING_REJECTED)) == 0) {
        record_close(record, CLOSING_REJECTED);
        return true;
    }
    if (strcmp(text, protocol_closing_line(CLOSING_ACCEPTED)) == 0) {
        record_close(record, CLOSING_ACCEPTED);
        return (phase == PHASE_EXIT && board_winner(&record->game.board) != DEGWER) ||
               message_set(why, "'%s' comes though the dungeon has not been crossed", text);
    }
    if (phase == PHASE_EXIT)
        return message_set(why, "the game is over, but '%s' follows", text);
    if (phase == PHASE_ANSWER || game_turn(&record->game) == OPENER)
        return message_set(why, "it is the solution's turn, so expected a '>' line");
    const Door door = protocol_parse_move(&record->game, text, why);
    if (door != NO_DOOR)
        record_move(record, door);
    return door != NO_DOOR;
}

/* A stray line is not an error of the file: the solution may well have printed it. */
static bool take_solution_line(Record *record, const char *text, Message *why) {
    if (record->closing == CLOSING_REJECTED)
        return message_set(why, "the judge has already ended the game");
    if (record_phase(record) == PHASE_ANSWER)
        text = record_answer(record, text);
    if (*text == '\0')
        return true;
    if (record_phase(record) == PHASE_MOVE && game_turn(&record->game) == DEGWER)
        return message_set(why, "it is DEGwer's turn, so expected a '<' line");
    record_line(record, text);
    return true;
}

typedef struct {
    Record *record;
    bool started;
    int number;     /* of the line being read */
    int stray_line; /* the number of the solution's stray line, or 0 */
} Parser;

static bool take_line(Parser *parser, const char *start, size_t length, Message *why) {
    const Line whole = line_of(start, length);
    const char mark = whole.text[0];
    Record *const record = parser->record;
    if (whole.length == 0)
        return true;
    if (mark != '<' && mark != '>')
        return message_set(why, "expected '<' (judge) or '>' (solution) before '%s'", whole.text);
    const size_t skipped = strcspn(start, "<>") + 1;
    const Line line = line_of(start + skipped, length - skipped);
    const char *const text = line.text;
    if (*text == '\0')
        return message_set(why, "nothing follows '%c'", mark);
    if (!parser->started) {
        Input input;
        if (mark != '<')
            return message_set(why, "expected the input first, as in '<7 6 First'");
        if (!protocol_parse_input(text, &input, why))
            return false;
        record_init(record, input);
        parser->started = true;
        return true;
    }
    /* Only the rejection can follow a stray line. If the game goes on, that line is a typo. */
    const bool rejection =
        mark == '<' && strcmp(text, protocol_closing_line(CLOSING_REJECTED)) == 0;
    if (parser->stray_line != 0 && !rejection) {
        parser->number = parser->stray_line;
        return message_set(why, "%s", record->message.text);
    }
    if (mark == '<')
        return take_judge_line(record, text, why);
    if (!take_solution_line(record, text, why))
        return false;
    parser->stray_line = record->stray.length > 0 ? parser->number : 0;
    return true;
}

/* In a file of one line, each mark starts a line. Elsewhere a mark may be the solution's text. */
static bool is_one_line(const char *text) {
    const char *const first = text + strcspn(text, "<>");
    return strpbrk(first + strcspn(first, "\n"), "<>") == NULL;
}

bool transcript_read(const char *text, Record *record, Message *error) {
    Parser parser = {.record = record, .number = 1};
    const char *const separators = is_one_line(text) ? "\n<>" : "\n";
    while (*text != '\0') {
        if (*text == '\n') {
            parser.number++;
            text++;
            continue;
        }
        Message why;
        const size_t length = 1 + strcspn(text + 1, separators);
        if (!take_line(&parser, text, length, &why))
            return message_set(error, "line %d: %s", parser.number, why.text);
        text += length;
    }
    if (!parser.started)
        return message_set(error, "it is empty; a transcript starts like '<7 6 First'");
    if (record->closing == CLOSING_REJECTED)
        record_fault(record, VERDICT_WA,
                     "the judge ended the game, for a cause that is not recorded");
    else if (record_phase(record) != PHASE_EXIT)
        record_fault(record, VERDICT_WA, "the record stops before the game is over");
    record_finish(record);
    if (parser.stray_line != 0)
        record_remark(record, " (line %d)", parser.stray_line);
    return true;
}

bool transcript_save(const Record *record, const char *path, Message *error) {
    Transcript transcript;
    transcript_write(record, &transcript);
    return save_whole(path, transcript.text, error);
}

bool transcript_load(const char *path, Record *record, Message *error) {
    const char *const text = file_load(path, error);
    Message why;
    return text &&
           (transcript_read(text, record, &why) || message_set(error, "%s: %s", path, why.text));
}
