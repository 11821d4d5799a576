// The C++ wrapper: the solver, a bot's search in slices, and reviews.
#include "check.h"
#include "domino.hpp"

using namespace domino;

static Game game_of(const char *variant) {
    return Game::create(Rules::create(variant).value(), 3).value();
}

static void the_worst_move_is_reviewed_at_its_cost() {
    Game game = game_of("block");
    Solver solver = Solver::create(game, true).value();
    CHECK(solver.set_threads(2) && !solver.set_threads(65));
    CHECK(!solver.advance(1).value());
    const Solution solution = solver.run().value();
    const std::vector<MoveValue> moves = solver.moves();
    CHECK(solution.exact && solution.value == solve(game)->value);
    CHECK(moves.size() == 7 && moves.front().value == solution.value);
    CHECK(solver.line().front() == solution.best);

    CHECK(game.play(moves.back().move));
    const Review review = Review::create(game).value();
    const Verdict verdict = review.verdicts().at(0);
    CHECK(verdict.is_mistake() && verdict.cost == double(solution.value - moves.back().value));
    CHECK(!review.stopped() && review.to_text().find("hindsight") != std::string::npos);
}

static void budgets_stop_a_search() {
    const Game game = game_of("three-rows");
    CHECK(solve(game, Budget().nodes(1000))->stopped == DOMINO_STOP_NODES);
    CHECK(solve(game_of("chicken-foot")).status() == DOMINO_ERROR_UNSUPPORTED);

    Bot bot = Bot::create("expert", 1).value();
    CHECK(bot.set_nodes(2000));
    const View view = game.view(game.state().to_move).value();
    BotSearch search = BotSearch::create(bot, view).value();
    CHECK(!search.advance(10).value());
    while (!search.run(Budget().time(std::chrono::milliseconds(1))).value()) {}
    CHECK(search.best().value() == bot.choose(view).value());
}

int main() {
    the_worst_move_is_reviewed_at_its_cost();
    budgets_stop_a_search();
}
