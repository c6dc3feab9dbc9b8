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

static bool has_heap_option(const char *text) {
    return text && (strstr(text, "-Xm") || strstr(text, "HeapSize=") || strstr(text, "-XX:MaxRAM"));
}

/* The JVM takes options from three variables as well. */
static bool user_sizes_heap(char *const command[]) {
    for (char *const *word = command + 1; *word; word++)
        if (has_heap_option(*word))
            return true;
    return has_heap_option(getenv("JAVA_TOOL_OPTIONS")) ||
           has_heap_option(getenv("JDK_JAVA_OPTIONS")) || has_heap_option(getenv("_JAVA_OPTIONS"));
}

/* A limit beyond the machine's memory is as good as none, and the JVM might fail to reserve it. */
bool runtime_caps_heap(char *const command[], double megabytes) {
    return is_java(command[0]) && megabytes > 0 && megabytes <= machine_megabytes() &&
           !user_sizes_heap(command);
}

/* The heap may grow to the whole limit, so it refuses nothing that would have fitted. Its young
 * part, where garbage piles up between collections, gets an eighth. */
char *const *runtime_arguments(char *const command[], double megabytes) {
    if (!runtime_caps_heap(command, megabytes))
        return command;
    static Message heap, young;
    message_set(&heap, "-Xmx%.0fm", megabytes);
    message_set(&young, "-Xmn%.0fm", megabytes / 8);
    size_t count = 0;
    while (command[count])
        count++;
    char **const words = allocate(count + 3, sizeof *words);
    words[0] = command[0];
    words[1] = heap.text;
    words[2] = young.text;
    for (size_t i = 1; i < count; i++)
        words[i + 2] = command[i];
    return words;
}

bool runtime_hides_java(char *const command[]) {
    if (is_java(command[0]) || user_sizes_heap(command))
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
