/* What the runtimes of other languages are told. A script named `java` stands in for the JVM. */
#include "system/shell.h"

SHELL_SUITE(runtime);

/* It shows its arguments on standard error, and then runs this. */
static void make_java(const char *script) {
    shell(0, "printf '#!/bin/sh\\necho \"$@\" >&2\\n%s\\n' >java; chmod +x java", script);
}

#define CLEAN "unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; "

Test(runtime, java_is_told_the_memory_limit_by_both_judges) {
    make_java("echo No");
    shell(0, CLEAN "PATH=$PWD:$PATH interactor " HOPELESS " java -cp out Main");
    cr_assert_str_eq(run.err, "-Xmx1024m -Xmn128m -Xms256m -XX:+UseSerialGC -cp out Main\n");
    shell(0, CLEAN "interactor " HOPELESS " --memory-limit 200.2 ./java Main");
    cr_assert_str_eq(run.err, "-Xmx200m -Xmn25m -Xms50m -XX:+UseSerialGC Main\n");
    make_java("exec chocolate");
    shell(0, CLEAN "echo 2 2 11 11 | crosscheck chocolate --input - ./java Main");
    cr_assert_str_eq(run.err, "-Xmx128m -Xmn16m -Xms32m -XX:+UseSerialGC Main\n");
}

Test(runtime, unless_the_user_has_sized_the_heap_or_there_is_no_limit) {
    static const char *const cases[][3] = {
        {"", "./java -Xmx50m Main", "-Xmx50m Main\n"},
        {"", "./java -ea -Xms300m Main", "-ea -Xms300m Main\n"},
        {"", "./java -XX:MaxHeapSize=9m Main", "-XX:MaxHeapSize=9m Main\n"},
        {"", "./java -XX:MaxRAMPercentage=5 Main", "-XX:MaxRAMPercentage=5 Main\n"},
        {"JAVA_TOOL_OPTIONS=-Xms300m", "./java Main", "Main\n"},
        {"JDK_JAVA_OPTIONS=-Xmx50m", "./java Main", "Main\n"},
        {"_JAVA_OPTIONS=-Xmx50m", "./java Main", "Main\n"},
        {"", "--memory-limit 0 ./java Main", "Main\n"},
        {"", "--memory-limit 99999999 ./java Main", "Main\n"},
        {"", "./not_java Main", "Main\n"},
    };
    make_java("echo No");
    shell(0, "cp java not_java");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        shell(0, CLEAN "%s interactor " HOPELESS " %s", cases[i][0], cases[i][1]);
        cr_assert_str_eq(run.err, cases[i][2], "%s: %s", run.command, run.err);
    }
}

Test(runtime, a_collector_that_the_user_picks_gets_no_second_one) {
    make_java("echo No");
    shell(0, CLEAN "interactor " HOPELESS " ./java -XX:+UseG1GC Main");
    cr_assert_str_eq(run.err, "-Xmx1024m -Xmn128m -XX:+UseG1GC Main\n");
    shell(0, CLEAN "JAVA_TOOL_OPTIONS='-ea -XX:+UseZGC' interactor " HOPELESS " ./java Main");
    cr_assert_str_eq(run.err, "-Xmx1024m -Xmn128m Main\n");
}

Test(runtime, too_much_memory_is_still_an_mle_and_only_a_wrapper_gets_a_hint) {
    make_java("exec misfit hog");
    shell(1, CLEAN "interactor " HOPELESS " --memory-limit 128 ./java Main");
    expect_out("MLE on 1 1 First");
    expect_out(" -- ./java Main\n");
    expect_not_out("-Xm");
    shell(1, CLEAN "interactor " HOPELESS " --memory-limit 128 sh ./java");
    expect_out("as by -Xmx64m");
    shell(1, CLEAN "interactor " HOPELESS " --memory-limit 128 sh -c './java -Xmx99m'");
    expect_not_out("capped");
    shell(1, CLEAN "interactor " HOPELESS " --memory-limit 128 misfit hog");
    expect_not_out("capped");
}

Test(runtime, so_is_an_array_that_the_heap_refuses_if_we_sized_it) {
    make_java("printf in.java.lang.OutOf >&2; sleep 0.1; echo MemoryError: Java heap space >&2; "
              "exit 1");
    shell(1, CLEAN "crosscheck chocolate ./java Main");
    expect_out("MLE on this input: the solution asked Java for more than the memory limit of 128");
    shell(1, CLEAN "interactor " HOPELESS " ./java Main");
    expect_out("MLE on 1 1 First");
    shell(1, CLEAN "interactor " HOPELESS " ./java -Xmx9m Main");
    expect_out("RE on 1 1 First");
    make_java("echo java.lang.OutOfMemoryError: Metaspace >&2; exit 1");
    shell(1, CLEAN "interactor " HOPELESS " ./java Main");
    expect_out("RE on 1 1 First");
}

Test(runtime, a_sanitizers_quarantine_is_small_unless_the_user_says_otherwise) {
    shell(0, "unset ASAN_OPTIONS; interactor " HOPELESS " sh -c 'echo $ASAN_OPTIONS >&2; echo No'");
    cr_assert_str_eq(run.err, "quarantine_size_mb=16:\n");
    shell(0, "ASAN_OPTIONS=quarantine_size_mb=99 interactor " HOPELESS
             " sh -c 'echo $ASAN_OPTIONS >&2; echo No'");
    cr_assert_str_eq(run.err, "quarantine_size_mb=16:quarantine_size_mb=99\n");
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
