#include "base/verdict.h"

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "ILE"};
    return names[verdict];
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

Resources resources_most(Resources a, Resources b) {
    return (Resources){greater(a.seconds, b.seconds), greater(a.megabytes, b.megabytes),
                       greater(a.excused, b.excused), greater(a.held, b.held),
                       a.may_have_read || b.may_have_read};
}

void resources_note_excuse(Resources most, const char *noun, Message *note) {
    if (most.excused > 0)
        message_add(
            note,
            "%sA %s took %.2f s of wall time, and kept to the time limit only because waiting for "
            "a core was not counted. A solution that goes by the clock needs a quiet machine.",
            note->text[0] ? " " : "", noun, most.excused);
}
