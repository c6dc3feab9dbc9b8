#include "run/stream.h"

#include "run/waits.h"

#include <unistd.h>

static void send_text(Channel *channel, const char *text) {
    Stream *const stream = (Stream *)channel;
    stopwatch_write(&stream->watch, stream->to_solution, text);
}

static void hang_up(Channel *channel) {
    Stream *const stream = (Stream *)channel;
    close(stream->to_solution);
    stream->to_solution = -1;
    stream->brief_end = 0;
}

/* Some runners never deliver the end of the output, so after the game silence stands for it. */
static Event receive(Channel *channel, Chunk *chunk, bool brief) {
    Stream *const stream = (Stream *)channel;
    const bool over = stream->to_solution < 0;
    stopwatch_resume(&stream->watch);
    for (;;) {
        if ((brief || over) && stopwatch_has_spent(&stream->watch, &stream->brief_end,
                                                   brief ? BRIEF_WAIT : stream->last_wait))
            return over ? EVENT_END : EVENT_QUIET;
        if (!brief && !over && stopwatch_is_past(&stream->watch, stream->time_limit)) {
            message_set(&channel->detail,
                        "exceeded the time limit of %g s: it may be slow, have died, or be "
                        "waiting for input",
                        stream->time_limit);
            return EVENT_OVER_TIME;
        }
        struct pollfd output = {.fd = stream->from_solution, .events = POLLIN};
        stopwatch_poll(&stream->watch, &output, 1);
        if (output.revents != 0) {
            const ssize_t size = read(output.fd, chunk->bytes, sizeof chunk->bytes);
            chunk->size = size > 0 ? (size_t)size : 0;
            return size > 0 ? EVENT_DATA : EVENT_END;
        }
    }
}

void stream_open(Stream *stream, int from_solution, int to_solution, double time_limit,
                 bool strict) {
    *stream = (Stream){
        .channel = {.send = send_text, .hang_up = hang_up, .receive = receive, .hasty = strict},
        .from_solution = from_solution,
        .to_solution = to_solution,
        .time_limit = time_limit,
        .last_wait = strict ? LAST_WAIT : BRIEF_WAIT};
}
