/* What the runtimes of other languages are told. A script named `java` stands in for the JVM. */
#include "system/shell.h"

#include "run/runtime.h"

#include <stdlib.h>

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
#define SERIAL " -Xms256m -XX:+UseSerialGC"

Test(runtime, java_is_told_the_memory_limit_by_both_judges) {
    make_java("echo No");
    shell(0, "PATH=$PWD:$PATH interactor " HOPELESS " java -cp out Main");
    cr_assert_str_eq(run.err, HEAP SERIAL " -cp out Main\n");
    shell(0, "interactor " HOPELESS " --memory-limit 200.2 ./java Main");
    cr_assert_str_eq(run.err, "-Xmx225m -Xmn25m -Xms50m -XX:+UseSerialGC Main\n");
    make_java("exec chocolate");
    shell(0, "echo 2 2 11 11 | crosscheck chocolate --input - ./java Main");
    cr_assert_str_eq(run.err, "-Xmx144m -Xmn16m -Xms32m -XX:+UseSerialGC Main\n");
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
                                          "-XX:-UseG1GC",
                                          "-XX:+UseGCOverheadLimit",
                                          "-XX:+UseMaximumCompactionOnSystemGC"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        expect_beside(options[i], HEAP SERIAL);
}

Test(runtime, one_that_clashes_with_the_serial_collector_gets_only_the_heap) {
    static const char *const options[] = {"-XX:+UseG1GC",
                                          "-XX:+UseParallelGC",
                                          "-XX:+UseParallelOldGC",
                                          "-XX:+UseParNewGC",
                                          "-XX:+UseConcMarkSweepGC",
                                          "-XX:+UseZGC",
                                          "-XX:+UseShenandoahGC",
                                          "-XX:+UseEpsilonGC",
                                          "-XX:-UseSerialGC",
                                          "-XX:+UseStringDeduplication"};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        expect_beside(options[i], HEAP);
    expect_options((const char *[4]){"java", "-XX:+UseStringDeduplication", "-XX:+UseSerialGC"},
                   1024, HEAP SERIAL);
}

Test(runtime, nothing_is_added_without_a_limit_or_for_another_name) {
    static const char *const names[] = {"./java_port", "./not_java", "java/sol", "kotlinc", "sh"};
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

Test(runtime, garbage_may_count_unless_all_four_options_are_known_to_reach_the_jvm) {
    static const struct {
        const char *program, *argument;
        bool may_count;
    } rows[] = {
        {"java", "-XX:-UsePerfData", false}, {"java", "-XX:+UseG1GC", true},
        {"java", "-Xmx256m", true},          {"kotlin", "sol.jar", false},
        {"kotlin", "-J-Xmx256m", true},      {"scala", "sol.jar", true},
        {"scala3", "sol.jar", true},         {"./java.sh", "Main", true},
        {"/opt/bin/java17", "Main", true},   {"sh", "kotlin_runner.sh", true},
        {"sh", "true;./java Main", true},    {"node", "javascript/sol.js", false},
        {"./scalar", NULL, false},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        char *const command[] = {(char *)rows[i].program, (char *)rows[i].argument, NULL};
        cr_expect_eq(runtime_may_pile_up_garbage(command, 128), rows[i].may_count, "row %zu", i);
    }
}

Test(runtime, too_much_memory_is_an_mle_that_says_so_if_garbage_may_count) {
    make_java("exec misfit hog");
    shell(1, "interactor " HOPELESS " --memory-limit 128 ./java Main");
    expect_out("MLE on 1 1 First");
    expect_out(" -- ./java Main\n");
    expect_not_out("garbage");
    shell(1, "interactor " HOPELESS " --memory-limit 128 ./java -XX:+UseG1GC Main");
    expect_out("garbage counts too, unless Java's heap is capped well below that, as by -Xmx64m");
    shell(1, "interactor " HOPELESS " --memory-limit 128 misfit hog");
    expect_not_out("garbage");
}

Test(runtime, so_is_an_array_that_the_heap_refuses_if_we_sized_it) {
    make_java("printf in.java.lang.OutOf >&2; sleep 0.1; echo MemoryError: Java heap space >&2; "
              "exit 1");
    shell(1, "crosscheck chocolate ./java Main");
    expect_out("MLE on this input: the solution asked Java for more than the memory limit of 128");
    shell(1, "interactor " HOPELESS " ./java Main");
    expect_out("MLE on 1 1 First");
    shell(1, "interactor " HOPELESS " ./java -Xmx9m Main");
    expect_out("RE on 1 1 First");
    make_java("echo java.lang.OutOfMemoryError: Java heap space >&2"); /* as from a thread */
    shell(1, "interactor " HOPELESS " ./java Main");
    expect_out("MLE on 1 1 First");
    make_java("echo java.lang.OutOfMemoryError: Metaspace >&2; exit 1");
    shell(1, "interactor " HOPELESS " ./java Main");
    expect_out("RE on 1 1 First");
}

Test(runtime, a_sanitizers_quarantine_follows_the_limit_unless_the_user_says_otherwise) {
    static const char *const cases[][3] = {
        {"", "1024", "quarantine_size_mb=128:\n"},
        {"", "128", "quarantine_size_mb=16:\n"},
        {"", "2048", "quarantine_size_mb=256:\n"},
        {"", "2056", "\n"},
        {"", "0", "\n"},
        {"quarantine_size_mb=99", "128", "quarantine_size_mb=16:quarantine_size_mb=99\n"},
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

Test(runtime, python_is_not_told_to_flush_by_itself) {
    shell(0, "PYTHONUNBUFFERED=1 interactor " HOPELESS
             " sh -c 'echo ${PYTHONUNBUFFERED-unset} >&2; echo No'");
    cr_assert_str_eq(run.err, "unset\n");
}
