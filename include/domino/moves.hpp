// Tiles and moves.
#ifndef DOMINO_MOVES_HPP
#define DOMINO_MOVES_HPP

#include <functional>
#include <iosfwd>

#include "calls.hpp"

namespace domino {

namespace detail {

/// A number of the C interface, as a type of its own.
template <class Self> class Code {
public:
    constexpr explicit Code(int32_t code) noexcept : code_(code) {}
    /// The number that the C interface uses.
    constexpr int32_t code() const noexcept { return code_; }

    friend constexpr bool operator==(Self a, Self b) noexcept { return a.code_ == b.code_; }
    friend constexpr bool operator!=(Self a, Self b) noexcept { return a.code_ != b.code_; }
    friend constexpr bool operator<(Self a, Self b) noexcept { return a.code_ < b.code_; }

    template <class Traits>
    friend std::basic_ostream<char, Traits> &operator<<(std::basic_ostream<char, Traits> &stream,
                                                        Self self) {
        return stream << self.to_text();
    }

private:
    int32_t code_;
};

template <class T> std::vector<int32_t> codes(const std::vector<T> &values) {
    std::vector<int32_t> all;
    for (T value : values) all.push_back(value.code());
    return all;
}

/// The items of an array that are not DOMINO_NONE.
template <class T, size_t Size> std::vector<T> known(const int32_t (&items)[Size]) {
    std::vector<T> all;
    for (const int32_t item : items) {
        if (item != DOMINO_NONE) all.emplace_back(item);
    }
    return all;
}

} // namespace detail

/// A tile, which has no direction.
class Tile : public detail::Code<Tile> {
public:
    using Code::Code;

    static Result<Tile> create(int32_t a, int32_t b) {
        return detail::get<domino_tile, Tile>(domino_tile_new, a, b);
    }
    static Result<Tile> parse(const std::string &notation) {
        return detail::get<domino_tile, Tile>(domino_tile_parse, notation.c_str());
    }

    int32_t high() const { return halves().first; }
    int32_t low() const { return halves().second; }
    int32_t pips() const { return high() + low(); }
    bool is_double() const { return high() == low(); }
    std::string to_text() const { return detail::text(domino_tile_to_text, code()).value(); }

private:
    std::pair<int32_t, int32_t> halves() const {
        int32_t larger = 0, smaller = 0;
        detail::check(domino_tile_halves(code(), &larger, &smaller)).value();
        return {larger, smaller};
    }
};

/// Reads a list of tiles, split by spaces or commas.
inline Result<std::vector<Tile>> parse_tiles(const std::string &notation) {
    return detail::list<domino_tile, Tile>(domino_tiles_parse, notation.c_str());
}

namespace detail {

/// Several hands, as the C interface takes them.
class Hands {
    std::vector<std::vector<domino_tile>> tiles_;

public:
    std::vector<domino_tiles> lists;

    explicit Hands(const std::vector<std::vector<Tile>> &hands) {
        for (const auto &hand : hands) tiles_.push_back(codes(hand));
        for (const auto &hand : tiles_) lists.push_back({hand.data(), hand.size()});
    }
    Hands(const Hands &) = delete;
};

} // namespace detail

/// A placement, a draw or a pass.
class Move : public detail::Code<Move> {
public:
    using Code::Code;

    static constexpr Move draw() noexcept { return Move(DOMINO_MOVE_DRAW); }
    static constexpr Move pass() noexcept { return Move(DOMINO_MOVE_PASS); }
    static Result<Move> create(int32_t touching, int32_t showing, domino_end end) {
        return detail::get<domino_move, Move>(domino_move_new, touching, showing, end);
    }
    static Result<Move> parse(const std::string &notation) {
        return detail::get<domino_move, Move>(domino_move_parse, notation.c_str());
    }

    domino_move_parts parts() const {
        return detail::get<domino_move_parts>(domino_move_split, code()).value();
    }
    /// The tile placed, unless this is a draw or a pass.
    std::optional<Tile> tile() const {
        return std::optional<Tile>(detail::unless_none(parts().tile));
    }
    std::string to_text() const { return detail::text(domino_move_to_text, code()).value(); }
};

} // namespace domino

template <> struct std::hash<domino::Tile> {
    size_t operator()(domino::Tile tile) const noexcept { return static_cast<size_t>(tile.code()); }
};

template <> struct std::hash<domino::Move> {
    size_t operator()(domino::Move move) const noexcept { return static_cast<size_t>(move.code()); }
};

#endif
