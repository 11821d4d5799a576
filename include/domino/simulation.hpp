// Many matches between bots, and the lab.
#ifndef DOMINO_SIMULATION_HPP
#define DOMINO_SIMULATION_HPP

#include <functional>

#include "bots.hpp"

namespace domino {

using Estimate = domino_estimate;
using MatchRow = domino_match_row;
using Results = domino_results;
using Totals = domino_totals;

/// The totals of some simulated matches.
class Summary : public detail::Value<domino_summary, domino_summary_free, domino_summary_copy> {
public:
    using Value::Value;

    static Result<Summary> from_json(const std::string &json) {
        return detail::get<domino_summary *, Summary>(domino_summary_from_json, json.c_str());
    }
    std::string to_json() const { return detail::text(domino_summary_to_json, get()).value(); }
    std::string text() const { return detail::text(domino_summary_text, get()).value(); }

    Totals totals() const { return detail::get<Totals>(domino_summary_totals, get()).value(); }
    std::vector<Results> sides() const { return each(domino_summary_side, totals().side_count); }
    std::vector<Results> bots() const { return each(domino_summary_bot, totals().bot_count); }
    Results first_mover() const {
        return detail::get<Results>(domino_summary_first_mover, get()).value();
    }

    Result<> merge(const Summary &other) {
        return detail::check(domino_summary_merge(get(), other.get()));
    }

private:
    template <class Function> std::vector<Results> each(Function function, size_t count) const {
        std::vector<Results> all;
        for (int32_t place = 0; all.size() < count; ++place) {
            all.push_back(detail::get<Results>(function, get(), place).value());
        }
        return all;
    }
};

/// A built-in bot by its name, or a name and a function from a seed to a fresh Bot.
class BotFactory {
public:
    BotFactory(const char *level) : name_(level ? level : "") {}
    BotFactory(std::string name, std::function<Bot(uint64_t)> make = {})
        : name_(std::move(name)), make_(std::move(make)) {}

    /// The factory for the C interface, which must not outlive this one.
    domino_bot_factory raw() const {
        domino_bot_factory factory{name_.c_str(), nullptr, const_cast<BotFactory *>(this)};
        if (!make_) return factory;
        factory.make = [](void *self, uint64_t seed, domino_bot **out) {
            return detail::shield([&] {
                *out = static_cast<const BotFactory *>(self)->make_(seed).release();
                return DOMINO_OK;
            });
        };
        return factory;
    }

private:
    std::string name_;
    std::function<Bot(uint64_t)> make_;
};

namespace detail {

/// Calls the `member` of `self`, if it is set, and says whether the run must stop.
template <auto member, class Owner, class Argument> bool stops(void *self, Argument &&argument) {
    const auto &function = static_cast<const Owner *>(self)->*member;
    const auto ask = [&] { return function && function(argument) ? DOMINO_ERROR_STOPPED : DOMINO_OK; };
    return shield(ask) != DOMINO_OK;
}

} // namespace detail

/// The fields are those of domino_simulation. What a callback throws on the calling thread reaches
/// the caller; on another thread it gives DOMINO_ERROR_CALLBACK.
struct Simulation {
    std::vector<BotFactory> bots;
    uint64_t seed = 0;
    bool paired = false;
    size_t threads = 0;
    /// Either returns true to stop the run.
    std::function<bool(uint64_t done)> progress = {};
    std::function<bool(const MatchRow &)> row = {};

    Result<Summary> run(const Rules &rules, uint64_t matches, uint64_t start = 0) const {
        const auto factories = raw_bots();
        auto simulation = raw(factories);
        simulation.start = start;
        simulation.matches = matches;
        return detail::get<domino_summary *, Summary>(domino_simulate, rules.get(), &simulation);
    }

    Result<Game> replay(const Rules &rules, uint64_t index) const {
        const auto factories = raw_bots();
        const auto simulation = raw(factories);
        return detail::get<domino_game *, Game>(domino_simulation_replay, rules.get(), &simulation,
                                                index);
    }

private:
    std::vector<domino_bot_factory> raw_bots() const {
        std::vector<domino_bot_factory> factories;
        for (const BotFactory &bot : bots) factories.push_back(bot.raw());
        return factories;
    }

    domino_simulation raw(const std::vector<domino_bot_factory> &factories) const {
        auto simulation = DOMINO_INIT(domino_simulation);
        simulation.bots = factories.data();
        simulation.bot_count = factories.size();
        simulation.seed = seed;
        simulation.paired = paired;
        simulation.threads = threads;
        simulation.user_data = const_cast<Simulation *>(this);
        simulation.progress = [](void *self, uint64_t done) {
            return detail::stops<&Simulation::progress, Simulation>(self, done);
        };
        if (!row) return simulation;
        simulation.row = [](void *self, const MatchRow *result) {
            return detail::stops<&Simulation::row, Simulation>(self, *result);
        };
        return simulation;
    }
};

/// What a Lab found about one game.
struct LabReport {
    Summary even, skill;

    Estimate stronger_share() const { return skill.bots().front().share; }
};

/// The fields are those of domino_lab.
struct Lab {
    BotFactory stronger, weaker;
    uint64_t matches = 10000, skill_matches = 1000, seed = 0;
    size_t threads = 0;
    std::function<bool(uint64_t done)> progress = {};

    Result<LabReport> run(const Rules &rules) const {
        auto lab = DOMINO_INIT(domino_lab);
        lab.stronger = stronger.raw();
        lab.weaker = weaker.raw();
        lab.matches = matches;
        lab.skill_matches = skill_matches;
        lab.seed = seed;
        lab.threads = threads;
        lab.user_data = const_cast<Lab *>(this);
        lab.progress = [](void *self, uint64_t done) {
            return detail::stops<&Lab::progress, Lab>(self, done);
        };
        domino_summary *even = nullptr, *skill = nullptr;
        const domino_status status = domino_compare(rules.get(), &lab, &even, &skill);
        return detail::check(status, LabReport{Summary(even), Summary(skill)});
    }
};

} // namespace domino

#endif
