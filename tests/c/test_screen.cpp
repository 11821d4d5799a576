// The C++ wrapper: a round of Mexican Train on a phone, in Spanish.
#include "check.h"
#include "domino.hpp"

using namespace domino;

int main() {
    PictureOptions phone;
    phone.screen_width = 390;
    phone.screen_height = 600;
    phone.train_rows = true;
    phone.captions = {{"mexican", "Común"}};
    Game game = Game::create(Rules::create("mexican-train").value(), 1).value();
    for (int turn = 0; turn < 50; ++turn) {
        const int32_t seat = game.state().to_move;
        const Move move = game.legal_moves().front();
        const Result<TileSpot> promised = landing(game.view(seat).value(), move, phone);
        CHECK(!landing(game.view((seat + 1) % 4).value(), move, phone));
        game.play(move).value();
        const Geometry after = geometry(game.view(seat).value(), phone);
        CHECK(after.rows.back().owner == seat && after.frame[1].x - after.frame[0].x == 1400);
        CHECK(bool(promised) == (move.code() != DOMINO_MOVE_DRAW && move.code() != DOMINO_MOVE_PASS));
        if (!promised) continue;
        const TileSpot &laid = after.tiles.back();
        CHECK(laid.tile == promised->tile && laid.rotation == promised->rotation);
        CHECK(laid.centre.x == promised->centre.x && laid.centre.y == promised->centre.y);
    }
    const View view = game.view(0).value();
    CHECK(geometry(view).rows.empty() && geometry(view, 12).bottom_right.x <= 600);
    CHECK(captions().at("mexican") == "Mexican");
    CHECK(table_picture(view, Format::svg, phone)->find("Común") != std::string::npos);
    phone.captions = {{"mejicano", "Común"}};
    CHECK(!picture(view, Format::svg, phone) && geometry(view, phone).rows.size() == 5);
}
