#include "run/relay.h"

#include <poll.h>
#include <string.h>

static struct {
    size_t start, end;
    char bytes[1 << 20];
} held;

void relay_add(Relay relay, const char *bytes, size_t size) {
    if (relay.write == NULL)
        return;
    if (held.end + size > sizeof held.bytes)
        relay_flush(relay, true);
    memcpy(held.bytes + held.end, bytes, size);
    held.end += size;
}

void relay_flush(Relay relay, bool all) {
    while (held.start < held.end &&
           (all || poll(&(struct pollfd){relay.fd, POLLOUT, 0}, 1, 0) > 0)) {
        size_t end = held.end - held.start > RELAY_PIECE ? held.start + RELAY_PIECE : held.end;
        for (int i = 0; i < 3 && end < held.end && (held.bytes[end] & 0xC0) == 0x80; i++)
            end--; /* not within a character */
        relay.write(held.bytes + held.start, end - held.start);
        held.start = end;
    }
    if (held.start == held.end)
        held.start = held.end = 0;
}
