#include "base/verdict.h"

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "ILE"};
    return names[verdict];
}

Resources resources_most(Resources a, Resources b) {
    return (Resources){a.seconds > b.seconds ? a.seconds : b.seconds,
                       a.megabytes > b.megabytes ? a.megabytes : b.megabytes,
                       a.excused > b.excused ? a.excused : b.excused};
}

void resources_note_excuse(Resources most, const char *noun, Message *note) {
    if (most.excused > 0)
        message_add(
            note,
            "%sA %s took %.2f s of wall time, and kept to the time limit only because waiting for "
            "a core was not counted. A solution that goes by the clock needs a quiet machine.",
            note->text[0] ? " " : "", noun, most.excused);
}
