#include "run/runtime.h"

#include "run/machine.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* ---- What the user has told Java ---- */

/* No list knows every option, so this one leans towards leaving the JVM alone: a file of options
 * may hold anything. */
static const char *const SIZES_HEAP[] = {"-Xm[nsx]*",     "-m[sx][0-9]*",        "-XX:*Heap*Size*",
                                         "-XX:*NewSize*", "-XX:OldSize=*",       "-XX:NewRatio=*",
                                         "-XX:*RAM*",     "-XX:+AggressiveHeap", "@*",
                                         "-XX:Flags=*",   "-XX:VMOptionsFile=*", NULL};

/* Whether a word of a command line or a variable fits a pattern. A launcher takes -J before it. */
static bool text_has(const char *text, const char *const patterns[]) {
    static const char gaps[] = " \t\r\n\"';&|()";
    for (text += strspn(text, gaps); *text != '\0'; text += strspn(text, gaps)) {
        text += strncmp(text, "-J", 2) == 0 ? 2 : 0;
        const size_t length = strcspn(text, gaps);
        Message word;
        message_set(&word, "%.*s", (int)length, text);
        for (const char *const *pattern = patterns; *pattern; pattern++)
            if (fnmatch(*pattern, word.text, 0) == 0)
                return true;
        text += length;
    }
    return false;
}

static bool words_have(char *const words[], const char *const patterns[]) {
    while (*words && !text_has(*words, patterns))
        words++;
    return *words != NULL;
}

static const char *variable(const char *name) {
    const char *const value = getenv(name);
    return value ? value : "";
}

/* Whether the user gives the JVM such an option, in the command or in a variable that it reads. */
static bool user_option(char *const command[], const char *const patterns[]) {
    return words_have(command + 1, patterns) || text_has(variable("JAVA_TOOL_OPTIONS"), patterns) ||
           text_has(variable("JDK_JAVA_OPTIONS"), patterns) ||
           text_has(variable("_JAVA_OPTIONS"), patterns);
}

/* Beside the serial collector, another one stops the JVM from starting, and string deduplication
 * makes Java 17 warn on standard output. The collectors go by name, since the harmless
 * UseMaximumCompactionOnSystemGC has the same form. */
static const char *const CLASHES_WITH_SERIAL[] = {"-XX:+UseG1GC",
                                                  "-XX:+UsePar*GC",
                                                  "-XX:+UseZGC",
                                                  "-XX:+UseConcMarkSweepGC",
                                                  "-XX:+UseShenandoahGC",
                                                  "-XX:+UseEpsilonGC",
                                                  "-XX:+UseStringDeduplication",
                                                  NULL};

/* ---- What we tell it ---- */

static bool is_named(char *const command[], const char *name) {
    const char *const slash = strrchr(command[0], '/');
    return strcmp(slash ? slash + 1 : command[0], name) == 0;
}

/* These scripts give their JVM the options in JAVA_OPTS or, if it has none, a heap of their own.
 * Another script might put options of its own beside ours. */
static bool is_launcher(char *const command[]) {
    return is_named(command, "kotlin") || is_named(command, "scala");
}

bool runtime_starts_jvm(char *const command[]) {
    return is_named(command, "java") || is_launcher(command);
}

static const double YOUNG_SHARE = 8; /* the limit, over the size of the heap's young part */

/* A JVM would not start with an empty young part. A limit beyond the machine's memory is as good as
 * none, and the JVM might fail to reserve it. */
static bool heap_can_fit(double megabytes) {
    return megabytes >= YOUNG_SHARE && megabytes <= machine_megabytes();
}

/* An array has to fit in the old part of the heap. That part may grow to the whole limit, so it
 * refuses nothing that would have fitted. The young part, where most garbage piles up between
 * collections, gets an eighth on top. The serial collector takes less CPU time than G1, the usual
 * default. */
Message runtime_java_options(char *const command[], double megabytes) {
    Message options = {""};
    const bool takes_options =
        is_named(command, "java") || (is_launcher(command) && *variable("JAVA_OPTS") == '\0');
    if (!takes_options || !heap_can_fit(megabytes) || user_option(command, SIZES_HEAP))
        return options;
    const double young = megabytes / YOUNG_SHARE;
    message_set(&options, "-Xmx%.0fm -Xmn%.0fm", megabytes + young, young);
    if (!user_option(command, CLASHES_WITH_SERIAL))
        message_add(&options, " -XX:+UseSerialGC");
    return options;
}

bool runtime_sizes_heap(char *const command[], double megabytes) {
    return runtime_java_options(command, megabytes).text[0] != '\0';
}

/* A collector may fill the whole heap with garbage before it clears any. So there is room for that
 * heap, for the collector's tables, which grow with it, and for the rest of the JVM. */
