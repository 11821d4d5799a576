/* The trick games as files, words and pictures. */
#include "tricks.h"

static char text[1 << 16], again[1 << 16];

static void each_sample_loads_and_is_written_back(const char *variant) {
    char name[64], *json, *transcript;
    domino_tricks_game *game = NULL;
    snprintf(name, sizeof name, "formats/tricks-1/%s.json", variant);
    json = read_fixture(name);
    snprintf(name, sizeof name, "formats/tricks-1/%s.txt", variant);
    transcript = read_fixture(name);
    OK(domino_tricks_game_from_text(json, &game));
    OK(domino_tricks_game_to_transcript(game, text, sizeof text, NULL));
    SAME_TEXT(text, transcript);
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_game_to_transcript(game, text, 3, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_game_to_json(game, text, 3, NULL));
    OK(domino_tricks_game_free(game));
    free(transcript);
    free(json);
}

static void names_and_the_hosts_data_are_saved(void) {
    const char *const names[] = {"Ann", "Bo", "Cy"};
    domino_tricks_game *game = tricks_game("moon", "2", 1), *loaded = NULL;
    domino_game *layout_game = NULL;
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_set_names(game, names, 2));
    REFUSES(DOMINO_ERROR_UTF8, domino_tricks_game_set_host_data(game, NOT_UTF8));
    OK(domino_tricks_game_set_names(game, names, 3));
    OK(domino_tricks_game_set_host_data(game, "table 7"));
    OK(domino_tricks_game_to_json(game, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_LOAD, domino_game_from_text(text, &layout_game));
    REFUSES(DOMINO_ERROR_LOAD, domino_tricks_game_from_text("rules block", &loaded));
    OK(domino_tricks_game_from_text(text, &loaded));
    OK(domino_tricks_game_name(loaded, 2, text, sizeof text, NULL));
    SAME_TEXT(text, "Cy");
    OK(domino_tricks_game_host_data(loaded, text, sizeof text, NULL));
    SAME_TEXT(text, "table 7");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_name(loaded, 3, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_game_host_data(loaded, text, 3, NULL));
    OK(domino_tricks_game_free(loaded));
    OK(domino_tricks_game_free(game));
}

static void a_scoresheet_gives_its_seats_view(void) {
    domino_tricks_game *game = tricks_game("tien-gow", "2", 1);
    domino_tricks_view *view, *read = NULL;
    tricks_play_on(game, "greedy", 9);
    view = tricks_view(game, 1);
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_to_scoresheet(game, 4, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_LOAD, domino_tricks_view_from_text("{}", &read));
    OK(domino_tricks_game_to_scoresheet(game, 1, text, sizeof text, NULL));
    OK(domino_tricks_view_from_text(text, &read));
    OK(domino_tricks_view_to_json(view, text, sizeof text, NULL));
    OK(domino_tricks_view_to_json(read, again, sizeof again, NULL));
    SAME_TEXT(text, again);
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_to_json(NULL, text, sizeof text, NULL));
    OK(domino_tricks_view_free(read));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

