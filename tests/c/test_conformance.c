/* The conformance cases, played through the C interface. */
#include "cases.h"

static void expect(const cJSON *list, const domino_game *game,
                   domino_status (*get)(const domino_game *, int32_t *, size_t, size_t *)) {
    int32_t found[8];
    size_t count;
    OK(get(game, found, COUNT(found), &count));
    CHECK(are_numbers(list, found, count));
}

#ifdef DOMINO_NO_FILES
static domino_rules *read_rules(const cJSON *stated) {
    domino_option options[32];
    char values[32][128];
    const cJSON *item;
    domino_rules *rules;
    size_t count = 0;
    cJSON_ArrayForEach(item, stated) {
        char *json, *value = values[count];
        if (item == field(stated, "variant")) continue;
        json = cJSON_PrintUnformatted(item);
        for (const char *letter = json; *letter; letter++) {
            if (!strchr("\"[]", *letter)) *value++ = *letter;
        }
        *value = '\0';
        cJSON_free(json);
        options[count] = (domino_option){item->string, values[count]};
        count++;
    }
    OK(domino_rules_new(field(stated, "variant")->valuestring, options, count, &rules));
    return rules;
}
#else
static domino_rules *read_rules(const cJSON *stated) {
    char *json = cJSON_PrintUnformatted(stated);
    domino_rules *rules;
    OK(domino_rules_from_text(json, &rules));
    cJSON_free(json);
    return rules;
}
#endif

static domino_game *start(const cJSON *test) {
    int32_t scores[8];
    const domino_game_options options = manual_options(test, scores);
    domino_rules *rules = read_rules(field(test, "rules"));
    domino_game *game;
    OK(domino_game_new_with(rules, &options, &game));
    OK(domino_rules_free(rules));
    return game;
}

static void move(domino_game *game, const cJSON *step) {
    domino_move legal[512];
    size_t count;
    CHECK(state_of(game).to_move == field(step, "seat")->valueint);
    OK(domino_game_legal_moves(game, legal, COUNT(legal), &count));
    expect_moves(field(step, "legal"), legal, count, move_of);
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
            DealRoom room;
            const domino_deal deal = read_deal(field(step, "deal"), &room);
            OK(domino_game_deal(game, &deal));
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
