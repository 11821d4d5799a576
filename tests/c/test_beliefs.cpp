// The C++ wrapper of beliefs, and of views with no game behind them.
#include <algorithm>

#include "check.h"
#include "domino.hpp"

using namespace domino;

int main() {
    const Rules rules = Rules::create("draw", {{"players", "3"}}).value();
    ViewBuilder seen;
    seen.observer = 1;
    seen.hands = {{}, parse_tiles("6-6 6-1 5-4 4-4 3-2 2-0 1-1").value()};
    seen.moves = "0-0 2-0 draw 2-2";
    seen.scores = {10, 0, 35};
    const View view = seen.build(rules).value();
    CHECK(view.state().to_move == 0 && view.scores() == seen.scores);
    CHECK(View::from_text(view.to_json())->to_json() == view.to_json());
    CHECK(View::from_text(rules, view.to_json())->to_json() == view.to_json());

    const Beliefs beliefs = Beliefs::create(view).value();
    const std::vector<Tile> lacks = view.lacks(2).value();
    CHECK(beliefs.is_exact() && lacks.size() == 10);
    const World world = beliefs.sample(1);
    CHECK(world.hands.size() == 3 && world.hands[1] == view.hand(1).value());
    CHECK(world.hands[2].size() == 7 && world.boneyard.size() == 6);
    for (Tile tile : lacks) {
        CHECK(beliefs.probability(2, tile).value() == 0);
        CHECK(std::count(world.hands[2].begin(), world.hands[2].end(), tile) == 0);
    }
    CHECK(beliefs.boneyard_probability(Tile::parse("6-0").value()).value() == 0.5);

    CHECK(beliefs.probability(3, lacks[0]).status() == DOMINO_ERROR_RANGE);
    CHECK(Beliefs::create(view, -1).status() == DOMINO_ERROR_RANGE);
    seen.moves += " 6-6";
    CHECK(seen.build(rules).status() == DOMINO_ERROR_LOAD);
}
