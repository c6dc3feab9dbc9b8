#include "cli/draw.h"

#include "base/terminal.h"
#include "game/route.h"

#include <stdio.h>

enum { COLUMNS = 80, MARGIN = 3, LINES = 2 * MAX_SIDE + 1 };

typedef struct {
    const Board *board;
    int room_width;             /* a room is two lines high */
    char glyph[LINES][COLUMNS]; /* '\0' where nothing is drawn */
    Colour colour[LINES][COLUMNS];
} Canvas;

static int column_of(const Canvas *canvas, int x) {
    return MARGIN + (x * canvas->room_width + 1) / 2;
}

static void put(Canvas *canvas, int line, int column, char glyph, Colour colour) {
    canvas->glyph[line][column] = glyph;
    canvas->colour[line][column] = colour;
}

/* A closed `-` door is drawn at its full width, so that walls look like walls. */
static void paint_door(Canvas *canvas, Door door, char glyph, Colour colour) {
    const Spot at = board_spot_of(canvas->board, door);
    put(canvas, at.y, column_of(canvas, at.x), glyph, colour);
    if (canvas->board->owner[door] == DEGWER && at.x % 2 == 1)
        for (int column = column_of(canvas, at.x - 1) + 1; column < column_of(canvas, at.x + 1);
             column++)
            put(canvas, at.y, column, glyph, colour);
}

/* A crossing runs through a door from room to room; a wall runs along it from corner to corner. */
static void paint_route(Canvas *canvas, Door door, Player winner) {
    const Spot at = board_spot_of(canvas->board, door);
    const int level = (at.x % 2 == 0) == (winner == OPENER), edge = 2 * canvas->board->width;
    const int left = column_of(canvas, at.x > 0 ? at.x - level : 0);
    const int right = column_of(canvas, at.x < edge ? at.x + level : edge);
    for (int line = at.y - !level; line <= at.y + !level; line++)
        for (int column = left; column <= right; column++)
            put(canvas, line, column, winner == OPENER ? '*' : '@',
                winner == OPENER ? BOLD_GREEN : BOLD_RED);
}

static void paint_board(Canvas *canvas) {
    static const Colour colours[] = {[OPENER] = GREEN, [DEGWER] = RED, [NOBODY] = FAINT};
    const Board *const board = canvas->board;
    for (int column = MARGIN; column <= column_of(canvas, 2 * board->width); column++) {
        put(canvas, 0, column, '=', FAINT);
        put(canvas, 2 * board->height, column, '=', FAINT);
    }
    for (Door door = 0; door < board->door_count; door++)
        paint_door(canvas, door, "o#."[board->owner[door]], colours[board->owner[door]]);
    DoorList route;
    route_of_winner(board, &route);
    for (int i = 0; i < route.count; i++)
        paint_route(canvas, route.doors[i], board_winner(board));
}

static void print_column_numbers(const Canvas *canvas) {
    for (int column = 1; column <= canvas->board->width + 1; column++)
        printf("%*d", column == 1 ? MARGIN + 1 : canvas->room_width, column);
    putchar('\n');
}

static void print_canvas(const Canvas *canvas) {
    enum { TALL = 8 }; /* rows: with the legend and a prompt, the top may leave a small terminal */
    print_column_numbers(canvas);
    for (int line = 0; line <= 2 * canvas->board->height; line++) {
        int printed = line % 2 == 1 ? printf("%2d", line / 2 + 1) : 0;
        for (int column = 0; column < COLUMNS; column++) {
            if (canvas->glyph[line][column] != '\0') {
                printf("%*s", column - printed, "");
                print_in(canvas->colour[line][column], (char[]){canvas->glyph[line][column], 0});
                printed = column + 1;
            }
        }
        putchar('\n');
    }
    if (canvas->board->height >= TALL)
        print_column_numbers(canvas);
}

static char suspect_glyph(const Scene *scene) {
    return scene->lost && scene->game.moves.doors[scene->suspect] == scene->opened ? '?' : '!';
}

static void print_legend(const Scene *scene) {
    static const char *const routes[] = {"  * crossing", "  @ wall", ""};
    printf("   . unfixed  o open  # closed%s", routes[board_winner(&scene->game.board)]);
    if (scene->winning.count > 0)
        printf("\n ");
    if (scene->closed != NO_DOOR)
        printf("  X closed last");
    if (scene->opened != NO_DOOR)
        printf(scene->lost ? "  ? the losing move" : "  O opened last");
    if (scene->winning.count > 0)
        printf(scene->lost ? "  + would have kept the win" : "  + wins");
    if (scene->unmarked > 0)
        printf(scene->lost ? ",\n   as would %d other door%s" : ", like %d other door%s",
               scene->unmarked, plural(scene->unmarked));
    if (scene->suspect != NO_SUSPECT)
        printf("\n   %c move %d, which breaks the solution's pattern", suspect_glyph(scene),
               game_move_number(scene->suspect));
    putchar('\n');
}

void draw_scene(const Scene *scene) {
    const Board *const board = &scene->game.board;
    Canvas canvas = {.board = board, .room_width = MARGIN + 4 * board->width < COLUMNS ? 4 : 3};
    paint_board(&canvas);
    for (int i = 0; i < scene->winning.count; i++)
        paint_door(&canvas, scene->winning.doors[i], '+', BOLD_CYAN);
    if (scene->closed != NO_DOOR)
        paint_door(&canvas, scene->closed, 'X', BOLD_YELLOW);
    if (scene->opened != NO_DOOR)
        paint_door(&canvas, scene->opened, scene->lost ? '?' : 'O', BOLD_YELLOW);
    if (scene->suspect != NO_SUSPECT)
        paint_door(&canvas, scene->game.moves.doors[scene->suspect], suspect_glyph(scene),
                   BOLD_MAGENTA);
    print_canvas(&canvas);
    print_legend(scene);
}
