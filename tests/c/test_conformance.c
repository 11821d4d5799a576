/* The conformance cases, played through the C interface. */
#include "cases.h"

static void expect(const cJSON *list, const domino_game *game,
                   domino_status (*get)(const domino_game *, int32_t *, size_t, size_t *)) {
    int32_t found[8];
    size_t count;
    OK(get(game, found, COUNT(found), &count));
    CHECK(are_numbers(list, found, count));
}

static domino_game *start(const cJSON *test) {
    char *json = cJSON_PrintUnformatted(field(test, "rules"));
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_rules *rules;
    domino_game *game;
    int32_t scores[8];
    options.manual = true;
    options.scores = scores;
    options.score_count = read_numbers(field(test, "scores"), scores);
    OK(domino_rules_from_text(json, &rules));
    OK(domino_game_new_with(rules, &options, &game));
    OK(domino_rules_free(rules));
    cJSON_free(json);
    return game;
}

static void deal(domino_game *game, const cJSON *stated) {
    const cJSON *hand, *starter = field(stated, "starter"), *leader = field(stated, "leader");
    domino_tile room[9][91];
    domino_tiles hands[8];
    domino_deal deal = DOMINO_INIT(domino_deal);
    deal.hands = hands;
    cJSON_ArrayForEach(hand, field(stated, "hands")) {
        hands[deal.hand_count] = read_tiles(hand, room[deal.hand_count]);
        deal.hand_count++;
    }
    deal.boneyard = read_tiles(field(stated, "boneyard"), room[8]);
    if ((deal.has_starter = cJSON_IsString(starter))) deal.starter = tile_of(starter->valuestring);
    if ((deal.has_leader = cJSON_IsNumber(leader))) deal.leader = leader->valueint;
    OK(domino_game_deal(game, &deal));
}

static void move(domino_game *game, const cJSON *step) {
    const cJSON *expected;
    domino_move legal[512];
    size_t count;
    CHECK(state_of(game).to_move == field(step, "seat")->valueint);
    OK(domino_game_legal_moves(game, legal, COUNT(legal), &count));
    CHECK(count == (size_t)cJSON_GetArraySize(field(step, "legal")));
    cJSON_ArrayForEach(expected, field(step, "legal")) {
        const domino_move wanted = move_of(expected->valuestring);
        size_t place = 0;
        while (place < count && legal[place] != wanted) place++;
        CHECK(place < count);
    }
    OK(domino_game_play(game, move_of(field(step, "move")->valuestring)));
    expect(field(step, "scores"), game, domino_game_scores);
}

static void run(const cJSON *test) {
    const cJSON *step;
    domino_game *game;
    int32_t dice[2];
    game = start(test);
    cJSON_ArrayForEach(step, field(test, "steps")) {
        if (field(step, "deal")) {
            deal(game, field(step, "deal"));
        } else if (read_numbers(field(step, "roll"), dice) == 2) {
            OK(domino_game_roll(game, dice[0], dice[1]));
        } else {
            move(game, step);
        }
    }
    expect(field(test, "winners"), game, domino_game_winners);
    OK(domino_game_free(game));
}

int main(void) {
    const char *files[] = {"cases/examples.jsonl", "cases/options.jsonl", "cases/variants.jsonl",
                           "cases/regional.jsonl"};
    int cases = 0;
    for (size_t file = 0; file < COUNT(files); file++) cases += run_cases(files[file], run);
    CHECK(cases >= 91 + 76);
}
