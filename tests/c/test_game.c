/* Starting, playing, undoing and copying games. */
#include "check.h"

static void check_same(const domino_game *a, const domino_game *b) {
    char *first = saved(a), *second = saved(b);
    SAME_TEXT(first, second);
    free(first);
    free(second);
}

static void a_key_extends_a_seed(void) {
    struct {
        domino_game_options known;
        int64_t later;
    } newer = {DOMINO_INIT(domino_game_options), 0};
    const uint8_t key[32] = {7, 1};
    domino_rules *rules = new_rules("block");
    domino_game *seeded = new_game("block", 263), *keyed;
    newer.known.struct_size = sizeof newer;
    newer.known.key = key;
    newer.known.key_length = sizeof key;
    OK(domino_game_new_with(rules, &newer.known, &keyed));
    check_same(seeded, keyed);
    newer.later = 1;
    REFUSES(DOMINO_ERROR_STRUCT_SIZE, domino_game_new_with(rules, &newer.known, &keyed));
    SAYS("newer library");
    OK(domino_game_free(seeded));
    OK(domino_game_free(keyed));
    OK(domino_rules_free(rules));
}

static void bad_starts(void) {
    const uint8_t key[32] = {0};
    const int32_t scores[] = {100, 0};
    const size_t size = sizeof(domino_game_options);
    const domino_game_options out_of_range[] = {
        {.struct_size = size, .key = key, .key_length = 16},
        {.struct_size = size, .key = key},
        {.struct_size = size, .key = key, .key_length = 32, .seed = 1},
        {.struct_size = size, .manual = true, .seed = 1},
        {.struct_size = size, .scores = scores, .score_count = 2},
        {.struct_size = size, .scores = scores + 1, .score_count = 1},
        {.struct_size = size, .scores = scores},
    };
    const domino_game_options no_key = {.struct_size = size, .key_length = 32};
    domino_rules *rules = new_rules("block");
    domino_game *game = NULL;
    for (size_t each = 0; each < COUNT(out_of_range); each++) {
        REFUSES(DOMINO_ERROR_RANGE, domino_game_new_with(rules, &out_of_range[each], &game));
    }
    REFUSES(DOMINO_ERROR_NULL, domino_game_new_with(rules, &no_key, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_game_new_with(rules, NULL, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_game_new(NULL, 1, &game));
    REFUSES(DOMINO_ERROR_NULL, domino_game_new(rules, 1, NULL));
    CHECK(game == NULL);
    TOLERATES(domino_game_free(NULL));
    OK(domino_rules_free(rules));
}

static void refusals_change_nothing(void) {
    domino_game *game = new_game("block", 1), *before;
    domino_state state = DOMINO_INIT(domino_state);
    domino_move move;
    size_t count;
    OK(domino_game_copy(game, &before));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_play(game, DOMINO_MOVE_PASS));
    SAYS("you must play");
    REFUSES(DOMINO_ERROR_RANGE, domino_game_play(game, first_move(game) + 65536));
    REFUSES(DOMINO_ERROR_NULL, domino_game_play(NULL, DOMINO_MOVE_PASS));
    REFUSES(DOMINO_ERROR_PHASE, domino_game_undo(game));
    REFUSES(DOMINO_ERROR_PHASE, domino_game_roll(game, 1, 2));
    REFUSES(DOMINO_ERROR_BUFFER, domino_game_legal_moves(game, &move, 1, &count));
    CHECK(count == 7);
    REFUSES(DOMINO_ERROR_PARSE, domino_game_read_move(game, "jump", &move));
    REFUSES(DOMINO_ERROR_ILLEGAL_MOVE, domino_game_read_move(game, "9-9", &move));
    REFUSES(DOMINO_ERROR_NULL, domino_game_copy(game, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_game_rules(game, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_game_state(NULL, &state));
    REFUSES(DOMINO_ERROR_BUFFER, domino_game_scores(game, &move, 1, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_game_winners(game, NULL, 0, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_game_moves(NULL, NULL, 0, &count));
    check_same(game, before);

    play_first_moves(game, SIZE_MAX);
    REFUSES(DOMINO_ERROR_PHASE, domino_game_play(game, DOMINO_MOVE_PASS));
    OK(domino_game_free(game));
    OK(domino_game_free(before));
}

static void the_past_across_rounds(void) {
    domino_game *game = new_game("shake-the-bones", 5), *early, *replayed;
    domino_state state = DOMINO_INIT(domino_state);
    domino_rules *rules;
    domino_view *view;
    domino_move moves[40];
    size_t count;
    play_first_moves(game, 40);
    CHECK(state_of(game).round > 1 && state_of(game).dice[0] >= 1);

    OK(domino_game_moves(game, moves, COUNT(moves), &count));
    OK(domino_game_rules(game, &rules));
    OK(domino_game_new(rules, 5, &replayed));
    for (size_t each = 0; each < count; each++) OK(domino_game_play(replayed, moves[each]));
    check_same(game, replayed);

    OK(domino_game_view_after_round(game, 1, DOMINO_SPECTATOR, &view));
    OK(domino_view_state(view, &state));
    CHECK(state.round == 1 && state.round_end != DOMINO_NONE && state.to_move == DOMINO_NONE);
    REFUSES(DOMINO_ERROR_RANGE, domino_game_view_after_round(game, 0, 0, &view));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_view_after_round(game, -1, 0, &view));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_after_moves(game, 41, &early));

    OK(domino_game_after_moves(game, 3, &early));
    while (count-- > 3) OK(domino_game_undo(game));
    check_same(game, early);
    OK(domino_view_free(view));
    OK(domino_rules_free(rules));
    OK(domino_game_free(game));
    OK(domino_game_free(early));
    OK(domino_game_free(replayed));
}

static void bad_deals_and_rolls(void) {
    domino_rules *rules = new_rules("shake-the-bones");
    domino_game *game = dealt_game(rules, "0-0 1-0 1-1 2-0 2-1 2-2 3-0", "3-1 3-2 3-3 4-0 4-1 4-2 4-3");
    domino_tile tiles[14] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0};
    domino_tiles hands[] = {{tiles, 7}, {tiles + 7, 7}};
    domino_deal deal = DOMINO_INIT(domino_deal);
    deal.hands = hands;
    deal.hand_count = 2;
    REFUSES(DOMINO_ERROR_PHASE, domino_game_deal(game, &deal));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_roll(game, 1, 7));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_roll(game, 257, 1));
    CHECK(state_of(game).phase == DOMINO_PHASE_ROLL);

    OK(domino_game_undo(game));
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_game_deal(game, &deal));
    SAYS("twice");
    tiles[13] = 256 + 13;
    REFUSES(DOMINO_ERROR_RANGE, domino_game_deal(game, &deal));
    tiles[13] = 13;
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_game_deal(game, &deal));
    SAYS("leader");
    deal.has_leader = true;
    deal.leader = -1;
    REFUSES(DOMINO_ERROR_RANGE, domino_game_deal(game, &deal));
    hands[1].tiles = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_game_deal(game, &deal));
    REFUSES(DOMINO_ERROR_NULL, domino_game_deal(game, NULL));
    CHECK(state_of(game).phase == DOMINO_PHASE_DEAL && state_of(game).round == 0);
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

int main(void) {
    a_key_extends_a_seed();
    bad_starts();
    refusals_change_nothing();
    the_past_across_rounds();
    bad_deals_and_rolls();
}
