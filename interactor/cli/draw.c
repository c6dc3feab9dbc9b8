#include "cli/draw.h"

#include "cli/colour.h"
#include "game/route.h"

#include <stdio.h>

/* A room takes four columns and two lines. There is a column to spare on each side, for the
 * brackets round an entrance or an exit. */
enum { ROOM_WIDTH = 4, COLUMNS = ROOM_WIDTH * MAX_SIDE + 3, LINES = 2 * MAX_SIDE + 1 };

typedef struct {
    char glyph[LINES][COLUMNS]; /* '\0' where nothing is drawn */
    Colour colour[LINES][COLUMNS];
} Canvas;

typedef struct {
    int line, column;
} Point;

static Point centre_of(Place place) {
    const int left = 1 + ROOM_WIDTH * (place.column - 1);
    return place.mark == '|' ? (Point){2 * place.row - 1, left} : (Point){2 * place.row, left + 2};
}

static void put(Canvas *canvas, int line, int column, char glyph, Colour colour) {
    canvas->glyph[line][column] = glyph;
    canvas->colour[line][column] = colour;
}

static void paint_frame(Canvas *canvas, const Board *board) {
    for (int line = 0; line <= 2 * board->height; line += 2) {
        const bool edge = line == 0 || line == 2 * board->height;
        for (int x = 0; x <= ROOM_WIDTH * board->width; x += edge ? 1 : ROOM_WIDTH)
            put(canvas, line, 1 + x, edge ? '=' : '.', FAINT);
    }
}

/* A closed door is drawn from corner to corner, so that walls look like walls. */
static void paint_door(Canvas *canvas, Place place, Player owner) {
    const Point at = centre_of(place);
    if (owner == NOBODY)
        put(canvas, at.line, at.column, place.mark, FAINT);
    else if (owner == OPENER)
        put(canvas, at.line, at.column, 'o', GREEN);
    else
        for (int reach = place.mark == '-', x = -reach; x <= reach; x++)
            put(canvas, at.line, at.column + x, '#', RED);
}

/* A crossing runs through a door from room to room; a wall runs along it from corner to corner. */
static void paint_route(Canvas *canvas, const Board *board, Place place, Player winner) {
    const Point at = centre_of(place);
    const bool level = (place.mark == '|') == (winner == OPENER);
    for (int step = level ? -2 : -1; step <= (level ? 2 : 1); step++) {
        const int line = at.line + (level ? 0 : step), column = at.column + (level ? step : 0);
        if (column >= 0 && column <= ROOM_WIDTH * board->width + 2)
            put(canvas, line, column, winner == OPENER ? '*' : '@',
                winner == OPENER ? BOLD_GREEN : BOLD_RED);
    }
}

static void bracket(Canvas *canvas, const Game *game, int index, const char pair[2]) {
    const Point at = centre_of(board_place_of(&game->board, game->moves.doors[index]));
    put(canvas, at.line, at.column - 1, pair[0], BOLD_YELLOW);
    put(canvas, at.line, at.column + 1, pair[1], BOLD_YELLOW);
}

static void print_canvas(const Canvas *canvas, const Board *board) {
    printf("   ");
    for (int column = 1; column <= board->width + 1; column++)
        printf("%*d", ROOM_WIDTH, column);
    putchar('\n');
    for (int line = 0; line <= 2 * board->height; line++) {
        if (line % 2 == 1)
            printf("%2d ", line / 2 + 1);
        int blanks = line % 2 == 1 ? 0 : 3;
        for (int column = 0; column < COLUMNS; column++, blanks++) {
            if (canvas->glyph[line][column] != '\0') {
                printf("%*s", blanks, "");
                colour_print(canvas->colour[line][column],
                             (char[]){canvas->glyph[line][column], 0});
                blanks = -1;
            }
        }
        putchar('\n');
    }
}

void draw_game(const Game *game, bool with_mistake) {
    const Board *const board = &game->board;
    const Player winner = board_winner(board);
    const bool moved = game->moves.count > 0,
               mistaken = with_mistake && game->mistake != NO_MISTAKE;
    Canvas canvas = {.glyph = {""}};
    paint_frame(&canvas, board);
    for (Door door = 0; door < board->door_count; door++)
        paint_door(&canvas, board_place_of(board, door), board->owner[door]);
    DoorList route;
    route_of_winner(board, &route);
    for (int i = 0; i < route.count; i++)
        paint_route(&canvas, board, board_place_of(board, route.doors[i]), winner);
    if (moved)
        bracket(&canvas, game, game->moves.count - 1, "()");
    if (mistaken)
        bracket(&canvas, game, game->mistake, "[]");
    print_canvas(&canvas, board);

    static const char *const routes[] = {"  * crossing", "  @ wall", ""};
    printf("    | - unfixed  o open  # closed%s%s%s\n", routes[winner],
           moved ? "  ( ) last move" : "", mistaken ? "  [ ] losing move" : "");
}
