/* Versions, messages, buffers, tiles, ends and moves. */
#include "check.h"

static void versions_agree(void) {
    char dotted[32];
    snprintf(dotted, sizeof dotted, "%d.%d.%d", DOMINO_VERSION_MAJOR, DOMINO_VERSION_MINOR,
             DOMINO_VERSION_PATCH);
    CHECK(strncmp(DOMINO_VERSION, dotted, strlen(dotted)) == 0);
    SAME_TEXT(domino_version(), DOMINO_VERSION);
    CHECK(domino_version_number() == DOMINO_VERSION_NUMBER);
    SAME_TEXT(domino_status_name(DOMINO_OK), "ok");
}

static void text_buffers(void) {
    const domino_tile tile = tile_of("6-4");
    char text[5] = "....";
    size_t length = 0;
    OK(domino_tile_to_text(tile, NULL, 0, &length));
    CHECK(length == 3);
    length = 0;
    REFUSES(DOMINO_ERROR_BUFFER, domino_tile_to_text(tile, text, 3, &length));
    SAYS("needs 4");
    REFUSES(DOMINO_ERROR_BUFFER, domino_tile_to_text(tile, text, 0, NULL));
    CHECK(length == 3 && strcmp(text, "....") == 0);
    REFUSES(DOMINO_ERROR_NULL, domino_tile_to_text(tile, NULL, 4, &length));
    REFUSES(DOMINO_ERROR_NULL, domino_tile_to_text(tile, NULL, 0, NULL));
    OK(domino_tile_to_text(tile, text, 4, NULL));
    SAME_TEXT(text, "6-4");
}

static void array_buffers(void) {
    domino_tile tiles[3] = {-5, -5, -5};
    size_t length = 0;
    OK(domino_tiles_parse("[5|5][4|5]", NULL, 0, &length));
    CHECK(length == 2);
    REFUSES(DOMINO_ERROR_BUFFER, domino_tiles_parse("0-0 1-0 1-1", tiles, 2, &length));
    CHECK(length == 3 && tiles[0] == -5);
    REFUSES(DOMINO_ERROR_NULL, domino_tiles_parse("0-0", tiles, 2, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tiles_parse("0-0", NULL, 2, &length));
    REFUSES(DOMINO_ERROR_PARSE, domino_tiles_parse("0-0 x", tiles, 2, &length));
    CHECK(length == 3 && tiles[0] == -5);
    OK(domino_tiles_parse("1-1, 0-0", tiles, 2, &length));
    CHECK(length == 2 && tiles[0] == 2 && tiles[1] == 0 && tiles[2] == -5);
}

static void structs_of_other_ages(void) {
    struct {
        domino_move_parts known;
        int64_t later;
    } newer = {DOMINO_INIT(domino_move_parts), 77};
    newer.known.struct_size = sizeof newer;
    OK(domino_move_split(move_of("6-3"), &newer.known));
    CHECK(newer.known.touching == 6 && newer.known.struct_size == sizeof newer && newer.later == 77);

    newer.known.struct_size = 0;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_move_split(DOMINO_MOVE_PASS, &newer.known));
    SAYS("DOMINO_INIT");
    newer.known.struct_size = SIZE_MAX;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_move_split(DOMINO_MOVE_PASS, &newer.known));
    CHECK(newer.known.touching == 6);
}

static void tiles(void) {
    domino_tile tile = DOMINO_NONE;
    int32_t high, low;
    for (domino_tile each = 0; each < 91; each++) {
        OK(domino_tile_halves(each, &high, &low));
        OK(domino_tile_new(low, high, &tile));
        CHECK(tile == each && each == high * (high + 1) / 2 + low);
    }
    CHECK(tile_of("[4|6]") == 25 && tile_of("\xf0\x9f\x81\x93") == 25);
    REFUSES(DOMINO_ERROR_RANGE, domino_tile_new(13, 0, &tile));
    REFUSES(DOMINO_ERROR_RANGE, domino_tile_new(0, 256, &tile));
    REFUSES(DOMINO_ERROR_NULL, domino_tile_new(1, 0, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_tile_halves(91, &high, &low));
    REFUSES(DOMINO_ERROR_NULL, domino_tile_halves(0, &high, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tile_parse(NULL, &tile));
    REFUSES(DOMINO_ERROR_UTF8, domino_tile_parse(NOT_UTF8, &tile));
    REFUSES(DOMINO_ERROR_PARSE, domino_tile_parse("", &tile));
    CHECK(tile == 90 && high == 12);
}

static void ends(void) {
    domino_end end;
    char text[8];
    OK(domino_end_parse("l", &end));
    CHECK(end == DOMINO_END_LEFT);
    OK(domino_end_parse("t2", &end));
    OK(domino_end_to_text(end, text, sizeof text, NULL));
    SAME_TEXT(text, "T2");
    REFUSES(DOMINO_ERROR_PARSE, domino_end_parse("T8", &end));
    REFUSES(DOMINO_ERROR_RANGE, domino_end_to_text(257, text, sizeof text, NULL));
}

static void moves(void) {
    domino_move_parts parts = DOMINO_INIT(domino_move_parts);
    domino_move move;
    char text[16];
    OK(domino_move_new(3, 5, DOMINO_END_RIGHT, &move));
    OK(domino_move_to_text(move, text, sizeof text, NULL));
    SAME_TEXT(text, "3-5@R");
    OK(domino_move_split(move_of("[3|5] @ r"), &parts));
    CHECK(parts.tile == tile_of("5-3") && parts.end == DOMINO_END_RIGHT);
    CHECK(parts.touching == 3 && parts.showing == 5);
    OK(domino_move_split(move_of("6-3"), &parts));
    CHECK(parts.end == DOMINO_END_LEAD);
    OK(domino_move_split(DOMINO_MOVE_DRAW, &parts));
    CHECK(parts.tile == DOMINO_NONE && parts.end == DOMINO_NONE);
    CHECK(move_of("draw") == DOMINO_MOVE_DRAW && move_of("PASS") == DOMINO_MOVE_PASS);

    REFUSES(DOMINO_ERROR_RANGE, domino_move_new(3, -1, DOMINO_END_RIGHT, &move));
    REFUSES(DOMINO_ERROR_RANGE, domino_move_new(3, 5, 255, &move));
    REFUSES(DOMINO_ERROR_RANGE, domino_move_split(DOMINO_NONE, &parts));
    REFUSES(DOMINO_ERROR_PARSE, domino_move_parse("3-5@Q", &move));
    REFUSES(DOMINO_ERROR_RANGE, domino_move_to_text(65536 + move, text, sizeof text, NULL));
}

int main(void) {
    SAME_TEXT(domino_last_error(), "");
    versions_agree();
    text_buffers();
    array_buffers();
    structs_of_other_ages();
    tiles();
    ends();
    moves();
}
