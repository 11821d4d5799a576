// Simulation and the lab through the C++ wrapper.
#include <stdexcept>

#include "check.h"
#include "domino.hpp"

using namespace domino;

template <class Call> static bool throws_mine(Call call) {
    try {
        static_cast<void>(call());
    } catch (const std::runtime_error &error) {
        return std::string(error.what()) == "mine";
    }
    return false;
}

int main() {
    const Rules rules = Rules::create("blitz").value();
    const auto first_legal = [](uint64_t) {
        return Bot::custom([](const View &view) { return view.legal_moves().front(); });
    };
    Simulation simulation{{"greedy", {"first", first_legal}}, 1, true};
    const Summary whole = simulation.run(rules, 60).value();
    CHECK(whole.bots()[0].win_rate.low > 0.5 && whole.sides().size() == 2);
    CHECK(whole.text().find("first mover") != std::string::npos);

    std::vector<int32_t> last;
    simulation.threads = 2;
    simulation.row = [&](const MatchRow &row) {
        last.assign(row.scores, row.scores + row.score_count);
        return false;
    };
    Summary merged = Summary::from_json(simulation.run(rules, 20)->to_json()).value();
    merged.merge(simulation.run(rules, 40, 20).value()).value();
    CHECK(merged.to_json() == whole.to_json());
    CHECK(merged.first_mover().wins == whole.first_mover().wins);
    CHECK(merged.merge(whole).status() == DOMINO_ERROR_RANGE);
    CHECK(simulation.replay(rules, 59)->scores() == last);

    simulation.progress = [](uint64_t) { return true; };
    CHECK(simulation.run(rules, 2).status() == DOMINO_ERROR_STOPPED);
    simulation.progress = [](uint64_t) -> bool { throw std::runtime_error("mine"); };
    CHECK(throws_mine([&] { return simulation.run(rules, 2); }));

    Simulation brittle{{"greedy", {"brittle", [](uint64_t) -> Bot { throw std::runtime_error("mine"); }}}};
    CHECK(throws_mine([&] { return brittle.run(rules, 2); }));
    brittle.threads = 2;
    CHECK(brittle.run(rules, 2).status() == DOMINO_ERROR_CALLBACK);

    const LabReport report = Lab{"greedy", "random", 50, 100}.run(rules).value();
    CHECK(report.even.totals().matches == 50 && report.stronger_share().low > 0.5);
    CHECK((Lab{"greedy", "nobody"}.run(rules).status() == DOMINO_ERROR_PARSE));
}
