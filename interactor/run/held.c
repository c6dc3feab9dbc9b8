#include "run/held.h"

bool held_run_is_replaced(const Program *program, Resources used, Repeat repeat, void *context) {
    const double limit = program->limits.seconds;
    const bool may_hide_overtime =
        limit > 0 && used.seconds <= limit && used.seconds + used.held > limit;
    const Program silenced = program_silenced(program);
    return may_hide_overtime && repeat(context, &silenced) != VERDICT_AC;
}
