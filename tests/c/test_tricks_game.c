/* Starting a trick game, playing it, being refused, and going back. */
#include "tricks.h"

static domino_refusal refusal_of(domino_tricks_game *game, const char *notation) {
    size_t before, after;
    OK(domino_tricks_game_event_count(game, &before));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_tricks_game_play(game, tricks_move(notation)));
    CHECK(domino_tricks_game_event_count(game, &after) == DOMINO_OK && after == before);
    return last_refusal();
}

static void a_refusal_has_a_code_and_its_data(void) {
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_move move;
    tricks_play(game, "bid:31");
    SAME_TEXT(refusal_of(game, "bid:31").code, "bid-too-low");
    CHECK(last_refusal().number == 32 && last_refusal().tile == DOMINO_NONE);
    SAME_TEXT(refusal_of(game, "plunge").code, "not-in-rules");
    SAME_TEXT(refusal_of(game, "6-6").code, "wrong-stage");
    tricks_play(game, "pass pass pass trump:5 5-5");
    SAME_TEXT(refusal_of(game, "6-6").code, "must-follow");
    CHECK(last_refusal().tile == tile_of("5-3") || last_refusal().tile == tile_of("5-2"));
    SAME_TEXT(refusal_of(game, "5-1").code, "not-in-hand");
    CHECK(last_refusal().seat == 1 && last_refusal().tile == tile_of("5-1"));
    SAME_TEXT(refusal_of(game, "down:?").code, "hidden");
    REFUSES(DOMINO_ERROR_PARSE, domino_tricks_game_read_move(game, "draw", &move));
    SAME_TEXT(last_refusal().code, "unreadable");
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_play(game, DOMINO_MOVE_PASS));
    SAME_TEXT(last_refusal().code, "");
    OK(domino_tricks_game_free(game));
}

static void a_manual_game_checks_its_deal(void) {
    domino_tricks_game *game = tricks_manual("texas-42");
    domino_deal deal = DOMINO_INIT(domino_deal);
    domino_tile tiles[28];
    const domino_tiles hands[] = {{tiles, 7}, {tiles + 7, 7}, {tiles + 14, 7}, {tiles + 21, 7}};
    for (domino_tile tile = 0; tile < 28; tile++) tiles[tile] = tile;
    CHECK(tricks_state(game).phase == DOMINO_PHASE_DEAL && tricks_state(game).stage == DOMINO_NONE);
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_play(game, tricks_move("pass")));
    CHECK(last_refusal().phase == DOMINO_PHASE_DEAL);

    deal.hands = hands;
    deal.hand_count = 4;
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_tricks_game_deal(game, &deal));
    deal.has_leader = true;
    deal.leader = 4;
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_deal(game, &deal));
    deal.leader = 2;
    deal.boneyard = hands[0];
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_tricks_game_deal(game, &deal));
    SAYS("no boneyard");
    deal.boneyard.count = 0;
    tiles[0] = tile_of("12-12");
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_tricks_game_deal(game, &deal));
    tiles[0] = 0;
    OK(domino_tricks_game_deal(game, &deal));
    CHECK(tricks_state(game).to_move == 2);
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_deal(game, &deal));
    OK(domino_tricks_game_undo(game));
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_game_undo(game));
    OK(domino_tricks_game_free(game));
}

static void a_game_starts_from_a_key_and_scores(void) {
    const uint8_t key[32] = {7};
    int32_t scores[] = {6, 2}, found[2];
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_tricks_rules *rules = tricks_rules("texas-42");
    domino_tricks_game *game;
    size_t count;
    options.key = key;
    options.key_length = sizeof key;
    options.scores = scores;
    options.score_count = COUNT(scores);
    OK(domino_tricks_game_new_with(rules, &options, &game));
    OK(domino_tricks_game_scores(game, found, COUNT(found), &count));
    CHECK(found[0] == 6 && found[1] == 2 && tricks_state(game).round == 1);
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_game_scores(game, found, 1, &count));
    OK(domino_tricks_game_free(game));
    scores[0] = 7;
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_new_with(rules, &options, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_new(rules, 1, NULL));
    OK(domino_tricks_rules_free(rules));
}

static void the_past_can_be_visited(const char *variant) {
    domino_tricks_game *game = tricks_game(variant, "2", 3), *copy, *replay;
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    domino_tricks_view *view;
    domino_tricks_move moves[80];
    int32_t winners[8], again[8];
    size_t move_count, count;
    tricks_play_on(game, "greedy", SIZE_MAX);
    CHECK(tricks_state(game).outcome_reason == DOMINO_OUTCOME_REASON_ROUNDS);
    OK(domino_tricks_game_moves(game, moves, COUNT(moves), &move_count));
    OK(domino_tricks_game_after_moves(game, 0, &replay));
    for (size_t each = 0; each < move_count; each++) OK(domino_tricks_game_play(replay, moves[each]));
    OK(domino_tricks_game_winners(game, winners, COUNT(winners), &count));
    OK(domino_tricks_game_winners(replay, again, COUNT(again), &count));
    CHECK(count > 0 && memcmp(winners, again, count * sizeof *again) == 0);

    OK(domino_tricks_game_view_after_round(game, 1, 0, &view));
    OK(domino_tricks_view_state(view, &state));
    CHECK(state.round == 1 && state.round_end != DOMINO_NONE);
    OK(domino_tricks_game_copy(game, &copy));
    OK(domino_tricks_game_undo(copy));
    CHECK(tricks_state(copy).phase == DOMINO_PHASE_MOVE);
    CHECK(tricks_state(game).phase == DOMINO_PHASE_OVER);

    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_after_moves(game, move_count + 1, &copy));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_game_view_after_round(game, 3, 0, &view));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_game_moves(game, moves, 1, &count));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(copy));
    OK(domino_tricks_game_free(replay));
    OK(domino_tricks_game_free(game));
}

static void null_handles_are_refused(void) {
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    domino_tricks_rules *rules;
    domino_tricks_game *game;
    size_t count;
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_copy(NULL, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_rules(NULL, &rules));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_state(NULL, &state));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_winners(NULL, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_legal_moves(NULL, NULL, 0, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_tricks_game_event_count(NULL, &count));
    SAYS("domino_tricks_game");
    TOLERATES(domino_tricks_game_free(NULL));
}

int main(void) {
    a_refusal_has_a_code_and_its_data();
    a_manual_game_checks_its_deal();
    a_game_starts_from_a_key_and_scores();
    for (size_t each = 0; each < COUNT(TRICK_GAMES); each++) the_past_can_be_visited(TRICK_GAMES[each]);
    null_handles_are_refused();
}
