// Geometry, text and SVG.
#ifndef DOMINO_PICTURES_HPP
#define DOMINO_PICTURES_HPP

#include "view.hpp"

namespace domino {

enum class Format : domino_format { text = DOMINO_FORMAT_TEXT, svg = DOMINO_FORMAT_SVG };

/// How to draw: see domino_picture_options.
struct PictureOptions {
    size_t width = 0;
    size_t columns = 0;
    std::vector<std::string> names = {};
    bool hide_ends = false;
    bool ascii = false;
};

using Point = domino_point;
using TileSpot = domino_tile_spot;
using EndSpot = domino_end_spot;

/// Where each tile and open end lies, and the smallest box around them.
struct Geometry {
    static constexpr int32_t half = DOMINO_GEOMETRY_HALF;

    std::vector<TileSpot> tiles;
    std::vector<EndSpot> ends;
    Point top_left, bottom_right;
};

namespace detail {

/// Calls `use` with the options as the C interface takes them.
template <class Use> auto with_options(const PictureOptions &options, Use use) {
    std::vector<const char *> names;
    for (const std::string &name : options.names) names.push_back(name.c_str());
    auto raw = DOMINO_INIT(domino_picture_options);
    raw.width = options.width;
    raw.columns = options.columns;
    raw.names = names.data();
    raw.name_count = names.size();
    raw.hide_ends = options.hide_ends;
    raw.ascii = options.ascii;
    return use(&raw);
}

template <class Function, class... Args>
Result<std::string> draw(Format format, const PictureOptions &options, Function function,
                         Args... args) {
    return with_options(options, [&](const domino_picture_options *raw) {
        return text(function, args..., static_cast<domino_format>(format), raw);
    });
}

} // namespace detail

/// Lays out the table within `width` half tiles, or as suits the game.
inline Geometry geometry(const View &view, size_t width = 0) {
    using Owner = detail::Handle<domino_geometry, domino_geometry_free>;
    const Owner owner = detail::with_options({width}, [&](const domino_picture_options *raw) {
        return detail::get<domino_geometry *, Owner>(domino_geometry_new, view.get(), raw).value();
    });
    const auto extent = *detail::get<domino_geometry_extent>(domino_geometry_measure, owner.get());
    return {detail::each<TileSpot>(extent.tile_count, domino_geometry_tile, owner.get()),
            detail::each<EndSpot>(extent.end_count, domino_geometry_end, owner.get()),
            extent.top_left, extent.bottom_right};
}

/// The whole scene.
inline Result<std::string> picture(const View &view, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_scene, view.get());
}

inline Result<std::string> table_picture(const View &view, Format format = Format::text,
                                         const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_table, view.get());
}

inline Result<std::string> hand_picture(const View &view, int32_t seat, Format format = Format::text,
                                        const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_hand, view.get(), seat);
}

inline Result<std::string> board_picture(const View &view, Format format = Format::text,
                                         const PictureOptions &options = {}) {
    return detail::draw(format, options, domino_picture_board, view.get());
}

/// Loose tiles, in the order given.
inline Result<std::string> picture(const std::vector<Tile> &tiles, Format format = Format::text,
                                   const PictureOptions &options = {}) {
    const auto codes = detail::codes(tiles);
    return detail::draw(format, options, domino_picture_tiles, codes.data(), codes.size());
}

} // namespace domino

#endif
