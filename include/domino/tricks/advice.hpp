// Advice on a move of a trick game, and on a hand of 42.
#ifndef DOMINO_TRICKS_ADVICE_HPP
#define DOMINO_TRICKS_ADVICE_HPP

#include "../advice.hpp"
#include "view.hpp"

namespace domino::tricks {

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
class AdviceSearch : private domino::AdviceSearch {
    using Base = domino::AdviceSearch;

public:
    using Base::advance, Base::run, Base::get, Base::release;
    explicit AdviceSearch(domino_advice_search *raw) noexcept : Base(raw) {}

    /// `nodes` is 0 for the default.
    static Result<AdviceSearch> create(const View &view, uint64_t nodes = 0, uint64_t seed = 0) {
        auto options = DOMINO_INIT(domino_advice_options);
        options.nodes = nodes;
        options.seed = seed;
        return detail::get<domino_advice_search *, AdviceSearch>(domino_tricks_advice_search_new,
                                                                 view.get(), &options);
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
inline Result<Advice> advise(const View &view, uint64_t nodes = 0, uint64_t seed = 0) {
    Result<AdviceSearch> search = AdviceSearch::create(view, nodes, seed);
    if (!search) return search.error();
    if (const Result<bool> finished = search->run(); !finished) return finished.error();
    return search->advice();
}

using TrumpAdvice = domino_tricks_trump_advice;

/// How a hand of 42 fares under each trump.
struct HandAdvice {
    /// From the likeliest to make 30.
    std::vector<TrumpAdvice> trumps;
    /// The same as a table.
    std::string text;
};

/// The chances of seven tiles that have won the auction. `deals` is 0 for the default.
inline Result<HandAdvice> advise_hand(const std::vector<Tile> &hand, uint32_t deals = 0,
                                      uint64_t seed = 0) {
    using Owner = detail::Handle<domino_tricks_hand_advice, domino_tricks_hand_advice_free>;
    constexpr size_t trumps = DOMINO_TRICKS_CONTRACT_NO_TRUMP + 1;
    const auto codes = detail::codes(hand);
    const auto owner = detail::get<domino_tricks_hand_advice *, Owner>(
        domino_tricks_hand_advice_new, codes.data(), codes.size(), deals, seed);
    if (!owner) return owner.error();
    return HandAdvice{detail::each<TrumpAdvice>(trumps, domino_tricks_hand_advice_trump, owner->get()),
                      detail::text(domino_tricks_hand_advice_to_text, owner->get()).value()};
}

} // namespace domino::tricks

#endif
