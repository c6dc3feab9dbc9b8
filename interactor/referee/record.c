#include "referee/record.h"

#include "game/advice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void record_init(Record *record, Input input) {
    *record = (Record){.answer = ANSWER_NONE, .verdict = VERDICT_AC, .correction = NO_DOOR};
    game_init(&record->game, input);
}

Phase record_phase(const Record *record) {
    if (record->answer == ANSWER_NONE)
        return PHASE_ANSWER;
    const bool playing =
        record->answer == ANSWER_YES && board_winner(&record->game.board) == NOBODY;
    return playing ? PHASE_MOVE : PHASE_EXIT;
}

void record_fault(Record *record, Verdict verdict, const char *format, ...) {
    if (record->verdict != VERDICT_AC)
        return;
    record->verdict = verdict;
    Message cause;
    va_list details;
    va_start(details, format);
    vsnprintf(cause.text, sizeof cause.text, format, details);
    va_end(details);

    Message *const message = &record->message;
    const int moves = game_opener_moves(&record->game);
    if (record_phase(record) == PHASE_ANSWER)
        message_set(message, "at the answer");
    else if (record_phase(record) == PHASE_MOVE)
        message_set(message, "at move %d", moves + 1);
    else if (record->answer == ANSWER_NO)
        message_set(message, "after the answer No");
    else if (board_winner(&record->game.board) == OPENER)
        message_set(message, "after the win at move %d", moves);
    else
        message_set(message, "after move %d", moves);
    message_add(message, ": %s", cause.text);
}

void record_missing_line(Record *record, const char *because) {
    record->malformed = true;
    record_fault(record, VERDICT_WA, "expected %s, but the solution %s",
                 record_phase(record) == PHASE_ANSWER ? "Yes or No" : "a door", because);
}

void record_remark(Record *record, const char *format, ...) {
    Message remark;
    va_list details;
    va_start(details, format);
    vsnprintf(remark.text, sizeof remark.text, format, details);
    va_end(details);
    message_add(&record->message, "%s", remark.text);
}

void record_skip_answer(Record *record) {
    record->answer = ANSWER_YES;
}

void record_close(Record *record, Closing closing) {
    record->closing = closing;
}

static void reject_line(Record *record, const char *text, bool malformed, const Message *why) {
    record->stray = line_of(text, strlen(text));
    record->malformed = malformed && record->verdict == VERDICT_AC;
    record_fault(record, VERDICT_WA, "%s", why->text);
}

const char *record_answer(Record *record, const char *text) {
    Message why;
    bool yes;
    const char *const rest = protocol_parse_answer(text, &yes, &why);
    if (rest == NULL) {
        reject_line(record, text, true, &why);
        return "";
    }
    if (yes != record->game.winnable)
        record_fault(record, VERDICT_WA, "expected %s",
                     yes ? "No, got Yes: with best play DEGwer seals this dungeon"
                         : "Yes, got No: with best play this dungeon can be crossed");
    record->answer = yes ? ANSWER_YES : ANSWER_NO;
    return rest;
}

void record_line(Record *record, const char *text) {
    Message why;
    if (record_phase(record) == PHASE_EXIT) {
        message_set(&why, "expected no more output, got '%s'", text);
        reject_line(record, text, true, &why);
        return;
    }
    const Door door = protocol_parse_move(&record->game, text, &why);
    if (door == NO_DOOR)
        reject_line(record, text, !protocol_is_door(text), &why);
    else
        record_move(record, door);
}

void record_move(Record *record, Door door) {
    game_play(&record->game, door);
    if (board_winner(&record->game.board) == DEGWER)
        record_fault(record, VERDICT_WA, "DEGwer sealed the dungeon with '%s'",
                     protocol_door_name(&record->game.board, door).text);
}

int record_losing_move(const Record *record) {
    const int mistake = record->game.mistake;
    return record->verdict == VERDICT_AC || mistake == NO_MISTAKE ? 0 : game_move_number(mistake);
}

void record_finish(Record *record) {
    const Game *const game = &record->game;
    if (record_losing_move(record) == 0)
        return;
    record->correction = advice_correction(game);
    message_add(&record->message,
                "; move %d, '%s', threw the win away, and '%s' would have kept it",
                record_losing_move(record),
                protocol_door_name(&game->board, game->moves.doors[game->mistake]).text,
                protocol_door_name(&game->board, record->correction).text);
}
