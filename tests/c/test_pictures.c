/* Geometry, text and SVG. */
#include "check.h"

static char picture[1 << 18];
#define INTO picture, sizeof picture, NULL

static void check_geometry(const domino_view *view, size_t width) {
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    domino_geometry_extent extent = DOMINO_INIT(domino_geometry_extent);
    domino_tile_spot tile = DOMINO_INIT(domino_tile_spot);
    domino_end_spot end = DOMINO_INIT(domino_end_spot);
    domino_geometry *geometry;
    domino_laid table[91];
    domino_table_end ends[128];
    size_t count;
    options.width = width;
    OK(domino_geometry_new(view, &options, &geometry));
    OK(domino_geometry_measure(geometry, &extent));
    CHECK(extent.bottom_right.x - extent.top_left.x <= (int32_t)width * DOMINO_GEOMETRY_HALF);
    OK(domino_view_table(view, table, COUNT(table), &count));
    CHECK(extent.tile_count == count);
    while (count-- > 0) {
        domino_tile shown;
        OK(domino_geometry_tile(geometry, count, &tile));
        OK(domino_tile_new(tile.numbers[0], tile.numbers[1], &shown));
        CHECK(tile.tile == table[count].tile && shown == tile.tile && tile.rotation % 45 == 0);
        CHECK(tile.centre.y > extent.top_left.y && tile.centre.y < extent.bottom_right.y);
        CHECK(abs(tile.halves[0].x + tile.halves[1].x - 2 * tile.centre.x) <= 1);
    }
    OK(domino_view_ends(view, ends, COUNT(ends), &count));
    CHECK(extent.end_count == count);
    while (count-- > 0) {
        OK(domino_geometry_end(geometry, count, &end));
        CHECK(end.end == ends[count].end && end.number == ends[count].number);
        CHECK(end.closed == ends[count].closed);
    }
    REFUSES(DOMINO_ERROR_RANGE, domino_geometry_tile(geometry, extent.tile_count, &tile));
    REFUSES(DOMINO_ERROR_RANGE, domino_geometry_end(geometry, extent.end_count, &end));
    REFUSES(DOMINO_ERROR_NULL, domino_geometry_measure(geometry, NULL));
    OK(domino_geometry_free(geometry));
}

static void every_variant_is_drawn(void) {
    domino_variant variant = DOMINO_INIT(domino_variant);
    for (size_t index = 0; domino_variant_get(index, &variant) == DOMINO_OK; index++) {
        domino_game *game = new_game(variant.name, 1);
        domino_view *view;
        play_first_moves(game, 9);
        view = new_view(game, 0);
        check_geometry(view, 14);
        OK(domino_picture_scene(view, DOMINO_FORMAT_SVG, NULL, INTO));
        CHECK(strncmp(picture, "<svg", 4) == 0 && strstr(picture, "</svg>"));
        OK(domino_picture_scene(view, DOMINO_FORMAT_TEXT, NULL, INTO));
        CHECK(strstr(picture, "Seat 1") && !strstr(picture, "<svg"));
        OK(domino_view_free(view));
        OK(domino_game_free(game));
    }
}

static void options_apply(const domino_view *view) {
    const char *names[] = {"Ann", "<Bo>"};
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    options.names = names;
    options.name_count = 2;
    options.ascii = true;
    options.columns = 40;
    OK(domino_picture_board(view, DOMINO_FORMAT_SVG, &options, INTO));
    CHECK(strstr(picture, "&lt;Bo") && !strstr(picture, "<Bo"));
    OK(domino_picture_scene(view, DOMINO_FORMAT_TEXT, &options, INTO));
    for (const char *byte = picture; *byte; byte++) CHECK((unsigned char)*byte < 128);
    for (char *line = strtok(picture, "\n"); line; line = strtok(NULL, "\n")) CHECK(strlen(line) <= 40);

    OK(domino_picture_table(view, DOMINO_FORMAT_TEXT, &options, INTO));
    CHECK(strchr(picture, 'R'));
    options.hide_ends = true;
    OK(domino_picture_table(view, DOMINO_FORMAT_TEXT, &options, INTO));
    CHECK(!strchr(picture, 'R'));

    names[1] = NOT_UTF8;
    REFUSES(DOMINO_ERROR_UTF8, domino_picture_board(view, DOMINO_FORMAT_SVG, &options, INTO));
    names[1] = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_picture_table(view, DOMINO_FORMAT_SVG, &options, INTO));
}

int main(void) {
    const domino_tile tiles[] = {25, 4, 91};
    domino_game *game = new_game("fives-and-threes", 1);
    domino_geometry *geometry = NULL;
    domino_view *view;
    play_first_moves(game, 3);
    view = new_view(game, 0);
    every_variant_is_drawn();
    options_apply(view);
    OK(domino_picture_tiles(tiles, 2, DOMINO_FORMAT_TEXT, NULL, INTO));
    SAME_TEXT(picture, "[6|4] [2|1]\n");
    OK(domino_picture_hand(view, 0, DOMINO_FORMAT_TEXT, NULL, INTO));
    CHECK(strchr(picture, '|'));

    REFUSES(DOMINO_ERROR_RANGE, domino_picture_tiles(tiles, 3, DOMINO_FORMAT_TEXT, NULL, INTO));
    REFUSES(DOMINO_ERROR_RANGE, domino_picture_hand(view, 2, DOMINO_FORMAT_TEXT, NULL, INTO));
    REFUSES(DOMINO_ERROR_RANGE, domino_picture_scene(view, 2, NULL, INTO));
    REFUSES(DOMINO_ERROR_BUFFER, domino_picture_scene(view, DOMINO_FORMAT_SVG, NULL, picture, 9, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_geometry_new(NULL, NULL, &geometry));
    TOLERATES(domino_geometry_free(geometry));
    OK(domino_view_free(view));
    OK(domino_game_free(game));
}
