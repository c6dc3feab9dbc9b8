#include "sweep/sweep.h"

#include "referee/trial.h"
#include "sweep/pool.h"

#include <stddef.h>
#include <stdlib.h>

/* What a worker writes for a game. The bulky parts follow only if needed, in this order. */
typedef struct {
    Outcome outcome;
    size_t error_bytes; /* of standard error, and nothing else: the game goes on */
    bool has_error;     /* a Message, and nothing else: there was no game */
    bool has_adversary; /* DEGwer as he stands before the input's next game */
    bool has_record;    /* then the log too, if there is one */
} Result;

/* A worker has a copy, as of its start. */
typedef struct {
    const Sweep *sweep;
    int pass;
    Adversary *saved; /* by input: DEGwer between its games; all zero before the first */
    bool stopped;
} State;

static const Task *task_at(const State *state, int index) {
    return &state->sweep->passes[state->pass].tasks[index];
}

/* ---- In a worker ---- */

static void write_errors(const char *bytes, size_t size) {
    pool_write(&(Result){.error_bytes = size}, sizeof(Result));
    pool_write(bytes, size);
}

static bool play_task(void *context, int index, int out) {
    const State *const state = context;
    const Sweep *const sweep = state->sweep;
    const Task *const task = task_at(state, index);
    const bool resumed_later = state->pass + 1 < PASSES && sweep->passes[state->pass + 1].count > 0;
    const bool last_task = index + 1 == sweep->passes[state->pass].count;
    Program program = sweep->program;
    if (program.relay.write)
        program.relay = (Relay){write_errors, out};
    Adversary adversary = state->saved[input_index(task->input)];
    if (adversary.games == 0)
        adversary_init(&adversary, task->input, sweep->style, sweep->seed);

    for (bool failed_before = false; adversary.games < task->last_game;) {
        Record record;
        Resources used;
        Message error;
        record_init(&record, task->input);
        if (!trial_play(&program, &record, opponent_adversary(&adversary, &record.game), &used,
                        &error)) {
            pool_write(&(Result){.has_error = true}, sizeof(Result));
            pool_write(&error, sizeof error);
            return false;
        }
        trial_confirm_time(&program, sweep->style, sweep->seed, &record, &used);
        const bool failed = record.verdict != VERDICT_AC, last = adversary.games == task->last_game;
        Result result = {.outcome = outcome_of(&record, used)};
        result.outcome.number = adversary.games;
        result.outcome.style = adversary.style;
        result.has_adversary = last && resumed_later;
        result.has_record = program.log || (failed && !failed_before) || (last && last_task);
        const bool heard =
            pool_write(&result, sizeof result) &&
            (!result.has_adversary || pool_write(&adversary, sizeof adversary)) &&
            (!result.has_record || pool_write(&record, sizeof record)) &&
            (!program.log || pool_write(program.log, offsetof(Log, bytes) + program.log->size));
        if (!heard || (failed && !sweep->keep_going))
            return false;
        failed_before |= failed;
    }
    return true;
}

/* ---- In the parent ---- */

static bool read_log(Pool *pool, Log *log, Message *error) {
    return log == NULL || (pool_read(pool, log, offsetof(Log, bytes), error) &&
                           pool_read(pool, log->bytes, log->size, error));
}

/* Passes on the game's standard error until its result comes. */
static bool read_result(Pool *pool, Relay relay, Result *result, Message *error) {
    for (char bytes[RELAY_PIECE]; pool_read(pool, result, sizeof *result, error);) {
        if (result->has_error)
            pool_read(pool, error, sizeof *error, error);
        if (result->error_bytes == 0)
            return !result->has_error;
        if (!pool_read(pool, bytes, result->error_bytes, error))
            break;
        relay.write(bytes, result->error_bytes);
    }
    return false;
}

static bool collect_task(State *state, Pool *pool, int index, Tally *tally, Message *error) {
    const Sweep *const sweep = state->sweep;
    const Task *const task = task_at(state, index);
    Adversary *const saved = &state->saved[input_index(task->input)];
    for (Result result = {.has_error = false};
         result.outcome.number < task->last_game && !state->stopped;) {
        Record record;
        if (!read_result(pool, sweep->program.relay, &result, error) ||
            (result.has_adversary && !pool_read(pool, saved, sizeof *saved, error)) ||
            (result.has_record && !pool_read(pool, &record, sizeof record, error)) ||
            !read_log(pool, sweep->program.log, error))
            return false;
        tally_add(tally, &result.outcome, result.has_record ? &record : NULL);
        state->stopped = !sweep->after_game(sweep->context, &result.outcome,
                                            result.has_record ? &record : NULL) ||
                         (tally->failed_games > 0 && !sweep->keep_going);
    }
    return true;
}

static bool play_pass(State *state, Tally *tally, Message *error) {
    const int count = state->stopped ? 0 : state->sweep->passes[state->pass].count;
    Pool pool;
    bool well = pool_start(&pool, state->sweep->jobs, count, play_task, state, error);
    for (int i = 0; i < count && well && !state->stopped; i++)
        well = pool_turn_to(&pool, i, error) && collect_task(state, &pool, i, tally, error);
    pool_stop(&pool);
    return well;
}

long sweep_games(const Sweep *sweep) {
    long games = 0;
    for (const Pass *pass = sweep->passes; pass < sweep->passes + PASSES; pass++)
        for (int i = 0; i < pass->count; i++)
            games += pass->tasks[i].last_game - pass->tasks[i].first_game + 1;
    return games;
}

bool sweep_play(const Sweep *sweep, Tally *tally, Message *error) {
    State state = {.sweep = sweep, .saved = allocate(ALL_INPUTS, sizeof(Adversary))};
    while (state.pass < PASSES && play_pass(&state, tally, error))
        state.pass++;
    free(state.saved);
    return state.pass == PASSES;
}
