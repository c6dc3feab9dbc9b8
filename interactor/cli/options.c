#include "cli/options.h"

#include "base/option.h"
#include "base/program.h"
#include "run/stamp.h"

#include <string.h>
#include <strings.h>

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
    OPTION_JOBS,
    OPTION_QUICK,
    OPTION_MOVES,
    OPTION_NO_SHRINK,
    OPTION_PICTURE,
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
    {"jobs", required_argument, NULL, OPTION_JOBS},
    {"quick", no_argument, NULL, OPTION_QUICK},
    {"moves", required_argument, NULL, OPTION_MOVES},
    {"no-shrink", no_argument, NULL, OPTION_NO_SHRINK},
    {"picture", required_argument, NULL, OPTION_PICTURE},
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {NULL, 0, NULL, 0},
};

#define ONLY(name) (1U << OPTION_##name)
#define ADVERSARY_OPTIONS (ONLY(ADVERSARY) | ONLY(SEED))
#define LIMIT_OPTIONS (ONLY(TIME_LIMIT) | ONLY(MEMORY_LIMIT))
#define REPORT_OPTIONS (ONLY(JSON) | ONLY(SHOW) | ONLY(PICTURE))
#define ONE_GAME_OPTIONS                                                                           \
    (ADVERSARY_OPTIONS | LIMIT_OPTIONS | REPORT_OPTIONS | ONLY(NO_SHRINK) | ONLY(JOBS))

/* An option that a mode would ignore is refused instead. --transcript goes with all. */
static const struct {
    const char *name;
    unsigned allowed;
} MODES[] = {
    [MODE_SWEEP] = {"a sweep", ~0U},
    [MODE_PLAY_DEGWER] = {"--play COMMAND",
                          ONLY(PLAY) | ONLY(CASE) | ONLY(PICTURE) | LIMIT_OPTIONS},
    [MODE_PLAY_OPENER] = {"--play", ONLY(PLAY) | ONLY(CASE) | ONLY(PICTURE) | ADVERSARY_OPTIONS},
    [MODE_SCRIPT] = {"--moves", ONLY(MOVES) | ONLY(CASE) | ONE_GAME_OPTIONS},
    [MODE_REPLAY] = {"--replay", ONLY(REPLAY) | ONE_GAME_OPTIONS},
    [MODE_REVIEW] = {"--replay without a command", ONLY(REPLAY) | REPORT_OPTIONS},
    [MODE_JUDGE] = {"--judge", ONLY(JUDGE) | ONLY(CASE) | ADVERSARY_OPTIONS | ONLY(TIME_LIMIT)},
};

static const struct {
    const char *name, *usage;
    int fewest, most; /* operands */
} HOSTS[] = {
    [HOST_STDIO] = {"stdio", "--case 'H W First' and no other argument", 0, 0},
    [HOST_TESTLIB] = {"testlib", "IN OUT [ANS [REPORT [-appes]]]", 2, 4},
    [HOST_KATTIS] = {"kattis", "IN ANS DIR", 3, 3},
};

enum { MOST_GAMES = 1000000 };

static bool add_case(Options *options, const char *value, Message *error) {
    const Line line = line_of(value, strlen(value));
    Input input;
    Message why;
    if (!protocol_parse_input(line.text, &input, &why))
        return message_set(error, "--case '%s': %s; write it as --case '7 6 First'", line.text,
                           why.text);
    for (int i = 0; i < options->case_count; i++)
        if (input_index(options->cases[i]) == input_index(input))
            return true;
    options->cases[options->case_count++] = input;
    return true;
}

static bool take_option(void *context, int option, const char *name, const char *value,
                        Message *error) {
    Options *const options = context;
    options->given |= 1U << option;
    switch (option) {
    case OPTION_CASE:
        return add_case(options, value, error);
    case OPTION_GAMES:
        return option_count(name, value, MOST_GAMES, &options->games, error);
    case OPTION_JOBS:
        return option_count(name, value, MOST_JOBS, &options->jobs, error);
    case OPTION_ADVERSARY:
        return style_named(value, &options->style) ||
               option_bad_value(name, STYLE_NAMES, value, error);
    case OPTION_SEED:
        return option_seed(name, value, &options->seed, error);
    case OPTION_TIME_LIMIT:
        return option_limit(name, "seconds", value, &options->limits.seconds, error);
    case OPTION_MEMORY_LIMIT:
        return option_limit(name, "megabytes", value, &options->limits.megabytes, error);
    case OPTION_TRANSCRIPT:
        return option_file(name, value, &options->transcript, error);
    case OPTION_PICTURE:
        return option_file(name, value, &options->picture, error);
    case OPTION_REPLAY:
        return option_file(name, value, &options->replay, error);
    case OPTION_MOVES: /* they are read once the input is known */
        options->moves = value;
        return true;
    case OPTION_JUDGE:
        for (Host host = HOST_STDIO; host <= HOST_KATTIS; host++) {
            if (strcmp(value, HOSTS[host].name) == 0) {
                options->host = host;
                return true;
            }
        }
        return option_bad_value(name, "stdio, testlib or kattis", value, error);
    default:
        return true; /* a flag: that it was given is all there is to know */
    }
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
    return given & ONLY(MOVES) ? MODE_SCRIPT : MODE_SWEEP;
}

