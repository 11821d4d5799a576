/* Bots, advice and the solver in the trick games. */
#include "tricks.h"

static char text[4096];
#define INTO text, sizeof text, NULL

static domino_bot *quick_bot(const char *level) {
    domino_bot *bot;
    OK(domino_bot_new(level, 1, &bot));
    OK(domino_bot_set_nodes(bot, 300));
    return bot;
}

static void slices_end_on_the_move_of_the_whole(const char *variant, const char *level) {
    domino_tricks_game *game = tricks_game(variant, "1", 2);
    domino_bot *whole = quick_bot(level), *sliced = quick_bot(level);
    while (tricks_state(game).phase == DOMINO_PHASE_MOVE) {
        domino_tricks_view *view = tricks_view(game, tricks_state(game).to_move);
        domino_bot_search *search;
        domino_tricks_move chosen, best;
        bool finished = false;
        OK(domino_tricks_bot_choose(whole, view, &chosen));
        OK(domino_tricks_bot_search_new(sliced, view, &search));
        OK(domino_tricks_view_free(view));
        while (!finished) OK(domino_bot_search_advance(search, 70, &finished));
        CHECK(domino_bot_search_best(search, &best) == DOMINO_OK && best == chosen);
        OK(domino_bot_search_free(search));
        OK(domino_tricks_game_play(game, best));
    }
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_bot_play(whole, game, NULL));
    OK(domino_bot_free(whole));
    OK(domino_bot_free(sliced));
    OK(domino_tricks_game_free(game));
}

static domino_status never_asked(void *user_data, const domino_view *view, domino_move *out) {
    (void)user_data, (void)view, (void)out;
    abort();
}

static void a_bot_needs_the_movers_view(void) {
    const domino_custom_bot callbacks = {sizeof callbacks, NULL, never_asked, NULL};
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_view *view = tricks_view(game, 1);
    domino_bot *bot = quick_bot("expert"), *custom;
    domino_bot_search *search;
    domino_advice_search *advice;
    domino_tricks_move move;
    REFUSES(DOMINO_ERROR_HIDDEN, domino_tricks_bot_choose(bot, view, &move));
    SAYS("seat 0");
    REFUSES(DOMINO_ERROR_HIDDEN, domino_tricks_bot_search_new(bot, view, &search));
    REFUSES(DOMINO_ERROR_HIDDEN, domino_tricks_advice_search_new(view, NULL, &advice));
    OK(domino_bot_new_custom(&callbacks, &custom));
    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_tricks_bot_play(custom, game, &move));
    OK(domino_bot_free(custom));
    OK(domino_bot_free(bot));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

static void advice_ranks_every_move(void) {
    domino_advice_options options = DOMINO_INIT(domino_advice_options);
    domino_advice advice = DOMINO_INIT(domino_advice);
    domino_advised_move best = DOMINO_INIT(domino_advised_move);
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_view *view;
    domino_advice_search *search;
    bool finished;
    tricks_play(game, "bid:31 pass pass pass");
    view = tricks_view(game, 0);
    options.nodes = 20000;
    OK(domino_tricks_advice_search_new(view, &options, &search));
    CHECK(domino_advice_search_advance(search, 100, &finished) == DOMINO_OK && !finished);
    CHECK(domino_advice_search_run(search, NULL, &finished) == DOMINO_OK && finished);
    OK(domino_advice_search_advice(search, &advice));
    CHECK(advice.move_count == 9 && advice.nodes >= options.nodes && advice.worlds > 0);
    OK(domino_advice_search_move(search, 0, &best));
    CHECK(best.move == tricks_move("trump:5") && best.win.value > 0.5);
    CHECK(domino_advice_search_to_text(search, INTO) == DOMINO_OK && strstr(text, "trump:doubles"));
    OK(domino_advice_search_free(search));
    OK(domino_tricks_view_free(view));
    OK(domino_tricks_game_free(game));
}

