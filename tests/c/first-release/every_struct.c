/* Passes the library each struct that it takes or fills, at the size that it first had. */
#include <domino.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition), #condition)
#define MUST(call) EXPECT((call) == DOMINO_OK)

/* A program may leave anything in the padding after the last field, so no new field may go there. */
#define SOIL_AFTER(value, last)                                                                    \
    memset((char *)&(value).last + sizeof(value).last, 0xAA,                                       \
           (size_t)((char *)(&(value) + 1) - (char *)&(value).last) - sizeof(value).last)

static void expect(bool holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "failed: %s\nlast error: %s\n", condition, domino_last_error());
    _Exit(1);
}

static domino_rules *two_tile_block(void) {
    const domino_option options[] = {{"hand_size", "2"}};
    domino_variant variant = DOMINO_INIT(domino_variant);
    domino_option_info option = DOMINO_INIT(domino_option_info);
    domino_rules *rules;
    MUST(domino_rules_new("block", options, 1, &rules));
    MUST(domino_rules_variant(rules, &variant));
    EXPECT(strcmp(variant.name, "block") == 0);
    MUST(domino_option_get(0, &option));
    EXPECT(*option.name && *option.help);
    return rules;
}

/* Seat 0 has led 6-6 and holds 5-4. Seat 1 holds 6-5 and 6-1. */
static domino_game *after_the_lead(const domino_rules *rules) {
    domino_game_options options = DOMINO_INIT(domino_game_options);
    domino_deal deal = DOMINO_INIT(domino_deal);
    domino_move_parts parts = DOMINO_INIT(domino_move_parts);
    domino_tile tiles[4];
    const domino_tiles hands[] = {{tiles, 2}, {tiles + 2, 2}};
    domino_game *game;
    domino_move lead;
    size_t count;
    MUST(domino_tiles_parse("6-6 5-4 6-5 6-1", tiles, 4, &count));
    options.manual = true;
    SOIL_AFTER(options, manual);
    MUST(domino_game_new_with(rules, &options, &game));
    deal.hands = hands;
    deal.hand_count = 2;
    deal.has_leader = true;
    SOIL_AFTER(deal, has_leader);
    MUST(domino_game_deal(game, &deal));
    MUST(domino_game_read_move(game, "6-6", &lead));
    MUST(domino_move_split(lead, &parts));
    EXPECT(parts.tile == tiles[0] && parts.showing == 6);
    MUST(domino_game_play(game, lead));
    return game;
}

static void look_at(const domino_game *game) {
    domino_state state = DOMINO_INIT(domino_state);
    domino_event event = DOMINO_INIT(domino_event);
    domino_preview preview = DOMINO_INIT(domino_preview);
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    domino_geometry_extent extent = DOMINO_INIT(domino_geometry_extent);
    domino_tile_spot tile = DOMINO_INIT(domino_tile_spot);
    domino_end_spot end = DOMINO_INIT(domino_end_spot);
    domino_view *view;
    domino_geometry *geometry;
    domino_move moves[8];
    size_t count;
    MUST(domino_game_state(game, &state));
    EXPECT(state.to_move == 1 && state.winner == DOMINO_NONE);
    MUST(domino_game_event_count(game, &count));
    MUST(domino_game_event(game, count - 1, DOMINO_SPECTATOR, &event));
    EXPECT(event.seat == 0);
    MUST(domino_game_view(game, 1, &view));
    MUST(domino_view_legal_moves(view, moves, 8, &count));
    MUST(domino_view_preview(view, moves[0], &preview));
    EXPECT(!preview.wins);
    SOIL_AFTER(options, ascii);
    MUST(domino_geometry_new(view, &options, &geometry));
    MUST(domino_geometry_measure(geometry, &extent));
    MUST(domino_geometry_tile(geometry, 0, &tile));
    MUST(domino_geometry_end(geometry, 0, &end));
    EXPECT(extent.tile_count == 1 && tile.numbers[0] == 6 && end.number == 6);
    MUST(domino_geometry_free(geometry));
    MUST(domino_view_free(view));
}

static void rebuild_a_view(const domino_rules *rules) {
    domino_view_options options = DOMINO_INIT(domino_view_options);
    domino_state state = DOMINO_INIT(domino_state);
    domino_view *view;
    options.observer = DOMINO_SPECTATOR;
    options.moves = "6-6";
    options.has_leader = true;
    SOIL_AFTER(options, has_leader);
    MUST(domino_view_new(rules, &options, &view));
    MUST(domino_view_state(view, &state));
    EXPECT(state.to_move == 1);
    MUST(domino_view_free(view));
}

