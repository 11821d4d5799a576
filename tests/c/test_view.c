/* What each observer can see. */
#include "check.h"

static domino_game *spinner_with_both_sides_covered(void) {
    const domino_option seven = {"hand_size", "7"};
    const char *moves[] = {"5-5", "5-0", "5-1"};
    domino_rules *rules;
    domino_game *game;
    domino_move move;
    OK(domino_rules_new("all-fives", &seven, 1, &rules));
    game = dealt_game(rules, "5-5 5-1 6-6 4-4 3-3 2-2 6-4", "5-0 5-2 6-3 6-2 4-3 4-2 3-2");
    for (size_t each = 0; each < COUNT(moves); each++) {
        OK(domino_game_read_move(game, moves[each], &move));
        OK(domino_game_play(game, move));
    }
    OK(domino_rules_free(rules));
    return game;
}

static void a_client_reads_a_move(const domino_game *game) {
    domino_view *view = new_view(game, 1);
    domino_move on_view, on_game;
    OK(domino_view_read_move(view, "5-2", &on_view));
    CHECK(domino_game_read_move(game, "5-2", &on_game) == DOMINO_OK && on_view == on_game);
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_view_read_move(view, "9-9", &on_view));
    REFUSES(DOMINO_ERROR_PARSE, domino_view_read_move(view, "jump", &on_view));
    OK(domino_view_free(view));
}

static void hands_are_hidden(const domino_game *game) {
    domino_view *seat = new_view(game, 0), *referee = new_view(game, DOMINO_REFEREE);
    domino_observer observer;
    domino_tile tiles[28];
    size_t count;
    CHECK(domino_view_observer(referee, &observer) == DOMINO_OK && observer == DOMINO_REFEREE);
    CHECK(domino_view_hand(seat, 0, tiles, 28, &count) == DOMINO_OK && count == 5);
    CHECK(tiles[0] == tile_of("2-2"));
    CHECK(domino_view_dealt(seat, 0, tiles, 28, &count) == DOMINO_OK && count == 7);
    CHECK(tiles[0] == tile_of("5-5"));
    CHECK(domino_view_unseen(seat, tiles, 28, &count) == DOMINO_OK && count == 20);
    CHECK(domino_view_legal_moves(seat, NULL, 0, &count) == DOMINO_OK && count == 0);
    REFUSES(DOMINO_ERROR_HIDDEN, domino_view_hand(seat, 1, tiles, 28, &count));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_view_dealt(seat, 1, tiles, 28, &count));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_view_boneyard(seat, tiles, 28, &count));
    CHECK(domino_view_hand(referee, 1, tiles, 28, &count) == DOMINO_OK && count == 6);
    CHECK(domino_view_boneyard(referee, tiles, 28, &count) == DOMINO_OK && count == 14);
    OK(domino_view_free(seat));
    OK(domino_view_free(referee));
}

static void the_table_says_how_tiles_join(const domino_view *view) {
    domino_state state = DOMINO_INIT(domino_state);
    domino_laid table[3];
    domino_table_end ends[8];
    size_t count, tips = 0;
    OK(domino_view_state(view, &state));
    CHECK(state.to_move == 1 && state.leader == 0 && state.count == 1 && state.boneyard_size == 14);
    CHECK(state.players == 2 && state.sides == 2 && state.winner == DOMINO_NONE);
    OK(domino_view_table(view, table, COUNT(table), &count));
    CHECK(table[0].crosswise && table[0].joint.face == DOMINO_NONE && !table[1].crosswise);
    CHECK(table[1].seat == 1 && table[1].tile == tile_of("5-0"));
    CHECK(table[1].joint.parent == tile_of("5-5") && table[1].joint.face == DOMINO_FACE_BACK);
    CHECK(table[2].placement == move_of("5-1@5-5") && table[2].joint.face == DOMINO_FACE_FRONT);
    OK(domino_view_ends(view, ends, COUNT(ends), &count));
    while (count-- > 0) {
        CHECK(ends[count].closed == DOMINO_NONE);
        tips += ends[count].joint.face == DOMINO_FACE_TIP && ends[count].number == 5;
    }
    CHECK(tips >= 1);
}

static void bad_arguments(const domino_game *game, const domino_view *view) {
    domino_preview preview = DOMINO_INIT(domino_preview);
    domino_view *other = NULL;
    domino_laid laid;
    domino_table_end end;
    int32_t number;
    size_t count;
    bool marked;
    REFUSES(DOMINO_ERROR_RANGE, domino_game_view(game, 2, &other));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_view(game, DOMINO_NONE, &other));
    REFUSES(DOMINO_ERROR_NULL, domino_view_copy(NULL, &other));
    REFUSES(DOMINO_ERROR_NULL, domino_view_observer(view, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_view_rules(view, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_view_state(view, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_view_hand(view, DOMINO_REFEREE, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_RANGE, domino_view_is_marked(view, 2, &marked));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_scores(view, &number, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_hand_sizes(view, &number, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_unseen(view, &number, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_legal_moves(view, &number, 0, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_table(view, &laid, 1, &count));
    REFUSES(DOMINO_ERROR_BUFFER, domino_view_ends(view, &end, 1, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_view_winners(NULL, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_view_corner_owners(NULL, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_view_outcome_corners(NULL, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_view_preview(view, DOMINO_MOVE_PASS, &preview));
    TOLERATES(domino_view_free(other));
}

static void a_race_reads_as_corners(void) {
    domino_game *game = new_game("professional", 4);
    domino_view *view;
    int32_t owners[2], corners[2], winner;
    size_t count;
    play_first_moves(game, SIZE_MAX);
    view = new_view(game, DOMINO_SPECTATOR);
    OK(domino_game_free(game));
    OK(domino_view_winners(view, &winner, 1, &count));
    OK(domino_view_outcome_corners(view, corners, 2, &count));
    OK(domino_view_corner_owners(view, owners, 2, &count));
    CHECK(corners[winner] == 2 && corners[1 - winner] < 2);
    CHECK(owners[0] == winner || owners[1] == winner);
    OK(domino_view_free(view));
}

int main(void) {
    domino_game *game = spinner_with_both_sides_covered();
    domino_view *view = new_view(game, 1);
    hands_are_hidden(game);
    a_client_reads_a_move(game);
    the_table_says_how_tiles_join(view);
    bad_arguments(game, view);
    a_race_reads_as_corners();
    OK(domino_view_free(view));
    OK(domino_game_free(game));
}
