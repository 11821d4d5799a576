// A server's game and its clients, in C++.
#include "check.h"
#include "domino.hpp"

int main() {
    const auto rules = domino::Rules::create("block").value();
    auto game = domino::Game::create(rules, 1).value();
    const std::string commitment = game.commitment(1).value();
    domino::Client client;
    const auto catch_up = [&] {
        return client.apply(game.delta_since(client.revision(), 0).value()).value();
    };
    CHECK(catch_up().at(1).tiles.size() == 7);

    const int32_t seat = game.state().to_move;
    const auto refused = game.play_as("pass", 1 - seat, client.revision());
    SAME_TEXT(refused.error().refusal()->code, "not-your-turn");
    CHECK(!game.secret(1).error().refusal());
    while (game.state().round == 1) {
        game.play_as(game.legal_moves()[0], game.state().to_move, client.revision()).value();
        catch_up();
        CHECK(client.view()->to_json() == game.view(0)->to_json());
    }
    client.finished_view()->check_deal(commitment, game.secret(1).value()).value();

    game.forfeit(1).value();
    const auto events = catch_up();
    CHECK(events.at(0).kind == DOMINO_EVENT_KIND_FORFEITED && events.at(0).seat == 1);
    CHECK(events.at(1).side == 0);
    game.undo().value();
    game.abandon().value();
    CHECK(game.is_over() && game.winners().empty());

    game.set_host_data("table 7").value();
    CHECK(game.host_data() == "table 7");
    CHECK(!game.set_host_data(std::string(1, '\0')));
    domino::Client with_rules(rules);
    CHECK(with_rules.apply(game.delta_since(0, 1).value())->size() == game.event_count());
}
