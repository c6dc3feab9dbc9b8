#include "base/program.h"
#include "base/save.h"
#include "base/terminal.h"
#include "cli/host.h"
#include "cli/modes.h"
#include "run/command.h"

#include <stdio.h>

static const char HELP[] =
    "interactor ./dungeon                  judge a solution on all 800 inputs\n"
    "Usage: interactor [OPTION]... [--] COMMAND [ARG]...\n"
    "  --quick               only the first pass: 150 games, on boards of all sizes\n"
    "  --case 'H W First'    only this input (First or Second); repeatable\n"
    "  --games N             games per winnable input (default: by its size)\n"
    "  --adversary NAME      only trap, block, habit, scatter, press, survey, random\n"
    "  --seed N              play other games (default: 0)\n"
    "  --moves '- 1 1, ...'  with --case: one game in which DEGwer closes these doors\n"
    "  --time-limit SECONDS, --memory-limit MB   per game (5 and 1024; 0 for none)\n"
    "  --jobs N              inputs judged at once (default: one for each core)\n"
    "  --keep-going          do not stop at a failure; map the inputs that fail\n"
    "  --no-shrink           report a failing game as found, not at its shortest\n"
    "  --json                print one JSON object and nothing else\n"
    "  --show                print each game's moves, with the standard error of each\n"
    "  --transcript FILE     save the first failing game, else the last\n"
    "  --picture FILE        draw the reported game as an SVG\n"
    "  --replay FILE         play a saved game against COMMAND; alone, analyse it\n"
    "  --play                be DEGwer against COMMAND; alone, play against him\n"
    "  --judge HOST          be the judge for a runner: stdio (with --case),\n"
    "                        testlib IN OUT [ANS [REPORT]] or kattis IN ANS DIR\n"
    "  --help, --version\n"
    "Exit status: 0 accepted, 1 rejected, 2 wrong usage or the interactor's failure.\n";

static Status run(const Options *options, Message *error) {
    progress_is_off = options->json || options->show;
    switch (options->mode) {
    case MODE_SWEEP:
        return sweeping_run(options, error);
    case MODE_PLAY_DEGWER:
    case MODE_PLAY_OPENER:
        return play_run(options, error);
    case MODE_SCRIPT:
    case MODE_REPLAY:
    case MODE_REVIEW:
        return replay_run(options, error);
    default:
        fputs(options->mode == MODE_HELP ? HELP : "interactor (judge-trio) " VERSION "\n", stdout);
        return STATUS_ACCEPTED;
    }
}

static bool check_files(const Options *options, Message *error) {
    const char *const picture = options->picture;
    const char *const transcript = options->transcript, *const replay = options->replay;
    const char *const games[] = {transcript, replay};
    for (int i = 0; i < 2; i++)
        if (picture && games[i] && save_would_replace(picture, games[i]))
            return message_set(
                error, "the picture would replace the transcript %s; name another file", games[i]);
    if (transcript && replay && save_would_replace(transcript, replay))
        return message_set(error, "--transcript would replace the input %s; name another file",
                           replay);
    return command_may_save(options->operands, transcript, error) &&
           command_may_save(options->operands, picture, error);
}

int main(int argc, char **argv) {
    program_begin();
    Options options;
    Message error;
    const bool parsed = options_parse(argc, argv, &options, &error);
    if (!parsed && options.host != HOST_NONE)
        return host_error(&options, &error);
    if (parsed && options.mode == MODE_JUDGE)
        return host_run(&options);
    const bool ready = parsed && (options.mode >= MODE_HELP || check_files(&options, &error));
    const Status status = ready ? run(&options, &error) : STATUS_ERROR;
    if (status != STATUS_ERROR && options.mode < MODE_JUDGE)
        options_warn_of_missed(&options);
    return program_end("interactor", status, &error);
}
