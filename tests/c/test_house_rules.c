/* Scorers of the host's that reproduce house rules, each beside the options that it copies. */
#include "check.h"

static domino_rules *with_options(const char *variant, const domino_option *options, size_t count) {
    domino_rules *rules;
    OK(domino_rules_new(variant, options, count, &rules));
    return rules;
}

static domino_rules *with_scorer(const char *variant, domino_scorer scorer) {
    domino_rules *plain = new_rules(variant);
    domino_rules *rules;
    OK(domino_rules_with_scorer(plain, &scorer, &rules));
    OK(domino_rules_free(plain));
    return rules;
}

static size_t event_count(const domino_game *game) {
    size_t count;
    OK(domino_game_event_count(game, &count));
    return count;
}

static domino_event event_at(const domino_game *game, size_t index) {
    domino_event event = DOMINO_INIT(domino_event);
    OK(domino_game_event(game, index, DOMINO_REFEREE, &event));
    return event;
}

/* Plays the same matches under both rules, and frees them. Returns how many awards have `label`. */
static size_t play_alike(domino_rules *custom, domino_rules *standard, const char *label) {
    size_t labelled = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        domino_game *ours, *theirs;
        OK(domino_game_new(custom, seed, &ours));
        OK(domino_game_new(standard, seed, &theirs));
        play_first_moves(ours, SIZE_MAX);
        play_first_moves(theirs, SIZE_MAX);
        CHECK(event_count(ours) == event_count(theirs));
        for (size_t index = 0; index < event_count(ours); index++) {
            const domino_event found = event_at(ours, index);
            const domino_event wanted = event_at(theirs, index);
            char text[33];
            CHECK(found.kind == wanted.kind && found.seat == wanted.seat);
            CHECK(found.side == wanted.side && found.tile == wanted.tile);
            CHECK(found.points == wanted.points && found.score == wanted.score);
            OK(domino_game_event_label(ours, index, text, sizeof text, NULL));
            CHECK(*text == 0 || strcmp(text, label) == 0);
            labelled += *text != 0;
        }
        OK(domino_game_free(ours));
        OK(domino_game_free(theirs));
    }
    OK(domino_rules_free(custom));
    OK(domino_rules_free(standard));
    return labelled;
}

static int32_t pips_of(domino_tiles hand) {
    int32_t pips = 0, high, low;
    for (size_t each = 0; each < hand.count; each++) {
        OK(domino_tile_halves(hand.tiles[each], &high, &low));
        pips += high + low;
    }
    return pips;
}

/* The seat that went out; or the lighter of the blocker and the next, with a tie to the leader's side. */
static int32_t winning_seat(const domino_round_context *round) {
    const int32_t blocker = round->last_seat;
    const int32_t next = (blocker + 1) % round->players;
    const int32_t margin = pips_of(round->hands[next]) - pips_of(round->hands[blocker]);
    if (round->end == DOMINO_ROUND_END_OUT || margin > 0) return blocker;
    return margin == 0 && blocker % round->sides == round->leader % round->sides ? blocker : next;
}

static domino_status duel_winner(void *upsets, const domino_round_context *round, uint64_t memory,
                                 int32_t *side) {
    (void)memory;
    CHECK(*side == round->winner);
    *side = winning_seat(round) % round->sides;
    *(int *)upsets += *side != round->winner;
    return DOMINO_OK;
}

static domino_status duel_leader(void *upsets, const domino_round_context *round, uint64_t memory,
                                 int32_t *seat) {
    (void)upsets, (void)memory;
    CHECK(*seat == DOMINO_NONE);
    *seat = winning_seat(round);
    CHECK(*seat % round->sides == round->winner);
    return DOMINO_OK;
}

static const domino_option DUEL[] = {
    {"round_winner", "out-or-duel"}, {"tie", "leader"}, {"next_lead", "winner"}};

static domino_rules *custom_duel(int *upsets) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    scorer.user_data = upsets;
    scorer.round_winner = duel_winner;
    scorer.next_leader = duel_leader;
    return with_scorer("partnership", scorer);
}

static void the_dominican_block(void) {
    int upsets = 0;
    CHECK(play_alike(custom_duel(&upsets), with_options("partnership", DUEL, COUNT(DUEL)), "") == 0);
    CHECK(upsets > 0);
}

static int64_t value_after_twelve_moves(const domino_rules *rules, uint64_t seed) {
    domino_solution solution = DOMINO_INIT(domino_solution);
    domino_game *game;
    OK(domino_game_new(rules, seed, &game));
    play_first_moves(game, 12);
    OK(domino_solve(game, NULL, &solution));
    CHECK(solution.exact);
    OK(domino_game_free(game));
    return solution.value;
}

