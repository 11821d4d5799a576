/* A scorer of the host's: its awards, its memory, its lifetime and what it cannot do. */
#include "check.h"

#define CUSTOM DOMINO_AWARD_REASON_CUSTOM

typedef struct Host {
    enum { COUNTING, FAILING, WRONG_SIDE, MEDDLING } mood;
    domino_game *game;
    domino_view *view;
    domino_placement_context last;
    int destroyed, rounds;
} Host;

/* The nth placement of the match is worth n. */
static domino_status placement(void *user_data, const domino_placement_context *placed,
                               uint64_t *memory, domino_awards *awards) {
    Host *host = user_data;
    host->last = *placed;
    ++*memory;
    if (host->mood == WRONG_SIDE) {
        REFUSES(DOMINO_ERROR_RANGE, domino_awards_give(awards, placed->sides, 1, CUSTOM));
        REFUSES(DOMINO_ERROR_RANGE, domino_awards_join(awards, 0, 1, 1000));
    } else if (host->mood == MEDDLING && host->view) {
        REFUSES(DOMINO_ERROR_BUSY, domino_view_free(host->view));
    } else if (host->mood == MEDDLING) {
        domino_state state = DOMINO_INIT(domino_state);
        REFUSES(DOMINO_ERROR_BUSY, domino_game_state(host->game, &state));
        REFUSES(DOMINO_ERROR_BUSY, domino_game_undo(host->game));
        REFUSES(DOMINO_ERROR_BUSY, domino_game_free(host->game));
    }
    OK(domino_awards_join(awards, placed->side, (int32_t)*memory, CUSTOM));
    return host->mood == FAILING ? DOMINO_ERROR_CALLBACK : DOMINO_OK;
}

static domino_status round_end(void *user_data, const domino_round_context *round, uint64_t *memory,
                               domino_awards *awards) {
    size_t tiles = (size_t)round->tiles_on_table;
    for (int32_t seat = 0; seat < round->players; seat++) {
        int32_t pips = 0, high, low;
        for (size_t each = 0; each < round->hands[seat].count; each++, tiles++) {
            OK(domino_tile_halves(round->hands[seat].tiles[each], &high, &low));
            pips += high + low;
        }
        CHECK(pips == round->pips[seat]);
    }
    CHECK(tiles == 14 && *memory > 0);
    CHECK((round->end == DOMINO_ROUND_END_OUT) == (round->went_out != DOMINO_NONE));
    ((Host *)user_data)->rounds++;
    OK(domino_awards_peg_together(awards));
    return domino_awards_give(awards, 1, 1000, CUSTOM);
}

static void destroy(void *user_data) { ((Host *)user_data)->destroyed++; }

static domino_rules *house_rules(const char *variant, Host *host, bool replaces) {
    const domino_scorer scorer = {sizeof scorer, host, placement, round_end, destroy,
                                  .replaces = replaces};
    const domino_option target = {"target", "100000"};
    domino_rules *plain, *rules;
    OK(domino_rules_new(variant, &target, 1, &plain));
    OK(domino_rules_with_scorer(plain, &scorer, &rules));
    OK(domino_rules_free(plain));
    return rules;
}

static int32_t total(const domino_game *game) {
    int32_t scores[2];
    size_t count;
    OK(domino_game_scores(game, scores, 2, &count));
    return scores[0] + scores[1];
}

