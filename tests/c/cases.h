/* Reading the conformance cases of both families. */
#ifndef CASES_H
#define CASES_H

#include <cjson/cJSON.h>

#include "check.h"

static inline const cJSON *field(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static inline size_t read_numbers(const cJSON *list, int32_t *numbers) {
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, list) numbers[count++] = item->valueint;
    return count;
}

static inline domino_tiles read_tiles(const cJSON *list, domino_tile *room) {
    const cJSON *item;
    size_t count = 0;
    cJSON_ArrayForEach(item, list) room[count++] = tile_of(item->valuestring);
    return (domino_tiles){room, count};
}

static inline bool are_numbers(const cJSON *list, const int32_t *found, size_t count) {
    int32_t expected[8];
    return count == read_numbers(list, expected) && !memcmp(expected, found, count * sizeof *found);
}

/* A manual game from the case's scores, which are kept in `scores`. */
static inline domino_game_options manual_options(const cJSON *test, int32_t *scores) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    options.manual = true;
    options.scores = scores;
    options.score_count = read_numbers(field(test, "scores"), scores);
    return options;
}

/* What a deal points to. */
typedef struct {
    domino_tile tiles[8][91], boneyard[91];
    domino_tiles hands[8];
} DealRoom;

static inline domino_deal read_deal(const cJSON *stated, DealRoom *room) {
    const cJSON *hand, *starter = field(stated, "starter"), *leader = field(stated, "leader");
    domino_deal deal = DOMINO_INIT(domino_deal);
    deal.hands = room->hands;
    cJSON_ArrayForEach(hand, field(stated, "hands")) {
        room->hands[deal.hand_count] = read_tiles(hand, room->tiles[deal.hand_count]);
        deal.hand_count++;
    }
    deal.boneyard = read_tiles(field(stated, "boneyard"), room->boneyard);
    if ((deal.has_starter = cJSON_IsString(starter))) deal.starter = tile_of(starter->valuestring);
    if ((deal.has_leader = cJSON_IsNumber(leader))) deal.leader = leader->valueint;
    return deal;
}

/* The legal moves are those of the list, in any order. */
static inline void expect_moves(const cJSON *list, const int32_t *legal, size_t count,
                                int32_t (*parse)(const char *)) {
    const cJSON *expected;
    CHECK(count == (size_t)cJSON_GetArraySize(list));
    cJSON_ArrayForEach(expected, list) {
        const int32_t wanted = parse(expected->valuestring);
        size_t place = 0;
        while (place < count && legal[place] != wanted) place++;
        CHECK(place < count);
    }
}

/* Runs each line of a file under tests/, and says how many there were. */
static inline int run_cases(const char *file, void (*run)(const cJSON *)) {
    char *lines = read_fixture(file);
    int cases = 0;
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"), cases++) {
        cJSON *test = cJSON_Parse(line);
        puts(field(test, "name")->valuestring);
        run(test);
        cJSON_Delete(test);
    }
    free(lines);
    return cases;
}

#endif
