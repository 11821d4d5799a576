/* A callback that calls itself through the library gets an error, on any stack. */
#include "small_stack.h"

enum { DEEPEST = 32 };

/* One call to the library, whose callback makes the same call again until `levels` run out. */
typedef struct Nest Nest;
struct Nest {
    domino_status (*call)(Nest *nest);
    size_t levels, entered;
};

/* It hides a failure and tries again, as the least helpful host would. */
static void recurse(void *user_data) {
    Nest *nest = user_data;
    if (nest->entered >= nest->levels) return;
    if (++nest->entered < nest->levels && nest->call(nest) != DOMINO_OK) nest->call(nest);
}

static domino_status choose(void *nest, const domino_view *view, domino_move *out) {
    domino_move moves[512];
    size_t count;
    recurse(nest);
    OK(domino_view_legal_moves(view, moves, COUNT(moves), &count));
    *out = moves[0];
    return DOMINO_OK;
}

static domino_status through_bot(Nest *nest) {
    domino_custom_bot custom = DOMINO_INIT(domino_custom_bot);
    domino_game *game = new_game("block", 1);
    domino_bot *bot;
    domino_status status;
    custom.user_data = nest;
    custom.choose = choose;
    OK(domino_bot_new_custom(&custom, &bot));
    status = domino_bot_play(bot, game, NULL);
    OK(domino_bot_free(bot));
    OK(domino_game_free(game));
    return status;
}

static domino_status score(void *nest, const domino_placement_context *placed, uint64_t *memory,
                           domino_awards *awards) {
    (void)placed, (void)memory, (void)awards;
    recurse(nest);
    return DOMINO_OK;
}

static domino_game *scored_game(Nest *nest) {
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *block = new_rules("block"), *rules;
    domino_game *game;
    scorer.user_data = nest;
    scorer.placement = score;
    OK(domino_rules_with_scorer(block, &scorer, &rules));
    OK(domino_game_new(rules, 1, &game));
    OK(domino_rules_free(rules));
    OK(domino_rules_free(block));
    return game;
}

static domino_status through_scorer(Nest *nest) {
    domino_game *game = scored_game(nest);
    const domino_status status = domino_game_play(game, first_move(game));
    OK(domino_game_free(game));
    return status;
}

static domino_status name_winner(void *nest, const domino_round_context *round, uint64_t memory,
                                 int32_t *side) {
    (void)round, (void)memory, (void)side;
    recurse(nest);
    return DOMINO_OK;
}

static domino_status through_round_winner(Nest *nest) {
    const domino_option one_tile = {"hand_size", "1"};
    domino_scorer scorer = DOMINO_INIT(domino_scorer);
    domino_rules *block, *rules;
    domino_game *game;
    domino_status status;
    scorer.user_data = nest;
    scorer.round_winner = name_winner;
    OK(domino_rules_new("block", &one_tile, 1, &block));
    OK(domino_rules_with_scorer(block, &scorer, &rules));
    OK(domino_game_new(rules, 1, &game));
    status = domino_game_play(game, first_move(game));
    OK(domino_game_free(game));
    OK(domino_rules_free(rules));
    OK(domino_rules_free(block));
    return status;
}

static domino_status through_solver(Nest *nest) {
    domino_solution solution = DOMINO_INIT(domino_solution);
    domino_budget budget = DOMINO_INIT(domino_budget);
    domino_game *game = scored_game(nest);
    domino_status status;
    budget.nodes = 20;
    status = domino_solve(game, &budget, &solution);
    OK(domino_game_free(game));
    return status;
}

static bool cancel(void *nest) {
    recurse(nest);
    return false;
}

static domino_status through_cancel(Nest *nest) {
    domino_budget budget = DOMINO_INIT(domino_budget);
    const domino_tile tile = tile_of("1-0");
    domino_wide_count count;
    budget.user_data = nest;
    budget.cancel = cancel;
    return domino_chain_count_full_lines(&tile, 1, &budget, &count);
}