static void a_hand_has_a_chance_for_each_bid(void) {
    domino_tricks_trump_advice best = DOMINO_INIT(domino_tricks_trump_advice);
    domino_tricks_hand_advice *advice;
    domino_tile hand[7];
    size_t count;
    OK(domino_tiles_parse(HANDS_OF_42[0], hand, COUNT(hand), &count));
    OK(domino_tricks_hand_advice_new(hand, count, 100, 1, &advice));
    OK(domino_tricks_hand_advice_trump(advice, 0, &best));
    CHECK(best.contract == 5 && best.points.value > 30 && best.chances[0].low > 0.7);
    for (size_t above = 1; above < COUNT(best.chances); above++) {
        CHECK(best.chances[above].value <= best.chances[above - 1].value);
    }
    CHECK(best.chances[12].value < best.chances[0].value);
    CHECK(domino_tricks_hand_advice_to_text(advice, INTO) == DOMINO_OK && strstr(text, "100 deals"));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_hand_advice_trump(advice, 9, &best));
    REFUSES(DOMINO_ERROR_BUFFER, domino_tricks_hand_advice_to_text(advice, text, 9, NULL));
    OK(domino_tricks_hand_advice_free(advice));
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_tricks_hand_advice_new(hand, 6, 0, 1, &advice));
    REFUSES(DOMINO_ERROR_RANGE, domino_tricks_hand_advice_new(hand, 7, UINT32_MAX, 1, &advice));
    hand[1] = hand[0];
    REFUSES(DOMINO_ERROR_ILLEGAL_DEAL, domino_tricks_hand_advice_new(hand, 7, 0, 1, &advice));
    TOLERATES(domino_tricks_hand_advice_free(NULL));
}

static void the_solvers_line_keeps_its_value(void) {
    domino_solver_options options = DOMINO_INIT(domino_solver_options);
    domino_solution first = DOMINO_INIT(domino_solution), later = DOMINO_INIT(domino_solution);
    domino_move_value best = DOMINO_INIT(domino_move_value);
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_tricks_game *game = tricks_dealt("texas-42", HANDS_OF_42, 4);
    domino_tricks_move line[28];
    domino_solver *solver;
    size_t count;
    REFUSES(DOMINO_ERROR_PHASE, domino_tricks_solve(game, NULL, &first));
    tricks_play(game, "bid:31 pass pass pass trump:5");
    options.every_move = true;
    budget.nodes = 1;
    OK(domino_tricks_solver_new(game, &options, &solver));
    CHECK(domino_solver_run(solver, &budget, &first) == DOMINO_OK && first.stopped == DOMINO_STOP_NODES);
    OK(domino_solver_run(solver, NULL, &first));
    CHECK(first.exact && first.move_count == 7 && first.result == DOMINO_NONE);
    OK(domino_solver_move_value(solver, 0, &best));
    CHECK(best.move == first.best && best.value == first.value);
    OK(domino_solver_line(solver, line, COUNT(line), &count));
    for (size_t each = 0; each < count; each++) {
        CHECK(domino_tricks_solve(game, NULL, &later) == DOMINO_OK && later.value == first.value);
        OK(domino_tricks_game_play(game, line[each]));
    }
    CHECK(tricks_state(game).round_end ==
          (first.value >= 31 ? DOMINO_TRICKS_ROUND_END_MADE : DOMINO_TRICKS_ROUND_END_SET));
    OK(domino_solver_free(solver));
    OK(domino_tricks_game_free(game));

    game = tricks_game("moon", "1", 1);
    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_tricks_solver_new(game, NULL, &solver));
    OK(domino_tricks_game_free(game));
}

int main(void) {
    const char *levels[16];
    size_t count;
    OK(domino_bot_levels(levels, COUNT(levels), &count));
    for (size_t each = 0; each < COUNT(TRICK_GAMES); each++) {
        for (size_t level = 0; level < count; level++) {
            slices_end_on_the_move_of_the_whole(TRICK_GAMES[each], levels[level]);
        }
    }
    a_bot_needs_the_movers_view();
    advice_ranks_every_move();
    a_hand_has_a_chance_for_each_bid();
    the_solvers_line_keeps_its_value();
}