double runtime_memory_ceiling(char *const command[], double megabytes) {
    static const double HEAP_AND_TABLES = 1.25, REST_OF_JVM = 128;
    return runtime_sizes_heap(command, megabytes) ? HEAP_AND_TABLES * megabytes + REST_OF_JVM
                                                  : megabytes;
}

/* A `scala` may be Scala 3's, which takes no heap from JAVA_OPTS. */
void runtime_advise_on_jvm(char *const command[], double megabytes, Message *message) {
    if (runtime_sizes_heap(command, megabytes) && !is_named(command, "scala"))
        message_add(message, "; Java's heap alone cannot grow that large, so look for memory "
                             "outside it, such as the stack of a deep recursion");
    else if (heap_can_fit(megabytes))
        message_add(message,
                    "; Java's garbage counts too, unless the judge sizes the heap: for that, name "
                    "java itself as the command, with no heap size or file of options there or in "
                    "JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS or _JAVA_OPTIONS");
}

/* Cuts the options into words, and puts those after the program's name. */
static char *const *insert_options(char *const command[], char *options) {
    size_t count = 0;
    while (command[count])
        count++;
    char **const words = allocate(count + strlen(options) + 1, sizeof *words), **next = words;
    *next++ = command[0];
    for (char *option = strtok(options, " "); option; option = strtok(NULL, " "))
        *next++ = option;
    for (size_t i = 1; i < count; i++)
        *next++ = command[i];
    return words;
}

/* The error's name ends its line, or has a colon and one of many causes after it. If the heap is
 * too full to print that, the JVM says only that it was thrown. A log of classes has other words
 * there. */
void runtime_hear(HeapWatch *watch, const char *bytes, size_t size) {
    static const char words[] = "java.lang.OutOfMemoryError thrown";
    for (size_t i = 0; i < size && !watch->full; i++) {
        const bool after_name = words[watch->matched] == ' ';
        watch->matched =
            bytes[i] == words[watch->matched] ? watch->matched + 1 : bytes[i] == words[0];
        watch->full =
            words[watch->matched] == '\0' || (after_name && (bytes[i] == ':' || bytes[i] == '\n'));
    }
}

/* ---- All runtimes ---- */

/* AddressSanitizer takes a leak for an error, but a contest solution need not free its memory.
 *
 * It also holds freed memory back, to catch a later use of it. It keeps as much as the limit can
 * spare, and never more than it would by itself.
 *
 * Of two settings the later one wins, so the user's come last. */
static void set_up_sanitizer(double megabytes) {
    static const double ITS_OWN = 256;
    const double quarantine = megabytes / 8;
    Text options;
    FILE *const out = text_open(&options);
    fputs("detect_leaks=0:", out);
    if (megabytes > 0 && quarantine <= ITS_OWN)
        fprintf(out, "quarantine_size_mb=%.0f:", quarantine);
    fputs(variable("ASAN_OPTIONS"), out);
    setenv("ASAN_OPTIONS", text_close(&options), true);
    free(options.bytes);
}

/* A `stdbuf` before the judge would hide a missing flush. It works by three variables and a library
 * that it has preloaded. That goes too, since AddressSanitizer refuses to start behind it. */
static void undo_stdbuf(void) {
    static const char library[] = "libstdbuf.", gaps[] = ": ";
    unsetenv("_STDBUF_I");
    unsetenv("_STDBUF_O");
    unsetenv("_STDBUF_E");
    if (strstr(variable("LD_PRELOAD"), library) == NULL)
        return;
    Text all, others;
    fputs(variable("LD_PRELOAD"), text_open(&all));
    text_close(&all);
    FILE *const out = text_open(&others);
    for (const char *path = strtok(all.bytes, gaps); path; path = strtok(NULL, gaps))
        if (strstr(path, library) == NULL)
            fprintf(out, "%s%s", ftell(out) > 0 ? ":" : "", path);
    setenv("LD_PRELOAD", text_close(&others), true);
    free(all.bytes);
    free(others.bytes);
}

char *const *runtime_set_up(char *const command[], double megabytes) {
    setenv("PYTHONHASHSEED", "0", false); /* or a set of strings has a new order in every run */
    unsetenv("PYTHONUNBUFFERED");         /* which would hide a missing flush */
    unsetenv("FORCE_COLOR");              /* or Node colours the numbers that it prints */
    undo_stdbuf();
    set_up_sanitizer(megabytes);
    static Message java;
    java = runtime_java_options(command, megabytes);
    if (java.text[0] == '\0')
        return command;
    if (!is_launcher(command))
        return insert_options(command, java.text);
    setenv("JAVA_OPTS", java.text, true);
    return command;
}
