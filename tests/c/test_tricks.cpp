// The trick games in C++.
#include <sstream>
#include <unordered_set>

#include "domino.hpp"
#include "tricks.h"

namespace tricks = domino::tricks;

static std::vector<domino::Tile> tiles(const char *text) { return domino::parse_tiles(text).value(); }

static tricks::Game game_in_fives() {
    auto game = tricks::Game::manual(tricks::Rules::create("texas-42").value(), {1, 2}).value();
    std::vector<std::vector<domino::Tile>> hands;
    for (const char *hand : HANDS_OF_42) hands.push_back(tiles(hand));
    CHECK(game.deal(hands).status() == DOMINO_ERROR_ILLEGAL_DEAL);
    game.deal(hands, 0).value();
    for (const char *move : {"bid:31", "pass", "pass", "pass", "trump:5"}) game.play(move).value();
    return game;
}

static void rules_and_moves_are_values() {
    CHECK(tricks::variants().size() == 4 && tricks::options().size() == 11);
    const auto rules = tricks::Rules::create("moon", {{"overtricks", true}, {"target", 30}}).value();
    CHECK(rules.to_text() == "moon target=30 overtricks=true" && rules.tiles().size() == 22);
    CHECK(*rules.number("target") == 30 && *rules.option(rules.options().back()) == "true");
    SAME_TEXT(tricks::Game::from_key(rules, {1})->rules().variant().title, "Moon");

    const auto nines = tricks::chinese_named("nine").value();
    const auto down = tricks::Move::create(DOMINO_TRICKS_MOVE_KIND_DOWN, nines).value();
    std::ostringstream written;
    written << down;
    CHECK(written.str() == "down:6-3+5-4" && down.tiles() == tiles("6-3 5-4"));
    CHECK(std::unordered_set<tricks::Move>({down, *tricks::Move::parse("down:nines")}).size() == 1);
    CHECK(tricks::Move::parse("down:?")->tiles().empty());
    CHECK(!tricks::Move::create(DOMINO_TRICKS_MOVE_KIND_PLAY, rules.tiles()));
    SAME_TEXT(tricks::chinese(nines[0])->characters, "九");
    CHECK(*tricks::chinese_strength(nines[0], nines[1]) > 0);
}

static void a_view_and_the_events_tell_the_round() {
    tricks::Game game = game_in_fives();
    const tricks::Game before = game;
    game.play("5-5").value();
    SAME_TEXT(game.play("6-6").error().refusal()->code, "must-follow");
    for (const char *move : {"5-2", "5-1", "2-0"}) game.play(move).value();

    const tricks::View view = game.view(0).value();
    CHECK(view.observer() == 0 && view.state().points[0] == 11 && view.taken()[0] == 1);
    CHECK(view.tricks().at(0).moves.at(3).move.to_text() == "2-0" && view.moves().size() == 9);
    CHECK(view.hand(0)->size() == 6 && view.dealt(0)->size() == 7 && view.hand_sizes()[3] == 6);
    CHECK(view.hand(1).status() == DOMINO_ERROR_HIDDEN && view.unseen().size() == 18);
    CHECK(*view.lacks(3) == view.trumps() && !view.widow() && view.winners().empty());
    CHECK(view.scores() == tricks::Game::Scores({1, 2}) && view.legal_moves() == game.legal_moves());
    CHECK(!view.read_move("5-5") && view.rules().to_text() == "texas-42");

    const auto events = game.events(0).value();
    CHECK(events[1].tiles == *view.dealt(0) && events[2].tiles.empty() && events[2].tile_count == 7);
    CHECK(!events[0].move && events[5].move->parts().bid == 31 && events[5].text == "seat 0 bids 31");
    CHECK(events.back().kind == DOMINO_TRICKS_EVENT_KIND_TRICK_TAKEN && events.back().worth == 11);
    CHECK(game.after_moves(5)->moves() == before.moves());
    game.undo().value();
    CHECK(!game.view_after_round(1, domino::spectator)->tricks().at(0).complete);
}