static void adds_or_replaces(bool replaces) {
    Host host = {.mood = COUNTING};
    domino_rules *rules = house_rules("fives-and-threes", &host, replaces);
    domino_game *game = dealt_game(rules, "6-3 1-0 1-1 2-0 6-6 2-2 3-1", "2-1 3-2 3-3 4-0 4-1 4-2 4-3");
    OK(domino_game_play(game, move_of("6-3")));
    CHECK(total(game) == (replaces ? 1 : 4) && host.last.touched == DOMINO_NONE);
    CHECK(host.last.previous_seat == DOMINO_NONE && host.last.ends_before[0] == DOMINO_NONE);
    OK(domino_game_play(game, move_of("3-2@R")));
    CHECK(host.last.seat == 1 && host.last.opponent == 0 && host.last.tile == tile_of("3-2"));
    CHECK(host.last.touched == 3 && host.last.touching == 3 && host.last.showing == 2);
    CHECK(host.last.previous_seat == 0 && host.last.ends_before[0] == 6 && host.last.ends_before[1] == 3);
    CHECK(host.last.count == 8 && host.last.two_ends[0] == 6 && host.last.two_ends[1] == 2);
    CHECK(host.last.tiles_on_table == 2 && !host.last.goes_out && host.last.dice[0] == DOMINO_NONE);
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

static void memory_follows_rounds_undo_and_loading(void) {
    Host host = {.mood = COUNTING};
    domino_rules *rules = house_rules("block", &host, true);
    domino_game *game, *loaded;
    int32_t placed = 0, before;
    char *json;
    OK(domino_game_new(rules, 1, &game));
    while (state_of(game).round < 3) {
        placed += first_move(game) != DOMINO_MOVE_PASS;
        play_first_moves(game, 1);
    }
    CHECK(host.rounds == 2 && total(game) == placed * (placed + 1) / 2 + 2000);
    before = total(game);
    for (int each = 0; each < 5; each++) OK(domino_game_undo(game));
    play_first_moves(game, 5);
    CHECK(total(game) == before);

    json = saved(game);
    REFUSES(DOMINO_ERROR_LOAD, domino_game_from_text(json, &loaded));
    SAYS("from_text_with");
    host.mood = FAILING;
    REFUSES(DOMINO_ERROR_CALLBACK, domino_game_from_text_with(rules, json, &loaded));
    host.mood = COUNTING;
    OK(domino_game_from_text_with(rules, json, &loaded));
    play_first_moves(loaded, 1);
    CHECK(total(loaded) == before + placed + 1);
    free(json);
    OK(domino_game_free(loaded));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

static void failing_meddling_and_the_last_user(void) {
    Host host = {.mood = FAILING};
    domino_rules *rules = house_rules("block", &host, true);
    domino_preview preview = DOMINO_INIT(domino_preview);
    OK(domino_game_new(rules, 1, &host.game));
    OK(domino_rules_free(rules));
    REFUSES(DOMINO_ERROR_CALLBACK, domino_game_play(host.game, first_move(host.game)));
    host.mood = WRONG_SIDE;
    REFUSES(DOMINO_ERROR_CALLBACK, domino_game_play(host.game, first_move(host.game)));
    host.mood = MEDDLING;
    play_first_moves(host.game, 1);
    CHECK(total(host.game) == 1);

    host.view = new_view(host.game, DOMINO_REFEREE);
    OK(domino_view_preview(host.view, first_move(host.game), &preview));
    CHECK(preview.gain == 2 && !preview.wins && !preview.ends_round);
    OK(domino_view_rules(host.view, &rules));
    OK(domino_game_free(host.game));
    OK(domino_view_free(host.view));
    CHECK(host.destroyed == 0);
    OK(domino_rules_free(rules));
    CHECK(host.destroyed == 1);
}

static void a_failed_create_destroys_the_user_data(void) {
    Host host = {.mood = COUNTING};
    const domino_scorer scorer = {sizeof scorer, &host, .destroy = destroy};
    domino_rules *rules = NULL;
    REFUSES(DOMINO_ERROR_NULL, domino_rules_with_scorer(NULL, &scorer, &rules));
    CHECK(host.destroyed == 1 && rules == NULL);
    REFUSES(DOMINO_ERROR_NULL, domino_awards_peg_together(NULL));
}

static void a_saved_game_keeps_the_name_of_its_scorer(void) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *plain = new_rules("block"), *first, *second;
    domino_game *game, *loaded;
    char name[] = "house 1", *json;
    scorer.name = name;
    OK(domino_rules_with_scorer(plain, &scorer, &first));
    name[6] = '2';
    OK(domino_rules_with_scorer(plain, &scorer, &second));
    OK(domino_game_new(first, 1, &game));
    json = saved(game);
    REFUSES(DOMINO_ERROR_LOAD, domino_game_from_text_with(second, json, &loaded));
    SAYS("house 1");
    OK(domino_game_from_text_with(first, json, &loaded));
    scorer.name = NOT_UTF8;
    REFUSES(DOMINO_ERROR_UTF8, domino_rules_with_scorer(plain, &scorer, &first));
    free(json);
    OK(domino_game_free(loaded));
    OK(domino_game_free(game));
    OK(domino_rules_free(second));
    OK(domino_rules_free(first));
    OK(domino_rules_free(plain));
}

int main(void) {
    a_saved_game_keeps_the_name_of_its_scorer();
    adds_or_replaces(false);
    adds_or_replaces(true);
    memory_follows_rounds_undo_and_loading();
    failing_meddling_and_the_last_user();
    a_failed_create_destroys_the_user_data();
}
