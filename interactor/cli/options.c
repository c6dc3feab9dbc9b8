#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long's own results are all past the last of these, or -1. */
typedef enum {
    OPTION_CASE = 1,
    OPTION_GAMES,
    OPTION_ADVERSARY,
    OPTION_SEED,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_KEEP_GOING,
    OPTION_JSON,
    OPTION_SHOW,
    OPTION_TRANSCRIPT,
    OPTION_REPLAY,
    OPTION_PLAY,
    OPTION_JUDGE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_END,
} Option;

/* In the order of the enum. */
static const struct option LONG_OPTIONS[] = {
    {"case", required_argument, NULL, OPTION_CASE},
    {"games", required_argument, NULL, OPTION_GAMES},
    {"adversary", required_argument, NULL, OPTION_ADVERSARY},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"time-limit", required_argument, NULL, OPTION_TIME_LIMIT},
    {"memory-limit", required_argument, NULL, OPTION_MEMORY_LIMIT},
    {"keep-going", no_argument, NULL, OPTION_KEEP_GOING},
    {"json", no_argument, NULL, OPTION_JSON},
    {"show", no_argument, NULL, OPTION_SHOW},
    {"transcript", required_argument, NULL, OPTION_TRANSCRIPT},
    {"replay", required_argument, NULL, OPTION_REPLAY},
    {"play", no_argument, NULL, OPTION_PLAY},
    {"judge", required_argument, NULL, OPTION_JUDGE},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

#define ONLY(name) (1U << OPTION_##name)
#define ADVERSARY_OPTIONS (ONLY(ADVERSARY) | ONLY(SEED))
#define LIMIT_OPTIONS (ONLY(TIME_LIMIT) | ONLY(MEMORY_LIMIT))
#define REPORT_OPTIONS (ONLY(JSON) | ONLY(SHOW))

/* An option that a mode would ignore is refused instead. --transcript goes with all. */
static const struct {
    const char *name;
    unsigned allowed;
} MODES[] = {
    [MODE_SWEEP] = {"a sweep", ~0U},
    [MODE_PLAY_DEGWER] = {"--play COMMAND", ONLY(PLAY) | ONLY(CASE) | LIMIT_OPTIONS},
    [MODE_PLAY_OPENER] = {"--play", ONLY(PLAY) | ONLY(CASE) | ADVERSARY_OPTIONS},
    [MODE_REPLAY] = {"--replay", ONLY(REPLAY) | ADVERSARY_OPTIONS | LIMIT_OPTIONS | REPORT_OPTIONS},
    [MODE_REVIEW] = {"--replay without a command", ONLY(REPLAY) | REPORT_OPTIONS},
    [MODE_JUDGE] = {"--judge", ONLY(JUDGE) | ONLY(CASE) | ADVERSARY_OPTIONS | ONLY(TIME_LIMIT)},
};

static const struct {
    const char *name, *usage;
    int fewest, most; /* operands */
} HOSTS[] = {
    [HOST_STDIO] = {"stdio", "--case 'H W First' and no other argument", 0, 0},
    [HOST_TESTLIB] = {"testlib", "IN OUT [ANS [REPORT]]", 2, 4},
    [HOST_KATTIS] = {"kattis", "IN ANS DIR", 3, 3},
};

enum { MOST_GAMES = 1000000 };

static const char *name_of(Option option) {
    return LONG_OPTIONS[option - OPTION_CASE].name;
}

static bool bad_value(Option option, const char *wanted, const char *value, Message *error) {
    return message_set(error, "--%s takes %s, not '%s'", name_of(option), wanted,
                       line_of(value, strlen(value)).text);
}

