/* crosscheck: judges anyone's solution to the chocolate or the cleaning robot problem. */
#include "base/file.h"
#include "base/option.h"
#include "base/program.h"
#include "base/save.h"
#include "base/temporary.h"
#include "crosscheck/summary.h"
#include "run/command.h"
#include "run/signals.h"
#include "run/stamp.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

static const char HELP[] =
    "crosscheck chocolate ./my_solution    judge a solution on generated input\n"
    "Usage: crosscheck chocolate|cleaning_robot [OPTION]... [--] COMMAND [ARG]...\n"
    "  --input FILE          judge this file instead; repeatable; - is standard input\n"
    "  --seed N              send other datasets (default: 0)\n"
    "  --time-limit SECONDS  per run (8 for chocolate, 1 for the robot; 0 for none)\n"
    "  --memory-limit MB     per run (default: 128; 0 for none)\n"
    "  --json                print one JSON object and nothing else\n"
    "  --save FILE           save the failing input\n"
    "  --help, --version\n"
    "Exit status: 0 accepted, 1 rejected, 2 wrong usage or crosscheck's own failure.\n";

typedef enum {
    INPUT = 1,
    SEED,
    TIME_LIMIT,
    MEMORY_LIMIT,
    SAVE,
    JSON,
    SHOW_HELP,
    SHOW_VERSION
} Option;

static const struct option OPTIONS[] = {
    {"input", required_argument, NULL, INPUT},
    {"seed", required_argument, NULL, SEED},
    {"time-limit", required_argument, NULL, TIME_LIMIT},
    {"memory-limit", required_argument, NULL, MEMORY_LIMIT},
    {"save", required_argument, NULL, SAVE},
    {"json", no_argument, NULL, JSON},
    {"help", no_argument, NULL, SHOW_HELP},
    {"version", no_argument, NULL, SHOW_VERSION},
    {NULL, 0, NULL, 0},
};

typedef struct {
    const Problem *problem;
    Limits limits;
    uint64_t seed;
    const char *save;
    const char **inputs; /* with room for every word of the command line */
    int input_count;
    bool given[SHOW_VERSION + 1];
} Settings;

static bool take_option(void *context, int option, const char *name, const char *value,
                        Message *error) {
    Settings *const settings = context;
    settings->given[option] = true;
    switch (option) {
    case SEED:
        return option_seed(name, value, &settings->seed, error);
    case TIME_LIMIT:
        return option_limit(name, "seconds", value, &settings->limits.seconds, error);
    case MEMORY_LIMIT:
        return option_limit(name, "megabytes", value, &settings->limits.megabytes, error);
    case INPUT:
        return option_file(name, value, &settings->inputs[settings->input_count++], error);
    case SAVE:
        return option_file(name, value, &settings->save, error);
    default:
        return true;
    }
}

static bool read_suite(const Settings *settings, const char *path, Suite *suite, Message *error) {
    const bool piped = strcmp(path, "-") == 0;
    suite->file = piped ? "standard input" : path;
    if (settings->given[SEED])
        return message_set(error, "--seed does not go with --input; drop one of them");
    if (settings->save && save_would_replace(settings->save, piped ? "/dev/stdin" : path))
        return message_set(error, "--save would replace the input %s; name another file", path);
    const char *const text = file_load(piped ? NULL : path, error);
    Message why;
    return text && (suite_read(settings->problem, text, suite, &why) ||
                    message_set(error, "%s: %s", suite->file, why.text));
}

/* All are read before the first is sent, so that a bad one stops us before anything has run. */
static bool check_files(const Settings *settings, Check *check, Suite *suite, Message *error) {
    FILE *const spool = temporary_open(error);
    if (spool == NULL)
        return false;
    temporary_unlink(); /* no solution reads this one */
    bool well = true;
    for (int i = 0; i < settings->input_count && well; i++)
        well = read_suite(settings, settings->inputs[i], suite, error) &&
               suite_spool(suite, spool, error);
    rewind(spool);
    for (int i = 0; i < settings->input_count && well; i++)
        well = suite_unspool(suite, spool, error) && check_suite(check, suite, error);
    fclose(spool);
    return well;
}