static void rules_are_read_written_and_told(void) {
    char *file = read_fixture("formats/tricks-1/house-rules.toml");
    const char *headings[16];
    size_t count = 0;
    domino_tricks_rules *rules = NULL;
    REFUSES(DOMINO_ERROR_RULES, domino_tricks_rules_from_text("variant = \"block\"", &rules));
    OK(domino_tricks_rules_from_text(file, &rules));
    OK(domino_tricks_rules_to_json(rules, text, sizeof text, NULL));
    CHECK(strstr(text, "\"all_pass\": \"dealer-bids\""));
    OK(domino_tricks_rules_to_toml(rules, text, sizeof text, NULL));
    CHECK(strstr(text, "all_pass = \"dealer-bids\""));
    OK(domino_tricks_rules_headings(rules, headings, COUNT(headings), &count));
    SAME_TEXT(headings[count - 1], "Winning");
    OK(domino_tricks_rules_how_to_play(rules, count - 1, text, sizeof text, NULL));
    SAME_TEXT(text, "The first side to reach 7 wins.");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_rules_how_to_play(rules, count, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_headings(rules, headings, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_to_json(rules, text, 3, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_to_toml(rules, text, 3, NULL));
    OK(domino_tricks_rules_free(rules));
    free(file);
}

static void credits_follow_the_rules_through_files(void) {
    domino_tricks_rules *made[5];
    OK(domino_tricks_rules_new("moon", NULL, 0, &made[0]));
    OK(domino_tricks_rules_with_credits(made[0], "Half Moon", "Bo", "Two\nlines", &made[1]));
    OK(domino_tricks_rules_to_toml(made[1], text, sizeof text, NULL));
    OK(domino_tricks_rules_from_text(text, &made[2]));
    OK(domino_tricks_rules_to_json(made[2], text, sizeof text, NULL));
    OK(domino_tricks_rules_from_text(text, &made[3]));
    OK(domino_tricks_rules_copy(made[3], &made[4]));
    OK(domino_tricks_rules_title(made[4], text, sizeof text, NULL));
    SAME_TEXT(text, "Half Moon");
    OK(domino_tricks_rules_author(made[4], text, sizeof text, NULL));
    SAME_TEXT(text, "Bo");
    OK(domino_tricks_rules_description(made[4], text, sizeof text, NULL));
    SAME_TEXT(text, "Two\nlines");

    REFUSES(DOMINO_ERROR_NULL, domino_tricks_rules_with_credits(made[0], "", NULL, "", &made[1]));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_rules_title(made[1], text, 3, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_rules_author(NULL, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_rules_description(made[1], NULL, 0, NULL));
    for (size_t each = 0; each < COUNT(made); each++) OK(domino_tricks_rules_free(made[each]));
}

static void pictures_show_what_the_view_holds(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_view *view;
    const domino_format plain = DOMINO_FORMAT_TEXT;
    const domino_tile goose = tile_of("3-1");
    const size_t size = sizeof text;
    tricks_play(game, "bid:31 pass pass pass trump:5 5-5");
    view = tricks_view(game, 1);
    OK(domino_tricks_picture_scene(view, plain, NULL, text, size, NULL));
    CHECK(strstr(text, "[6|6]") && strstr(text, "[5|5]") && !strstr(text, "[6|5]"));
    OK(domino_tricks_picture_table(view, plain, NULL, text, size, NULL));
    CHECK(!strstr(text, "[6|6]") && strstr(text, "[5|5]"));
    OK(domino_tricks_picture_hand(view, 1, plain, NULL, text, size, NULL));
    CHECK(strstr(text, "[6|6]") && !strstr(text, "[5|5]"));
    OK(domino_tricks_picture_board(view, DOMINO_FORMAT_SVG, NULL, text, size, NULL));
    CHECK(strncmp(text, "<svg", 4) == 0);
    OK(domino_tricks_picture_chinese_tiles(&goose, 1, plain, NULL, text, size, NULL));
    SAME_TEXT(text, "[3|1]鵝\n");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_picture_scene(view, 2, NULL, text, size, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_picture_table(NULL, plain, NULL, text, size, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_picture_hand(view, 4, plain, NULL, text, size, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_picture_board(view, plain, NULL, text, 3, NULL));
    REFUSES(DOMINO_ERROR_NULL,
            domino_tricks_picture_chinese_tiles(NULL, 1, plain, NULL, text, size, NULL));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

int main(void) {
    for (size_t game = 0; game < COUNT(TRICK_GAMES); game++) {
        each_sample_loads_and_is_written_back(TRICK_GAMES[game]);
    }
    names_and_the_hosts_data_are_saved();
    a_scoresheet_gives_its_seats_view();
    rules_are_read_written_and_told();
    credits_follow_the_rules_through_files();
    pictures_show_what_the_view_holds();
}
