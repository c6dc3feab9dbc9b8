#include "base/verdict.h"

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "ILE"};
    return names[verdict];
}
