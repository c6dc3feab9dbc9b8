/* The baseline for chocolate: the backtracking oracle as a program, for clean input. */
#include "oracles/cuts.h"

static int read_number(void) {
    int c = getchar(), number = 0;
    while (c == ' ' || c == '\n')
        c = getchar();
    for (; c >= '0' && c <= '9'; c = getchar())
        number = 10 * number + (c - '0');
    return number;
}

int main(void) {
    static Shape shape;
    for (int width; (width = read_number()) != 0;) {
        shape_clear(&shape);
        for (int i = 0, cells = width * read_number(); i < cells; i++)
            if (read_number() == 1)
                shape_push(&shape, (Point){i % width, i / width});
        puts(cut_exists_by_backtracking(&shape) ? "YES" : "NO");
    }
    return 0;
}
