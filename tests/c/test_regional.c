/* What the regional games add: kinds of option, closed ends, refusals, and the rules in words. */
#include "check.h"

static domino_rules *from_file(const char *text) {
    domino_rules *rules;
    OK(domino_rules_from_text(text, &rules));
    return rules;
}

static void lists_keep_their_order_and_repeats(void) {
    const domino_option options[] = {
        {"round_bonuses", "50,100,50"}, {"lead_tile", "5-5"}, {"without", "1-0,0-0"}, {"hand_size", "6"}};
    domino_rules *rules;
    int32_t items[4];
    size_t count;
    char text[64];
    OK(domino_rules_new("partnership", options, COUNT(options), &rules));
    OK(domino_rules_list(rules, "round_bonuses", items, COUNT(items), &count));
    CHECK(count == 3 && items[0] == 50 && items[1] == 100 && items[2] == 50);
    OK(domino_rules_option(rules, "round_bonuses", text, sizeof text, NULL));
    SAME_TEXT(text, "50,100,50");
    OK(domino_rules_list(rules, "lead_tile", items, COUNT(items), &count));
    CHECK(count == 1 && items[0] == tile_of("5-5"));
    OK(domino_rules_list(rules, "without", items, COUNT(items), &count));
    CHECK(count == 2 && items[0] == tile_of("0-0") && items[1] == tile_of("1-0"));
    OK(domino_option_takes("lead_tile", text, sizeof text, NULL));
    SAME_TEXT(text, "a tile, or none");

    REFUSES(DOMINO_ERROR_RULES, domino_rules_number(rules, "lead_tile", items));
    REFUSES(DOMINO_ERROR_RULES, domino_rules_list(rules, "rounds", items, COUNT(items), &count));
    SAYS("rounds is not a list");
    REFUSES(DOMINO_ERROR_BUFFER, domino_rules_list(rules, "round_bonuses", items, 2, &count));
    OK(domino_rules_free(rules));

    rules = from_file("variant = 'fives-and-threes'\ncorners = [31]");
    OK(domino_rules_list(rules, "corners", items, COUNT(items), &count));
    CHECK(count == 1 && items[0] == 31);
    OK(domino_rules_list(rules, "lead_tile", items, COUNT(items), &count));
    CHECK(count == 0);
    OK(domino_rules_free(rules));
}

static bool has_closed_end(const domino_game *game, domino_closed why) {
    domino_view *view = new_view(game, DOMINO_SPECTATOR);
    domino_table_end ends[32];
    size_t count;
    bool found = false;
    OK(domino_view_ends(view, ends, COUNT(ends), &count));
    while (count-- > 0) found = found || ends[count].closed == why;
    OK(domino_view_free(view));
    return found;
}

static void ends_say_why_they_are_closed(void) {
    domino_rules *rules = from_file("variant = 'cross'\nhand_size = 2");
    domino_game *cross = dealt_game(rules, "6-6 6-2", "6-1 5-4");
    domino_game *trains = new_game("mexican-train-run", 1);
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_play(cross, move_of("6-2")));
    play_first_moves(cross, 2);
    CHECK(has_closed_end(cross, DOMINO_CLOSED_CROSS_UNFILLED));
    CHECK(has_closed_end(trains, DOMINO_CLOSED_OPENING_RUN));
    OK(domino_game_free(trains));
    OK(domino_game_free(cross));
    OK(domino_rules_free(rules));
}

static void a_deal_that_does_not_count_is_refused(const char *file, const char *hands,
                                                  const char *message) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_deal deal = DOMINO_INIT(domino_deal);
    domino_rules *rules = from_file(file);
    domino_game *game;
    domino_tile tiles[8];
    const domino_tiles halves[] = {{tiles, 4}, {tiles + 4, 4}};
    size_t count;
    OK(domino_tiles_parse(hands, tiles, COUNT(tiles), &count));
    options.manual = true;
    deal.hands = halves;
    deal.hand_count = 2;
    OK(domino_game_new_with(rules, &options, &game));
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_game_deal(game, &deal));
    SAYS(message);
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

static void refusals_have_their_statuses(void) {
    const domino_option outside = {"lead_tile", "9-9"};
    domino_rules *rules = from_file("variant = 'french'\nplayers = 2\nhand_size = 3\nfree_lead = true");
    domino_game *game = dealt_game(rules, "0-0 1-1 2-1", "1-0 5-4 6-4");
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_play(game, move_of("2-1")));
    SAYS("the lead must be a double");
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));

    REFUSES(DOMINO_ERROR_RULES, domino_rules_new("kozel", &outside, 1, &rules));
    SAYS("lead_tile has 9-9");
    a_deal_that_does_not_count_is_refused("variant = 'block'\nhand_size = 4\nredeal_doubles = 4",
                                          "0-0 1-1 2-2 3-3 6-1 6-2 6-3 6-4", "seat 0 has 4 doubles");
    a_deal_that_does_not_count_is_refused("variant = 'cross'\nhand_size = 4",
                                          "1-0 2-0 3-0 4-0 6-1 6-2 6-3 6-4", "nobody has a double");
}

static void the_rules_in_words(void) {
    domino_rules *rules = from_file("variant = 'dominican'\ntarget = 250");
    const char *headings[8];
    char text[4096];
    size_t count;
    OK(domino_rules_headings(rules, headings, COUNT(headings), &count));
    CHECK(count == 4);
    SAME_TEXT(headings[3], "Winning");
    OK(domino_rules_how_to_play(rules, 3, text, sizeof text, NULL));
    CHECK(strstr(text, "250"));
    REFUSES(DOMINO_ERROR_RANGE, domino_rules_how_to_play(rules, count, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_rules_headings(rules, headings, 1, &count));
    OK(domino_rules_free(rules));
}

int main(void) {
    lists_keep_their_order_and_repeats();
    ends_say_why_they_are_closed();
    refusals_have_their_statuses();
    the_rules_in_words();
}
