/* What every C and C++ test uses. A test is a program: test_<topic>.c or test_<topic>.cpp. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "domino.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NOT_UTF8 "\xff\xfe"

#define CHECK(condition) check_that((condition) ? true : false, #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == DOMINO_OK)
#define SAME_TEXT(a, b) CHECK(strcmp((a), (b)) == 0)
/* The last message has these words. */
#define SAYS(words) CHECK(strstr(domino_last_error(), (words)) != NULL)

/* A call with bad arguments gives this status and a new message. Every function that takes an
 * argument must appear in a REFUSES or, if nothing is bad for it, in a TOLERATES. */
#define REFUSES(status, call)                                                                      \
    do {                                                                                           \
        domino_tile_parse("stale", &stale_tile);                                                   \
        CHECK((call) == (status));                                                                 \
        CHECK(*domino_last_error() && !strstr(domino_last_error(), "stale"));                      \
    } while (0)
#define TOLERATES(call) OK(call)

static domino_tile stale_tile;

static inline void check_that(bool holds, const char *condition, const char *file, int line) {
    (void)stale_tile;
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, condition,
            domino_last_error());
    fflush(NULL);
    _Exit(1);
}

static inline domino_rules *new_rules(const char *variant) {
    domino_rules *rules = NULL;
    OK(domino_rules_new(variant, NULL, 0, &rules));
    return rules;
}

static inline domino_game *new_game(const char *variant, uint64_t seed) {
    domino_rules *rules = new_rules(variant);
    domino_game *game = NULL;
    OK(domino_game_new(rules, seed, &game));
    OK(domino_rules_free(rules));
    return game;
}

static inline domino_view *new_view(const domino_game *game, domino_observer observer) {
    domino_view *view = NULL;
    OK(domino_game_view(game, observer, &view));
    return view;
}

static inline domino_state state_of(const domino_game *game) {
    domino_state state = DOMINO_INIT(domino_state);
    OK(domino_game_state(game, &state));
    return state;
}

static inline domino_tile tile_of(const char *notation) {
    domino_tile tile = DOMINO_NONE;
    OK(domino_tile_parse(notation, &tile));
    return tile;
}

static inline domino_move move_of(const char *notation) {
    domino_move move = DOMINO_NONE;
    OK(domino_move_parse(notation, &move));
    return move;
}

/* The first legal move, or DOMINO_NONE. */
static inline domino_move first_move(const domino_game *game) {
    domino_move moves[512];
    size_t count = 0;
    OK(domino_game_legal_moves(game, moves, COUNT(moves), &count));
    return count > 0 ? moves[0] : DOMINO_NONE;
}

/* Plays the first legal move that many times, or until there is none. */
static inline void play_first_moves(domino_game *game, size_t count) {
    while (count-- > 0 && first_move(game) != DOMINO_NONE) {
        OK(domino_game_play(game, first_move(game)));
    }
}

/* A manual game of two seats with these hands, and seat 0 to lead. */
static inline domino_game *dealt_game(const domino_rules *rules, const char *first,
                                      const char *second) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_deal deal = DOMINO_INIT(domino_deal);
    domino_tile tiles[2][32];
    domino_tiles hands[2] = {{tiles[0], 0}, {tiles[1], 0}};
    domino_game *game = NULL;
    OK(domino_tiles_parse(first, tiles[0], COUNT(tiles[0]), &hands[0].count));
    OK(domino_tiles_parse(second, tiles[1], COUNT(tiles[1]), &hands[1].count));
    options.manual = true;
    deal.hands = hands;
    deal.hand_count = 2;
    deal.has_leader = true;
    OK(domino_game_new_with(rules, &options, &game));
    OK(domino_game_deal(game, &deal));
    return game;
}

#ifdef DOMINO_NO_FILES
/* All that happened in a game, for the caller to free. It stands in for the saved game. */
static inline char *saved(const domino_game *game) {
    const size_t longest_event = 512;
    size_t count, used = 0, length;
    char *text;
    OK(domino_game_event_count(game, &count));
    CHECK(text = (char *)calloc(count + 1, longest_event));
    for (size_t event = 0; event < count; event++, used += length) {
        OK(domino_game_event_to_text(game, event, DOMINO_REFEREE, text + used, longest_event, &length));
    }
    return text;
}
#else
/* The saved game, for the caller to free. */
static inline char *saved(const domino_game *game) {
    size_t length = 0;
    char *json;
    OK(domino_game_to_json(game, NULL, 0, &length));
    CHECK(json = (char *)malloc(length + 1));
    OK(domino_game_to_json(game, json, length + 1, NULL));
    return json;
}
#endif

/* A file under tests/, as text for the caller to free. */
static inline char *read_fixture(const char *name) {
    char path[1024], *text;
    FILE *file;
    size_t size;
    snprintf(path, sizeof path, "%s/%s", TESTS_DIR, name);
    CHECK(file = fopen(path, "rb"));
    CHECK(fseek(file, 0, SEEK_END) == 0);
    size = (size_t)ftell(file);
    rewind(file);
    CHECK(text = (char *)calloc(size + 1, 1));
    CHECK(fread(text, 1, size, file) == size);
    fclose(file);
    return text;
}

#endif
