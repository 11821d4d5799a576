// The C++ wrapper: bots, scorers and budgets as functions, and exceptions that they throw.
#include "check.h"
#include "domino.hpp"

using namespace domino;

struct Oops {
    int number;
};

template <class Call> static int thrown_by(Call call) {
    try {
        static_cast<void>(call());
    } catch (const Oops &oops) {
        return oops.number;
    }
    return 0;
}

static void a_function_is_a_bot() {
    Game game = Game::create(*Rules::create("block"), 1).value();
    std::vector<View> kept;
    Bot last = Bot::custom([&kept, only_movable = std::make_unique<int>()](const View &view) {
        kept.push_back(view);
        return view.legal_moves().back();
    });
    const Move expected = game.legal_moves().back();
    CHECK(*last.choose(*game.view(game.state().to_move)) == expected && *last.play(game) == expected);
    CHECK(kept.size() == 2 && kept[1].table().empty());

    Bot throwing = Bot::custom([](const View &) -> Move { throw Oops{1}; });
    Bot failing = Bot::custom([](const View &) { return Move::parse("jump"); });
    Bot meddling = Bot::custom([&](const View &) { return game.read_move("pass"); });
    CHECK(thrown_by([&] { return throwing.play(game); }) == 1);
    CHECK(failing.play(game).status() == DOMINO_ERROR_CALLBACK);
    CHECK(meddling.play(game).status() == DOMINO_ERROR_CALLBACK);
    CHECK(game.moves().size() == 1 && last.play(game) && bot_levels().at(0) == "random");
}

static void a_scorer_has_a_name() {
    Scorer scorer;
    scorer.name = "house";
    const Game game = *Game::create(with_scorer(*Rules::create("block"), scorer), 1);
    CHECK(game.to_transcript().find("\nscorer house\n") != std::string::npos);
}

static void functions_are_a_scorer() {
    const auto mood = std::make_shared<int>(0);
    {
        Scorer scorer;
        scorer.replaces = true;
        scorer.placement = [mood](const PlacementContext &placed, uint64_t &made, Awards &awards) {
            if (*mood == 1) throw Oops{2};
            if (*mood == 2) awards.fail();
            awards.give(placed.side, 1);
            awards.join(placed.side, static_cast<int32_t>(++made));
        };
        scorer.round_end = [](const RoundContext &, uint64_t &, Awards &awards) {
            awards.peg_together();
            awards.give(0, 1000);
        };
        const Rules rules = with_scorer(*Rules::create("block", {{"target", 1000}}), scorer);
        Game game = Game::create(rules, 1).value();
        const int32_t leader = game.state().to_move;
        const auto play = [&] { return game.play(game.legal_moves().front()); };
        *mood = 1;
        CHECK(thrown_by(play) == 2);
        *mood = 2;
        CHECK(play().status() == DOMINO_ERROR_CALLBACK);
        *mood = 0;
        CHECK(play() && game.scores().at(leader) == 2);
        while (!game.is_over()) play().value();
        CHECK(game.state().round == 1 && game.state().winner == 0);
        CHECK(Game::from_text_with(rules, game.to_json())->scores() == game.scores());
    }
    CHECK(mood.use_count() == 1);
}

static void a_scorer_scores_passes_and_names_the_winner_and_the_leader() {
    int throwing = 0;
    std::string label = "a knock";
    Scorer scorer;
    scorer.pass = [&](const PassContext &passed, uint64_t &passes, Awards &awards) {
        awards.give_for(passed.previous_seat, static_cast<int32_t>(++passes), label);
    };
    scorer.round_winner = [&](const RoundContext &round, uint64_t passes) {
        if (throwing == 4) throw Oops{4};
        return passes == 1 ? 1 - round.winner : round.winner;
    };
    scorer.next_leader = [&](const RoundContext &round, uint64_t) {
        if (throwing == 5) throw Oops{5};
        return round.leader;
    };
    const Rules block = *Rules::create("block", {{"hand_size", 2}, {"next_lead", "rotate"}});
    Game game = *Game::manual(with_scorer(block, scorer));
    Deal deal{{*parse_tiles("6-6 6-5"), *parse_tiles("2-1 1-0")}, {}, {}, 0};
    CHECK(game.deal(deal) && game.play("6-6"));
    label += '\0';
    CHECK(game.play("pass").status() == DOMINO_ERROR_CALLBACK);
    label.pop_back();
    CHECK(game.play("pass"));
    const Event award = game.events(spectator)->back();
    CHECK(award.label == "a knock" && award.text == "side 0 scores 1 for a knock, and has 1");

    for (throwing = 4; throwing <= 5; ++throwing) {
        CHECK(thrown_by([&] { return game.play("6-5@R"); }) == throwing);
    }
    CHECK(game.play("6-5@R") && game.state().round_winner == 1);
    CHECK(game.update_to_json(0, spectator)->find("\"label\":\"a knock\"") != std::string::npos);
    const View sent = *View::from_text(game.view(1)->to_json());
    CHECK(sent.scores() == game.scores() && sent.state().round_winner == 1);
    deal.leader.reset();
    CHECK(game.deal(deal) && game.state().leader == 0);
    CHECK(*picture(*View::from_text(game.view(0)->to_json())) == *picture(*game.view(0)));
}

static void a_budget_cancels() {
    const Square square = Square::known();
    CHECK(square.solve(Budget().cancel_when([] { return true; })).status() == DOMINO_ERROR_STOPPED);
    CHECK(square.solve(Budget().nodes(0)).status() == DOMINO_ERROR_STOPPED);
    const Budget throwing = Budget().cancel_when([]() -> bool { throw Oops{3}; });
    CHECK(thrown_by([&] { return square.solve(throwing); }) == 3);
    CHECK(square.solve(Budget().time(std::chrono::hours(1))));
}

int main() {
    a_function_is_a_bot();
    a_scorer_has_a_name();
    functions_are_a_scorer();
    a_scorer_scores_passes_and_names_the_winner_and_the_leader();
    a_budget_cancels();
}
