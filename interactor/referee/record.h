/* What was said in one game, and the verdict on it. The rules that turn the solution's lines into
 * a verdict live here, so a live game and a saved one are judged alike. */
#ifndef REFEREE_RECORD_H
#define REFEREE_RECORD_H

#include "base/verdict.h"
#include "referee/protocol.h"

typedef enum { ANSWER_NONE, ANSWER_YES, ANSWER_NO } Answer;

/* The kinds of WA that a record finds itself. */
typedef enum {
    FAULT_OTHER, /* or none */
    FAULT_SEALED,
    FAULT_FIXED_DOOR,
    FAULT_NO_SUCH_DOOR,
    FAULT_MALFORMED_LINE, /* from here on, faults of form and not of meaning */
    FAULT_EXTRA_LINE,
    FAULT_MISSING_LINE,
} Fault;

/* What the solution has to do next. */
typedef enum { PHASE_ANSWER, PHASE_MOVE, PHASE_EXIT } Phase;

/* Anyone may read the fields. Only the functions below write them. */
typedef struct {
    Game game;
    Line stray; /* a line of the solution's that broke the protocol, or empty */
    Answer answer;
    Closing closing;
    Verdict verdict; /* AC until a fault is found */
    Fault fault;
    Message cause;   /* the fault alone */
    Message message; /* the fault, when it came, and what led to it */
    int lead; /* the length of its sentence on the losing move, which a blank follows; or 0 */
    Door correction; /* for the game's mistake, once the record is finished */
} Record;

void record_init(Record *record, Input input);

Phase record_phase(const Record *record);

/* Takes the answer off a line. Returns the rest of it, which is "" if the line is stray. A wrong
 * answer is a fault, but not a stray line. */
const char *record_answer(Record *record, const char *text);

/* Takes a line after the answer: a move, or one line too many. */
void record_line(Record *record, const char *text);

/* Plays a free door for the player to move. Sealing the dungeon is a fault. */
void record_move(Record *record, Door door);

/* Rejects the game, saying in which phase. Only the first fault counts. */
PRINTF_LIKE(3) void record_fault(Record *record, Verdict verdict, const char *format, ...);

/* The same for a line that never came, which is a fault of form. */
void record_missing_line(Record *record, const char *because);

/* Adds a remark to the fault's message. */
PRINTF_LIKE(2) void record_remark(Record *record, const char *format, ...);

/* Starts the play without judging the answer, for a person who may try any dungeon. */
void record_skip_answer(Record *record);

void record_close(Record *record, Closing closing);

/* If a move threw the win away, puts a sentence on it before a rejected game's message. */
void record_finish(Record *record);

/* That move's number among the solution's, or 0. */
int record_losing_move(const Record *record);

/* How many moves, of both players, come before a rejected game went wrong: before its losing move,
 * or else all. */
int record_sound_moves(const Record *record);

/* The number of the solution's move at which it went wrong; after a win, that of the last. */
int record_failing_move(const Record *record);

/* Words to follow that number: its door and DEGwer's before it, as far as there are any. */
Message record_failing_exchange(const Record *record);

/* The verdict, the input and any fault, as one sentence. */
Message record_headline(const Record *record);

/* Whether two rejected games went wrong in the same way. */
bool record_fails_like(const Record *a, const Record *b);

#endif
