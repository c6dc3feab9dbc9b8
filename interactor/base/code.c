#include "base/code.h"

#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Nothing else may be opened: a named pipe would block. */
static bool is_plain_and_not_empty(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

bool code_starts_like_a_program(const char *path) {
    static const char *const starts[] = {
        "#!",               /* a script */
        "\177ELF",          /* Linux and the BSDs */
        "\xCF\xFA\xED\xFE", /* Mach-O */
        "\xCA\xFE\xBA\xBE", /* Mach-O for several processors */
    };
    const int fd = is_plain_and_not_empty(path) ? open(path, O_RDONLY) : -1;
    if (fd < 0)
        return false;
    char start[4] = "";
    const bool was_read = pread(fd, start, sizeof start, 0) > 0;
    close(fd);
    for (size_t i = 0; was_read && i < sizeof starts / sizeof *starts; i++)
        if (memcmp(start, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

static bool has_extension_of_code(const char *path) {
    static const char *const extensions[] = {
        /* sources that are compiled */
        ".adb", ".asm", ".c", ".c++", ".cc", ".cob", ".cpp", ".cr", ".cs", ".cxx", ".d", ".dart",
        ".dpr", ".erl", ".ex", ".f", ".f90", ".f95", ".fs", ".go", ".h", ".hpp", ".hs", ".java",
        ".kt", ".m", ".ml", ".nim", ".pas", ".pp", ".pyx", ".rs", ".s", ".scala", ".swift", ".v",
        ".vb", ".zig",
        /* sources that are run as they are */
        ".awk", ".bash", ".bf", ".cjs", ".clj", ".exs", ".fsx", ".jl", ".js", ".kts", ".lisp",
        ".lua", ".mjs", ".php", ".pl", ".py", ".r", ".raku", ".rb", ".rkt", ".scm", ".sed", ".sh",
        ".tcl", ".ts", ".zsh",
        /* programs that start in ways of their own */
        ".class", ".dll", ".exe", ".jar"};
    const char *const extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof *extensions; i++)
        if (strcasecmp(extension, extensions[i]) == 0)
            return true;
    return false;
}

bool code_is_in(const char *path) {
    return has_extension_of_code(path) ? is_plain_and_not_empty(path)
                                       : code_starts_like_a_program(path);
}
