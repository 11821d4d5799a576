// A scorer of your own.
#ifndef DOMINO_SCORER_HPP
#define DOMINO_SCORER_HPP

#include "rules.hpp"

namespace domino {

using PlacementContext = domino_placement_context;
using PassContext = domino_pass_context;
using RoundContext = domino_round_context;

/// Where a scorer writes its awards. A side that does not exist refuses the move.
class Awards {
public:
    explicit Awards(domino_awards *raw) noexcept : raw_(raw) {}
    Awards(const Awards &) = delete;
    Awards &operator=(const Awards &) = delete;

    void give(int32_t side, int32_t points, domino_award_reason why = DOMINO_AWARD_REASON_CUSTOM) {
        domino_awards_give(raw_, side, points, why);
    }
    /// For a reason of your own, which `Event::label` gives back: see domino_awards_give_for.
    void give_for(int32_t side, int32_t points, const std::string &label) {
        // C would see only the part before a zero byte.
        if (label.find('\0') != std::string::npos) fail();
        domino_awards_give_for(raw_, side, points, label.c_str());
    }
    void join(int32_t side, int32_t points, domino_award_reason why = DOMINO_AWARD_REASON_CUSTOM) {
        domino_awards_join(raw_, side, points, why);
    }
    void peg_together() { domino_awards_peg_together(raw_); }
    /// Refuses the move, and leaves the game as it was.
    void fail() noexcept { failed_ = true; }
    bool failed() const noexcept { return failed_; }

private:
    domino_awards *raw_;
    bool failed_ = false;
};

/// Points of your own: see domino_scorer. What a function throws reaches the caller of the move.
struct Scorer {
    std::function<void(const PlacementContext &, uint64_t &memory, Awards &)> placement;
    std::function<void(const RoundContext &, uint64_t &memory, Awards &)> round_end;
    /// If true, only these functions give points. If false, the rules give theirs first.
    bool replaces = false;
    /// Saved games, views and summaries keep it, and refuse another scorer. It may be empty.
    std::string name = {};
    std::function<void(const PassContext &, uint64_t &memory, Awards &)> pass = {};
    /// The side that wins the round, or DOMINO_NONE for a tie. The context has the rules' winner.
    std::function<int32_t(const RoundContext &, uint64_t memory)> round_winner = {};
    /// The seat that moves first in the next round, or DOMINO_NONE to leave that to the rules.
    std::function<int32_t(const RoundContext &, uint64_t memory)> next_leader = {};
};

namespace detail {

template <auto Member, class Context>
domino_status score(void *scorer, const Context *context, uint64_t *memory, domino_awards *raw) {
    return shield([&] {
        Awards awards(raw);
        (static_cast<const Scorer *>(scorer)->*Member)(*context, *memory, awards);
        return awards.failed() ? DOMINO_ERROR_CALLBACK : DOMINO_OK;
    });
}

template <auto Member>
domino_status answer(void *scorer, const RoundContext *round, uint64_t memory, int32_t *out) {
    return shield([&] {
        *out = (static_cast<const Scorer *>(scorer)->*Member)(*round, memory);
        return DOMINO_OK;
    });
}

} // namespace detail

/// The same rules with a scorer of your own.
inline Rules with_scorer(const Rules &rules, Scorer scorer) {
    auto raw = DOMINO_INIT(domino_scorer);
    if (scorer.placement) raw.placement = detail::score<&Scorer::placement, PlacementContext>;
    if (scorer.round_end) raw.round_end = detail::score<&Scorer::round_end, RoundContext>;
    if (scorer.pass) raw.pass = detail::score<&Scorer::pass, PassContext>;
    if (scorer.round_winner) raw.round_winner = detail::answer<&Scorer::round_winner>;
    if (scorer.next_leader) raw.next_leader = detail::answer<&Scorer::next_leader>;
    raw.replaces = scorer.replaces;
    const std::string name = scorer.name;
    raw.name = name.c_str();
    raw.user_data = new Scorer(std::move(scorer));
    raw.destroy = detail::destroy<Scorer>;
    return detail::get<domino_rules *, Rules>(domino_rules_with_scorer, rules.get(), &raw).value();
}

} // namespace domino

#endif
