#include "cli/modes.h"

#include "base/terminal.h"
#include "cli/report.h"
#include "referee/trial.h"
#include "run/machine.h"
#include "run/runtime.h"
#include "run/stamp.h"
#include "run/stopwatch.h"
#include "sweep/sweep.h"

typedef struct {
    const Options *options;
    Sweep sweep;
    Findings findings;
    long games;   /* that are planned */
    double start; /* by stopwatch_now */
} Sweeper;

static void tell_progress(const Sweeper *sweeper, Input input) {
    const Tally *const tally = &sweeper->findings.tally;
    Message line;
    message_set(&line, "after %ld of %ld games, on %d input%s", tally->games, sweeper->games,
                tally->inputs, plural(tally->inputs));
    findings_prepare_interrupt(sweeper->options, &sweeper->findings, line.text);
    message_set(&line, "%ld of %ld games, at %s", tally->games, sweeper->games,
                protocol_input_name(input).text);
    if (tally->failed_games > 0)
        message_add(&line, ", %ld failed", tally->failed_games);
    if (tally->games > 0) {
        const double each = (stopwatch_now() - sweeper->start) / (double)tally->games;
        const long left = 1 + (long)(each * (double)(sweeper->games - tally->games));
        message_add(&line, left < 120 ? ", about %ld s left" : ", about %ld min left",
                    left < 120 ? left : (left + 30) / 60);
    }
    message_add(&line, " ");
    print_progress(line.text);
}

static bool after_game(void *context, const Outcome *outcome, const Record *record) {
    const Sweeper *const sweeper = context;
    if (sweeper->options->show) {
        report_whole_game(sweeper->options, outcome, record, sweeper->sweep.program.log);
        fflush(stdout);
    }
    tell_progress(sweeper, outcome->input);
    return !ferror(stdout);
}

static bool play(Sweeper *sweeper, Message *error) {
    sweeper->findings.tally = (Tally){.games = 0};
    sweeper->start = stopwatch_now();
    tell_progress(sweeper, sweeper->sweep.passes[0].tasks[0].input);
    const bool played = sweep_play(&sweeper->sweep, &sweeper->findings.tally, error);
    print_progress("");
    if (!played && stamp_of(sweeper->options->operands) != sweeper->options->stamp)
        message_add(error, ". %s", STAMP_CHANGED);
    if (!played && sweeper->findings.note.text[0] != '\0')
        message_add(error, ". %s", sweeper->findings.note.text);
    return played;
}

static int clean_replays(const Sweep *sweep, const Record *found, int most, Record *again) {
    const Program program = program_silenced(&sweep->program);
    for (int clean = 0; clean < most; clean++) {
        const bool played =
            trial_replay(&program, sweep->style, sweep->seed, found, again, &(Resources){0});
        if (!played || again->verdict != VERDICT_AC)
            return clean;
    }
    return most;
}

/* Copies of a solution that share a file collide at once, and never alone. A chance fault is seldom
 * that early and also absent from many replays, so only such a failure earns a second sweep. */
static bool check_failures_alone(Sweeper *sweeper, Message *error) {
    enum { EARLY_GAMES = 10, REPLAYS = 20 };
    static const char causes[] =
        "Either the solution does not repeat itself, or its copies share a file";
    Findings *const findings = &sweeper->findings;
    const Tally *const tally = &findings->tally;
    Message *const note = &findings->note;
    for (int i = 0; i < tally->failed_inputs && i < FAILURES_LISTED; i++) {
        const Record *const found = &tally->kept[i].record;
        const long place = tally->kept[i].place;
        if (found->verdict != VERDICT_WA && found->verdict != VERDICT_RE)
            continue;
        Record again;
        const int replays = i == 0 && place <= EARLY_GAMES ? REPLAYS : 1;
        const int clean = clean_replays(&sweeper->sweep, found, replays, &again);
        if (clean == 0 && (again.verdict == VERDICT_AC || record_fails_like(found, &again)))
            continue;
        message_add(note, "Beside other games, game %ld of the sweep got ", place);
        if (clean == REPLAYS) {
            message_add(note, "%s. Played again alone, it got AC %d times. ",
                        record_headline(found).text, REPLAYS);
            if (tally->failed_games > 1)
                message_add(note, "In all, %ld games failed. ", tally->failed_games);
            message_add(note,
                        "%s. The sweep was played again with --jobs 1, and that verdict stands.",
                        causes);
            sweeper->sweep.jobs = 1;
            return play(sweeper, error);
        }
        message_add(note, "%s on %s. ", verdict_name(found->verdict),
                    protocol_input_name(found->game.input).text);
        if (clean > 0 && again.verdict != VERDICT_AC)
            message_add(note, "Alone it got AC %d time%s, and then %s. ", clean, plural(clean),
                        verdict_name(again.verdict));
        else
            message_add(note, "That did not recur alone, where it got %s. ",
                        verdict_name(again.verdict));
        findings->unrepeated |= i == 0;
    }
    if (note->text[0] != '\0')
        message_add(note, "%s, for which there is --jobs 1.", causes);
    return true;
}

static void plan(const Options *options, Pass passes[PASSES]) {
    if (options->case_count > 0) {
        plan_cases(options->cases, options->case_count, options->games, &passes[0]);
        return;
    }
    plan_first_pass(options->games, &passes[0]);
    if (!options->quick)
        plan_second_pass(options->games, &passes[1]);
}

Status sweeping_run(const Options *options, Message *error) {
    static Log log;
    static Sweeper sweeper;
    Sweep *const sweep = &sweeper.sweep;
    const double ceiling = runtime_memory_ceiling(options->operands, options->limits.megabytes);
    *sweep = (Sweep){.program = findings_program(options, options->show ? &log : NULL),
                     .style = options->style,
                     .seed = options->seed,
                     .jobs = options->jobs > 0 ? options->jobs : machine_jobs(ceiling),
                     .keep_going = options->keep_going,
                     .after_game = after_game,
                     .context = &sweeper};
    plan(options, sweep->passes);
    sweeper.options = options;
    sweeper.games = sweep_games(sweep);
    const bool side_by_side = sweep->jobs > 1 && sweep->passes[0].count > 1;
    if (!play(&sweeper, error) || (side_by_side && !check_failures_alone(&sweeper, error)))
        return STATUS_ERROR;
    return findings_conclude(options, &sweeper.findings, error);
}
