#include "base/save.h"
#include "cli/host.h"
#include "cli/judge.h"
#include "cli/play.h"
#include "cli/replay.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const char HELP[] =
    "interactor ./dungeon                  judge a solution on all 800 inputs\n"
    "interactor --case '7 6 First' --show python3 sol.py       watch its games\n"
    "interactor --play                     play against DEGwer yourself\n"
    "\n"
    "Usage: interactor [OPTION]... [--] COMMAND [ARG]...\n"
    "  --case 'H W First'    only this input (First or Second); repeatable\n"
    "  --games N             games per winnable input (default: 40 if tight, else 4)\n"
    "  --adversary NAME      only one style: trap, block, habit, scatter or random\n"
    "  --seed N              play other games (default: 0)\n"
    "  --time-limit SECONDS  per game (default: 5; 0 for none)\n"
    "  --memory-limit MB     per game (default: 1024; 0 for none)\n"
    "  --keep-going          do not stop at a failure; map the inputs that fail\n"
    "  --json                print one JSON object and nothing else\n"
    "  --show                print the dialogue and the board of each game\n"
    "  --transcript FILE     save the first failing game, else the last\n"
    "  --replay FILE         play a saved game against COMMAND; alone, analyse it\n"
    "  --play                be DEGwer against COMMAND; alone, play against him\n"
    "  --judge HOST          be the judge for a runner: stdio (with --case),\n"
    "                        testlib IN OUT [ANS [REPORT]] or kattis IN ANS DIR\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 accepted, 1 rejected, 2 wrong usage or the interactor's failure.\n";

static Status run(const Options *options, Message *error) {
    switch (options->mode) {
    case MODE_SWEEP:
        return judge_run(options, error);
    case MODE_PLAY_DEGWER:
    case MODE_PLAY_OPENER:
        return play_run(options, error);
    case MODE_REPLAY:
    case MODE_REVIEW:
        return replay_run(options, error);
    default:
        fputs(options->mode == MODE_HELP ? HELP : "interactor (judge-trio) " VERSION "\n", stdout);
        return STATUS_ACCEPTED;
    }
}

/* If a standard descriptor is closed, a pipe would take its number and receive its text. A
 * read-only stand-in keeps the number taken, and writes to it still fail. */
static void occupy_standard_descriptors(void) {
    int fd = 0;
    do
        fd = open("/dev/null", O_RDONLY);
    while (fd >= 0 && fd <= STDERR_FILENO);
    if (fd >= 0)
        close(fd);
}

int main(int argc, char **argv) {
    occupy_standard_descriptors();
    /* A write that fails must come back as an error, not end the program. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    Options options;
    Message error;
    const bool ready = options_parse(argc, argv, &options, &error) &&
                       (options.transcript == NULL || save_is_possible(options.transcript, &error));
    if (!ready && options.host != HOST_NONE)
        return host_trouble(&options, &error);
    if (ready && options.mode == MODE_JUDGE)
        return host_run(&options);

    Status status = ready ? run(&options, &error) : STATUS_TROUBLE;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        message_set(&error, "cannot write to standard output");
        status = STATUS_TROUBLE;
    }
    if (status == STATUS_TROUBLE)
        fprintf(stderr, "interactor: %s\n", error.text);
    return (int)status;
}
