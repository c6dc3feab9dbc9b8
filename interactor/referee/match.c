#include "referee/match.h"

#include "referee/protocol.h"

#include <stdio.h>

enum { MAX_BYTES_PER_LINE = 1 << 16 }; /* the blank lines before it included */

/* Cuts a channel's bytes into lines, in bounded time and memory whatever arrives. */
typedef struct {
    Channel *channel;
    Chunk chunk;
    size_t taken; /* from the chunk */
    Line line;
} Reader;

static bool is_plausible(const char *start, Phase phase) {
    return phase == PHASE_ANSWER ? protocol_starts_answer(start)
                                 : phase == PHASE_MOVE && protocol_starts_move(start);
}

static void note_flood(Line *line) {
    for (const char *note = " (blanks without end)"; *note != '\0'; note++)
        line_add(line, *note);
}

/* On EVENT_DATA `reader->line` is the next line that is not blank. On any other event it is the
 * unfinished line, if there is one.
 *
 * A line also counts as finished when the output ends, when it is too long, or when nothing
 * could make it right: that fault came first, whatever follows. A flood of blanks
 * is given as a line that says so. */
static Event hear(Reader *reader, Phase phase) {
    Line *const line = &reader->line;
    *line = (Line){.length = 0};
    for (int bytes = 0; bytes < MAX_BYTES_PER_LINE; bytes++) {
        if (reader->taken == reader->chunk.size) {
            const bool doomed = line->length > 0 && !is_plausible(line->text, phase);
            reader->taken = reader->chunk.size = 0;
            const Event event = reader->channel->receive(reader->channel, &reader->chunk, doomed);
            if (event != EVENT_DATA) {
                const bool ended = event == EVENT_END || event == EVENT_CLOSED_OUTPUT;
                return doomed || (ended && line->length > 0) ? EVENT_DATA : event;
            }
        }
        const char byte = reader->chunk.bytes[reader->taken++];
        line_add(line, byte);
        if (line->cut || (byte == '\n' && line->length > 0))
            return EVENT_DATA;
    }
    note_flood(line);
    return EVENT_DATA;
}

static void send_line(Channel *channel, const char *text) {
    char line[sizeof(Name) + 1];
    snprintf(line, sizeof line, "%s\n", text);
    channel->send(channel, line);
}

/* These look alike from outside: in each, the line may appear as soon as more input does. */
static void explain_wait(Record *record, const Line *unfinished) {
    if (unfinished->length > 0)
        record_remark(record,
                      "; it wrote '%s' with no newline: end every line with one, and then flush",
                      unfinished->text);
    else
        record_remark(record, "; look for a missing flush, a read that wants more than the line (a "
                              "scanf format that ends in a blank or a newline, or reading to the "
                              "end of input), or a read where it should write");
}

/* The verdict for an event that came in place of a line. */
static void blame(Record *record, Event event, const Reader *reader) {
    const char *const detail = reader->channel->detail.text;
    const Delay delay = reader->channel->delay;
    if (event == EVENT_END) {
        record_missing_line(record, "ended early");
        if (*detail != '\0')
            record_remark(record, "; it %s", detail);
    } else if (event == EVENT_CLOSED_INPUT || event == EVENT_CLOSED_OUTPUT) {
        record_missing_line(record,
                            event == EVENT_CLOSED_INPUT ? "closed its input" : "closed its output");
    } else if (event == EVENT_WAITS_FOR_INPUT) {
        record_fault(record, VERDICT_ILE, "the solution waits for input on its own turn");
        explain_wait(record, &reader->line);
    } else {
        record_fault(record, event_verdict(event), "the solution %s", detail);
    }
    if (event != EVENT_OVER_TIME || delay >= DELAY_SLOW)
        return;
    if (record_phase(record) == PHASE_EXIT)
        record_remark(record, "; it did not exit, as it must when the game is over");
    else if (delay == DELAY_WAITING || delay == DELAY_UNKNOWN)
        explain_wait(record, &reader->line);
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
            if (!reader->channel->hushed || !graph_would_link(&game->board.graph[DEGWER], door))
                send_line(reader->channel, protocol_door_name(&game->board, door).text);
            record_move(record, door);
        } else if (*unread != '\0') {
            record_line(record, unread);
            unread = "";
        } else {
            const Event event = hear(reader, phase);
            if (event != EVENT_DATA)
                blame(record, event, reader);
            else if (phase == PHASE_ANSWER)
                unread = record_answer(record, reader->line.text);
            else
                record_line(record, reader->line.text);
        }
    }
}

/* A moment in which to read the last line, write what it still has to say, and exit. */
static void wait_after_rejection(Record *record, Reader *reader) {
    enum { MOST_CHUNKS = 16 };
    Channel *const channel = reader->channel;
    Event event = EVENT_DATA;
    for (int chunks = 0; chunks < MOST_CHUNKS && event == EVENT_DATA; chunks++)
        event = channel->receive(channel, &reader->chunk, true);
    if (event == EVENT_CRASHED && record->verdict == VERDICT_WA)
        record_remark(record, "; the solution crashed after %s: it %s",
                      board_winner(&record->game.board) == DEGWER ? "the game was lost" : "that",
                      channel->detail.text);
}

void match_play(Record *record, Channel *channel, Opponent opponent) {
    Reader reader = {.channel = channel};
    send_line(channel, protocol_input_name(record->game.input).text);
    converse(record, &reader, opponent);

    const bool done = record->verdict == VERDICT_AC && record_phase(record) == PHASE_EXIT;
    if (!done || record->answer == ANSWER_YES) { /* the statement has no reply to a right No */
        record_close(record, done ? CLOSING_ACCEPTED : CLOSING_REJECTED);
        if (done || !channel->hushed)
            send_line(channel, protocol_closing_line(record->closing));
    }
    if (done) {
        channel->hang_up(channel);
        const Event event = hear(&reader, PHASE_EXIT);
        if (event == EVENT_DATA)
            record_line(record, reader.line.text);
        else if (event != EVENT_END)
            blame(record, event, &reader);
    } else if (!channel->hasty) {
        channel->hang_up(channel);
        wait_after_rejection(record, &reader);
    }
    record_finish(record);
}