static bool check_all(const Settings *settings, Check *check, Message *error) {
    static Suite suite;
    if (settings->input_count > 0)
        return check_files(settings, check, &suite, error);
    suite_generate(settings->problem, settings->seed, &suite);
    return check_suite(check, &suite, error);
}

/* No program starts with a number, and every input does. */
static bool is_an_input(const char *name) {
    char path[PATH_MAX];
    struct stat status;
    command_find(name, path);
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    const char *text = file_load(path, &(Message){""});
    return text && word_ahead(&text) > 0 && isdigit((unsigned char)*text);
}

static void explain_error(const Settings *settings, const Check *check, Message *error) {
    const char *const name = check->program.command[0];
    if (check_saw_change(check))
        message_add(error, ". %s", STAMP_CHANGED);
    else if (is_an_input(name))
        message_set(error, "'%s' is an input, where the solution is due; %s", name,
                    settings->given[INPUT] ? "repeat --input for each file"
                                           : "put --input before it");
}

static Status run(const Settings *settings, char *const command[], Message *error) {
    static Check check;
    progress_is_off = settings->given[JSON];
    if (!command_may_save(command, settings->save, error))
        return STATUS_ERROR;
    signals_begin();
    check_begin(&check, settings->problem,
                (Program){command, settings->limits, .relay = TO_THE_USER});
    const bool checked = check_all(settings, &check, error);
    check_end(&check);
    if (!checked) {
        explain_error(settings, &check, error);
        return STATUS_ERROR;
    }
    if (settings->given[JSON])
        summary_print_json(&check);
    else
        summary_print(&check);
    fflush(stdout); /* the rest may be going to the same place */
    if (!settings->given[INPUT])
        option_warn_of_unread_input("to judge it, put --input - before the command");
    option_warn_of_misplaced(OPTIONS, command);
    if (check.failure.verdict == VERDICT_AC)
        return STATUS_ACCEPTED;
    return !settings->save || save_whole(settings->save, check.failure.input.bytes, error)
               ? STATUS_REJECTED
               : STATUS_ERROR;
}

static Status start(int argc, char **argv, Message *error) {
    static Settings settings;
    const Problem *const problems[] = {&CHOCOLATE, &CLEANING_ROBOT};
    for (int i = 0; i < 2; i++)
        if (argc > 1 && strcmp(argv[1], problems[i]->name) == 0)
            settings = (Settings){problems[i], .limits = problems[i]->limits};
    settings.inputs = allocate((size_t)argc, sizeof *settings.inputs);
    optind += settings.problem != NULL;
    if (!option_read_all(&(Grammar){OPTIONS, take_option, NULL, &settings}, argc, argv, error))
        return STATUS_ERROR;
    if (settings.given[SHOW_HELP] || settings.given[SHOW_VERSION]) {
        fputs(settings.given[SHOW_HELP] ? HELP : "crosscheck (judge-trio) " VERSION "\n", stdout);
        return STATUS_ACCEPTED;
    }
    if (settings.problem && optind < argc)
        return run(&settings, argv + optind, error);
    if (settings.problem)
        message_set(error, "name the solution to judge, as in 'crosscheck %s ./my_solution'",
                    argv[1]);
    else if (argc > 1 && strcmp(argv[1], "dungeon") == 0)
        message_set(error, "crosscheck judges chocolate and cleaning_robot; for the dungeon use "
                           "interactor, as in 'interactor ./my_solution'");
    else
        message_set(error, "name the problem first: chocolate or cleaning_robot; see --help");
    return STATUS_ERROR;
}

int main(int argc, char **argv) {
    program_begin();
    Message error;
    return program_end("crosscheck", start(argc, argv, &error), &error);
}
