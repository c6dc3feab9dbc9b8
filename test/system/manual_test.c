/* The manual's debugging recipes, taken from the page itself, and the README's picture. */
#include "system/shell.h"

#include <string.h>

SHELL_SUITE(manual);

#define MANUAL "\"$SAMPLES/../../interactor/README.md\""

static const char SOL_C[] =
    "#include <stdio.h>\n#include <stdlib.h>\n"
    "int main(void) { int h, w, i, j; char turn[9], mark;\n"
    "  if (scanf(\"%d %d %s\", &h, &w, turn) != 3) return 1;\n"
    "  volatile char *rooms = malloc(h * w); rooms[h * w] = 1; /* line 5 */\n"
    "  if (h <= w) return puts(\"No\") < 0;\n"
    "  puts(\"Yes\\n| 1 1\"); fflush(stdout);\n"
    "  if (scanf(\" %c %d %d\", &mark, &i, &j) == 3 && i == 4) abort(); /* line 8 */\n"
    "}\n";

static const char LEAK_C[] =
    "#include <stdio.h>\n#include <stdlib.h>\n"
    "int main(void) { for (int i = 0; i < 9; i++) *(char *)malloc(1) = 1;\n"
    "  return puts(\"No\") < 0; }\n";

static const char SOL_PY[] = "input()\nprint('Yes\\n| 1 1')\ndoor = input()\nprint('| 2 2')\n";

/* Runs the recipe that has these words in it, with that text typed. */
static void follow(int status, const char *words, const char *typed) {
    shell(0,
          "sed -n '/^## Debugging/,/^## [^D]/p' " MANUAL
          " | sed -n '/^```sh/,/^```$/p' | grep -F -e '%s' >recipe",
          words);
    shell(status, "printf '%s' | sh recipe 2>&1", typed);
}

static void prepare(void) {
    write_file("sol.c", SOL_C, strlen(SOL_C));
    write_file("sol.py", SOL_PY, strlen(SOL_PY));
    shell(0, "ln -s \"$BUILD\" build && cc -g sol.c -o sol");
    follow(1, "--transcript", "");
    follow(0, "sed -n", "");
}

Test(manual, gdb_stops_at_the_faulty_line) {
    require_tool("gdb");
    prepare();
    follow(0, "gdb", "backtrace\\n");
    expect_out("sol.c:8");
}

Test(manual, pdb_reads_the_keyboard_while_the_solution_reads_the_game) {
    require_tool("python3");
    prepare();
    follow(0, "pdb", "break 4\\ncontinue\\np door\\ncontinue\\n");
    expect_out("'| 4 2'");
}

Test(manual, valgrind_names_the_faulty_line) {
    require_tool("valgrind");
    prepare();
    follow(1, "valgrind", "");
    expect_out("sol.c:5");
    expect_out("RE on");
}

Test(manual, the_sanitizers_name_the_faulty_line_but_let_a_leak_pass) {
    prepare();
    follow(1, "-fsanitize", "");
    expect_out("sol.c:5");
    expect_out("RE on");
    write_file("leak.c", LEAK_C, strlen(LEAK_C));
    shell(0, "cc -fsanitize=address leak.c -o leak && interactor " HOPELESS " ./leak");
}

/* To renew it, run the same command at the top of the project. */
Test(manual, the_readmes_picture_is_current) {
    shell(1, "mkdir interactor; interactor --case '4 3 First' --picture interactor/mistake.svg "
             "resistor");
    shell(0, "cmp interactor/mistake.svg \"$SAMPLES/../../interactor/mistake.svg\"");
}
