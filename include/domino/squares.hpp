// Magic squares.
#ifndef DOMINO_SQUARES_HPP
#define DOMINO_SQUARES_HPP

#include "budget.hpp"
#include "pictures.hpp"

namespace domino {

using Cell = domino_cell;
using SquarePlacement = domino_square_placement;

/// The tiles of a magic square, of which none, some or all are in place.
class Square : public detail::Value<domino_square, domino_square_free, domino_square_copy> {
public:
    using Value::Value;

    static Result<Square> create(const std::vector<Tile> &tiles) {
        return detail::get<domino_square *, Square>(domino_square_new, detail::codes(tiles).data(),
                                                    tiles.size());
    }
    /// As `create`, but a tile may be given more than once.
    static Result<Square> with_repeats(const std::vector<Tile> &tiles) {
        return detail::get<domino_square *, Square>(domino_square_with_repeats,
                                                    detail::codes(tiles).data(), tiles.size());
    }
    static Square known() { return *detail::get<domino_square *, Square>(domino_square_known); }

    int32_t side() const { return info().side; }
    int32_t sum() const { return info().sum; }
    std::vector<Tile> tiles_left() const {
        return detail::list<domino_tile, Tile>(domino_square_tiles_left, get()).value();
    }
    std::vector<SquarePlacement> placements() const {
        return detail::list<SquarePlacement>(domino_square_placements, get()).value();
    }
    /// The numbers in reading order, with DOMINO_NONE in an empty cell.
    std::vector<int32_t> grid() const { return *detail::list<int32_t>(domino_square_grid, get()); }

    Result<> place(SquarePlacement placement) {
        return detail::check(domino_square_place(get(), placement));
    }
    Result<> remove(Cell cell) { return detail::check(domino_square_remove(get(), cell)); }
    void clear() { detail::check(domino_square_clear(get())).value(); }
    Result<> check() const { return detail::check(domino_square_check(get())); }
    /// The same as `check`, for hosts in which that is a macro.
    Result<> validate() const { return check(); }

    Result<Square> solve(const Budget &budget = {}) const {
        const domino_budget limits = budget.raw();
        return detail::get<domino_square *, Square>(domino_square_solve, get(), &limits);
    }
    Result<SquarePlacement> hint(const Budget &budget = {}) const {
        const domino_budget limits = budget.raw();
        return detail::get<SquarePlacement>(domino_square_hint, get(), &limits);
    }
    Result<size_t> count(domino_distinct distinct = DOMINO_DISTINCT_ARRANGEMENTS,
                         const Budget &budget = {}) const {
        const domino_budget limits = budget.raw();
        return detail::get<size_t>(domino_square_count, get(), distinct, &limits);
    }
    Result<std::vector<Square>> solutions(domino_distinct distinct = DOMINO_DISTINCT_ARRANGEMENTS,
                                          const Budget &budget = {}) const {
        using List = detail::Handle<domino_solutions, domino_solutions_free>;
        const domino_budget limits = budget.raw();
        const auto list =
            detail::get<domino_solutions *, List>(domino_square_solutions, get(), distinct, &limits);
        if (!list) return list.error();
        const size_t found = *detail::get<size_t>(domino_solutions_count, list->get());
        return detail::each<domino_square *, Square>(found, domino_solutions_get, list->get());
    }

private:
    domino_square_info info() const {
        return detail::get<domino_square_info>(domino_square_describe, get()).value();
    }
};

/// A square that is known to be solvable.
struct GeneratedSquare {
    Square solution;
    /// How many solutions there are, unless the side is 6: the fewer, the harder.
    std::optional<int32_t> arrangements;

    /// The tiles, with none placed.
    Square puzzle() const {
        Square empty = solution;
        empty.clear();
        return empty;
    }
};

namespace detail {

template <class Function, class... Args>
Result<GeneratedSquare> generated(Function function, Args... args) {
    domino_square *square = nullptr;
    int32_t arrangements = DOMINO_NONE;
    const domino_status status = function(args..., &square, &arrangements);
    return check(status, GeneratedSquare{Square(square), unless_none(arrangements)});
}

} // namespace detail

/// A square from `set`, or from the double-six set if that is empty.
inline Result<GeneratedSquare> generate_square(uint32_t side, uint32_t sum, uint64_t seed,
                                               const std::vector<Tile> &set = {},
                                               const Budget &budget = {}) {
    const auto tiles = detail::codes(set);
    const domino_budget limits = budget.raw();
    return detail::generated(domino_square_generate, side, sum,
                             tiles.empty() ? nullptr : tiles.data(), tiles.size(), seed, &limits);
}

/// Nine squares whose sums form a magic square. Only the one at `known_index` is the inventor's.
class Family : public detail::Handle<domino_family, domino_family_free> {
public:
    using Handle::Handle;

    static Result<Family> generate(uint64_t seed, const Budget &budget = {}) {
        const domino_budget limits = budget.raw();
        return detail::get<domino_family *, Family>(domino_family_generate, seed, &limits);
    }

    Result<GeneratedSquare> square(size_t index) const {
        return detail::generated(domino_family_square, get(), index);
    }
    size_t known_index() const { return *detail::get<size_t>(domino_family_known_index, get()); }
    std::vector<SquarePlacement> placements() const {
        return detail::list<SquarePlacement>(domino_family_placements, get()).value();
    }
    std::vector<int32_t> grid() const { return *detail::list<int32_t>(domino_family_grid, get()); }
};

inline Result<std::string> picture(const Square &square, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_square, square.get());
}

inline Result<std::string> picture(const Family &family, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_family, family.get());
}

} // namespace domino

#endif
