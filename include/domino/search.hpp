// The solver, a bot's search in slices, and reviews.
#ifndef DOMINO_SEARCH_HPP
#define DOMINO_SEARCH_HPP

#include "bots.hpp"
#include "budget.hpp"

namespace domino {

#ifndef DOMINO_NO_ANALYSIS
/// The best play found, with `best` as a Move.
struct Solution : domino_solution {
    explicit Solution(const domino_solution &raw) : domino_solution(raw), best(raw.best) {}
    Move best;
};

/// What a move is worth, with `move` as a Move.
struct MoveValue : domino_move_value {
    explicit MoveValue(const domino_move_value &raw) : domino_move_value(raw), move(raw.move) {}
    Move move;
};

/// The judgement on a move, with `played` and `best` as Moves.
struct Verdict : domino_verdict {
    explicit Verdict(const domino_verdict &raw)
        : domino_verdict(raw), played(raw.played), best(raw.best) {}
    bool is_mistake() const { return played != best; }
    Move played, best;
};

/// The value and a best move of the round, or the best so far after 100 million nodes.
inline Result<Solution> solve(const Game &game) {
    return detail::get<domino_solution, Solution>(domino_solve, game.get(), nullptr);
}

inline Result<Solution> solve(const Game &game, const Budget &budget) {
    const domino_budget raw = budget.raw();
    return detail::get<domino_solution, Solution>(domino_solve, game.get(), &raw);
}

/// A search for best play in one round, which also gives the line and the value of every move.
class Solver : public detail::Handle<domino_solver, domino_solver_free> {
public:
    using Handle::Handle;

    /// `memory` caps its table, in bytes; 0 for the default.
    static Result<Solver> create(const Game &game, bool every_move = false, size_t memory = 0) {
        auto options = DOMINO_INIT(domino_solver_options);
        options.every_move = every_move;
        options.memory = memory;
        return detail::get<domino_solver *, Solver>(domino_solver_new, game.get(), &options);
    }

    /// Lets `run` use up to this many threads; 0 for one per core.
    Result<> set_threads(size_t threads) {
        return detail::check(domino_solver_set_threads(get(), threads));
    }

    /// Searches about this many more nodes, and says whether it has finished.
    Result<bool> advance(uint64_t nodes) {
        return detail::get<bool>(domino_solver_advance, get(), nodes);
    }
    Result<Solution> run() {
        return detail::get<domino_solution, Solution>(domino_solver_run, get(), nullptr);
    }
    Result<Solution> run(const Budget &budget) {
        const domino_budget raw = budget.raw();
        return detail::get<domino_solution, Solution>(domino_solver_run, get(), &raw);
    }

    Solution solution() const {
        return detail::get<domino_solution, Solution>(domino_solver_solution, get()).value();
    }
    std::vector<Move> line() const {
        return detail::list<domino_move, Move>(domino_solver_line, get()).value();
    }
    /// Every legal move, the best first; none without `every_move`.
    std::vector<MoveValue> moves() const {
        std::vector<MoveValue> all;
        for (size_t index = 0, count = solution().move_count; index < count; ++index) {
            all.emplace_back(
                detail::get<domino_move_value>(domino_solver_move_value, get(), index).value());
        }
        return all;
    }
};
#endif

/// A built-in bot making up its mind about one move, a slice at a time.
class BotSearch : public detail::Handle<domino_bot_search, domino_bot_search_free> {
public:
    using Handle::Handle;

    static Result<BotSearch> create(Bot &bot, const View &view) {
        return detail::get<domino_bot_search *, BotSearch>(domino_bot_search_new, bot.get(),
                                                           view.get());
    }

    /// Searches about this many more nodes, and says whether the bot has made up its mind.
    Result<bool> advance(uint64_t nodes) {
        return detail::get<bool>(domino_bot_search_advance, get(), nodes);
    }
    /// The same for as long as a budget lasts.
    Result<bool> run(const Budget &budget = {}) {
        const domino_budget raw = budget.raw();
        return detail::get<bool>(domino_bot_search_run, get(), &raw);
    }
    Result<Move> best() const { return detail::get<domino_move, Move>(domino_bot_search_best, get()); }
};

#ifndef DOMINO_NO_ANALYSIS
/// The verdicts on a game's moves.
class Review : public detail::Handle<domino_review, domino_review_free> {
public:
    using Handle::Handle;

    /// `nodes` is the most for one move; 0 for the default.
    static Result<Review> create(const Game &game, bool hindsight = true, uint64_t nodes = 0,
                                 const Budget &budget = {}) {
        auto options = DOMINO_INIT(domino_review_options);
        options.no_hindsight = !hindsight;
        options.nodes = nodes;
        const domino_budget raw = budget.raw();
        return detail::get<domino_review *, Review>(domino_review_new, game.get(), &options, &raw);
    }

    std::vector<Verdict> verdicts() const {
        std::vector<Verdict> all;
        const size_t count = detail::get<size_t>(domino_review_verdict_count, get()).value();
        for (size_t index = 0; index < count; ++index) {
            all.emplace_back(detail::get<domino_verdict>(domino_review_verdict, get(), index).value());
        }
        return all;
    }
    std::optional<domino_stop> stopped() const {
        return detail::unless_none(detail::get<domino_stop>(domino_review_stopped, get()).value());
    }
    std::string to_text() const { return detail::text(domino_review_to_text, get()).value(); }
};
#endif

} // namespace domino

#endif