static bool read_script(Options *options, Message *error) {
    if (options->case_count == 0)
        return message_set(error, "--moves needs the input, as in --case '7 6 First'");
    Board board;
    Message why;
    board_init(&board, options->cases[0].height, options->cases[0].width);
    return protocol_parse_doors(&board, options->moves, &options->script, &why) ||
           message_set(error, "--moves: %s; write it as --moves '- 1 1, | 2 1'", why.text);
}

static bool check_mode(Options *options, unsigned given, Message *error) {
    const char *const mode = MODES[options->mode].name;
    for (Option option = OPTION_CASE; option < OPTION_END; option++)
        if (given & ~(MODES[options->mode].allowed | ONLY(TRANSCRIPT)) & 1U << option)
            return message_set(error, "--%s does not go with %s; drop one of them",
                               LONG_OPTIONS[option - OPTION_CASE].name, mode);
    if (options->json && options->show)
        return message_set(error, "--show does not go with --json; drop one of them");
    if (options->mode != MODE_SWEEP && options->case_count > 1)
        return message_set(error, "%s is for one game; give --case once", mode);
    if (options->quick && options->case_count > 0)
        return message_set(error, "--quick chooses its own inputs; with --case, use --games");
    if ((options->mode == MODE_SWEEP || options->mode == MODE_SCRIPT) &&
        options->operand_count == 0)
        return message_set(error, "name the solution to judge, as in 'interactor ./dungeon'; "
                                  "see --help");
    if (options->mode != MODE_JUDGE)
        return options->mode != MODE_SCRIPT || read_script(options, error);
    const Host host = options->host;
    if (host != HOST_STDIO && options->case_count > 0)
        return message_set(error, "--judge %s reads the input from IN; drop --case",
                           HOSTS[host].name);
    return (options->operand_count >= HOSTS[host].fewest &&
            options->operand_count <= HOSTS[host].most &&
            options->case_count == (host == HOST_STDIO)) ||
           message_set(error, "--judge %s takes %s", HOSTS[host].name, HOSTS[host].usage);
}

/* A command's options are its own, so it ends ours. A host's files do not: they are gathered at the
 * front of argv, in places that have been read. */
static bool claim_for_host(void *context, char *word) {
    Options *const options = context;
    const bool appes = options->host == HOST_TESTLIB && strcasecmp(word, "-appes") == 0;
    const bool file = options->host != HOST_NONE && (word[0] != '-' || word[1] == '\0');
    options->xml_report |= appes;
    if (file)
        options->operands[options->operand_count++] = word;
    return appes || file;
}

void options_warn_of_missed(const Options *options) {
    if (!(options->given & (ONLY(CASE) | ONLY(REPLAY) | ONLY(PLAY))))
        option_warn_of_unread_input(
            "give an input with --case '7 6 First', or a game with --replay FILE");
    option_warn_of_misplaced(LONG_OPTIONS, options->operands);
}

bool options_parse(int argc, char **argv, Options *options, Message *error) {
    *options = (Options){
        .program = argv[0], .operands = argv, .style = STYLE_ROTATION, .limits = DEFAULT_LIMITS};
    const bool valid = option_read_all(
        &(Grammar){LONG_OPTIONS, take_option, claim_for_host, options}, argc, argv, error);
    if (options->host == HOST_NONE)
        options->operands += optind;
    while (optind < argc)
        options->operands[options->operand_count++] = argv[optind++];
    const unsigned given = options->given;
    if (options->host > HOST_STDIO && !(given & ONLY(TIME_LIMIT)))
        options->limits.seconds = 0; /* these hosts keep the time */
    options->keep_going = given & ONLY(KEEP_GOING);
    options->quick = given & ONLY(QUICK);
    options->no_shrink = given & ONLY(NO_SHRINK);
    options->json = given & ONLY(JSON);
    options->show = given & ONLY(SHOW);
    options->stamp = options->host == HOST_NONE ? stamp_of(options->operands) : 0;
    options->mode = mode_of(options, given);
    return valid && (options->mode >= MODE_HELP || check_mode(options, given, error));
}
