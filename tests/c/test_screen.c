/* Landings, screens, the rows of trains, and captions. */
#include "check.h"

static char picture[1 << 18];
#define INTO picture, sizeof picture, NULL

static void rows_fit_a_phone(const domino_view *view) {
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    domino_geometry_extent extent = DOMINO_INIT(domino_geometry_extent);
    domino_train_row row = DOMINO_INIT(domino_train_row);
    domino_end_spot end = DOMINO_INIT(domino_end_spot);
    domino_geometry *geometry;
    domino_laid table[91];
    size_t count;
    size_t hidden = 0;
    options.screen_width = 390;
    options.screen_height = 600;
    options.train_rows = true;
    OK(domino_geometry_new(view, &options, &geometry));
    OK(domino_geometry_measure(geometry, &extent));
    CHECK(extent.row_count == 5 && extent.frame[1].x - extent.frame[0].x == 1400);
    for (size_t index = 0; index < extent.row_count; index++) {
        const int32_t owners[] = {DOMINO_NONE, 2, 3, 0, 1};
        OK(domino_geometry_row(geometry, index, &row));
        OK(domino_geometry_end(geometry, row.open_end, &end));
        CHECK(row.owner == owners[index] && end.end == row.train);
        CHECK(row.bounds[0].y < end.centre.y && end.centre.y < row.bounds[1].y);
        CHECK(row.label[1].x < end.centre.x);
        hidden += row.hidden;
    }
    OK(domino_view_table(view, table, COUNT(table), &count));
    CHECK(hidden > 0 && extent.tile_count + hidden == count);
    REFUSES(DOMINO_ERROR_RANGE, domino_geometry_row(geometry, extent.row_count, &row));
    OK(domino_geometry_free(geometry));
    OK(domino_picture_table(view, DOMINO_FORMAT_SVG, &options, INTO));
    CHECK(strstr(picture, "width=\"390\" height=\"600\""));
}

static void captions_are_replaced(const domino_view *view) {
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    domino_caption caption;
    options.captions = &caption;
    options.caption_count = 1;
    for (size_t index = 0; index < domino_caption_count(); index++) {
        OK(domino_caption_get(index, &caption));
        OK(domino_picture_board(view, DOMINO_FORMAT_TEXT, &options, INTO));
    }
    REFUSES(DOMINO_ERROR_RANGE, domino_caption_get(domino_caption_count(), &caption));
    caption.key = "seat";
    caption.text = "<Jugador> {seat}";
    OK(domino_picture_scene(view, DOMINO_FORMAT_SVG, &options, INTO));
    CHECK(strstr(picture, "&lt;Jugador&gt; 2") && !strstr(picture, "Seat"));
    caption.text = "{silla}";
    REFUSES(DOMINO_ERROR_PARSE, domino_picture_scene(view, DOMINO_FORMAT_SVG, &options, INTO));
    caption.text = NOT_UTF8;
    REFUSES(DOMINO_ERROR_UTF8, domino_picture_scene(view, DOMINO_FORMAT_SVG, &options, INTO));
    caption.key = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_picture_scene(view, DOMINO_FORMAT_SVG, &options, INTO));
}

int main(void) {
    domino_game *game = new_game("mexican-train", 1);
    domino_tile_spot spot = DOMINO_INIT(domino_tile_spot);
    domino_view *view;
    play_first_moves(game, 50);
    view = new_view(game, 1);
    rows_fit_a_phone(view);
    captions_are_replaced(view);
    REFUSES(DOMINO_ERROR_NULL, domino_view_landing(NULL, DOMINO_MOVE_PASS, NULL, &spot));
    REFUSES(DOMINO_ERROR_RANGE, domino_view_landing(view, -7, NULL, &spot));
    OK(domino_view_free(view));
    OK(domino_game_free(game));
}
