#include "run/channel.h"

Verdict event_verdict(Event event) {
    static const Verdict verdicts[] = {
        [EVENT_CRASHED] = VERDICT_RE,      [EVENT_OVER_MEMORY] = VERDICT_MLE,
        [EVENT_OVER_TIME] = VERDICT_TLE,   [EVENT_WAITS_FOR_INPUT] = VERDICT_ILE,
        [EVENT_CLOSED_INPUT] = VERDICT_WA, [EVENT_CLOSED_OUTPUT] = VERDICT_WA,
    };
    return verdicts[event];
}
