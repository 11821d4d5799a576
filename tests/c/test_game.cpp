// The C++ wrapper: rules, games, views and events.
#include <sstream>
#include <unordered_set>

#include "check.h"
#include "domino.hpp"

using namespace domino;

static void plays_every_variant() {
    CHECK(variants().size() == 56 && options().size() == domino_option_count());
    for (const Variant &variant : variants()) {
        Game game = Game::create(Rules::create(variant.name).value(), 3).value();
        Bot bot = Bot::create("greedy").value();
        while (!game.is_over()) bot.play(game).value();
        std::vector<int32_t> pegged(game.scores().size());
        for (const Event &event : game.events(spectator).value()) {
            if (event.kind == DOMINO_EVENT_KIND_AWARDED || event.kind == DOMINO_EVENT_KIND_WIPED) {
                pegged.at(event.side) += event.points;
            }
        }
        CHECK(pegged == game.scores() && !game.winners().empty());
        CHECK(game.view(0)->winners() == game.winners());
        SAME_TEXT(game.rules().variant().name, variant.name);
    }
}

static void rules_give_their_lists_and_words() {
    const Rules rules = Rules::create("kozel", {{"round_bonuses", "50,100,50"}}).value();
    CHECK(*rules.list("round_bonuses") == (std::vector<int32_t>{50, 100, 50}));
    CHECK(*rules.list<Tile>("lead_tile") == *parse_tiles("1-1"));
    CHECK(rules.list("target").status() == DOMINO_ERROR_RULES);
    SAME_TEXT(rules.variant().region, "Europe");
    const auto [heading, paragraph] = rules.how_to_play().at(3);
    CHECK(heading == "Winning" && paragraph.find("101") != std::string::npos);
}

#ifndef DOMINO_NO_FILES
static void an_invention_is_a_file() {
    const Rules sevens = Rules::from_text(R"(
        title = "Sevens"
        author = "Bo"
        variant = "muggins"
        set = 8
        play_points = "multiples"
        divisors = [7]
        matching = "difference"
        match_number = 1
    )").value();
    CHECK(sevens.title() == "Sevens" && sevens.author() == "Bo" && sevens.description().empty());
    const Rules sent = *Rules::from_text(sevens.with_credits("Sevens", "Bo", "Off by one")->to_toml());
    CHECK(sent.description() == "Off by one" && sent.to_text() == sevens.to_text());
    CHECK(sent.with_credits(std::string(81, 'a')).status() == DOMINO_ERROR_RULES);
    Game game = *Game::create(sent, 1);
    while (!game.is_over()) game.play(game.legal_moves().front()).value();
    CHECK(game.winners().size() == 1);
}
#endif

static void tiles_and_moves_are_values() {
    const Tile tile = Tile::parse("[4|6]").value();
    CHECK(tile == Tile::create(6, 4).value() && tile.pips() == 10 && !tile.is_double());
    const Move move = Move::create(4, 6, DOMINO_END_RIGHT).value();
    CHECK(move.tile() == tile && !Move::pass().tile() && move != Move::draw());
    CHECK((std::unordered_set<Move>{move, Move::parse("4-6@r").value()}.size() == 1));
    std::ostringstream words;
    words << tile << ' ' << move;
    CHECK(words.str() == "6-4 4-6@R");
}

static void options_take_numbers_switches_and_text() {
    const Rules rules =
        Rules::create("froggy", {{"players", 4}, {"teams", true}, {"wild", "3-5"}}).value();
    CHECK(*rules.number("players") == 4 && *rules.option("wild") == "5-3");
    CHECK(rules.to_text() == "froggy players=4 teams=true wild=5-3" && rules.tiles().size() == 28);
    CHECK(Rules::create("block", {{"players", 9}}).status() == DOMINO_ERROR_RULES);
}

static void a_manual_game_with_views() {
    Game game = Game::manual(Rules::create("shake-the-bones").value(), {10, 0}).value();
    Deal deal{{*parse_tiles("6-3 6-6 5-5 4-4 3-3 2-2 1-1"),
               *parse_tiles("6-5 6-4 6-2 6-1 6-0 5-4 5-3")}};
    CHECK(game.deal(deal).status() == DOMINO_ERROR_ILLEGAL_DEAL);
    deal.leader = 0;
    game.deal(deal).value();
    game.roll(1, 2).value();
    const size_t seen = game.event_count();
    CHECK(game.view(0)->preview(*Move::parse("6-3"))->gain == 3);
    game.play("6-3").value();
    CHECK(game.events(1, seen)->front().text == "seat 0 plays 6-3");
    CHECK(game.event(1, 0)->tiles.size() == 7 && game.event(1, 1)->tiles.empty());

    const View view = game.view(1).value();
    CHECK((view.scores() == std::vector{13, 0} && view.hand_sizes() == std::vector{6, 7}));
    CHECK(view.hand(0).status() == DOMINO_ERROR_HIDDEN && !view.boneyard());
    CHECK(*view.dealt(1) == deal.hands[1] && view.unseen().size() == 20 && view.observer() == 1);
    CHECK(view.table().size() == 1 && view.ends().size() == 2 && !*view.is_marked(0));
    CHECK(view.state().phase == DOMINO_PHASE_ROLL && view.legal_moves().empty());
}

static void copies_are_separate_and_errors_throw() {
    const Rules rules = Rules::create("block").value();
    Game game = Game::from_key(rules, {7}).value(), copy = game;
    CHECK(game.legal_moves() == Game::create(rules, 7)->legal_moves());
    game.play(game.legal_moves().front()).value();
    CHECK(game.moves().size() == 1 && copy.moves().empty() && game.after_moves(0)->moves().empty());
    copy = game;
    game.undo().value();
    CHECK(game.moves().empty() && copy.view_after_round(1, referee)->table().size() == 1);

    const Game moved = std::move(copy);
    CHECK(copy.undo().status() == DOMINO_ERROR_NULL);
    try {
        game.play(Move::pass()).value();
        CHECK(false);
    } catch (const Error &error) {
        CHECK(error.status() == DOMINO_ERROR_ILLEGAL_MOVE && strstr(error.what(), "must play"));
    }
}

int main() {
    plays_every_variant();
    rules_give_their_lists_and_words();
#ifndef DOMINO_NO_FILES
    an_invention_is_a_file();
#endif
    tiles_and_moves_are_values();
    options_take_numbers_switches_and_text();
    a_manual_game_with_views();
    copies_are_separate_and_errors_throw();
}
