#include "run/channel.h"

bool channel_over_time(Channel *channel, double used, double limit) {
    if (limit == 0 || used <= limit)
        return false;
    message_set(&channel->detail, "passed the time limit of %g s", limit);
    return true;
}
