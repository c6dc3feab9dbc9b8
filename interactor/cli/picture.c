#include "cli/picture.h"

#include "base/quote.h"
#include "base/save.h"
#include "cli/scene.h"

#include <stdlib.h>

/* In pixels. The board is drawn in Spots, from an origin at its top left corner. */
enum { HALF_ROOM = 26, BORDER = 20, GUTTER = 50, LINE = 20, LETTER = 8, LEGEND_WIDTH = 416 };

#define PAPER "#fbfaf6"
#define INK "#24292f"
#define ROOM "#eceae2"
#define UNFIXED "#cfccc0"
#define OPEN "#1a7f4b"
#define CLOSED "#7a2430"
#define MISTAKE "#d95f00"
#define BETTER "#0b62d6"
#define SUSPECT "#a020c0"
#define FADED "opacity=\"0.3\""

static void put_line(FILE *out, Spot middle, bool level, int reach, const char *colour, int width) {
    const int x = HALF_ROOM * middle.x, y = HALF_ROOM * middle.y;
    fprintf(out, "<path d=\"M%d %d%c%d\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
            level ? x - reach : x, level ? y : y - reach, level ? 'h' : 'v', 2 * reach, colour,
            width);
}

static void put_circle(FILE *out, Spot at, int radius, const char *fill, const char *stroke) {
    fprintf(out,
            "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\" stroke-width=\"3\"/>\n",
            HALF_ROOM * at.x, HALF_ROOM * at.y, radius, fill, stroke);
}

static void put_number(FILE *out, int x, int y, int number, const char *colour) {
    fprintf(
        out,
        "<text x=\"%d\" y=\"%d\" fill=\"%s\" font-size=\"11\" text-anchor=\"middle\">%d</text>\n",
        x, y + 4, colour, number);
}

static void put_rooms(FILE *out, const Board *board) {
    const int width = 2 * HALF_ROOM * board->width, height = 2 * HALF_ROOM * board->height;
    fprintf(out, "<rect width=\"%d\" height=\"%d\" fill=\"" ROOM "\"/>\n", width, height);
    for (Door door = 0; door < board->door_count; door++) {
        const Spot at = board_spot_of(board, door);
        put_line(out, at, at.x % 2 == 1, HALF_ROOM, UNFIXED, 1);
    }
    fprintf(out, "<path d=\"M0 0h%dM0 %dh%d\" stroke=\"" INK "\" stroke-width=\"4\"/>\n", width,
            height, width);
    for (int column = 0; column <= board->width; column++)
        put_number(out, 2 * HALF_ROOM * column, -16, column + 1, INK);
    for (int row = 0; row < board->height; row++)
        put_number(out, -GUTTER + 8, HALF_ROOM * (2 * row + 1), row + 1, INK);
}

static const char *colour_of(const Record *record, int index) {
    if (record_losing_move(record) > 0 && index == record->game.mistake)
        return MISTAKE;
    return game_mover(&record->game, index) == OPENER ? OPEN : CLOSED;
}

/* A way runs through its door, and a wall along it. */
static void put_move(FILE *out, const Record *record, int index) {
    const Game *const game = &record->game;
    const Spot at = board_spot_of(&game->board, game->moves.doors[index]);
    const bool open = game_mover(game, index) == OPENER;
    put_line(out, at, (at.x % 2 == 0) == open, HALF_ROOM, colour_of(record, index), open ? 8 : 5);
}

static void put_move_number(FILE *out, const Record *record, int index) {
    const Game *const game = &record->game;
    const Spot at = board_spot_of(&game->board, game->moves.doors[index]);
    const bool open = game_mover(game, index) == OPENER;
    const char *const colour = colour_of(record, index);
    put_circle(out, at, 12, open ? colour : PAPER, open ? "none" : colour);
    put_number(out, HALF_ROOM * at.x, HALF_ROOM * at.y, game_exchange(game, index),
               open ? PAPER : colour);
}

static void put_better(FILE *out, Spot at, bool nearest) {
    const int r = nearest ? 11 : 5;
    fprintf(out, "<path d=\"M%d %dl%d %d %d %d %d %dz\" fill=\"" BETTER "\"/>\n", HALF_ROOM * at.x,
            HALF_ROOM * at.y - r, r, r, -r, r, -r, -r);
}

static void put_suspect(FILE *out, Spot at, int reach) {
    fprintf(out,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"" SUSPECT
            "\" stroke-width=\"4\"/>\n",
            HALF_ROOM * at.x - reach, HALF_ROOM * at.y - reach, 2 * reach, 2 * reach);
}

static void put_game(FILE *out, const Record *record, const Scene *scene) {
    const Board *const board = &record->game.board;
    const int shown = scene->game.moves.count;
    put_rooms(out, board);
    fputs("<g " FADED ">\n", out);
    for (int i = shown; i < record->game.moves.count; i++)
        put_move(out, record, i);
    fputs("</g>\n", out);
    for (int i = 0; i < shown; i++)
        put_move(out, record, i);
    for (int i = 0; i < shown; i++)
        put_move_number(out, record, i);
    for (const Door *door = scene->winning.doors;
         door < scene->winning.doors + scene->winning.count; door++)
        put_better(out, board_spot_of(board, *door), *door == record->correction);
    if (record->verdict != VERDICT_AC && scene->closed != NO_DOOR)
        put_circle(out, board_spot_of(board, scene->closed), 17, "none", INK);
    if (scene->suspect != NO_SUSPECT)
        put_suspect(out, board_spot_of(board, record->game.moves.doors[scene->suspect]), 14);
}

