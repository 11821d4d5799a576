/* Turns bytes into the C calls of a game that goes on. Handles are null until made, and callbacks re-enter. */
#include "checks.h"
#include "input.h"

static domino_rules *rules;
static domino_game *game;
static domino_view *view;
static domino_bot *bot;
static domino_bot_search *search;
static domino_solver *solver;
static domino_square *square;
static int live_scorers;
static char text[1 << 16];
static int32_t numbers[600];
static size_t length;

/* Replaces a handle with the one that `call` puts in `made`, if it succeeds. */
#define REMAKE(type, handle, call) \
    do { \
        domino_##type *made = NULL; \
        if (ok(call)) ok(domino_##type##_free(handle)), handle = made; \
        else require(!made, "a failure writes no handle"); \
    } while (0)
#define FREE(type, handle) (ok(domino_##type##_free(handle)), handle = NULL)
#define TEXT text, byte() > 230 ? byte() : sizeof text, &length
#define NUMBERS numbers, byte() > 230 ? byte() % 8 : 600, &length
#define OUT(type) &(domino_##type)DOMINO_INIT(domino_##type)

static domino_status score(void *data, const domino_placement_context *placed, uint64_t *memory, domino_awards *awards) {
    const uintptr_t habit = (uintptr_t)data;
    domino_game *copy = NULL;
    *memory += (uint64_t)placed->count;
    if (habit & 1 && ok(domino_game_copy(game, &copy))) ok(domino_game_free(copy));
    if (habit & 2 && placed->tile == 5) return DOMINO_ERROR_CALLBACK;
    return domino_awards_give(awards, habit & 4 ? placed->touching : placed->side, habit & 8 ? INT32_MAX : placed->count - 6, 0);
}

static domino_status score_pass(void *data, const domino_pass_context *passed, uint64_t *memory, domino_awards *awards) {
    static const char *const labels[] = {"a knock", "", "a label that is longer than any may be", "\xff"};
    const uintptr_t habit = (uintptr_t)data;
    *memory += (uint64_t)passed->passes_in_a_row;
    return domino_awards_give_for(awards, habit & 4 ? passed->previous_seat : passed->side, passed->two_ends[0], labels[habit & 16 ? *memory % 4 : 0]);
}

/* Serves for the winner and the next leader, and may name one that does not exist. */
static domino_status name_one(void *data, const domino_round_context *round, uint64_t memory, int32_t *out) {
    const uintptr_t habit = (uintptr_t)data;
    if (habit & 32) *out = habit & 64 ? round->last_seat : (int32_t)(memory % (uint64_t)round->sides);
    if (habit & 128 && round->leader == 1) *out = round->ends_before[0];
    return habit & 2 && round->last_tile == 4 ? DOMINO_ERROR_CALLBACK : DOMINO_OK;
}

static void forget_scorer(void *data) { (void)data, live_scorers--; }

static void set_up(void) {
    domino_variant variant = DOMINO_INIT(domino_variant);
    domino_option_info info = DOMINO_INIT(domino_option_info);
    domino_game_options start = DOMINO_INIT(domino_game_options);
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_option options[6];
    const char *levels[8];
    const int32_t scores[] = {some_number(), some_number(), some_number()};
    size_t count = 0;
    switch (byte() % 4) {
    case 0:
        ok(domino_variant_get(byte() % (domino_variant_count() + 1), &variant));
        for (size_t wanted = byte() % 7; count < wanted && ok(domino_option_get(byte() % (domino_option_count() + 1), &info)); count++)
            options[count] = (domino_option){info.name, option_value(info.name)};
        REMAKE(rules, rules, domino_rules_new(variant.name, options, count, &made));
        REMAKE(game, game, domino_game_new(rules, byte(), &made));
        break;
    case 1:
        start.manual = byte() & 1, start.scores = scores, start.score_count = byte() % 4;
        REMAKE(game, game, domino_game_new_with(rules, &start, &made));
        break;
    case 2:
        scorer.placement = byte() & 1 ? NULL : score;
        scorer.pass = byte() & 1 ? NULL : score_pass;
        scorer.round_winner = byte() & 1 ? NULL : name_one;
        scorer.next_leader = byte() & 1 ? NULL : name_one;
        scorer.destroy = forget_scorer, scorer.replaces = byte() & 1;
        scorer.user_data = (void *)(uintptr_t)byte(), live_scorers++;
        REMAKE(rules, rules, domino_rules_with_scorer(rules, &scorer, &made));
        break;
    default:
        ok(domino_bot_levels(levels, 8, &count));
        REMAKE(bot, bot, domino_bot_new(levels[byte() % count], byte(), &made));
        ok(domino_bot_set_nodes(bot, 1 + byte()));
    }
}

static domino_status deal(void) {
    domino_tile tiles[4][8];
    domino_tiles hands[4];
    domino_deal dealt = DOMINO_INIT(domino_deal);
    for (int i = 0; i < 4; i++) hands[i] = (domino_tiles){tiles[i], some_tiles(tiles[i], 8)};
    dealt.hands = hands, dealt.hand_count = byte() % 5, dealt.boneyard = byte() > 200 ? hands[3] : dealt.boneyard;
    dealt.has_leader = byte() & 1, dealt.leader = some_number(), dealt.has_starter = byte() & 1, dealt.starter = some_number();
    return domino_game_deal(game, &dealt);
}

static domino_status change(void) {
    switch (byte() % 8) {
    case 0: return domino_game_play(game, some_number());
    case 1: return domino_game_undo(game);
    case 2: return deal();
    case 3: return domino_game_roll(game, some_number(), some_number());
    case 4: return domino_bot_play(bot, game, NULL);
    default:
        if (!ok(domino_game_legal_moves(game, numbers, 600, &length)) || !length) return DOMINO_OK;
        return domino_game_play(game, numbers[byte() % length]);
    }
}

static void change_or_keep(void) {
    size_t before = 0, after = 0;
    domino_game_event_count(game, &before);
    const bool changed = ok(change());
    domino_game_event_count(game, &after);
    require(changed || before == after, "a refused step changes nothing");
}

static void look(void) {
    domino_picture_options options = DOMINO_INIT(domino_picture_options);
    domino_option_info info = DOMINO_INIT(domino_option_info);
    domino_geometry *geometry = NULL;
    const char *names[] = {any_text()};
    options.width = (size_t)some_number(), options.columns = (size_t)some_number(), options.names = names, options.name_count = byte() % 2;
    switch (byte() % 21) {
    case 0: REMAKE(view, view, domino_game_view(game, some_number(), &made)); break;
    case 1: REMAKE(view, view, domino_game_view_after_round(game, some_number(), some_number(), &made)); break;
    case 2: REMAKE(game, game, domino_game_after_moves(game, (size_t)some_number(), &made)); break;
    case 3: ok(domino_view_hand(view, some_number(), NUMBERS)), ok(domino_view_dealt(view, some_number(), NUMBERS)); break;
    case 4: ok(domino_view_state(view, OUT(state))), ok(domino_view_boneyard(view, NUMBERS)); break;
    case 5: ok(domino_view_preview(view, some_number(), OUT(preview))), ok(domino_view_to_json(view, TEXT)); break;
    case 6: ok(domino_game_event(game, (size_t)some_number(), some_number(), OUT(event))); break;
    case 7: ok(domino_game_event_to_text(game, (size_t)some_number(), some_number(), TEXT)); break;
    case 8: ok(domino_game_update_to_json(game, (size_t)some_number(), some_number(), TEXT)); break;
    case 9: ok(domino_picture_scene(view, some_number(), &options, TEXT)); break;
    case 10: ok(domino_picture_hand(view, some_number(), some_number(), &options, TEXT)); break;
    case 11: ok(domino_picture_board(view, some_number(), &options, TEXT)); break;
    case 12: ok(domino_game_read_move(game, names[0], numbers)), ok(domino_move_to_text(some_number(), TEXT)); break;
    case 13:
        ok(domino_geometry_new(view, &options, &geometry));
        ok(domino_geometry_tile(geometry, (size_t)some_number(), OUT(tile_spot)));
        ok(domino_geometry_end(geometry, (size_t)some_number(), OUT(end_spot)));
        FREE(geometry, geometry);
        break;
    case 14: ok(domino_game_event_label(game, (size_t)some_number(), TEXT)); break;
    case 15: ok(domino_rules_how_to_play(rules, (size_t)some_number(), TEXT)); break;
    case 16: ok(domino_option_get(byte(), &info)), ok(domino_rules_list(rules, info.name, NUMBERS)); break;
    case 17:
        REMAKE(rules, rules, domino_rules_with_credits(rules, names[0], "", names[0], &made));
        if (ok(domino_rules_to_toml(rules, TEXT))) REMAKE(rules, rules, domino_rules_from_text(text, &made));
        ok(domino_rules_title(rules, TEXT));
        break;
    case 18: if (ok(domino_view_to_json(view, TEXT))) REMAKE(view, view, domino_view_from_text(text, &made)); break;
    default:
        if (!ok(byte() & 1 ? domino_game_to_json(game, TEXT) : domino_game_to_transcript(game, TEXT))) break;
        if (byte() & 1) text[(size_t)some_number() * 31 % length] = (char)byte();
        REMAKE(game, game, domino_game_from_text_with(rules, text, &made));
    }
}

static void think(void) {
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_solver_options options = DOMINO_INIT(domino_solver_options);
    domino_tile tiles[18];
    domino_link links[18];
    domino_square_placement placement = {{{some_number(), some_number()}, {some_number(), some_number()}}, {some_number(), some_number()}};
    const size_t count = some_tiles(tiles, 18);
    bool finished;
    budget.nodes = 1 + byte(), options.every_move = byte() & 1, options.memory = (size_t)some_number();
    switch (byte() % 12) {
    case 0: REMAKE(solver, solver, domino_solver_new(game, &options, &made)); break;
    case 1: ok(domino_solver_advance(solver, byte(), &finished)), ok(domino_solver_line(solver, NUMBERS)); break;
    case 2: ok(domino_solver_move_value(solver, (size_t)some_number(), OUT(move_value))); break;
    case 3: ok(domino_solve(game, &budget, OUT(solution))); break;
    case 4: REMAKE(bot_search, search, domino_bot_search_new(bot, view, &made)); break;
    case 5: ok(domino_bot_search_advance(search, byte(), &finished)), ok(domino_bot_search_best(search, numbers)); break;
    case 6: REMAKE(square, square, byte() & 1 ? domino_square_known(&made) : domino_square_new(tiles, count, &made)); break;
    case 7: ok(domino_square_place(square, placement)), ok(domino_square_check(square)); break;
    case 8: ok(domino_square_remove(square, placement.cells[0])), ok(domino_square_hint(square, &budget, &placement)); break;
    case 9: ok(domino_picture_square(square, some_number(), NULL, TEXT)), ok(domino_picture_tiles(tiles, count, some_number(), NULL, TEXT)); break;
    case 10: ok(domino_chain_full_ring(tiles, count, links, byte() % 19, &length)); break;
    default: ok(domino_chain_longest_line(tiles, count, some_number(), &budget, links, 18, &length, &(domino_stop){0}));
    }
}

void run_calls(const uint8_t *bytes, size_t size) {
    static void (*const kinds[])(void) = {set_up, change_or_keep, change_or_keep, change_or_keep, look, look, think};
    for (input = bytes, input_left = size; input_left;) kinds[byte() % (sizeof kinds / sizeof *kinds)]();
    FREE(rules, rules), FREE(game, game), FREE(view, view), FREE(bot, bot);
    FREE(bot_search, search), FREE(solver, solver), FREE(square, square);
    require(live_scorers == 0, "each scorer is destroyed once");
}