static void searches_give_moves_of_the_trick_games() {
    tricks::Game game = game_in_fives();
    const tricks::View view = game.view(0).value();
    auto bot = tricks::Bot::create("expert", 1).value();
    bot.set_nodes(2000).value();
    auto search = tricks::BotSearch::create(bot, view).value();
    while (!*search.run(domino::Budget().nodes(500))) continue;
    CHECK(*search.best() == *bot.choose(view));

    const tricks::Advice advice = tricks::advise(view, 5000).value();
    CHECK(advice.moves.size() == 7 && view.read_move(advice.best().move.to_text()));
    const tricks::HandAdvice chances = tricks::advise_hand(*view.hand(0), 50).value();
    CHECK(chances.trumps.size() == 9 && chances.trumps[0].contract == 5 && !chances.text.empty());
    CHECK(!tricks::advise_hand({}));

    auto solver = tricks::Solver::create(game, true).value();
    while (!*solver.advance(10000)) continue;
    CHECK(solver.run()->value == tricks::solve(game)->value && solver.moves().size() == 7);
    CHECK(solver.line().front() == solver.solution().best);
    CHECK(*bot.play(game) == *search.best());
}

static void files_and_pictures_are_text() {
    tricks::Game game = game_in_fives();
    game.set_names({"Ann", "Bo", "Cy", "Di"}).value();
    game.set_host_data("table 7").value();
    const auto loaded = tricks::Game::from_text(game.to_transcript()).value();
    CHECK(loaded.to_json() == game.to_json());
    CHECK(*loaded.name(1) == "Bo" && loaded.host_data() == "table 7");

    const auto view = tricks::View::from_text(*game.to_scoresheet(1)).value();
    CHECK(view.to_json() == game.view(1)->to_json());
    CHECK(tricks::picture(view, domino::Format::svg)->rfind("<svg", 0) == 0);
    CHECK(tricks::hand_picture(view, 1)->find("[6|6]") != std::string::npos);
    CHECK(tricks::table_picture(view)->find("31") != std::string::npos);
    CHECK(tricks::picture(view)->find(*tricks::board_picture(view)) != std::string::npos);
    CHECK(*tricks::chinese_picture(tiles("6-6")) == "[6|6]天\n");

    const auto rules = tricks::Rules::from_text(game.rules().to_toml()).value();
    CHECK(rules.to_json() == game.rules().to_json());
    const auto sent = *tricks::Rules::from_text(rules.with_credits("Ours", "Bo", "Short")->to_toml());
    CHECK(sent.title() == "Ours" && sent.author() == "Bo" && sent.description() == "Short");
    CHECK(rules.how_to_play().back().first == "Winning");
}

static void a_client_follows_the_server() {
    auto game = tricks::Game::create(tricks::Rules::create("moon").value(), 1).value();
    const std::string commitment = game.commitment(1).value();
    tricks::Client client;
    CHECK(client.apply(*game.delta_since(client.revision(), 0))->size() == 4);
    game.play_as("pass", game.state().to_move, client.revision()).value();
    const tricks::Move pass = tricks::Move::parse("pass").value();
    CHECK(!game.play_as(pass, game.state().to_move, client.revision()));
    while (game.state().round == 1) game.play_as(pass, game.state().to_move, game.revision()).value();
    game.forfeit(2).value();
    CHECK(!game.resign(0) && !game.abandon());

    const auto events = client.apply(*game.delta_since(client.revision(), 0)).value();
    CHECK(events.front().move == pass && events.back().kind == DOMINO_TRICKS_EVENT_KIND_MATCH_ENDED);
    CHECK(client.view()->to_json() == game.view(0)->to_json());
    client.finished_view()->check_deal(commitment, *game.secret(1)).value();
}

int main() {
    files_and_pictures_are_text();
    a_client_follows_the_server();
    rules_and_moves_are_values();
    a_view_and_the_events_tell_the_round();
    searches_give_moves_of_the_trick_games();
}
