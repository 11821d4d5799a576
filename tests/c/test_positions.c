/* Games and views from a position, worlds as games, scoresheets and names. */
#include "check.h"

#define TRAINS "mexican-train set=9 players=2; table 9-9 9-8@T0 8-4@T0 9-7@T1 9-0@M 0-6@M; "

static void a_world_gives_the_same_view(const domino_view *view) {
    char line[512], again[512];
    domino_beliefs *beliefs = NULL;
    domino_game *guess = NULL;
    domino_view *seen = NULL;
    OK(domino_beliefs_new(view, &beliefs));
    OK(domino_beliefs_sample_game(beliefs, view, 1, 2, &guess));
    REFUSES(DOMINO_ERROR_NULL, domino_beliefs_sample_game(beliefs, NULL, 1, 2, &guess));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_to_position(view, line, 3, NULL));
    OK(domino_game_view(guess, 0, &seen));
    OK(domino_view_to_position(view, line, sizeof line, NULL));
    OK(domino_view_to_position(seen, again, sizeof again, NULL));
    SAME_TEXT(line, again);
    OK(domino_view_free(seen));
    OK(domino_game_free(guess));
    OK(domino_beliefs_free(beliefs));
}

static void a_scoresheet_has_the_names_and_the_moves(domino_game *game) {
    const char *names[] = {"Ann", "Bo"};
    char text[2048];
    size_t moves = 0;
    domino_scoresheet *sheet = NULL;
    domino_view *view = NULL;
    REFUSES(DOMINO_ERROR_RANGE, domino_game_set_names(game, names, 1));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_to_scoresheet(game, 2, text, sizeof text, NULL));
    REFUSES(DOMINO_ERROR_LOAD, domino_scoresheet_from_text(NULL, "6-6", &sheet));
    TOLERATES(domino_scoresheet_free(NULL));
    OK(domino_game_set_names(game, names, 2));
    OK(domino_game_name(game, 1, text, sizeof text, NULL));
    SAME_TEXT(text, "Bo");
    OK(domino_game_to_scoresheet(game, 0, text, sizeof text, NULL));
    CHECK(strstr(text, "names Ann, Bo") && !strstr(text, "3-3"));
    OK(domino_scoresheet_from_text(NULL, text, &sheet));
    OK(domino_scoresheet_move_count(sheet, &moves));
    CHECK(moves == 1);
    REFUSES(DOMINO_ERROR_NULL, domino_scoresheet_move_count(sheet, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_scoresheet_after_moves(sheet, 2, &view));
    REFUSES(DOMINO_ERROR_RANGE, domino_scoresheet_after_round(sheet, 2, &view));
    OK(domino_scoresheet_after_round(sheet, 1, &view));
    OK(domino_view_to_position(view, text, sizeof text, NULL));
    CHECK(strstr(text, "hands 4-1 6-3 5-5 / ?2; to-move 1"));
    OK(domino_view_free(view));
    OK(domino_scoresheet_free(sheet));
}

int main(void) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_game *game = NULL;
    domino_view *view = NULL;
    domino_rules *rules = NULL;
    domino_move moves[8], move;
    size_t count = 0;
    REFUSES(DOMINO_ERROR_LOAD, domino_game_from_position(NULL, TRAINS "hands 9-9 / 3-3", &options, &game));
    REFUSES(DOMINO_ERROR_LOAD, domino_view_from_position(TRAINS "hands 9-9 / ?5", &view));
    OK(domino_game_from_position(NULL, TRAINS "hands 4-1 7-2 6-3 5-5 / 3-3 2-1; marked 1", &options, &game));
    OK(domino_game_legal_moves(game, moves, COUNT(moves), &count));
    CHECK(count == 3);
    OK(domino_game_read_move(game, "7-2@T1", &move));
    OK(domino_game_play(game, move));
    a_scoresheet_has_the_names_and_the_moves(game);

    OK(domino_view_from_position(TRAINS "hands 4-1 7-2 / ?5; lacks 1: 7", &view));
    a_world_gives_the_same_view(view);
    OK(domino_view_free(view));
    OK(domino_game_rules(game, &rules));
    REFUSES(DOMINO_ERROR_RANGE, domino_view_from_position_with(rules, "table 9-9", 2, &view));
    OK(domino_view_from_position_with(rules, "table 9-9; hands ?3 / ?5", DOMINO_SPECTATOR, &view));
    OK(domino_view_free(view));
    OK(domino_rules_free(rules));
    OK(domino_game_free(game));
    return 0;
}
