/* The output validator: `judge IN ANS DIR [OPTION]...` is `interactor --judge kattis` with the same
 * arguments. */
#include "base/program.h"
#include "cli/host.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static char convention[] = "--judge=kattis";
    program_begin();
    char **const words = allocate((size_t)argc + 2, sizeof *words);
    words[0] = argv[0];
    words[1] = convention;
    memcpy(words + 2, argv + 1, (size_t)(argc - 1) * sizeof *words);

    Options options;
    Message error = {
        "usage: judge IN ANS DIR [--seed N] [--adversary NAME] [--time-limit SECONDS]"};
    const bool ready =
        options_parse(argc + 1, words, &options, &error) && options.mode == MODE_JUDGE;
    const int status = ready ? host_run(&options) : host_error(&options, &error);
    free(words);
    return status;
}
