// Every legal move with its chance of winning the match, and that chance from any score.
#ifndef DOMINO_ADVICE_HPP
#define DOMINO_ADVICE_HPP

#include "budget.hpp"
#include "game.hpp"

namespace domino {

/// The chance that each of evenly matched sides wins from the scores between two rounds.
class EquityTable : public detail::Handle<domino_equity_table, domino_equity_table_free> {
public:
    using Handle::Handle;

    static Result<EquityTable> create(const Rules &rules) {
        return detail::get<domino_equity_table *, EquityTable>(domino_equity_table_new, rules.get());
    }

    /// By side. `leader` is the side that leads next; none if the tiles or a lot will decide.
    Result<std::vector<double>> chances(const std::vector<int32_t> &scores,
                                        std::optional<int32_t> leader = std::nullopt,
                                        size_t rounds_played = 0) const {
        return detail::list<double>(domino_equity_table_chances, get(), scores.data(),
                                    scores.size(), leader.value_or(DOMINO_NONE), rounds_played);
    }
};

/// What a move is worth, with `move` as a Move.
struct AdvisedMove : domino_advised_move {
    explicit AdvisedMove(const domino_advised_move &raw)
        : domino_advised_move(raw), move(raw.move) {}
    Move move;
};

/// Every legal move with its figures, the best first.
struct Advice : domino_advice {
    std::vector<AdvisedMove> moves;
    /// The same as a table.
    std::string text;

    const AdvisedMove &best() const { return moves.front(); }
};

/// Advice being worked out, a slice at a time.
class AdviceSearch : public detail::Handle<domino_advice_search, domino_advice_search_free> {
public:
    using Handle::Handle;

    /// `nodes` is 0 for the default. Without a table, making one takes longer than a frame.
    static Result<AdviceSearch> create(const View &view, uint64_t nodes = 0, uint64_t seed = 0,
                                       const EquityTable *equity = nullptr) {
        auto options = DOMINO_INIT(domino_advice_options);
        options.nodes = nodes;
        options.seed = seed;
        return detail::get<domino_advice_search *, AdviceSearch>(
            domino_advice_search_new, view.get(), equity ? equity->get() : nullptr, &options);
    }

    /// Searches about this many more nodes, and says whether it has finished.
    Result<bool> advance(uint64_t nodes) {
        return detail::get<bool>(domino_advice_search_advance, get(), nodes);
    }
    /// The same for as long as a budget lasts.
    Result<bool> run(const Budget &budget = {}) {
        const domino_budget raw = budget.raw();
        return detail::get<bool>(domino_advice_search_run, get(), &raw);
    }

    /// Lets `run` use up to this many threads; 0 for one per core.
    Result<> set_threads(size_t threads) {
        return detail::check(domino_advice_search_set_threads(get(), threads));
    }

    /// The advice so far.
    Advice advice() const {
        const auto raw = detail::get<domino_advice>(domino_advice_search_advice, get()).value();
        return {raw,
                detail::each<domino_advised_move, AdvisedMove>(raw.move_count,
                                                               domino_advice_search_move, get()),
                detail::text(domino_advice_search_to_text, get()).value()};
    }
};

/// Ranks every legal move from what `view` shows.
inline Result<Advice> advise(const View &view, uint64_t nodes = 0, uint64_t seed = 0,
                             const EquityTable *equity = nullptr) {
    Result<AdviceSearch> search = AdviceSearch::create(view, nodes, seed, equity);
    if (!search) return search.error();
    if (const Result<bool> finished = search->run(); !finished) return finished.error();
    return search->advice();
}

} // namespace domino

#endif
