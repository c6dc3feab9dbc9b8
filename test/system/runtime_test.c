/* What the runtimes of other languages are told. A script named `java` stands in for the JVM. */
#include "system/shell.h"

#include "run/diagnosis.h"
#include "run/runtime.h"

#include <stdlib.h>
#include <string.h>

static const char *const JVM_VARIABLES[] = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS",
                                            "_JAVA_OPTIONS"};
enum { JVM_VARIABLE_COUNT = sizeof JVM_VARIABLES / sizeof *JVM_VARIABLES };

static void enter_without_java_options(void) {
    shell_enter();
    for (int i = 0; i < JVM_VARIABLE_COUNT; i++)
        unsetenv(JVM_VARIABLES[i]);
    unsetenv("JAVA_OPTS");
}

TestSuite(runtime, .init = enter_without_java_options, .fini = shell_leave);

/* It shows its arguments on standard error, and then runs this. */
static void make_java(const char *script) {
    shell(0, "printf '#!/bin/sh\\necho \"$@\" >&2\\n%s\\n' >java; chmod +x java", script);
}

#define HEAP "-Xmx1152m -Xmn128m"
#define SERIAL " -XX:+UseSerialGC"

Test(runtime, java_is_told_the_memory_limit_by_both_judges) {
    make_java("echo No");
    shell(0, "PATH=$PWD:$PATH interactor " HOPELESS " java -cp out Main");
    cr_assert_str_eq(run.err, HEAP SERIAL " -cp out Main\n");
    shell(0, "interactor " HOPELESS " --memory-limit 200.2 ./java Main");
    cr_assert_str_eq(run.err, "-Xmx225m -Xmn25m -XX:+UseSerialGC Main\n");
    make_java("exec chocolate");
    shell(0, "echo 2 2 11 11 | crosscheck chocolate --input - ./java Main");
    cr_assert_str_eq(run.err, "-Xmx144m -Xmn16m -XX:+UseSerialGC Main\n");
}

/* The words end at a NULL or after the fourth. */
static void expect_options(const char *const words[4], double megabytes, const char *options) {
    char *const command[] = {(char *)words[0], (char *)words[1], (char *)words[2], (char *)words[3],
                             NULL};
    cr_expect_str_eq(runtime_java_options(command, megabytes).text, options, "%s %s", words[0],
                     words[1]);
}

/* Gives the option in each of the ways that reach a JVM. */
static void expect_beside(const char *option, const char *options) {
    Message text;
    expect_options((const char *[4]){"java", option, "Main"}, 1024, options);
    expect_options((const char *[4]){"java", "-Xss64m", option, "Main"}, 1024, options);
    message_set(&text, "-J%s", option);
    expect_options((const char *[4]){"kotlin", text.text, "sol.jar"}, 1024, options);
    message_set(&text, "-ea \"%s\"\t-server", option);
    for (int i = 0; i < JVM_VARIABLE_COUNT; i++) {
        setenv(JVM_VARIABLES[i], text.text, true);
        expect_options((const char *[4]){"java", "Main"}, 1024, options);
        unsetenv(JVM_VARIABLES[i]);
    }
}