typedef enum {
    KEY_OPEN,
    KEY_CLOSED,
    KEY_LAST,
    KEY_MISTAKE,
    KEY_BETTER,
    KEY_LATER,
    KEY_SUSPECT,
    KEYS
} Key;

static void put_key(FILE *out, Key key, int unmarked) {
    static const char *const meanings[] = {"a way that the solution opened, by move",
                                           "a door that DEGwer closed before that move",
                                           "his last door before it went wrong",
                                           "the losing move",
                                           "doors that win instead; the nearest is large",
                                           "the rest of the game, faded",
                                           "the first reply that breaks its own pattern"};
    const Spot origin = {0, 0};
    if (key == KEY_LAST)
        put_circle(out, origin, 10, "none", INK);
    else if (key == KEY_BETTER)
        put_better(out, origin, true);
    else if (key == KEY_SUSPECT)
        put_suspect(out, origin, 9);
    else if (key == KEY_LATER)
        fputs("<path d=\"M-12 0h24\" stroke=\"" CLOSED "\" stroke-width=\"5\" " FADED "/>\n", out);
    else
        put_line(out, origin, true, 12, (const char *[]){OPEN, CLOSED, NULL, MISTAKE}[key],
                 key == KEY_CLOSED ? 5 : 8);
    Message count;
    message_set(&count, "a door that wins instead, like %d other%s", unmarked, plural(unmarked));
    fprintf(out, "<text x=\"30\" y=\"4\">%s</text>\n",
            key == KEY_BETTER && unmarked > 0 ? count.text : meanings[key]);
}

/* Returns the height below its last line. */
static int put_caption(FILE *out, const char *text, int width) {
    int y = BORDER;
    for (; *text != '\0'; y += LINE) {
        const size_t length = text_wrap(text, (size_t)(width - 2 * BORDER) / LETTER);
        fprintf(out, "<text x=\"%d\" y=\"%d\">", BORDER, y + 12);
        quote_xml(out, text, length);
        fputs("</text>\n", out);
        text += length + (text[length] == ' ');
    }
    return y;
}

/* The legend stands beside a narrow board and below a wide one. Returns the picture's height. */
static int put_body(FILE *out, const Record *record, int suspect_move, int width) {
    enum { KEY_HEIGHT = 34 };
    const Input input = record->game.input;
    Scene scene;
    scene_of_record(record, suspect_move, &scene);
    const int top = put_caption(out, record_headline(record).text, width) + 2 * LINE;
    const int right = BORDER + 2 * GUTTER + 2 * HALF_ROOM * input.width,
              bottom = top + 2 * HALF_ROOM * input.height;
    fprintf(out, "<g transform=\"translate(%d %d)\">\n", BORDER + GUTTER, top);
    put_game(out, record, &scene);
    fputs("</g>\n", out);

    const bool beside = right + LEGEND_WIDTH <= width;
    const Key keys = scene.lost                      ? KEY_SUSPECT
                     : record->verdict != VERDICT_AC ? KEY_MISTAKE
                                                     : KEY_LAST;
    int y = beside ? top + LINE : bottom + 2 * LINE;
    for (Key key = KEY_OPEN; key < KEYS; key++) {
        if (key == KEY_SUSPECT ? suspect_move == 0 : key >= keys)
            continue;
        fprintf(out, "<g transform=\"translate(%d %d)\">\n",
                beside ? right + LINE : BORDER + GUTTER, y);
        put_key(out, key, scene.unmarked);
        y += KEY_HEIGHT;
        fputs("</g>\n", out);
    }
    return y > bottom + BORDER ? y : bottom + BORDER;
}

static void put_picture(FILE *out, const Record *record, int suspect_move) {
    enum { WIDEST_WITH_LEGEND_BESIDE = 6 };
    const int rooms = record->game.input.width;
    const int width = BORDER + 2 * GUTTER + 2 * HALF_ROOM * rooms +
                      (rooms <= WIDEST_WITH_LEGEND_BESIDE ? LEGEND_WIDTH : 0);
    Text body;
    const int height = put_body(text_open(&body), record, suspect_move, width);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "font-family=\"monospace\" font-size=\"13\" fill=\"" INK
            "\" stroke-linecap=\"round\">\n"
            "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"" PAPER "\"/>\n%s</svg>\n",
            width, height, width, height, text_close(&body));
    free(body.bytes);
}

bool picture_save(const Record *record, int suspect_move, const char *path, Message *error) {
    Text picture;
    put_picture(text_open(&picture), record, suspect_move);
    const bool saved = save_whole(path, text_close(&picture), error);
    free(picture.bytes);
    return saved;
}