static void solve(const domino_game *game) {
    domino_solver_options options = DOMINO_INIT(domino_solver_options);
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_solution solution = DOMINO_INIT(domino_solution);
    domino_move_value value = DOMINO_INIT(domino_move_value);
    domino_solver *solver;
    options.every_move = true;
    SOIL_AFTER(options, every_move);
    budget.nodes = 100000;
    MUST(domino_solver_new(game, &options, &solver));
    MUST(domino_solver_run(solver, &budget, &solution));
    MUST(domino_solver_move_value(solver, 0, &value));
    EXPECT(solution.exact && value.exact && value.value == solution.value);
    MUST(domino_solver_free(solver));
}

static void review(const domino_game *game) {
    domino_review_options options = DOMINO_INIT(domino_review_options);
    domino_verdict verdict = DOMINO_INIT(domino_verdict);
    domino_review *made;
    SOIL_AFTER(options, no_hindsight);
    MUST(domino_review_new(game, &options, NULL, &made));
    MUST(domino_review_verdict(made, 0, &verdict));
    EXPECT(verdict.exact && verdict.cost >= 0);
    MUST(domino_review_free(made));
}

static domino_status first_move(void *user_data, const domino_view *view, domino_move *out) {
    domino_move moves[8];
    size_t count;
    (void)user_data;
    MUST(domino_view_legal_moves(view, moves, 8, &count));
    *out = moves[0];
    return DOMINO_OK;
}

static domino_status one_a_tile(void *user_data, const domino_round_context *round,
                                uint64_t *memory, domino_awards *awards) {
    (void)memory;
    *(int32_t *)user_data = round->tiles_on_table;
    return domino_awards_give(awards, 0, round->tiles_on_table, DOMINO_AWARD_REASON_CUSTOM);
}

static void play_with_callbacks(const domino_rules *block) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_custom_bot custom = DOMINO_INIT(domino_custom_bot);
    domino_rules *rules;
    domino_game *game;
    domino_bot *bot;
    int32_t tiles = 0, scores[2];
    size_t count;
    scorer.user_data = &tiles;
    scorer.round_end = one_a_tile;
    scorer.replaces = true;
    SOIL_AFTER(scorer, replaces);
    custom.choose = first_move;
    MUST(domino_rules_with_scorer(block, &scorer, &rules));
    MUST(domino_bot_new_custom(&custom, &bot));
    game = after_the_lead(rules);
    while (tiles == 0) MUST(domino_bot_play(bot, game, NULL));
    MUST(domino_game_scores(game, scores, 2, &count));
    EXPECT(scores[0] == 3 && scores[1] == 0);
    review(game);
    MUST(domino_game_free(game));
    MUST(domino_bot_free(bot));
    MUST(domino_rules_free(rules));
}

static void simulate(const domino_rules *rules) {
    const domino_bot_factory bots[] = {{"greedy", NULL, NULL}, {"random", NULL, NULL}};
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    domino_lab lab = DOMINO_INIT(domino_lab);
    domino_totals totals = DOMINO_INIT(domino_totals);
    domino_results results = DOMINO_INIT(domino_results);
    domino_summary *summary, *even, *skill;
    simulation.bots = bots;
    simulation.bot_count = 2;
    simulation.matches = 20;
    MUST(domino_simulate(rules, &simulation, &summary));
    MUST(domino_summary_totals(summary, &totals));
    MUST(domino_summary_side(summary, 0, &results));
    EXPECT(totals.matches == 20 && 0 < results.wins && results.wins <= 20);
    lab.stronger = bots[0];
    lab.weaker = bots[1];
    lab.matches = lab.skill_matches = 4;
    MUST(domino_compare(rules, &lab, &even, &skill));
    MUST(domino_summary_free(summary));
    MUST(domino_summary_free(even));
    MUST(domino_summary_free(skill));
}

static void encode(const domino_rules *rules) {
    domino_encoding encoding = DOMINO_INIT(domino_encoding);
    domino_segment segment = DOMINO_INIT(domino_segment);
    domino_encoder *encoder;
    MUST(domino_encoder_new(rules, false, &encoder));
    MUST(domino_encoder_encoding(encoder, &encoding));
    MUST(domino_encoder_segment(encoder, encoding.segment_count - 1, &segment));
    EXPECT(segment.start + segment.rows * segment.columns == encoding.observation_size);
    MUST(domino_encoder_free(encoder));
}

static void describe_a_square(void) {
    domino_square_info info = DOMINO_INIT(domino_square_info);
    domino_square *square;
    MUST(domino_square_known(&square));
    MUST(domino_square_describe(square, &info));
    EXPECT(info.side == 4 && info.tiles_left == 8);
    MUST(domino_square_free(square));
}

int main(void) {
    domino_rules *rules = two_tile_block();
    domino_game *game = after_the_lead(rules);
    look_at(game);
    rebuild_a_view(rules);
    solve(game);
    play_with_callbacks(rules);
    simulate(rules);
    encode(rules);
    describe_a_square();
    MUST(domino_game_free(game));
    MUST(domino_rules_free(rules));
}