/* The solver finds the same under both rules, which it frees, and not what `partnership` gives. */
static void solve_alike(domino_rules *custom, domino_rules *standard) {
    domino_rules *plain = new_rules("partnership");
    int differences = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const int64_t value = value_after_twelve_moves(custom, seed);
        CHECK(value == value_after_twelve_moves(standard, seed));
        differences += value != value_after_twelve_moves(plain, seed);
    }
    CHECK(differences > 0);
    OK(domino_rules_free(plain));
    OK(domino_rules_free(custom));
    OK(domino_rules_free(standard));
}

static domino_status first_pass(void *user_data, const domino_pass_context *passed,
                                uint64_t *memory, domino_awards *awards) {
    (void)user_data, (void)memory;
    CHECK(passed->players == 4 && passed->side == passed->seat % passed->sides);
    CHECK((passed->previous_seat + passed->passes_in_a_row) % passed->players == passed->seat);
    CHECK(passed->tiles_on_table > 0 && passed->two_ends[0] >= 0 && passed->two_ends[1] >= 0);
    CHECK(passed->scores[0] < 100 && passed->scores[1] < 100);
    if (passed->passes_in_a_row > 1) return DOMINO_OK;
    return domino_awards_give_for(awards, passed->previous_seat % passed->sides, 7, "a knock");
}

static void points_for_a_pass(void) {
    const domino_option option = {"pass_points", "7"};
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    scorer.pass = first_pass;
    CHECK(play_alike(with_scorer("partnership", scorer), with_options("partnership", &option, 1),
                     "a knock") > 0);
    solve_alike(with_scorer("partnership", scorer), with_options("partnership", &option, 1));
}

static void the_solver_plays_for_the_named_winner(void) {
    int upsets = 0;
    solve_alike(custom_duel(&upsets), with_options("partnership", DUEL, COUNT(DUEL)));
}

static domino_status capicua(void *bonuses, const domino_round_context *round, uint64_t *memory,
                             domino_awards *awards) {
    domino_tile both_ends;
    (void)memory;
    if (round->ends_before[0] == round->ends_before[1]) return DOMINO_OK;
    OK(domino_tile_new(round->ends_before[0], round->ends_before[1], &both_ends));
    if (round->last_tile != both_ends) return DOMINO_OK;
    ++*(int *)bonuses;
    return domino_awards_join(awards, round->went_out, 25, DOMINO_AWARD_REASON_BOTH_ENDS_BONUS);
}

static void going_out_on_both_ends(void) {
    const domino_option option = {"both_ends_bonus", "25"};
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    int bonuses = 0;
    scorer.user_data = &bonuses;
    scorer.round_end = capicua;
    play_alike(with_scorer("partnership", scorer), with_options("partnership", &option, 1), "");
    CHECK(bonuses > 0);
}

static void a_scorer_that_adds_keeps_the_points_for_passes(void) {
    const domino_scorer silent = DOMINO_INIT(domino_scorer);
    play_alike(with_scorer("manaus", silent), new_rules("manaus"), "");
    play_alike(with_scorer("french", silent), new_rules("french"), "");
}

static void one_that_replaces_drops_them(void) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *rules;
    domino_game *game;
    int passes = 0;
    scorer.replaces = true;
    rules = with_scorer("manaus", scorer);
    OK(domino_game_new(rules, 1, &game));
    play_first_moves(game, 100);
    for (size_t index = 0; index < event_count(game); index++) {
        CHECK(event_at(game, index).kind != DOMINO_EVENT_KIND_AWARDED);
        passes += event_at(game, index).kind == DOMINO_EVENT_KIND_PASSED;
    }
    CHECK(passes > 0);
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

