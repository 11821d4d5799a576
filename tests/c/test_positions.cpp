// The C++ wrapper of positions, worlds as games, scoresheets and names.
#include "check.h"
#include "domino.hpp"

using namespace domino;

int main() {
    const std::string line = "block; table 6-6; hands 6-1 2-2 / 6-5 4-0; to-move 1";
    Game game = Game::from_position(line, 1).value();
    CHECK(game.to_position().value() == line);
    CHECK(Game::from_position("block; table 6-6 5-4@R", 1).status() == DOMINO_ERROR_LOAD);

    const View view = View::from_position(game.view(1)->to_position().value()).value();
    CHECK(View::from_position(game.rules(), line, 1)->to_json() == view.to_json());
    const Game guess = Beliefs::create(view)->sample_game(view, 1, 2).value();
    CHECK(guess.view(1)->to_json() == view.to_json());

    auto options = DOMINO_INIT(domino_game_options);
    options.manual = true;
    Game manual = Game::from_position(game.rules(), "table 6-6; hands 6-1 / 5-5", options).value();
    CHECK(manual.play("6-1") && manual.to_position().status() == DOMINO_ERROR_PHASE);

    CHECK(game.set_names({"Ann", "Bo"}) && game.name(0).value() == "Ann");
    CHECK(game.play("6-5"));
    const Scoresheet sheet = Scoresheet::from_text(game.to_scoresheet(1).value()).value();
    CHECK(sheet.move_count() == 1 && sheet.after_moves(0)->to_json() == view.to_json());
    CHECK(sheet.after_round(1)->to_json() == game.view(1)->to_json());
}
