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
    va_list details;
    va_start(details, format);
    vsnprintf(record->cause.text, sizeof record->cause.text, format, details);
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
    message_add(message, ": %s", record->cause.text);
}

static void reject(Record *record, Fault fault, const Message *why) {
    if (record->verdict == VERDICT_AC)
        record->fault = fault;
    record_fault(record, VERDICT_WA, "%s", why->text);
}

void record_missing_line(Record *record, const char *because) {
    Message why;
    message_set(&why, "expected %s, but the solution %s",
                record_phase(record) == PHASE_ANSWER ? "Yes or No" : "a door", because);
    reject(record, FAULT_MISSING_LINE, &why);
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

static void reject_line(Record *record, const char *text, Fault fault, const Message *why) {
    record->stray = line_of(text, strlen(text));
    reject(record, fault, why);
}

const char *record_answer(Record *record, const char *text) {
    Message why;
    bool yes;
    const char *const rest = protocol_parse_answer(text, &yes, &why);
    if (rest == NULL) {
        reject_line(record, text, FAULT_MALFORMED_LINE, &why);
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
        reject_line(record, text, FAULT_EXTRA_LINE, &why);
        return;
    }
    const Door door = protocol_parse_move(&record->game, text, &why);
    if (door != NO_DOOR)
        record_move(record, door);
    else if (!protocol_is_door(text))
        reject_line(record, text, FAULT_MALFORMED_LINE, &why);
    else if (protocol_parse_door(&record->game.board, text, &why) == NO_DOOR)
        reject_line(record, text, FAULT_NO_SUCH_DOOR, &why);
    else
        reject_line(record, text, FAULT_FIXED_DOOR, &why);
}

void record_move(Record *record, Door door) {
    game_play(&record->game, door);
    if (board_winner(&record->game.board) != DEGWER)
        return;
    Message why;
    message_set(&why, "DEGwer sealed the dungeon with '%s'",
                protocol_door_name(&record->game.board, door).text);
    reject(record, FAULT_SEALED, &why);
}

int record_losing_move(const Record *record) {
    const int mistake = record->game.mistake;
    return record->verdict == VERDICT_AC || mistake == NO_MISTAKE ? 0 : game_move_number(mistake);
}

int record_sound_moves(const Record *record) {
    return record_losing_move(record) > 0 ? record->game.mistake : record->game.moves.count;
}

int record_failing_move(const Record *record) {
    if (record_losing_move(record) > 0)
        return record_losing_move(record);
    return game_opener_moves(&record->game) + (record_phase(record) == PHASE_MOVE);
}

Message record_failing_exchange(const Record *record) {
    const Game *const game = &record->game;
    const int index = record_sound_moves(record);
    Message words = {""};
    if (index < game->moves.count)
        message_set(&words, ", '%s'",
                    protocol_door_name(&game->board, game->moves.doors[index]).text);
    else if (record->stray.length > 0 && record_phase(record) == PHASE_MOVE)
        message_set(&words, ", '%s'", record->stray.text);
    if (index > 0 && game_mover(game, index) == OPENER)
        message_add(&words, " in answer to '%s'",
                    protocol_door_name(&game->board, game->moves.doors[index - 1]).text);
    return words;
}

Message record_headline(const Record *record) {
    Message headline;
    message_set(&headline, "%s on %s", verdict_name(record->verdict),
                protocol_input_name(record->game.input).text);
    if (record->verdict != VERDICT_AC)
        message_add(&headline, " %s", record->message.text);
    return headline;
}

bool record_fails_like(const Record *a, const Record *b) {
    return a->verdict == b->verdict && a->fault == b->fault &&
           (record_losing_move(a) > 0) == (record_losing_move(b) > 0) &&
           (a->verdict != VERDICT_RE || strcmp(a->cause.text, b->cause.text) == 0);
}

void record_finish(Record *record) {
    const Game *const game = &record->game;
    if (record_losing_move(record) == 0)
        return;
    Game before;
    game_rewind(game, game->mistake, &before);
    record->correction = advice_nearest_win(&before, game->moves.doors[game->mistake]);
    const Message ending = record->message;
    message_set(&record->message,
                "after a mistake: move %d%s, threw the win away, and '%s' would have kept it.",
                record_losing_move(record), record_failing_exchange(record).text,
                protocol_door_name(&game->board, record->correction).text);
    record->lead = (int)strlen(record->message.text);
    message_add(&record->message, " Then %s", ending.text);
}
