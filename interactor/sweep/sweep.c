#include "sweep/sweep.h"

#include "referee/trial.h"
#include "sweep/pool.h"

#include <stddef.h>
#include <stdlib.h>

/* What a worker writes for a game. The bulky parts follow only if they are needed, in
 * this order. */
typedef struct {
    Outcome outcome;
    bool has_error;     /* a Message, and nothing else: there was no game */
    bool doubtful;      /* its time ran out beside other games, so it does not count */
    bool has_adversary; /* DEGwer as he stands before the input's next game that counts */
    bool has_record;    /* then the log too, if there is one */
} Result;

/* A worker has a copy, as of its start. */
typedef struct {
    const Sweep *sweep;
    int pass;
    Adversary *saved; /* by input: DEGwer between its games; all zero before the first */
    bool alone;       /* only one game is played at a time */
    bool stopped;
} State;

static const Task *task_at(const State *state, int index) {
    return &state->sweep->passes[state->pass].tasks[index];
}

/* ---- In a worker ---- */

static void write_log(int out, const Log *log) {
    if (log)
        pool_write(out, log, offsetof(Log, bytes) + log->size);
}

static bool play_task(void *context, int index, int out) {
    const State *const state = context;
    const Sweep *const sweep = state->sweep;
    const Task *const task = task_at(state, index);
    const double limit = sweep->program.limits.seconds;
    const bool resumed_later = state->pass + 1 < PASSES && sweep->passes[state->pass + 1].count > 0;
    const bool last_task = index + 1 == sweep->passes[state->pass].count;
    Adversary adversary = state->saved[input_index(task->input)];
    if (adversary.games == 0)
        adversary_init(&adversary, task->input, sweep->style, sweep->seed);

    for (bool failed_before = false; adversary.games < task->last_game;) {
        const Adversary before = adversary;
        Record record;
        Resources used;
        Message error;
        record_init(&record, task->input);
        if (!trial_play(&sweep->program, &record, opponent_adversary(&adversary, &record.game),
                        &used, &error)) {
            pool_write(out, &(Result){.has_error = true}, sizeof(Result));
            pool_write(out, &error, sizeof error);
            return false;
        }
        const bool failed = record.verdict != VERDICT_AC, last = adversary.games == task->last_game;
        Result result = {.outcome = outcome_of(&record, used)};
        result.outcome.number = adversary.games;
        result.outcome.style = adversary.style;
        result.doubtful = failed && !state->alone && limit > 0 && used.seconds > limit;
        result.has_adversary = result.doubtful || (last && resumed_later);
        result.has_record = sweep->program.log || (failed && !failed_before) || (last && last_task);
        pool_write(out, &result, sizeof result);
        if (result.has_adversary)
            pool_write(out, result.doubtful ? &before : &adversary, sizeof adversary);
        if (result.has_record) {
            pool_write(out, &record, sizeof record);
            write_log(out, sweep->program.log);
        }
        if (result.doubtful || (failed && !sweep->keep_going))
            return false;
        failed_before |= failed;
    }
    return true;
}

/* ---- In the parent ---- */

typedef enum { TASK_DONE, TASK_IN_DOUBT, TASK_TROUBLE } Progress;

static bool read_log(Pool *pool, Log *log, Message *error) {
    return log == NULL || (pool_read(pool, log, offsetof(Log, bytes), error) &&
                           pool_read(pool, log->bytes, log->size, error));
}

static Progress collect_task(State *state, Pool *pool, int index, Tally *tally, Message *error) {
    const Sweep *const sweep = state->sweep;
    const Task *const task = task_at(state, index);
    Adversary *const saved = &state->saved[input_index(task->input)];
    if (!pool_turn_to(pool, index, error))
        return TASK_TROUBLE;
    for (Result result = {.has_error = false};
         result.outcome.number < task->last_game && !state->stopped;) {
        Record record;
        if (!pool_read(pool, &result, sizeof result, error))
            return TASK_TROUBLE;
        if (result.has_error) {
            pool_read(pool, error, sizeof *error, error);
            return TASK_TROUBLE;
        }
        if ((result.has_adversary && !pool_read(pool, saved, sizeof *saved, error)) ||
            (result.has_record && !(pool_read(pool, &record, sizeof record, error) &&
                                    read_log(pool, sweep->program.log, error))))
            return TASK_TROUBLE;
        if (result.doubtful)
            return TASK_IN_DOUBT;
        tally_add(tally, &result.outcome, result.has_record ? &record : NULL);
        state->stopped = !sweep->after_game(sweep->context, &result.outcome,
                                            result.has_record ? &record : NULL) ||
                         (tally->failed_games > 0 && !sweep->keep_going);
    }
    return TASK_DONE;
}

/* After a doubt the workers are ended, the rest of that task is played alone, and they
 * start anew. */
static bool play_pass(State *state, Tally *tally, Message *error) {
    const int count = state->sweep->passes[state->pass].count;
    Progress progress = TASK_DONE;
    for (int next = 0; next < count && progress != TASK_TROUBLE && !state->stopped;) {
        const int end = progress == TASK_IN_DOUBT ? next + 1 : count;
        state->alone = state->sweep->jobs == 1 || end == next + 1;
        Pool pool;
        const bool started =
            pool_start(&pool, state->sweep->jobs, next, end, play_task, state, error);
        progress = started ? TASK_DONE : TASK_TROUBLE;
        while (next < end && progress == TASK_DONE && !state->stopped) {
            progress = collect_task(state, &pool, next, tally, error);
            next += progress == TASK_DONE;
        }
        pool_stop(&pool);
    }
    return progress != TASK_TROUBLE;
}

long sweep_games(const Sweep *sweep) {
    long games = 0;
    for (const Pass *pass = sweep->passes; pass < sweep->passes + PASSES; pass++)
        for (int i = 0; i < pass->count; i++)
            games += pass->tasks[i].last_game - pass->tasks[i].first_game + 1;
    return games;
}

bool sweep_play(const Sweep *sweep, Tally *tally, Message *error) {
    State state = {.sweep = sweep, .saved = calloc(ALL_INPUTS, sizeof(Adversary))};
    if (state.saved == NULL)
        return message_set(error, "out of memory");
    while (state.pass < PASSES && play_pass(&state, tally, error))
        state.pass++;
    free(state.saved);
    return state.pass == PASSES;
}
