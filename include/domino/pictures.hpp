// Geometry, text and SVG.
#ifndef DOMINO_PICTURES_HPP
#define DOMINO_PICTURES_HPP

#include <map>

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
    size_t screen_width = 0;
    size_t screen_height = 0;
    bool train_rows = false;
    std::map<std::string, std::string> captions = {};
};

using Point = domino_point;
using TileSpot = domino_tile_spot;
using EndSpot = domino_end_spot;
using TrainRow = domino_train_row;

/// Where each tile and open end lies, and the smallest box around them.
struct Geometry {
    static constexpr int32_t half = DOMINO_GEOMETRY_HALF;

    std::vector<TileSpot> tiles;
    std::vector<EndSpot> ends;
    Point top_left, bottom_right;
    /// Under `train_rows`, from the top. A row's `open_end` is an index into `ends`.
    std::vector<TrainRow> rows = {};
    /// The top left and the bottom right of the box to show on the screen; all 0 without a screen.
    Point frame[2] = {};
};

namespace detail {

/// Calls `use` with the options as the C interface takes them.
template <class Use> auto with_options(const PictureOptions &options, Use use) {
    std::vector<const char *> names;
    for (const std::string &name : options.names) names.push_back(name.c_str());
    std::vector<domino_caption> captions;
    for (const auto &[key, words] : options.captions) captions.push_back({key.c_str(), words.c_str()});
    auto raw = DOMINO_INIT(domino_picture_options);
    raw.width = options.width;
    raw.columns = options.columns;
    raw.names = names.data();
    raw.name_count = names.size();
    raw.hide_ends = options.hide_ends;
    raw.ascii = options.ascii;
    raw.screen_width = options.screen_width;
    raw.screen_height = options.screen_height;
    raw.train_rows = options.train_rows;
    raw.captions = captions.data();
    raw.caption_count = captions.size();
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

/// The key and the English text of every caption.
inline std::map<std::string, std::string> captions() {
    std::map<std::string, std::string> all;
    for (const auto &caption : detail::each<domino_caption>(domino_caption_count(), domino_caption_get)) {
        all.emplace(caption.key, caption.text);
    }
    return all;
}

/// Lays out the table. Of the options, the width, the screen and `train_rows` matter.
inline Geometry geometry(const View &view, const PictureOptions &options) {
    using Owner = detail::Handle<domino_geometry, domino_geometry_free>;
    // Without the words, nothing in the options can be refused.
    PictureOptions shape = options;
    shape.names.clear();
    shape.captions.clear();
    const Owner owner = detail::with_options(shape, [&](const domino_picture_options *raw) {
        return detail::get<domino_geometry *, Owner>(domino_geometry_new, view.get(), raw).value();
    });
    const auto extent = *detail::get<domino_geometry_extent>(domino_geometry_measure, owner.get());
    return {detail::each<TileSpot>(extent.tile_count, domino_geometry_tile, owner.get()),
            detail::each<EndSpot>(extent.end_count, domino_geometry_end, owner.get()),
            extent.top_left,
            extent.bottom_right,
            detail::each<TrainRow>(extent.row_count, domino_geometry_row, owner.get()),
            {extent.frame[0], extent.frame[1]}};
}

/// Lays out the table within `width` half tiles, or as suits the game.
inline Geometry geometry(const View &view, size_t width = 0) {
    return geometry(view, PictureOptions{width});
}

/// Where the tile of a legal move would lie: the last of the geometry's tiles once it is made.
inline Result<TileSpot> landing(const View &view, Move move, const PictureOptions &options = {}) {
    return detail::with_options(options, [&](const domino_picture_options *raw) {
        return detail::get<TileSpot>(domino_view_landing, view.get(), move.code(), raw);
    });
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