static bool parse_integer(const char *text, uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

static bool parse_limit(const char *text, double *limit) {
    char *end;
    errno = 0;
    *limit = strtod(text, &end);
    return strspn(text, "0123456789.") > 0 && *end == '\0' && errno == 0;
}

static bool add_case(Options *options, const char *value, Message *error) {
    const Line line = line_of(value, strlen(value));
    Input input;
    Message why;
    if (!protocol_parse_input(line.text, &input, &why))
        return message_set(error, "--case '%s': %s; write it as --case '7 6 First'", line.text,
                           why.text);
    for (int i = 0; i < options->case_count; i++) {
        const Input known = options->cases[i];
        if (known.height == input.height && known.width == input.width &&
            known.first == input.first)
            return true;
    }
    options->cases[options->case_count++] = input;
    return true;
}

static bool take_option(Options *options, Option option, const char *value, Message *error) {
    uint64_t games;
    switch (option) {
    case OPTION_CASE:
        return add_case(options, value, error);
    case OPTION_GAMES:
        if (!parse_integer(value, &games) || games < 1 || games > MOST_GAMES)
            return bad_value(option, "an integer from 1 to 1000000", value, error);
        options->games = (int)games;
        return true;
    case OPTION_ADVERSARY:
        for (options->style = STYLE_TRAP; options->style < STYLE_ROTATION; options->style++)
            if (strcmp(value, style_name(options->style)) == 0)
                return true;
        return bad_value(option, "trap, block, habit, scatter or random", value, error);
    case OPTION_SEED:
        return parse_integer(value, &options->seed) ||
               bad_value(option, "an integer from 0 to 2^64 - 1", value, error);
    case OPTION_TIME_LIMIT:
        return parse_limit(value, &options->limits.seconds) ||
               bad_value(option, "a number of seconds, or 0 for none", value, error);
    case OPTION_MEMORY_LIMIT:
        return parse_limit(value, &options->limits.megabytes) ||
               bad_value(option, "a number of megabytes, or 0 for none", value, error);
    case OPTION_TRANSCRIPT:
    case OPTION_REPLAY:
        *(option == OPTION_REPLAY ? &options->replay : &options->transcript) = value;
        return *value != '\0' || bad_value(option, "a file name", value, error);
    case OPTION_JUDGE:
        for (Host host = HOST_STDIO; host <= HOST_KATTIS; host++)
            if (strcmp(value, HOSTS[host].name) == 0)
                options->host = host;
        return options->host != HOST_NONE ||
               bad_value(option, "stdio, testlib or kattis", value, error);
    default:
        return true; /* a flag: that it was given is all there is to know */
    }
}

static bool bad_option(int result, const char *argument, Message *error) {
    if (optopt < OPTION_CASE || optopt >= OPTION_END)
        return message_set(error, "unknown option '%s'; --help lists the options",
                           line_of(argument, strlen(argument)).text);
    return message_set(error, "--%s %s; see --help", name_of((Option)optopt),
                       result == ':' ? "needs a value" : "takes no value");
}

static Mode mode_of(const Options *options, unsigned given) {
    const bool command = options->operand_count > 0;
    if (given & (ONLY(HELP) | ONLY(VERSION)))
        return given & ONLY(HELP) ? MODE_HELP : MODE_VERSION;
    if (given & ONLY(JUDGE))
        return MODE_JUDGE;
    if (given & ONLY(PLAY))
        return command ? MODE_PLAY_DEGWER : MODE_PLAY_OPENER;
    if (given & ONLY(REPLAY))
        return command ? MODE_REPLAY : MODE_REVIEW;
    return MODE_SWEEP;
}

static bool check_mode(const Options *options, unsigned given, Message *error) {
    const char *const mode = MODES[options->mode].name;
    for (Option option = OPTION_CASE; option < OPTION_END; option++)
        if (given & ~(MODES[options->mode].allowed | ONLY(TRANSCRIPT)) & 1U << option)
            return message_set(error, "--%s does not go with %s; drop one of them", name_of(option),
                               mode);
    if (options->json && options->show)
        return message_set(error, "--show does not go with --json; drop one of them");
    if (options->mode != MODE_SWEEP && options->case_count > 1)
        return message_set(error, "%s is for one game; give --case once", mode);
    if (options->mode == MODE_SWEEP && options->operand_count == 0)
        return message_set(error, "name the solution to judge, as in 'interactor ./dungeon'; "
                                  "see --help");
    if (options->mode != MODE_JUDGE)
        return true;
    const Host host = options->host;
    if (host != HOST_STDIO && options->case_count > 0)
        return message_set(error, "--judge %s reads the input from IN; drop --case",
                           HOSTS[host].name);
    return (options->operand_count >= HOSTS[host].fewest &&
            options->operand_count <= HOSTS[host].most &&
            options->case_count == (host == HOST_STDIO)) ||
           message_set(error, "--judge %s takes %s", HOSTS[host].name, HOSTS[host].usage);
}

bool options_parse(int argc, char **argv, Options *options, Message *error) {
    *options = (Options){.program = argv[0], .style = STYLE_ROTATION, .limits = DEFAULT_LIMITS};
    unsigned given = 0;
    bool valid = true;
    /* The + stops at the command, whose options are its own. The first error is the one to tell,
     * but parsing goes on in case --judge is still to come. */
    for (int at = optind, result;
         (result = getopt_long(argc, argv, "+:h", LONG_OPTIONS, NULL)) != -1; at = optind) {
        Message later;
        Message *const why = valid ? error : &later;
        result = result == 'h' ? OPTION_HELP : result;
        if (result >= OPTION_END) {
            valid = bad_option(result, argv[at], why);
            continue;
        }
        given |= 1U << result;
        valid = take_option(options, (Option)result, optarg, why) && valid;
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    options->keep_going = given & ONLY(KEEP_GOING);
    options->json = given & ONLY(JSON);
    options->show = given & ONLY(SHOW);
    options->mode = mode_of(options, given);
    return valid && (options->mode >= MODE_HELP || check_mode(options, given, error));
}
