// Tiles end to end.
#ifndef DOMINO_CHAINS_HPP
#define DOMINO_CHAINS_HPP

#include "budget.hpp"
#include "pictures.hpp"

namespace domino {

using Link = domino_link;
using Chain = std::vector<Link>;

/// The best line that a search found, and what cut the search short if anything did.
struct BestLine {
    Chain chain;
    std::optional<domino_stop> stopped;
};

namespace detail {

template <class Search>
Result<BestLine> best_line(Search search, const std::vector<Tile> &hand, std::optional<int32_t> from,
                           const Budget &budget) {
    const auto tiles = codes(hand);
    const domino_budget limits = budget.raw();
    Chain chain(tiles.size());
    size_t length = 0;
    domino_stop stop = DOMINO_NONE;
    const domino_status status = search(tiles.data(), tiles.size(), from.value_or(DOMINO_NONE),
                                        &limits, chain.data(), chain.size(), &length, &stop);
    chain.resize(length);
    return check(status, BestLine{std::move(chain), unless_none(stop)});
}

} // namespace detail

inline Result<> check_chain(const Chain &chain) {
    return detail::check(domino_chain_check(chain.data(), chain.size()));
}

inline Result<Chain> full_line(const std::vector<Tile> &tiles) {
    return detail::list<Link>(domino_chain_full_line, detail::codes(tiles).data(), tiles.size());
}

inline Result<Chain> full_ring(const std::vector<Tile> &tiles) {
    return detail::list<Link>(domino_chain_full_ring, detail::codes(tiles).data(), tiles.size());
}

inline Result<BestLine> longest_line(const std::vector<Tile> &hand, std::optional<int32_t> from = {},
                                     const Budget &budget = {}) {
    return detail::best_line(domino_chain_longest_line, hand, from, budget);
}

inline Result<BestLine> heaviest_line(const std::vector<Tile> &hand,
                                      std::optional<int32_t> from = {}, const Budget &budget = {}) {
    return detail::best_line(domino_chain_heaviest_line, hand, from, budget);
}

inline Result<domino_wide_count> count_full_lines(const std::vector<Tile> &tiles,
                                                  const Budget &budget = {}) {
    const domino_budget limits = budget.raw();
    return detail::get<domino_wide_count>(domino_chain_count_full_lines, detail::codes(tiles).data(),
                                          tiles.size(), &limits);
}

inline Result<std::string> picture(const Chain &chain, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_chain, chain.data(), chain.size());
}

} // namespace domino

#endif
