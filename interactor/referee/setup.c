#include "referee/setup.h"

#include "base/option.h"
#include "referee/protocol.h"

#include <string.h>

/* Takes so many words off the front of a Line's text. */
static Line take_words(const char **text, int count) {
    const char *const start = *text;
    for (int i = 0; i < count; i++) {
        *text += strcspn(*text, " ");
        *text += **text == ' ';
    }
    return line_of(start, (size_t)(*text - start));
}

bool setup_parse(const char *text, Setup *setup, Message *why) {
    const Line line = line_of(text, strlen(text));
    const char *rest = line.text;
    if (line.length == 0)
        return message_set(why, "it is empty; it should hold an input such as '7 6 First'");
    if (!protocol_parse_input(take_words(&rest, 3).text, &setup->input, why))
        return false;
    setup->has_seed = setup->has_style = false;
    while (*rest != '\0') {
        const char *const start = rest;
        const Line key = take_words(&rest, 1), value = take_words(&rest, 1);
        if (strcmp(key.text, "seed") == 0 && !setup->has_seed) {
            setup->has_seed = true;
            if (!option_seed("seed", value.text, &setup->seed, why))
                return false;
        } else if (strcmp(key.text, "style") == 0 && !setup->has_style) {
            setup->has_style = true;
            if (!style_named(value.text, &setup->style))
                return option_bad_value("style", STYLE_NAMES, value.text, why);
        } else {
            return message_set(
                why, "only 'seed N' and 'style NAME' may follow the input, once each, not '%s'",
                start);
        }
    }
    return true;
}
