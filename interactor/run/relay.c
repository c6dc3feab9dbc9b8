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
        const size_t left = held.end - held.start, size = left < RELAY_PIECE ? left : RELAY_PIECE;
        relay.write(held.bytes + held.start, size);
        held.start += size;
    }
    if (held.start == held.end)
        held.start = held.end = 0;
}