Test(runtime, unless_the_user_may_have_sized_the_heap) {
    static const char *const options[] = {"-Xmx50m",
                                          "-Xms300m",
                                          "-Xmn9m",
                                          "-mx64m",
                                          "-ms8m",
                                          "-XX:MaxHeapSize=9m",
                                          "-XX:NewSize=300m",
                                          "-XX:OldSize=9m",
                                          "-XX:NewRatio=3",
                                          "-XX:MaxRAMPercentage=5",
                                          "-XX:+AggressiveHeap",
                                          "@options",
                                          "-XX:Flags=file",
                                          "-XX:VMOptionsFile=file"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        expect_beside(options[i], "");
}

Test(runtime, options_that_only_look_like_that_and_harmless_switches_change_nothing) {
    static const char *const options[] = {"-Xmixed",
                                          "-Xss64m",
                                          "-Dmail=a@b",
                                          "-Dx=y-mx1",
                                          "-XX:ThreadStackSize=9000",
                                          "-XX:TieredStopAtLevel=1",
                                          "-XX:+TieredCompilation",
                                          "-XX:-UsePerfData",
                                          "-XX:+UseContainerSupport",
                                          "-XX:+UseSerialGC",
                                          "-XX:-UseSerialGC",
                                          "-XX:-UseG1GC",
                                          "-XX:+UseGCOverheadLimit",
                                          "-XX:+UseMaximumCompactionOnSystemGC"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        expect_beside(options[i], HEAP SERIAL);
}

Test(runtime, one_that_clashes_with_the_serial_collector_gets_only_the_heap) {
    static const char *const options[] = {
        "-XX:+UseG1GC",         "-XX:+UseParallelGC",      "-XX:+UseParallelOldGC",
        "-XX:+UseParNewGC",     "-XX:+UseConcMarkSweepGC", "-XX:+UseZGC",
        "-XX:+UseShenandoahGC", "-XX:+UseEpsilonGC",       "-XX:+UseStringDeduplication"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        expect_beside(options[i], HEAP);
}

Test(runtime, nothing_is_added_without_a_limit_or_for_another_name) {
    static const char *const names[] = {"./java_port", "java17",  "./not_java",
                                        "java/sol",    "kotlinc", "sh"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_options((const char *[4]){names[i], "java"}, 1024, "");
    expect_options((const char *[4]){"java", "Main"}, 0, "");
    expect_options((const char *[4]){"java", "Main"}, 99999999, "");
}

Test(runtime, a_launcher_gets_the_options_in_its_variable_unless_the_user_has_set_that) {
    static const char *const cases[][3] = {
        {"", "./kotlin", "sol.jar " HEAP SERIAL "\n"},
        {"JAVA_OPTS=", "./scala", "sol.jar " HEAP SERIAL "\n"},
        {"JAVA_OPTS=-ea", "./kotlin", "sol.jar -ea\n"},
        {"JAVA_OPTS=-ea", "./java", HEAP SERIAL " sol.jar -ea\n"},
        {"", "./java", HEAP SERIAL " sol.jar\n"},
        {"", "./script", "sol.jar\n"},
    };
    shell(0, "printf '#!/bin/sh\\necho \"$@\" $JAVA_OPTS >&2; echo No' |"
             " tee java kotlin scala >script; chmod +x java kotlin scala script");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(0, "%s interactor " HOPELESS " %s sol.jar", cases[i][0], cases[i][1]);
        cr_assert_str_eq(run.err, cases[i][2], "%s: %s", run.command, run.err);
    }
}

Test(runtime, a_jvm_that_does_not_start_is_reported_with_what_was_added) {
    require_linux();
    make_java("echo Error occurred during initialization of VM; exit 1");
    shell(1, "interactor " HOPELESS " ./java Main");
    expect_out("standard input. The judge had given Java these options: " HEAP SERIAL "\n");
    shell(1, "interactor " HOPELESS " ./java -Xmx9m Main");
    expect_out("never read its standard input.\n");
}

#define UNREAD "The solution never read its standard input"
#define OPTIONS UNREAD ". The judge had given Java these options: " HEAP SERIAL
#define BUILD_FIRST                                                                                \
    UNREAD " before its time ran out. Its start counts: if the command also compiles, build "      \
           "first and name the result."

Test(runtime, unread_input_gets_the_options_or_after_a_time_out_the_advice_to_build) {
    static const struct {
        Verdict verdict;
        bool reported_run_read, any_run_read; /* shrinking's runs are not among the latter */
        const char *line;
    } rows[] = {
        {VERDICT_TLE, false, false, BUILD_FIRST},
        {VERDICT_TLE, false, true, BUILD_FIRST},
        {VERDICT_TLE, true, true, ""},
        {VERDICT_TLE, true, false, ""},
        {VERDICT_RE, false, false, OPTIONS},
        {VERDICT_MLE, false, false, OPTIONS},
        {VERDICT_RE, false, true, ""},
        {VERDICT_RE, true, false, ""},
    };
    char *const command[] = {(char[]){"java"}, NULL};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const Resources reported = {.may_have_read = rows[i].reported_run_read};
        const Resources most = {.may_have_read = rows[i].any_run_read};
        const Message line = diagnose_unread_input(command, (Limits){.megabytes = 1024},
                                                   rows[i].verdict, reported, most);
        cr_expect_str_eq(line.text, rows[i].line, "row %zu: %s", i, line.text);
    }
}

#define GARBAGE "; Java's garbage counts too, unless the judge sizes the heap: for that, name java"
#define RECURSION "; Java's heap alone cannot grow that large, so look for memory outside it, such"
#define LARGEST(name) "; the largest process seen was '" name "'"

/* No name is what a system other than Linux shows. */
Test(runtime, the_advice_goes_by_the_largest_process_and_by_who_sized_its_heap) {
    static const struct {
        const char *program, *argument;
        double limit;
        Largest largest;
        const char *words; /* how the message goes on after the limit; NULL if it ends there */
    } rows[] = {
        {"java", "Main", 128, {{.text = "java"}, false}, RECURSION},
        {"java", "-XX:+UseG1GC", 128, {{.text = "java"}, false}, RECURSION},
        {"java", "Main", 128, {{.text = "renamed"}, false}, RECURSION},
        {"java", "Main", 8, {{.text = ""}, false}, RECURSION},
        {"kotlin", "sol.jar", 128, {{.text = "java"}, true}, LARGEST("java") RECURSION},
        {"java", "-Xmx256m", 128, {{.text = "java"}, false}, GARBAGE},
        {"java", "@options", 8, {{.text = ""}, false}, GARBAGE},
        {"kotlin", "-J-Xmx256m", 128, {{.text = ""}, false}, GARBAGE},
        {"scala", "sol.jar", 128, {{.text = ""}, false}, GARBAGE},
        {"./run.sh", NULL, 128, {{.text = "java"}, false}, GARBAGE},
        {"./run.sh", NULL, 128, {{.text = "java"}, true}, LARGEST("java") GARBAGE},
        {"./java17", "Main", 128, {{.text = "java17"}, false}, GARBAGE},
        {"./run.sh", NULL, 128, {{.text = "java-21"}, true}, LARGEST("java-21") GARBAGE},
        {"./java.sh", NULL, 128, {{.text = ""}, false}, NULL},
        {"./sol", "java", 128, {{.text = "sol"}, false}, NULL},
        {"./javac", NULL, 128, {{.text = "javac"}, false}, NULL},
        {"./javascript", NULL, 128, {{.text = "javascript"}, false}, NULL},
        {"./not_java", NULL, 128, {{.text = "not_java"}, false}, NULL},
        {"java", "Main", 7.9, {{.text = "java"}, false}, NULL},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char *const command[] = {(char *)rows[i].program, (char *)rows[i].argument, NULL};
        const Program program = {command, .limits.megabytes = rows[i].limit};
        const Process process = {.usage.peak_memory = 300 << 10, .largest = rows[i].largest};
        Channel channel = {0};
        cr_assert_eq(diagnose_exit(&process, &program, (HeapWatch){0}, &channel),
                     EVENT_OVER_MEMORY);
        Message start;
        message_set(&start, "used 300.0 MB, over the memory limit of %g MB%s", rows[i].limit,
                    rows[i].words ? rows[i].words : "");
        if (rows[i].words)
            channel.detail.text[strlen(start.text)] = '\0';
        cr_expect_str_eq(channel.detail.text, start.text, "row %zu: %s", i, channel.detail.text);
    }
}

Test(runtime, the_ceiling_is_above_the_limit_only_where_we_size_the_heap) {
    static const struct {
        const char *program, *argument;
        double limit, ceiling;
    } rows[] = {
        {"java", "Main", 128, 288},
        {"java", "Main", 1024, 1408},
        {"java", "-XX:+UseG1GC", 128, 288},
        {"kotlin", "sol.jar", 128, 288},
        {"scala", "sol.jar", 128, 288},
        {"java", "-Xmx256m", 128, 128},
        {"./java.sh", "Main", 128, 128},
        {"./sol", NULL, 128, 128},
        {"java", "Main", 0, 0},
        {"java", "Main", 4, 4},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char *const command[] = {(char *)rows[i].program, (char *)rows[i].argument, NULL};
        cr_expect_eq(runtime_memory_ceiling(command, rows[i].limit), rows[i].ceiling, "row %zu", i);
    }
}

#define PEAK_NOTE "The peak is over the memory limit, but only Java's heap is held to that; a"

/* The hog takes 160 MB. */
Test(runtime, a_peak_between_the_limit_and_the_ceiling_passes_with_a_note) {
    make_java("exec misfit hog");
    shell(0, "interactor " HOPELESS " --memory-limit 128 --json ./java Main");
    expect_out("\"note\": \"" PEAK_NOTE);
    expect_out("might give MLE.\"}");
    cr_assert_gt(number_after("\"peak_megabytes\": "), 160);
    shell(0, "interactor --play --case '1 1 First' --memory-limit 128 ./java Main");
    expect_out(PEAK_NOTE);
    shell(1, "echo 2 2 11 11 | crosscheck chocolate --input - ./java Main");
    expect_out("WA on this input");
    expect_out(PEAK_NOTE);
}

Test(runtime, the_note_is_only_for_a_peak_over_the_limit_beside_our_heap) {
    static const struct {
        const char *program;
        double peak;
        Verdict verdict;
        bool noted;
    } rows[] = {
        {"java", 128.1, VERDICT_AC, true}, {"java", 128, VERDICT_AC, false},
        {"java", 180, VERDICT_TLE, true},  {"java", 180, VERDICT_MLE, false},
        {"./sol", 180, VERDICT_WA, false},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char *const command[] = {(char *)rows[i].program, NULL};
        const Message note = diagnose_peak(command, (Limits){.megabytes = 128}, rows[i].verdict,
                                           (Resources){.megabytes = rows[i].peak});
        cr_expect_eq(note.text[0] != '\0', rows[i].noted, "row %zu", i);
    }
}

/* A limit of 8 MB has a ceiling of 138. */
Test(runtime, a_peak_over_the_ceiling_is_an_mle_in_both_judges_and_has_no_note) {
    make_java("exec misfit hog >aside");
    shell(1, "interactor " HOPELESS " --memory-limit 8 ./java Main");
    expect_out("MLE on 1 1 First");
    expect_out("limit of 8 MB" RECURSION);
    expect_out(" -- ./java Main\n");
    expect_not_out("garbage");
    expect_not_out(PEAK_NOTE);
    shell(1,
          "echo 2 1 | crosscheck cleaning_robot --time-limit 0 --memory-limit 8 --input - ./java");
    expect_out("MLE on this input");
    expect_out("limit of 8 MB" RECURSION);
    expect_not_out(PEAK_NOTE);
}

Test(runtime, a_heap_of_the_users_gets_the_advice_on_garbage_and_a_plain_program_none) {
    make_java("exec misfit hog");
    shell(1, "interactor " HOPELESS " --memory-limit 128 ./java -Xmx256m Main");
    expect_out("limit of 128 MB" GARBAGE);
    shell(1, "interactor " HOPELESS " --memory-limit 128 misfit hog");
    expect_out("limit of 128 MB\n");
    expect_not_out("garbage");
}

/* It never ends by itself, so without the kill its time would run out. */
Test(runtime, a_jvm_is_stopped_at_the_ceiling) {
    require_linux();
    make_java("exec misfit stuck-hog");
    shell(1, "interactor --case '1 1 First' --memory-limit 8 ./java Main");
    expect_out("MLE on 1 1 First");
}

Test(runtime, a_process_of_another_name_that_a_jvm_starts_gets_no_advice_on_java) {
    require_linux();
    make_java("misfit stuck-hog; exit");
    shell(1, "interactor " HOPELESS " --memory-limit 8 ./java Main");
    expect_out("limit of 8 MB" LARGEST("misfit") "\n");
}

/* A process is named after the link that it was started by. */
Test(runtime, a_jvm_behind_a_script_is_known_by_its_name_in_both_judges) {
    require_linux();
    shell(0, "ln -s \"$BUILD/test/misfit\" java; ln -s java java17");
    judge(HOPELESS " --memory-limit 64", "exec ./java17 stuck-hog", "MLE",
          "limit of 64 MB" GARBAGE);
    shell(1, "echo 2 1 | crosscheck cleaning_robot --time-limit 0 --memory-limit 64 --input - "
             "sh -c './java stuck-hog; exit'");
    expect_out("limit of 64 MB" LARGEST("java") GARBAGE);
}

Test(runtime, so_is_an_out_of_memory_error_if_we_sized_the_heap) {
    make_java("printf in.java.lang.OutOf >&2; sleep 0.1; echo MemoryError: Java heap space >&2; "
              "exit 1");
    shell(1, "crosscheck chocolate ./java Main");
    expect_out("MLE on this input: the solution asked Java for more than the memory limit of 128");
    shell(1, "interactor " HOPELESS " ./java Main");
    expect_out("MLE on 1 1 First");
    shell(1, "interactor " HOPELESS " ./java -Xmx9m Main");
    expect_out("RE on 1 1 First");
    static const char *const cases[][2] = {
        {"OutOfMemoryError: Java heap space", "MLE on"},
        {"OutOfMemoryError thrown from the UncaughtExceptionHandler", "MLE on"},
        {"OutOfMemoryError: Requested array size exceeds VM limit", "MLE on"},
        {"OutOfMemoryError", "MLE on"},
        {"OutOfMemoryError source: shared objects file", "WA on"},
    };
    make_java("echo java.lang.$THROWN >&2"); /* as from a thread, which leaves the status at 0 */
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(1, "THROWN='%s' interactor " HOPELESS " ./java Main", cases[i][0]);
        expect_out(cases[i][1]);
    }
}

Test(runtime, a_sanitizer_ignores_leaks_and_fits_the_limit_unless_the_user_says_otherwise) {
    static const char *const cases[][3] = {
        {"", "1024", "detect_leaks=0:quarantine_size_mb=128:\n"},
        {"", "128", "detect_leaks=0:quarantine_size_mb=16:\n"},
        {"", "2048", "detect_leaks=0:quarantine_size_mb=256:\n"},
        {"", "2056", "detect_leaks=0:\n"},
        {"", "0", "detect_leaks=0:\n"},
        {"detect_leaks=1", "0", "detect_leaks=0:detect_leaks=1\n"},
        {"quarantine_size_mb=99", "128",
         "detect_leaks=0:quarantine_size_mb=16:quarantine_size_mb=99\n"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(0,
              "ASAN_OPTIONS=%s interactor " HOPELESS
              " --memory-limit %s sh -c 'echo $ASAN_OPTIONS >&2; echo No'",
              cases[i][0], cases[i][1]);
        cr_assert_str_eq(run.err, cases[i][2], "%s: %s", run.command, run.err);
    }
}

Test(runtime, python_gets_a_fixed_hash_seed_unless_it_has_one) {
    shell(0, "unset PYTHONHASHSEED; interactor " HOPELESS
             " sh -c 'echo $PYTHONHASHSEED >&2; echo No'");
    cr_assert_str_eq(run.err, "0\n");
    shell(0, "PYTHONHASHSEED=7 interactor " HOPELESS " sh -c 'echo $PYTHONHASHSEED >&2; echo No'");
    cr_assert_str_eq(run.err, "7\n");
}

Test(runtime, the_shell_makes_neither_python_flush_nor_node_use_colour) {
    shell(0, "PYTHONUNBUFFERED=1 FORCE_COLOR=1 interactor " HOPELESS
             " sh -c 'echo ${PYTHONUNBUFFERED-unset} ${FORCE_COLOR-unset} >&2; echo No'");
    cr_assert_str_eq(run.err, "unset unset\n");
}

/* The judge may have been built with AddressSanitizer, which has to be told to bear with stdbuf. */
#define STDBUF "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 stdbuf "

Test(runtime, stdbuf_hides_a_missing_flush_only_as_part_of_the_command) {
    require_linux();
    require_tool("stdbuf");
    shell(1, STDBUF "-oL interactor " HOPELESS " misfit unflushed-no");
    expect_out("ILE on 1 1 First");
    shell(0, "interactor " HOPELESS " env " STDBUF "-oL misfit unflushed-no");
}

/* Any process may preload the two libraries that stand for the user's own. */
Test(runtime, nothing_of_stdbuf_is_passed_on_but_other_preloaded_libraries_are) {
    static const char *const cases[][2] = {
        {"", "LD_PRELOAD=\n"},
        {"libm.so.6 libc.so.6", "LD_PRELOAD=libm.so.6:libc.so.6\n"},
    };
    require_linux();
    require_tool("stdbuf");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(0,
              "LD_PRELOAD='%s' " STDBUF
              "-i0 -oL -eL crosscheck chocolate --input \"$SAMPLES/chocolate.in\""
              " sh -c 'env | grep -e ^_STDBUF -e ^LD_PRELOAD >&2; exec chocolate'",
              cases[i][0]);
        cr_assert_str_eq(run.err, cases[i][1]);
    }
}