static void a_client_draws_views_without_the_scorer(void) {
    static char json[1 << 16], drawn[2][1 << 13];
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_preview preview = DOMINO_INIT(domino_preview);
    domino_rules *rules;
    domino_game *game;
    int upsets = 0;
    scorer.user_data = &upsets;
    scorer.pass = first_pass;
    scorer.round_winner = duel_winner;
    scorer.next_leader = duel_leader;
    rules = with_scorer("partnership", scorer);
    OK(domino_game_new(rules, 1, &game));
    for (bool is_over = false; !is_over; play_first_moves(game, 3)) {
        const domino_state state = state_of(game);
        domino_view *views[2];
        is_over = state.phase == DOMINO_PHASE_OVER;
        views[0] = new_view(game, is_over ? DOMINO_SPECTATOR : state.to_move);
        OK(domino_view_to_json(views[0], json, sizeof json, NULL));
        OK(domino_view_from_text(json, &views[1]));
        if (!is_over) {
            REFUSES(DOMINO_ERROR_CALLBACK, domino_view_preview(views[1], first_move(game), &preview));
        }
        for (size_t each = 0; each < 2; each++) {
            OK(domino_picture_scene(views[each], DOMINO_FORMAT_TEXT, NULL, drawn[each], sizeof *drawn, NULL));
            OK(domino_view_free(views[each]));
        }
        SAME_TEXT(drawn[0], drawn[1]);
    }
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

typedef struct Script {
    const char *label;
    domino_status given, status;
    int32_t winner, leader;
} Script;

static domino_status labelled(void *user_data, const domino_placement_context *placed,
                              uint64_t *memory, domino_awards *awards) {
    Script *script = user_data;
    ++*memory;
    script->given = domino_awards_give_for(awards, placed->side, 3, script->label);
    return DOMINO_OK;
}

static domino_status scripted_winner(void *script, const domino_round_context *round,
                                     uint64_t memory, int32_t *side) {
    CHECK(memory == (uint64_t)round->tiles_on_table);
    *side = ((Script *)script)->winner;
    return ((Script *)script)->status;
}

static domino_status scripted_leader(void *script, const domino_round_context *round,
                                     uint64_t memory, int32_t *seat) {
    CHECK(memory == (uint64_t)round->tiles_on_table);
    *seat = ((Script *)script)->leader;
    return DOMINO_OK;
}

/* Seat 0 goes out with the first move. */
static domino_game *scripted_game(Script *script) {
    const domino_option option = {"hand_size", "1"};
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *plain = with_options("block", &option, 1);
    domino_rules *rules;
    domino_game *game;
    scorer.user_data = script;
    scorer.placement = labelled;
    scorer.round_winner = scripted_winner;
    scorer.next_leader = scripted_leader;
    OK(domino_rules_with_scorer(plain, &scorer, &rules));
    game = dealt_game(rules, "6-6", "2-1");
    OK(domino_rules_free(rules));
    OK(domino_rules_free(plain));
    return game;
}

static void bad_labels_and_answers_refuse_the_move(void) {
    static const Script bad[] = {
        {NULL, DOMINO_ERROR_NULL, DOMINO_OK, 0, 0},
        {NOT_UTF8, DOMINO_ERROR_UTF8, DOMINO_OK, 0, 0},
        {"", DOMINO_ERROR_RANGE, DOMINO_OK, 0, 0},
        {"two\nlines", DOMINO_ERROR_RANGE, DOMINO_OK, 0, 0},
        {"thirty-three bytes, one too many!", DOMINO_ERROR_RANGE, DOMINO_OK, 0, 0},
        {"fine", DOMINO_OK, DOMINO_ERROR_CALLBACK, 0, 0},
        {"fine", DOMINO_OK, DOMINO_OK, 2, 0},
        {"fine", DOMINO_OK, DOMINO_OK, -2, 0},
        {"fine", DOMINO_OK, DOMINO_OK, 0, 2},
        {"fine", DOMINO_OK, DOMINO_OK, 0, INT32_MIN},
    };
    Script script;
    domino_game *game = scripted_game(&script);
    const size_t dealt = event_count(game);
    char text[128];
    for (size_t each = 0; each < COUNT(bad); each++) {
        script = bad[each];
        REFUSES(DOMINO_ERROR_CALLBACK, domino_game_play(game, move_of("6-6")));
        CHECK(script.given == bad[each].given && event_count(game) == dealt);
    }
    REFUSES(DOMINO_ERROR_NULL, domino_awards_give_for(NULL, 0, 1, "fine"));

    script = (Script){"a carro\u00e7a of thirty-two bytes..", DOMINO_OK, DOMINO_OK, DOMINO_NONE, 1};
    CHECK(strlen(script.label) == 32);
    OK(domino_game_play(game, move_of("6-6")));
    CHECK(state_of(game).round_end == DOMINO_ROUND_END_OUT);
    CHECK(state_of(game).round_winner == DOMINO_NONE);
    CHECK(event_at(game, dealt + 1).reason == DOMINO_AWARD_REASON_CUSTOM);
    OK(domino_game_event_label(game, dealt + 1, text, sizeof text, NULL));
    SAME_TEXT(text, script.label);
    OK(domino_game_event_to_text(game, dealt + 1, DOMINO_SPECTATOR, text, sizeof text, NULL));
    CHECK(strstr(text, script.label));
    REFUSES(DOMINO_ERROR_BUFFER, domino_game_event_label(game, dealt + 1, text, 32, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_game_event_label(game, 1000, text, sizeof text, NULL));
    OK(domino_game_free(game));
}

int main(void) {
    the_dominican_block();
    the_solver_plays_for_the_named_winner();
    points_for_a_pass();
    going_out_on_both_ends();
    a_scorer_that_adds_keeps_the_points_for_passes();
    one_that_replaces_drops_them();
    a_client_draws_views_without_the_scorer();
    bad_labels_and_answers_refuse_the_move();
}
