/* The command line, parsed and checked. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/verdict.h"
#include "game/adversary.h"
#include "referee/record.h"

typedef enum {
    MODE_SWEEP,       /* COMMAND */
    MODE_PLAY_DEGWER, /* --play COMMAND */
    MODE_PLAY_OPENER, /* --play */
    MODE_SCRIPT,      /* --moves LIST COMMAND */
    MODE_REPLAY,      /* --replay FILE COMMAND */
    MODE_REVIEW,      /* --replay FILE */
    MODE_JUDGE,       /* --judge HOST */
    MODE_HELP,
    MODE_VERSION,
} Mode;

typedef enum { HOST_NONE, HOST_STDIO, HOST_TESTLIB, HOST_KATTIS } Host;

#define DEFAULT_LIMITS ((Limits){.seconds = 5, .megabytes = 1024})

typedef struct {
    Mode mode;
    Host host;
    unsigned given;      /* a bit for each option */
    const char *program; /* how the interactor was called */
    char **operands;     /* the solution's command, up to a NULL, or the host's files */
    int operand_count;
    Input cases[ALL_INPUTS]; /* each at most once */
    int case_count;
    int games, jobs; /* 0 leaves it to the sweep */
    Style style;
    uint64_t seed;
    Limits limits;
    bool xml_report; /* testlib's -appes */
    bool quick, keep_going, no_shrink, json, show;
    const char *transcript, *picture, *replay, *moves; /* or NULL */
    DoorList script;                                   /* the moves */
    uint64_t stamp; /* of the command's files, before the first game */
} Options;

/* Even on failure `host` is set, because a host has to be told of an error in its own way. */
bool options_parse(int argc, char **argv, Options *options, Message *error);

/* Says so if one of our options has gone to the command, or standard input went unread. */
void options_warn_of_missed(const Options *options);

#endif
