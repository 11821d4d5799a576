/* The solver and reviews. */
#include "check.h"

static bool at_once(void *asked) { return ++*(int *)asked > 0; }

/* Nobody can follow either lead: 6-6 scores 4, and 5-5 scores 2. */
static domino_game *two_leads(void) {
    const domino_option two_tiles = {"hand_size", "2"};
    domino_rules *rules = NULL;
    domino_game *game;
    OK(domino_rules_new("blitz", &two_tiles, 1, &rules));
    game = dealt_game(rules, "6-6 5-5", "1-0 2-0");
    OK(domino_rules_free(rules));
    return game;
}

static void solves_and_values_every_move(void) {
    domino_game *game = two_leads();
    domino_solver_options options = DOMINO_INIT(domino_solver_options);
    domino_solution solution = DOMINO_INIT(domino_solution);
    domino_move_value second = DOMINO_INIT(domino_move_value);
    domino_solver *solver = NULL;
    domino_move line[4];
    size_t length = 0;
    bool finished = false;

    OK(domino_solve(game, NULL, &solution));
    CHECK(solution.exact && solution.value == 4 && solution.best == move_of("6-6"));
    CHECK(solution.result == DOMINO_NONE && solution.stopped == DOMINO_NONE);

    options.every_move = true;
    OK(domino_solver_new(game, &options, &solver));
    OK(domino_game_free(game));
    while (!finished) OK(domino_solver_advance(solver, 1, &finished));
    OK(domino_solver_solution(solver, &solution));
    OK(domino_solver_move_value(solver, 1, &second));
    CHECK(solution.move_count == 2 && second.move == move_of("5-5") && second.value == 2);
    OK(domino_solver_line(solver, line, COUNT(line), &length));
    CHECK(length == 1 && line[0] == solution.best);

    REFUSES(DOMINO_ERROR_RANGE, domino_solver_move_value(solver, 2, &second));
    REFUSES(DOMINO_ERROR_NULL, domino_solver_advance(solver, 1, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_solver_run(NULL, NULL, &solution));
    REFUSES(DOMINO_ERROR_NULL, domino_solver_solution(solver, NULL));
    REFUSES(DOMINO_ERROR_NULL, domino_solver_line(solver, line, COUNT(line), NULL));
    OK(domino_solver_free(solver));
    TOLERATES(domino_solver_free(NULL));
}

static void stops_and_refuses(void) {
    domino_game *large = new_game("three-rows", 1), *dice = new_game("shake-the-bones", 1);
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_solution solution = DOMINO_INIT(domino_solution);
    domino_solver *solver = NULL;
    int asked = 0;

    budget.cancel = at_once;
    budget.user_data = &asked;
    OK(domino_solve(large, &budget, &solution));
    CHECK(!solution.exact && solution.stopped == DOMINO_STOP_CANCELLED && asked == 1);
    OK(domino_game_play(large, solution.best));

    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_solve(dice, NULL, &solution));
    SAYS("dice");
    REFUSES(DOMINO_ERROR_UNSUPPORTED, domino_solver_new(dice, NULL, &solver));
    OK(domino_game_free(large));
    OK(domino_game_free(dice));
}

static void reviews_a_mistake(void) {
    domino_game *game = two_leads();
    domino_verdict verdict = DOMINO_INIT(domino_verdict);
    domino_review *review = NULL;
    domino_stop stopped = 0;
    char text[512];
    size_t count = 0;

    OK(domino_game_play(game, move_of("5-5")));
    OK(domino_review_new(game, NULL, NULL, &review));
    OK(domino_review_verdict_count(review, &count));
    OK(domino_review_verdict(review, 0, &verdict));
    OK(domino_review_stopped(review, &stopped));
    CHECK(count == 1 && verdict.best == move_of("6-6") && verdict.cost == 2 && verdict.exact);
    CHECK(stopped == DOMINO_NONE);
    OK(domino_review_to_text(review, text, sizeof text, NULL));
    CHECK(strstr(text, "5-5 costs 2 points; 6-6 was better"));

    REFUSES(DOMINO_ERROR_NULL, domino_review_new(NULL, NULL, NULL, &review));
    REFUSES(DOMINO_ERROR_NULL, domino_review_verdict_count(review, NULL));
    REFUSES(DOMINO_ERROR_RANGE, domino_review_verdict(review, 1, &verdict));
    REFUSES(DOMINO_ERROR_NULL, domino_review_stopped(NULL, &stopped));
    REFUSES(DOMINO_ERROR_BUFFER, domino_review_to_text(review, text, 4, NULL));
    TOLERATES(domino_review_free(NULL));
    OK(domino_review_free(review));
    OK(domino_game_free(game));
}

static void threads_find_the_same_value(void) {
    const domino_option eleven_tiles = {"hand_size", "11"};
    domino_solution alone = DOMINO_INIT(domino_solution), together = DOMINO_INIT(domino_solution);
    domino_rules *rules = NULL;
    domino_game *game = NULL;
    domino_solver *solver = NULL;
    OK(domino_rules_new("i-see-you", &eleven_tiles, 1, &rules));
    OK(domino_game_new(rules, 1, &game));
    OK(domino_solve(game, NULL, &alone));
    OK(domino_solver_new(game, NULL, &solver));
    OK(domino_solver_set_threads(solver, 2));
    REFUSES(DOMINO_ERROR_RANGE, domino_solver_set_threads(solver, 65));
    SAYS("the limit is 64");
    REFUSES(DOMINO_ERROR_NULL, domino_solver_set_threads(NULL, 2));
    OK(domino_solver_run(solver, NULL, &together));
    CHECK(together.exact && together.value == alone.value);
    OK(domino_solver_free(solver));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
}

int main(void) {
    solves_and_values_every_move();
    threads_find_the_same_value();
    stops_and_refuses();
    reviews_a_mistake();
    return 0;
}
