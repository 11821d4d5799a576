// The C++ wrapper: advice and match equity.
#include "check.h"
#include "domino.hpp"

using namespace domino;

int main() {
    const Rules rules = Rules::create("block").value();
    const EquityTable table = EquityTable::create(rules).value();
    CHECK(table.chances({80, 20})->at(0) > 0.8);
    CHECK(table.chances({50, 50}, 1)->at(1) > table.chances({50, 50}, 0)->at(1));
    CHECK(table.chances({100, 0}).status() == DOMINO_ERROR_RANGE);

    Game game = Game::create(rules, 3).value();
    const int32_t seat = game.state().to_move;
    const View view = game.view(seat).value();
    const Advice advice = advise(view, 20000, 1).value();
    CHECK(advice.moves.size() == view.legal_moves().size());
    CHECK(advice.text.find("win %") != std::string::npos);
    CHECK(advise(game.view(1 - seat).value()).status() == DOMINO_ERROR_HIDDEN);

    AdviceSearch search = AdviceSearch::create(view, 20000, 1, &table).value();
    CHECK(!search.advance(10).value() && search.advice().worlds < advice.worlds);
    CHECK(search.set_threads(2) && !search.set_threads(65));
    while (!search.run(Budget().nodes(3000)).value()) {}
    CHECK(search.advice().best().win.value == advice.best().win.value);
    CHECK(game.play(advice.best().move));
}
