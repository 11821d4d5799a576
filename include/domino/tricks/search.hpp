// Bots in a trick game, and the solver of 42.
#ifndef DOMINO_TRICKS_SEARCH_HPP
#define DOMINO_TRICKS_SEARCH_HPP

#include "../search.hpp"
#include "game.hpp"

namespace domino::tricks {

/// A built-in player of the trick games.
class Bot : public detail::Handle<domino_bot, domino_bot_free> {
public:
    using Handle::Handle;

    /// `level` is one of domino::bot_levels().
    static Result<Bot> create(const std::string &level, uint64_t seed = 0) {
        return detail::get<domino_bot *, Bot>(domino_bot_new, level.c_str(), seed);
    }

    /// Has it search this many nodes for a move.
    Result<> set_nodes(uint64_t nodes) { return detail::check(domino_bot_set_nodes(get(), nodes)); }

    Result<Move> choose(const View &view) {
        return detail::get<domino_tricks_move, Move>(domino_tricks_bot_choose, get(), view.get());
    }
    /// Makes the move for the seat to move, and returns it with any tiles that were put down.
    Result<Move> play(Game &game) {
        return detail::get<domino_tricks_move, Move>(domino_tricks_bot_play, get(), game.get());
    }
};

/// A bot making up its mind about one move, a slice at a time.
class BotSearch : private domino::BotSearch {
    using Base = domino::BotSearch;

public:
    using Base::advance, Base::run, Base::get, Base::release;
    explicit BotSearch(domino_bot_search *raw) noexcept : Base(raw) {}

    static Result<BotSearch> create(Bot &bot, const View &view) {
        return detail::get<domino_bot_search *, BotSearch>(domino_tricks_bot_search_new, bot.get(),
                                                           view.get());
    }

    Result<Move> best() const {
        return detail::get<domino_tricks_move, Move>(domino_bot_search_best, get());
    }
};

/// The best play found, with `best` as a Move. The value is the points of the bidder's side.
struct Solution : domino_solution {
    explicit Solution(const domino_solution &raw) : domino_solution(raw), best(raw.best) {}
    Move best;
};

/// What a move is worth, with `move` as a Move.
struct MoveValue : domino_move_value {
    explicit MoveValue(const domino_move_value &raw) : domino_move_value(raw), move(raw.move) {}
    Move move;
};

/// The value and a best move of a round of 42 with every hand seen, once trumps are named.
inline Result<Solution> solve(const Game &game, const Budget &budget = {}) {
    const domino_budget raw = budget.raw();
    return detail::get<domino_solution, Solution>(domino_tricks_solve, game.get(), &raw);
}

/// The same search, which also gives the line and the value of every move.
class Solver : private domino::Solver {
    using Base = domino::Solver;

public:
    using Base::advance, Base::get, Base::release;
    explicit Solver(domino_solver *raw) noexcept : Base(raw) {}

    static Result<Solver> create(const Game &game, bool every_move = false) {
        auto options = DOMINO_INIT(domino_solver_options);
        options.every_move = every_move;
        return detail::get<domino_solver *, Solver>(domino_tricks_solver_new, game.get(), &options);
    }

    Result<Solution> run(const Budget &budget = {}) {
        const domino_budget raw = budget.raw();
        return detail::get<domino_solution, Solution>(domino_solver_run, get(), &raw);
    }

    Solution solution() const {
        return detail::get<domino_solution, Solution>(domino_solver_solution, get()).value();
    }
    std::vector<Move> line() const {
        return detail::list<domino_tricks_move, Move>(domino_solver_line, get()).value();
    }
    /// Every legal move, the mover's best first; none without `every_move`.
    std::vector<MoveValue> moves() const {
        return detail::each<domino_move_value, MoveValue>(solution().move_count,
                                                          domino_solver_move_value, get());
    }
};

} // namespace domino::tricks

#endif
