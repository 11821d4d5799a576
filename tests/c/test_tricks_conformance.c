/* The conformance cases of the trick games, played through the C interface. */
#include "cases.h"
#include "tricks.h"

static domino_tricks_game *start(const cJSON *test) {
    char *json = cJSON_PrintUnformatted(field(test, "rules"));
    int32_t scores[8];
    const domino_game_options options = manual_options(test, scores);
    domino_tricks_rules *rules;
    domino_tricks_game *game;
    OK(domino_tricks_rules_from_text(json, &rules));
    OK(domino_tricks_game_new_with(rules, &options, &game));
    OK(domino_tricks_rules_free(rules));
    cJSON_free(json);
    return game;
}

static void move(domino_tricks_game *game, const cJSON *step) {
    domino_tricks_move legal[512];
    int32_t scores[8];
    size_t count;
    CHECK(tricks_state(game).to_move == field(step, "seat")->valueint);
    OK(domino_tricks_game_legal_moves(game, legal, COUNT(legal), &count));
    expect_moves(field(step, "legal"), legal, count, tricks_move);
    tricks_play(game, field(step, "move")->valuestring);
    OK(domino_tricks_game_scores(game, scores, COUNT(scores), &count));
    CHECK(are_numbers(field(step, "scores"), scores, count));
}

static void run(const cJSON *test) {
    domino_tricks_game *game = start(test);
    const cJSON *step;
    int32_t winners[8];
    size_t count;
    cJSON_ArrayForEach(step, field(test, "steps")) {
        if (field(step, "deal")) {
            DealRoom room;
            const domino_deal deal = read_deal(field(step, "deal"), &room);
            OK(domino_tricks_game_deal(game, &deal));
        } else {
            move(game, step);
        }
    }
    OK(domino_tricks_game_winners(game, winners, COUNT(winners), &count));
    CHECK(are_numbers(field(test, "winners"), winners, count));
    OK(domino_tricks_game_free(game));
}

int main(void) { CHECK(run_cases("cases/tricks/tricks.jsonl", run) >= 64); }
