/* What the tests of the trick games use. */
#ifndef TRICKS_H
#define TRICKS_H

#include "check.h"

static const char *const TRICK_GAMES[] = {"texas-42", "moon", "tien-gow", "pai-gow"};

/* Four hands of 42: seat 0 has the best fives, and seat 1 two fives and the best sixes. */
static const char *const HANDS_OF_42[] = {
    "5-5 6-5 5-4 5-0 4-4 3-3 2-1", "6-6 6-4 6-3 5-3 5-2 1-1 0-0",
    "6-2 6-1 5-1 4-3 4-2 2-2 1-0", "6-0 4-1 4-0 3-2 3-1 3-0 2-0"};

static inline domino_tricks_rules *tricks_rules(const char *variant) {
    domino_tricks_rules *rules = NULL;
    OK(domino_tricks_rules_new(variant, NULL, 0, &rules));
    return rules;
}

/* A seeded match of that many rounds at most. */
static inline domino_tricks_game *tricks_game(const char *variant, const char *rounds, uint64_t seed) {
    const domino_option option = {"rounds", rounds};
    domino_tricks_rules *rules = NULL;
    domino_tricks_game *game = NULL;
    OK(domino_tricks_rules_new(variant, &option, 1, &rules));
    OK(domino_tricks_game_new(rules, seed, &game));
    OK(domino_tricks_rules_free(rules));
    return game;
}

static inline domino_tricks_game *tricks_manual(const char *variant) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_tricks_rules *rules = tricks_rules(variant);
    domino_tricks_game *game = NULL;
    options.manual = true;
    OK(domino_tricks_game_new_with(rules, &options, &game));
    OK(domino_tricks_rules_free(rules));
    return game;
}

/* A manual game with these hands, and seat 0 as the leader. */
static inline domino_tricks_game *tricks_dealt(const char *variant, const char *const *texts,
                                               size_t count) {
    domino_tricks_game *game = tricks_manual(variant);
    domino_deal deal = DOMINO_INIT(domino_deal);
    domino_tile tiles[8][8];
    domino_tiles hands[8];
    for (size_t seat = 0; seat < count; seat++) {
        hands[seat].tiles = tiles[seat];
        OK(domino_tiles_parse(texts[seat], tiles[seat], COUNT(tiles[seat]), &hands[seat].count));
    }
    deal.hands = hands;
    deal.hand_count = count;
    deal.has_leader = true;
    OK(domino_tricks_game_deal(game, &deal));
    return game;
}

static inline domino_tricks_view *tricks_view(const domino_tricks_game *game,
                                              domino_observer observer) {
    domino_tricks_view *view = NULL;
    OK(domino_tricks_game_view(game, observer, &view));
    return view;
}

static inline domino_tricks_state tricks_state(const domino_tricks_game *game) {
    domino_tricks_state state = DOMINO_INIT(domino_tricks_state);
    OK(domino_tricks_game_state(game, &state));
    return state;
}

static inline domino_tricks_move tricks_move(const char *notation) {
    domino_tricks_move move = DOMINO_NONE;
    OK(domino_tricks_move_parse(notation, &move));
    return move;
}

/* Plays moves that are split by spaces. */
static inline void tricks_play(domino_tricks_game *game, const char *moves) {
    char notation[64];
    int used;
    for (; sscanf(moves, "%63s%n", notation, &used) == 1; moves += used) {
        domino_tricks_move move;
        OK(domino_tricks_game_read_move(game, notation, &move));
        OK(domino_tricks_game_play(game, move));
    }
}

/* Has a bot of this level make that many moves, or as many as there are. */
static inline void tricks_play_on(domino_tricks_game *game, const char *level, size_t count) {
    domino_bot *bot;
    OK(domino_bot_new(level, 1, &bot));
    while (count-- > 0 && tricks_state(game).phase == DOMINO_PHASE_MOVE) {
        OK(domino_tricks_bot_play(bot, game, NULL));
    }
    OK(domino_bot_free(bot));
}

/* Whether these are the tiles of the text, in its order. */
static inline bool are_tiles(const domino_tile *tiles, size_t count, const char *text) {
    domino_tile expected[32];
    size_t expected_count;
    OK(domino_tiles_parse(text, expected, COUNT(expected), &expected_count));
    return count == expected_count && memcmp(tiles, expected, count * sizeof *tiles) == 0;
}

static inline domino_refusal last_refusal(void) {
    domino_refusal refusal = DOMINO_INIT(domino_refusal);
    OK(domino_last_refusal(&refusal));
    return refusal;
}

#endif
