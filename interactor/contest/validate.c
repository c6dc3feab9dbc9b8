/* The input validator. It takes a test only in the one form in which it would write it itself. */
#include "referee/protocol.h"
#include "referee/setup.h"

#include <inttypes.h>
#include <string.h>

enum { EXIT_VALID = 42, EXIT_INVALID = 43 };

int main(void) {
    char text[256] = "";
    const size_t size = fread(text, 1, sizeof text - 1, stdin);
    Setup setup;
    Message why, tidy;
    if (!setup_parse(text, &setup, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_INVALID;
    }
    message_set(&tidy, "%s\n", protocol_input_name(setup.input).text);
    if (setup.has_seed)
        message_add(&tidy, "seed %" PRIu64 "\n", setup.seed);
    if (setup.has_style)
        message_add(&tidy, "style %s\n", style_name(setup.style));
    if (size == strlen(text) && strcmp(text, tidy.text) == 0)
        return EXIT_VALID;
    fprintf(stderr, "the file must be exactly this:\n%s", tidy.text);
    return EXIT_INVALID;
}
