/* What a screen reads from a view and the events of a trick game. */
#include "tricks.h"

static domino_tile tiles[32];
static size_t count;
#define TILES tiles, COUNT(tiles), &count

/* Seat 0 has bid 31 in fives and taken one trick, and seat 1 is taking the second. */
static domino_tricks_game *game_in_play(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    tricks_play(game, "bid:31 pass pass pass trump:5 5-5 5-2 5-1 2-0 2-1 5-3");
    return game;
}

static void the_state_has_the_auction_and_the_points(const domino_tricks_view *view) {
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    OK(domino_tricks_view_state(view, &state));
    CHECK(state.phase == DOMINO_PHASE_MOVE && state.stage == DOMINO_TRICKS_STAGE_TRICK);
    CHECK(state.to_move == 2 && state.players == 4 && state.sides == 2 && state.leader == 0);
    CHECK(state.bidder == 0 && state.bid == 31 && state.bid_kind == DOMINO_TRICKS_MOVE_KIND_BID);
    CHECK(state.contract == 5 && state.trick_count == 2 && state.multiplier == 1 && !state.chinese);
    CHECK(state.points[0] == 11 && state.points[1] == 0);
    CHECK(state.round_end == DOMINO_NONE && state.winner == DOMINO_NONE);
}

static void the_table_has_the_turns_and_the_tricks(const domino_tricks_view *view) {
    domino_tricks_trick trick = DOMINO_INIT(domino_tricks_trick);
    domino_tricks_turn turns[40];
    int32_t taken[4];
    OK(domino_tricks_view_moves(view, turns, COUNT(turns), &count));
    CHECK(count == 11 && turns[4].seat == 0 && turns[4].move == tricks_move("trump:5"));
    OK(domino_tricks_view_trick(view, 0, &trick));
    CHECK(trick.complete && trick.move_count == 4 && trick.winner == 0 && trick.worth == 11);
    OK(domino_tricks_view_trick(view, 1, &trick));
    CHECK(!trick.complete && trick.move_count == 2 && trick.winner == 1 && trick.worth == 1);
    CHECK(trick.moves[1].move == tricks_move("5-3") && trick.moves[2].seat == DOMINO_NONE);
    OK(domino_tricks_view_taken(view, taken, COUNT(taken), &count));
    CHECK(count == 4 && taken[0] == 1 && taken[1] == 0);
    OK(domino_tricks_view_trumps(view, TILES));
    CHECK(are_tiles(tiles, count, "5-0 5-1 5-2 5-3 5-4 5-5 6-5"));
    OK(domino_tricks_view_lacks(view, 3, TILES));
    CHECK(are_tiles(tiles, count, "5-0 5-1 5-2 5-3 5-4 5-5 6-5"));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_view_trick(view, 2, &trick));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_view_lacks(view, 4, TILES));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_view_moves(view, turns, 10, &count));
}

static void the_seat_has_its_hand_and_moves(const domino_tricks_view *view) {
    domino_tricks_move moves[8], move;
    domino_observer observer;
    domino_tricks_rules *rules;
    int32_t sizes[4], target;
    CHECK(domino_tricks_view_observer(view, &observer) == DOMINO_OK && observer == 2);
    OK(domino_tricks_view_hand(view, 2, TILES));
    CHECK(are_tiles(tiles, count, "1-0 2-2 4-2 4-3 6-1 6-2"));
    OK(domino_tricks_view_dealt(view, 2, TILES));
    CHECK(are_tiles(tiles, count, "1-0 2-2 4-2 4-3 5-1 6-1 6-2"));
    CHECK(domino_tricks_view_unseen(view, TILES) == DOMINO_OK && count == 16);
    OK(domino_tricks_view_hand_sizes(view, sizes, COUNT(sizes), &count));
    CHECK(sizes[1] == 5 && sizes[2] == 6);
    CHECK(domino_tricks_view_legal_moves(view, moves, COUNT(moves), &count) == DOMINO_OK && count == 3);
    CHECK(domino_tricks_view_read_move(view, "2-6", &move) == DOMINO_OK && move == tricks_move("6-2"));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_tricks_view_read_move(view, "6-1", &move));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_view_hand(view, -1, TILES));
    OK(domino_tricks_view_rules(view, &rules));
    CHECK(domino_tricks_rules_number(rules, "target", &target) == DOMINO_OK && target == 7);
    OK(domino_tricks_rules_free(rules));
}

static void the_events_add_up_to_the_scores(const char *variant) {
    domino_tricks_game *game = tricks_game(variant, "3", 5);
    domino_tricks_event event = DOMINO_INIT(domino_tricks_event);
    domino_tricks_view *view;
    int32_t sums[8] = {0}, scores[8] = {0}, rounds = 0;
    size_t event_count, moved = 0;
    char text[128];
    tricks_play_on(game, "greedy", SIZE_MAX);
    OK(domino_tricks_game_event_count(game, &event_count));
    for (size_t index = 0; index < event_count; index++) {
        OK(domino_tricks_game_event(game, index, DOMINO_SPECTATOR, &event));
        OK(domino_tricks_game_event_to_text(game, index, DOMINO_SPECTATOR, text, sizeof text, NULL));
        CHECK(event.kind != DOMINO_NONE && *text);
        moved += event.kind == DOMINO_TRICKS_EVENT_KIND_MOVED;
        if (event.kind == DOMINO_TRICKS_EVENT_KIND_ROUND_STARTED) CHECK(event.round == ++rounds);
        if (event.kind == DOMINO_TRICKS_EVENT_KIND_AWARDED) {
            CHECK((sums[event.side] += event.points) == event.score);
        }
    }
    CHECK(event.kind == DOMINO_TRICKS_EVENT_KIND_MATCH_ENDED);
    CHECK(event.side == tricks_state(game).winner);
    CHECK(domino_tricks_game_moves(game, NULL, 0, &count) == DOMINO_OK && count == moved);
    view = tricks_view(game, DOMINO_SPECTATOR);
    OK(domino_tricks_view_scores(view, scores, COUNT(scores), &count));
    CHECK(memcmp(sums, scores, sizeof sums) == 0);
    CHECK(domino_tricks_view_winners(view, NULL, 0, &count) == DOMINO_OK && count > 0);
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_event(game, event_count, 0, &event));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_event_to_text(game, 0, 8, text, 128, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_view(game, DOMINO_NONE, &view));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

static void null_handles_are_refused(void) {
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    domino_tricks_rules *rules;
    domino_tricks_view *view;
    int32_t number;
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_copy(NULL, &view));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_observer(NULL, &number));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_rules(NULL, &rules));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_state(NULL, &state));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_widow(NULL, &number));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_scores(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_winners(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_hand_sizes(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_unseen(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_taken(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_trumps(NULL, TILES));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_view_legal_moves(NULL, TILES));
    TOLERATES(domino_tricks_view_free(NULL));
}

int main(void) {
    domino_tricks_game *game = game_in_play();
    domino_tricks_view *original = tricks_view(game, 2), *view;
    OK(domino_tricks_view_copy(original, &view));
    OK(domino_tricks_view_free(original));
    OK(domino_tricks_game_free(game));
    the_state_has_the_auction_and_the_points(view);
    the_table_has_the_turns_and_the_tricks(view);
    the_seat_has_its_hand_and_moves(view);
    OK(domino_tricks_view_free(view));
    for (size_t each = 0; each < COUNT(TRICK_GAMES); each++) {
        the_events_add_up_to_the_scores(TRICK_GAMES[each]);
    }
    null_handles_are_refused();
}
