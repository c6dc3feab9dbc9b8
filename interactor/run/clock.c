#include "run/clock.h"

#include "run/waits.h"

/* In time limits: enough for nine busy programs on every core. */
static const double MOST_CORE_WAIT = 9;

static double from_zero_to(double most, double seconds) {
    return seconds < 0 ? 0 : seconds < most ? seconds : most;
}

double clock_charge(double stopwatch, Uncharged *off, Times look, double limit) {
    const double wall = stopwatch + off->waited;
    const double idle = look.cpu < 0 ? 0 : wall - look.cpu;

    /* Waiting for a core is taken off, up to its cap, and only as far as the program is known to
     * have been idle. */
    const double rise = look.core_wait - off->core_wait;
    const double counted = off->waited + (rise > 0 ? rise : 0);
    const double allowed = limit > 0 ? from_zero_to(MOST_CORE_WAIT * limit, counted) : counted;
    off->waited = from_zero_to(allowed, idle);
    off->core_wait = look.core_wait;

    /* If it has computed for longer than the stopwatch ran, it did so while we were held up. */
    const double computed_unwatched = from_zero_to(off->held, -idle);
    off->held -= computed_unwatched;

    return wall - off->waited + computed_unwatched;
}

bool clock_may_hide_time_out(Resources used, double limit) {
    return limit > 0 && used.seconds <= limit && used.seconds + used.held > limit;
}

Delay clock_glimpse(Sighting sighting, bool has_nothing_to_wait_for) {
    const unsigned seen = sighting.activities;
    if (seen & ACTIVITY_RUNNING)
        return DELAY_BUSY;
    if (seen & ACTIVITY_BLOCKED)
        return DELAY_BLOCKED;
    if (seen & ACTIVITY_STOPPED)
        return DELAY_STOPPED;
    if (!(seen & (ACTIVITY_READING | ACTIVITY_UNCLEAR)) ||
        (sighting.threads > 0 && has_nothing_to_wait_for))
        return DELAY_ASLEEP;
    return seen == ACTIVITY_READING ? DELAY_WAITING : DELAY_UNKNOWN;
}

/* Glimpses tell of the last silence only, so they count if that is not like the earlier ones. */
static Delay cause_of(TimeOut out, double limit) {
    if (out.waited >= MOST_CORE_WAIT * limit)
        return DELAY_CROWDED;
    const bool as_before = out.longest > 0 && out.silence < 1.5 * out.longest + HICCUP;
    Delay cause = out.replied ? DELAY_SLOW : out.usual;
    if (as_before && cause != DELAY_STOPPED)
        cause = cause == DELAY_WAITING && out.silence > PATIENCE ? DELAY_UNKNOWN : DELAY_SLOW;
    const bool computed_little = out.cpu >= 0 && out.cpu < limit / 2;
    return (cause == DELAY_SLOW || cause == DELAY_BUSY) && computed_little ? DELAY_UNSEEN : cause;
}

Delay clock_explain(TimeOut out, double limit, Message *detail) {
    static const char *const causes[] = {
        [DELAY_UNKNOWN] = "it may be slow, asleep or waiting for input",
        [DELAY_SLOW] = "it seems too slow",
        [DELAY_BUSY] = "it was still computing, and seems too slow or to loop for ever",
        [DELAY_UNSEEN] =
            "little of that was computing; look for pauses, a cold start or a busy machine",
        [DELAY_CROWDED] = "the machine is too busy to tell why; try again when it is quieter",
        [DELAY_BLOCKED] = "it was blocked in the kernel, as when waiting for a disk",
        [DELAY_ASLEEP] = "it was asleep, and not waiting for input",
        [DELAY_STOPPED] = "it had been stopped by a signal",
        [DELAY_WAITING] = "it seemed to be waiting for input",
    };
    const Delay cause = cause_of(out, limit);
    message_set(detail, "exceeded the time limit of %g s (wall time %.2f s", limit,
                out.charged + out.waited);
    if (out.waited >= TICK)
        message_add(detail, ", of which %.2f s waiting for a core do not count", out.waited);
    if (out.cpu >= 0)
        message_add(detail, ", CPU time %.2f s", out.cpu);
    message_add(detail, "): %s", causes[cause]);
    return cause;
}
