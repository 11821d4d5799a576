/* Advice with numbers, and match equity. */
#include "check.h"

static domino_equity_table *new_table(const char *variant) {
    domino_rules *rules = new_rules(variant);
    domino_equity_table *table;
    OK(domino_equity_table_new(rules, &table));
    OK(domino_rules_free(rules));
    return table;
}

static void a_lead_in_points_is_a_lead_in_chances(const domino_equity_table *table) {
    const int32_t scores[] = {20, 5};
    double chances[2];
    size_t count;
    OK(domino_equity_table_chances(table, scores, 2, DOMINO_NONE, 0, chances, 2, &count));
    CHECK(count == 2 && chances[0] > 0.7 && chances[0] + chances[1] > 0.999);
    REFUSES(DOMINO_ERROR_RANGE,
            domino_equity_table_chances(table, scores, 1, DOMINO_NONE, 0, chances, 2, &count));
    REFUSES(DOMINO_ERROR_RANGE,
            domino_equity_table_chances(table, scores, 2, -7, 0, chances, 2, &count));
    REFUSES(DOMINO_ERROR_BUFFER,
            domino_equity_table_chances(table, scores, 2, 0, 0, chances, 1, &count));
    REFUSES(DOMINO_ERROR_NULL, domino_equity_table_new(NULL, NULL));
    TOLERATES(domino_equity_table_free(NULL));
}

static void slices_end_on_the_same_advice(const domino_equity_table *table) {
    domino_game *game = new_game("blitz", 1);
    domino_view *view = new_view(game, state_of(game).to_move);
    domino_advice_options options = DOMINO_INIT(domino_advice_options);
    domino_advice advice = DOMINO_INIT(domino_advice);
    domino_advised_move best = DOMINO_INIT(domino_advised_move);
    domino_advised_move worst = DOMINO_INIT(domino_advised_move);
    domino_advice_search *sliced, *whole;
    char sliced_text[1024], whole_text[1024];
    bool finished = false;

    options.nodes = 20000;
    OK(domino_advice_search_new(view, table, &options, &sliced));
    OK(domino_advice_search_new(view, NULL, &options, &whole));
    OK(domino_view_free(view));
    while (!finished) OK(domino_advice_search_advance(sliced, 3000, &finished));
    OK(domino_advice_search_run(whole, NULL, &finished));
    OK(domino_advice_search_to_text(sliced, sliced_text, sizeof sliced_text, NULL));
    OK(domino_advice_search_to_text(whole, whole_text, sizeof whole_text, NULL));
    SAME_TEXT(sliced_text, whole_text);

    OK(domino_advice_search_advice(sliced, &advice));
    CHECK(advice.move_count > 1 && advice.nodes >= 20000 && advice.worlds > 10 && !advice.exact);
    OK(domino_advice_search_move(sliced, 0, &best));
    OK(domino_advice_search_move(sliced, advice.move_count - 1, &worst));
    CHECK(best.close && best.win.low < best.win.value && worst.win.value < best.win.value);
    CHECK(worst.behind.value > 0);
    OK(domino_game_play(game, best.move));

    REFUSES(DOMINO_ERROR_RANGE, domino_advice_search_move(sliced, advice.move_count, &best));
    REFUSES(DOMINO_ERROR_NULL, domino_advice_search_advice(sliced, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_advice_search_advance(NULL, 1, &finished));
    REFUSES(DOMINO_ERROR_NULL, domino_advice_search_run(sliced, NULL, NULL));
    REFUSES(DOMINO_ERROR_BUFFER, domino_advice_search_to_text(sliced, sliced_text, 4, NULL));
    TOLERATES(domino_advice_search_free(NULL));
    OK(domino_advice_search_free(sliced));
    OK(domino_advice_search_free(whole));
    OK(domino_game_free(game));
}

static void it_needs_the_movers_hand_and_its_own_table(const domino_equity_table *table) {
    domino_game *game = new_game("block", 1);
    domino_view *mover = new_view(game, state_of(game).to_move);
    domino_view *other = new_view(game, 1 - state_of(game).to_move);
    domino_advice_search *search;
    REFUSES(DOMINO_ERROR_HIDDEN, domino_advice_search_new(other, NULL, NULL, &search));
    REFUSES(DOMINO_ERROR_RULES, domino_advice_search_new(mover, table, NULL, &search));
    SAYS("another game");
    OK(domino_view_free(mover));
    OK(domino_view_free(other));
    OK(domino_game_free(game));
}

static void threads_share_a_long_search(const domino_equity_table *table) {
    domino_game *game = new_game("blitz", 1);
    domino_view *view = new_view(game, state_of(game).to_move);
    domino_advice_options options = DOMINO_INIT(domino_advice_options);
    domino_advice advice = DOMINO_INIT(domino_advice);
    domino_advice_search *search;
    bool finished = false;

    options.nodes = 500000;
    OK(domino_advice_search_new(view, table, &options, &search));
    REFUSES(DOMINO_ERROR_RANGE, domino_advice_search_set_threads(search, 65));
    REFUSES(DOMINO_ERROR_NULL, domino_advice_search_set_threads(NULL, 2));
    OK(domino_advice_search_set_threads(search, 2));
    OK(domino_advice_search_run(search, NULL, &finished));
    OK(domino_advice_search_advice(search, &advice));
    CHECK(finished && advice.nodes >= 500000 && advice.nodes < 510000);
    OK(domino_advice_search_free(search));
    OK(domino_view_free(view));
    OK(domino_game_free(game));
}

int main(void) {
    domino_equity_table *table = new_table("blitz");
    a_lead_in_points_is_a_lead_in_chances(table);
    slices_end_on_the_same_advice(table);
    it_needs_the_movers_hand_and_its_own_table(table);
    threads_share_a_long_search(table);
    OK(domino_equity_table_free(table));
    return 0;
}
