/* The moves of the trick games: their text and their parts. */
#include "tricks.h"

static domino_tricks_move_parts parts_of(const char *notation) {
    domino_tricks_move_parts parts = DOMINO_INIT(domino_tricks_move_parts);
    OK(domino_tricks_move_split(tricks_move(notation), &parts));
    return parts;
}

static void every_kind_goes_to_text_and_parts_and_back(void) {
    const char *by_kind[] = {"pass",    "bid:31",      "plunge",       "splash",
                             "trump:5", "6-6+6-6+6-3", "down:5-1+4-2", "6-6+6-2/6-3+4-1"};
    for (size_t kind = 0; kind < COUNT(by_kind); kind++) {
        const domino_tricks_move_parts parts = parts_of(by_kind[kind]);
        domino_tricks_move move;
        char text[32];
        CHECK(parts.kind == (domino_tricks_move_kind)kind);
        OK(domino_tricks_move_new(&parts, &move));
        OK(domino_tricks_move_to_text(move, text, sizeof text, NULL));
        SAME_TEXT(text, by_kind[kind]);
    }
}

static void the_parts_are_those_of_the_text(void) {
    const domino_tricks_move_parts split = parts_of("4-1+6-3/6-2+6-6"), hidden = parts_of("down:?+?");
    CHECK(are_tiles(split.tiles, (size_t)split.tile_count, "6-6 6-2 6-3 4-1"));
    CHECK(split.bid == DOMINO_NONE && split.contract == DOMINO_NONE);
    CHECK(hidden.kind == DOMINO_TRICKS_MOVE_KIND_DOWN && hidden.tile_count == 2);
    CHECK(hidden.tiles[0] == DOMINO_NONE);
    CHECK(parts_of("bid:84").bid == 84 && parts_of("trump:6").contract == 6);
    CHECK(parts_of("trump:doubles").contract == DOMINO_TRICKS_CONTRACT_DOUBLES);
    CHECK(parts_of("trump:none").contract == DOMINO_TRICKS_CONTRACT_NO_TRUMP);
    CHECK(parts_of("nello").contract == DOMINO_TRICKS_CONTRACT_NELLO);
    CHECK(tricks_move("Heaven+nines") == tricks_move("6-6+6-3+5-4"));
}

static void bad_parts_are_refused(void) {
    const int32_t bad[] = {INT32_MIN, -1, 256, INT32_MAX};
    domino_tricks_move_parts parts;
    domino_tricks_move move;
    for (size_t each = 0; each < COUNT(bad); each++) {
        domino_tricks_move_parts wrong[] = {parts_of("pass"), parts_of("bid:30"), parts_of("nello"),
                                            parts_of("6-6"), parts_of("6-6")};
        wrong[0].kind = wrong[1].bid = wrong[2].contract = bad[each];
        wrong[3].tile_count = wrong[4].tiles[0] = bad[each];
        for (size_t place = 0; place < COUNT(wrong); place++) {
            REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_new(&wrong[place], &move));
        }
    }
    parts = parts_of("6-6+6-6+6-3");
    parts.kind = DOMINO_TRICKS_MOVE_KIND_SPLIT;
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_new(&parts, &move));
    parts.kind = DOMINO_TRICKS_MOVE_KIND_PLAY;
    parts.tiles[2] = parts.tiles[0];
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_new(&parts, &move));
    parts.tiles[2] = tile_of("9-9");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_new(&parts, &move));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_move_new(NULL, &move));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_split(DOMINO_NONE, &parts));
    REFUSES(DOMINO_ERROR_PARSE, domino_tricks_move_parse("3-5@R", &move));
}

static void a_move_of_the_other_family_is_sent_there(void) {
    char text[32];
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_move_to_text(move_of("6-4"), text, sizeof text, NULL));
    SAYS("without \"tricks\"");
    REFUSES(DOMINO_ERROR_RANGE, domino_move_to_text(tricks_move("6-4"), text, sizeof text, NULL));
    SAYS("domino_tricks_");
}

int main(void) {
    every_kind_goes_to_text_and_parts_and_back();
    the_parts_are_those_of_the_text();
    bad_parts_are_refused();
    a_move_of_the_other_family_is_sent_there();
}
