/* Beliefs, and views with no game behind them. */
#include "check.h"

static domino_tile dealt[7];
static domino_tiles hand = {dealt, 0};

static domino_view_options after(const char *moves) {
    domino_view_options options = DOMINO_INIT(domino_view_options);
    OK(domino_tiles_parse("6-6 6-1 5-4 4-4 3-2 2-0 1-1", dealt, COUNT(dealt), &hand.count));
    options.hands = &hand;
    options.hand_count = 1;
    options.moves = moves;
    return options;
}

static void a_pass_moves_the_odds(const domino_view *view, const domino_beliefs *beliefs) {
    domino_tile tiles[28];
    size_t count = 0, place;
    double chance = -1;
    bool exact = false;
    int seed, holds = 0;
    OK(domino_view_lacks(view, 1, tiles, COUNT(tiles), &count));
    CHECK(count == 6 && tiles[0] == tile_of("6-0"));
    OK(domino_beliefs_is_exact(beliefs, &exact));
    CHECK(exact);
    OK(domino_beliefs_probability(beliefs, 1, tile_of("5-5"), &chance));
    CHECK(chance > 0.43749 && chance < 0.43751);
    OK(domino_beliefs_boneyard_probability(beliefs, tile_of("6-5"), &chance));
    CHECK(chance == 1);
    for (seed = 0; seed < 1000; seed++) {
        OK(domino_beliefs_sample(beliefs, (uint64_t)seed, tiles, COUNT(tiles), &count));
        CHECK(count == 27);
        for (place = 6; place < 13; place++) {
            CHECK(tiles[place] < tile_of("6-0"));
            holds += tiles[place] == tile_of("5-5");
        }
    }
    CHECK(holds > 380 && holds < 495);
}

static void a_view_loads(const domino_rules *rules, const domino_view *view) {
    static char json[8192], again[8192];
    domino_view *loaded = NULL;
    OK(domino_view_to_json(view, json, sizeof json, NULL));
    OK(domino_view_from_text(json, &loaded));
    OK(domino_view_to_json(loaded, again, sizeof again, NULL));
    SAME_TEXT(json, again);
    OK(domino_view_free(loaded));
    OK(domino_view_from_text_with(rules, json, &loaded));
    OK(domino_view_free(loaded));
    strstr(json, "\"count\":12")[9] = '3';
    REFUSES(DOMINO_ERROR_LOAD, domino_view_from_text(json, &loaded));
    SAYS("count");
    REFUSES(DOMINO_ERROR_UTF8, domino_view_from_text(NOT_UTF8, &loaded));
    REFUSES(DOMINO_ERROR_NULL, domino_view_from_text_with(NULL, again, &loaded));
}

static void bad_histories(const domino_rules *rules) {
    domino_view_options options = after("6-6 pass 6-1 6-2");
    domino_view *view = NULL;
    REFUSES(DOMINO_ERROR_LOAD, domino_view_new(rules, &options, &view));
    SAYS("move 4");
    options.observer = DOMINO_REFEREE;
    REFUSES(DOMINO_ERROR_RANGE, domino_view_new(rules, &options, &view));
    options = after(NULL);
    options.after = "wipe";
    REFUSES(DOMINO_ERROR_LOAD, domino_view_new(rules, &options, &view));
    SAYS("wipe-all");
    options = after(NULL);
    options.score_count = 2;
    REFUSES(DOMINO_ERROR_NULL, domino_view_new(rules, &options, &view));
    options.struct_size = 0;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_view_new(rules, &options, &view));
    CHECK(view == NULL);
}

static void bad_arguments(const domino_view *view, const domino_beliefs *beliefs) {
    domino_beliefs *none = NULL;
    domino_tile tile;
    size_t count = 0;
    double chance;
    REFUSES(DOMINO_ERROR_RANGE, domino_view_lacks(view, 2, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_beliefs_new(NULL, &none));
    REFUSES(DOMINO_ERROR_RANGE, domino_beliefs_new_with_effort(view, 101, &none));
    REFUSES(DOMINO_ERROR_NULL, domino_beliefs_is_exact(beliefs, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_beliefs_probability(beliefs, -1, 0, &chance));
    REFUSES(DOMINO_ERROR_RANGE, domino_beliefs_boneyard_probability(beliefs, 91, &chance));
    REFUSES(DOMINO_ERROR_BUFFER, domino_beliefs_sample(beliefs, 0, &tile, 1, &count));
    CHECK(count == 27);
    TOLERATES(domino_beliefs_free(none));
}

int main(void) {
    domino_rules *rules = new_rules("block");
    domino_view_options options = after("6-6 pass");
    domino_view *view = NULL;
    domino_beliefs *beliefs = NULL;
    OK(domino_view_new(rules, &options, &view));
    OK(domino_beliefs_new(view, &beliefs));
    a_pass_moves_the_odds(view, beliefs);
    a_view_loads(rules, view);
    bad_histories(rules);
    bad_arguments(view, beliefs);
    OK(domino_beliefs_free(beliefs));
    OK(domino_view_free(view));
    OK(domino_rules_free(rules));
    return 0;
}
