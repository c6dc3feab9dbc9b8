#include "run/runtime.h"

#include "base/text.h"
#include "run/machine.h"

#include <stdlib.h>
#include <string.h>

void runtime_set_environment(void) {
    setenv("PYTHONHASHSEED", "0", false); /* or a set of strings has a new order in every run */
    unsetenv("PYTHONUNBUFFERED");         /* which would hide a missing flush */

    /* AddressSanitizer would keep 256 MB of freed memory. Of two settings, the later one wins. */
    const char *const own = getenv("ASAN_OPTIONS");
    Text options;
    fprintf(text_open(&options), "quarantine_size_mb=16:%s", own ? own : "");
    setenv("ASAN_OPTIONS", text_close(&options), true);
    free(options.bytes);
}

static bool is_java(const char *program) {
    const char *const slash = strrchr(program, '/');
    return strcmp(slash ? slash + 1 : program, "java") == 0;
}

static bool sizes_heap(const char *text) {
    return strstr(text, "-Xm") || strstr(text, "HeapSize=") || strstr(text, "-XX:MaxRAM");
}

static bool picks_collector(const char *text) {
    const char *const flag = strstr(text, "-XX:+Use");
    return flag && strstr(flag, "GC");
}

/* Whether the user gives the JVM such an option, in the command or in a variable that it reads. */
static bool user_option(char *const command[], bool (*is_such)(const char *text)) {
    static const char *const variables[] = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS",
                                            "_JAVA_OPTIONS"};
    for (char *const *word = command + 1; *word; word++)
        if (is_such(*word))
            return true;
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *const text = getenv(variables[i]);
        if (text && is_such(text))
            return true;
    }
    return false;
}

/* A limit beyond the machine's memory is as good as none, and the JVM might fail to reserve it. */
bool runtime_caps_heap(char *const command[], double megabytes) {
    return is_java(command[0]) && megabytes > 0 && megabytes <= machine_megabytes() &&
           !user_option(command, sizes_heap);
}

/* The heap may grow to the whole limit, so it refuses nothing that would have fitted. Its young
 * part, where most garbage piles up between collections, gets an eighth.
 *
 * Large arrays and data that lives for a while become garbage in the rest of the heap. So the heap
 * starts small, under the serial collector, which collects before it grows. The JVM refuses to
 * start with two collectors, so a choice of the user's stands. */
char *const *runtime_arguments(char *const command[], double megabytes) {
    enum { MOST_ADDED = 4 };
    if (!runtime_caps_heap(command, megabytes))
        return command;
    static Message heap, young, start, collector = {"-XX:+UseSerialGC"};
    message_set(&heap, "-Xmx%.0fm", megabytes);
    message_set(&young, "-Xmn%.0fm", megabytes / 8);
    message_set(&start, "-Xms%.0fm", megabytes / 4);
    size_t count = 0;
    while (command[count])
        count++;
    char **const words = allocate(count + MOST_ADDED + 1, sizeof *words), **next = words;
    *next++ = command[0];
    *next++ = heap.text;
    *next++ = young.text;
    if (!user_option(command, picks_collector)) {
        *next++ = start.text;
        *next++ = collector.text;
    }
    for (size_t i = 1; i < count; i++)
        *next++ = command[i];
    return words;
}

bool runtime_hides_java(char *const command[]) {
    if (is_java(command[0]) || user_option(command, sizes_heap))
        return false;
    for (char *const *word = command; *word; word++)
        for (const char *at = *word; (at = strstr(at, "java")) != NULL; at++)
            if (at[4] == '\0' || at[4] == ' ')
                return true;
    return false;
}

void runtime_hear(HeapWatch *watch, const char *bytes, size_t size) {
    static const char words[] = "java.lang.OutOfMemoryError: Java heap space";
    for (size_t i = 0; i < size && !watch->full; i++) {
        watch->matched =
            bytes[i] == words[watch->matched] ? watch->matched + 1 : bytes[i] == words[0];
        watch->full = words[watch->matched] == '\0';
    }
}
