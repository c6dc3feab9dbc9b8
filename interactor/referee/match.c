#include "referee/match.h"

#include "referee/protocol.h"
#include "referee/reader.h"

#include <stdio.h>

static void send_line(Channel *channel, const char *text) {
    char line[sizeof(Name) + 1];
    snprintf(line, sizeof line, "%s\n", text);
    channel->send(channel, line);
}

static bool nothing_is_plausible(const char *start) {
    (void)start;
    return false;
}

static Event hear(Reader *reader, Phase phase) {
    static bool (*const plausible[])(const char *) = {
        [PHASE_ANSWER] = protocol_starts_answer,
        [PHASE_MOVE] = protocol_starts_move,
        [PHASE_EXIT] = nothing_is_plausible,
    };
    return reader_next(reader, plausible[phase]);
}

/* The verdict for an event that came in place of a line. */
static void blame(Record *record, Event event, const Channel *channel) {
    const char *const detail = channel->detail.text;
    const bool over = record_phase(record) == PHASE_EXIT;
    switch (event) {
    case EVENT_CRASHED:
    case EVENT_OVER_MEMORY:
        record_fault(record, event == EVENT_CRASHED ? VERDICT_RE : VERDICT_MLE, "the solution %s",
                     detail);
        break;
    case EVENT_OVER_TIME:
        record_fault(record, VERDICT_TLE, "the solution %s%s", detail,
                     over ? " and did not exit; it must stop as soon as the game is over" : "");
        break;
    case EVENT_WAITS_FOR_INPUT:
        record_fault(record, VERDICT_ILE, "the solution waits for input on its own turn");
        break;
    default:
        record_missing_line(record, event == EVENT_CLOSED_INPUT    ? "closed its input"
                                    : event == EVENT_CLOSED_OUTPUT ? "closed its output"
                                                                   : "ended early");
    }
}

/* Reads and plays until the game is decided or broken off. */
static void converse(Record *record, Reader *reader, Opponent opponent) {
    Game *const game = &record->game;
    const char *unread = ""; /* a move that came on the answer's line */
    while (record->verdict == VERDICT_AC && record_phase(record) != PHASE_EXIT) {
        const Phase phase = record_phase(record);
        if (phase == PHASE_MOVE && game_turn(game) == DEGWER) {
            const Door door = opponent.choose(opponent.context, game);
            if (door == NO_DOOR)
                return;
            send_line(reader->channel, protocol_door_name(&game->board, door).text);
            record_move(record, door);
        } else if (*unread != '\0') {
            record_line(record, unread);
            unread = "";
        } else {
            const Event event = hear(reader, phase);
            if (event != EVENT_DATA)
                blame(record, event, reader->channel);
            else if (phase == PHASE_ANSWER)
                unread = record_answer(record, reader->line.text);
            else
                record_line(record, reader->line.text);
        }
    }
}

/* Gives a rejected solution a moment to leave, and uses it to tell why it had stalled: the C
 * library flushes on exit, so a forgotten flush shows as output that comes only now. */
static void wait_after_rejection(Record *record, Reader *reader) {
    enum { MOST_CHUNKS = 16 };
    Channel *const channel = reader->channel;
    int chunks = 0;
    while (chunks < MOST_CHUNKS && channel->receive(channel, &reader->chunk, true) == EVENT_DATA)
        chunks++;
    if (record->verdict != VERDICT_ILE && record->verdict != VERDICT_TLE)
        return;
    if (reader->line.length > 0)
        record_remark(record, "; it wrote '%s' with no newline: end every line with one",
                      reader->line.text);
    else if (chunks > 0)
        record_remark(record, "; its output came only once its input was closed, which points to a "
                              "missing flush");
    else if (record->verdict == VERDICT_ILE)
        record_remark(record, "; either a flush is missing or it reads when it should write");
    else
        record_remark(record, "; it may be slow or stuck, be missing a flush, or read when it "
                              "should write");
}

void match_play(Record *record, Channel *channel, Opponent opponent) {
    Reader reader = {.channel = channel};
    send_line(channel, protocol_input_name(record->game.input).text);
    converse(record, &reader, opponent);

    const bool done = record->verdict == VERDICT_AC && record_phase(record) == PHASE_EXIT;
    if (!done || record->answer == ANSWER_YES) { /* the statement has no reply to a right No */
        record_close(record, done ? CLOSING_ACCEPTED : CLOSING_REJECTED);
        send_line(channel, protocol_closing_line(record->closing));
    }
    channel->hang_up(channel);
    if (done) {
        const Event event = hear(&reader, PHASE_EXIT);
        if (event == EVENT_DATA)
            record_line(record, reader.line.text);
        else if (event != EVENT_END)
            blame(record, event, channel);
    } else {
        wait_after_rejection(record, &reader);
    }
    record_finish(record);
}

bool match_run(char *const command[], Resources limits, Record *record, Opponent opponent,
               Resources *used, Message *error) {
    Runner runner;
    if (!runner_start(&runner, command, limits, error))
        return false;
    match_play(record, &runner.channel, opponent);
    *used = runner_stop(&runner);
    return true;
}