static domino_status simulate(domino_simulation simulation, domino_bot_factory first) {
    const domino_bot_factory bots[] = {first, {"random", NULL, NULL}};
    domino_rules *rules = new_rules("block");
    domino_summary *summary = NULL;
    domino_status status;
    simulation.bots = bots;
    simulation.bot_count = COUNT(bots);
    simulation.matches = simulation.threads;
    status = domino_simulate(rules, &simulation, &summary);
    OK(domino_summary_free(summary));
    OK(domino_rules_free(rules));
    return status;
}

static bool progress(void *nest, uint64_t done) {
    (void)done;
    return cancel(nest);
}

static domino_status through_progress(Nest *nest) {
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    simulation.threads = 1;
    simulation.user_data = nest;
    simulation.progress = progress;
    return simulate(simulation, (domino_bot_factory){"random", NULL, NULL});
}

static bool row(void *nest, const domino_match_row *match) {
    (void)match;
    return cancel(nest);
}

static domino_status through_row(Nest *nest) {
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    simulation.threads = 1;
    simulation.user_data = nest;
    simulation.row = row;
    return simulate(simulation, (domino_bot_factory){"random", NULL, NULL});
}

static domino_status make(void *nest, uint64_t seed, domino_bot **out) {
    recurse(nest);
    return domino_bot_new("random", seed, out);
}

static domino_status through_factory(Nest *nest) {
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    simulation.threads = 1;
    return simulate(simulation, (domino_bot_factory){"mine", make, nest});
}

static domino_status (*const CALLS[])(Nest *) = {
    through_bot,      through_scorer, through_solver,  through_cancel,
    through_progress, through_row,    through_factory, through_round_winner,
};

static void *endless_recursion_fails(void *unused) {
    for (size_t each = 0; each < COUNT(CALLS); each++) {
        Nest nest = {CALLS[each], SIZE_MAX, 0};
        CHECK(nest.call(&nest) == DOMINO_ERROR_CALLBACK);
        SAYS("at most 32 deep");
        CHECK(2 <= nest.entered && nest.entered <= DEEPEST);
    }
    return unused;
}

static void the_limit_is_exact(void) {
    for (size_t each = 0; each < COUNT(CALLS); each++) {
        Nest too_deep = {CALLS[each], DEEPEST + 1, 0};
        CHECK(too_deep.call(&too_deep) == DOMINO_ERROR_CALLBACK);
        Nest deepest = {CALLS[each], DEEPEST, 0};
        OK(deepest.call(&deepest));
        CHECK(deepest.entered == DEEPEST);
    }
}

static domino_status make_on_threads(void *user_data, uint64_t seed, domino_bot **out) {
    domino_simulation simulation = DOMINO_INIT(domino_simulation);
    (void)user_data, (void)seed, (void)out;
    simulation.threads = 2;
    return simulate(simulation, (domino_bot_factory){"mine", make_on_threads, NULL});
}

static size_t destroyed;

static void free_next(void *next) {
    destroyed++;
    OK(domino_bot_free(next));
}

static void a_long_chain_of_destructors_all_run(void) {
    enum { LENGTH = 50000 };
    domino_custom_bot custom = DOMINO_INIT(domino_custom_bot);
    domino_bot *bot = NULL;
    custom.choose = choose;
    custom.destroy = free_next;
    for (size_t each = 0; each < LENGTH; each++) {
        custom.user_data = bot;
        OK(domino_bot_new_custom(&custom, &bot));
    }
    OK(domino_bot_free(bot));
    CHECK(destroyed == LENGTH);
}

int main(void) {
    endless_recursion_fails(NULL);
    the_limit_is_exact();
    with_stack_of(160 << 10, endless_recursion_fails);
    CHECK(make_on_threads(NULL, 0, NULL) == DOMINO_ERROR_CALLBACK);
    a_long_chain_of_destructors_all_run();
}
