//! How wide to lay a table, and what part of it a screen shows.

use super::{Bounds, Geometry, TileSpot, rows};
use crate::pictures::screen::Screen;
use crate::pictures::{Options, facts};
use crate::play::View;
use crate::rules::{Draw, LayoutKind};

const HALF: i32 = Geometry::HALF;

/// The distance from the origin to either side. It depends on the rules and not on the tiles that
/// are down, so that they need never move.
pub(super) fn wall(view: &View, options: &Options) -> i32 {
    let width = match (options.width, options.screen) {
        (Some(width), _) => width,
        (None, screen) if facts::is_in_rows(view, options) => rows::width(view, screen),
        (None, Some(screen)) => width_on(screen, view),
        (None, None) => usual_width(view),
    };
    width * HALF / 2
}

/// A width, in half tiles, at which a whole round makes a picture that is wider than it is tall.
fn usual_width(view: &View) -> i32 {
    let tiles = view.tiles().len() as i32;
    match facts::layout(view) {
        Some(LayoutKind::Line) => 22 + tiles / 6,
        Some(LayoutKind::Brick | LayoutKind::Gardens) => 48,
        Some(LayoutKind::Trains) => 20 + tiles / 3,
        _ => 24 + tiles * 2 / 5,
    }
}

/// A width, in half tiles, at which a whole round has about the shape of the screen.
fn width_on(screen: Screen, view: &View) -> i32 {
    let rules = view.rules();
    let dealt = rules.players() * rules.hand_size();
    let tiles = if rules.draw() == Draw::None { dealt } else { view.tiles().len() };
    // The squares that a tile takes, with the space that is left around it.
    let squares = match facts::layout(view) {
        Some(LayoutKind::Brick | LayoutKind::Gardens) => 4,
        Some(LayoutKind::Line) => 7,
        Some(LayoutKind::Spinner | LayoutKind::Cross) => 9,
        _ => 12,
    };
    let [closest, _] = screen.around(0, 0);
    screen.width_at(tiles as i32 * squares).isqrt().max(closest / HALF)
}

/// The box of the screen's shape that shows a table. It stays centred on the first tile while it
/// can, then slides, and grows last.
pub(super) fn frame(geometry: &Geometry, wall: i32, screen: Screen) -> Bounds {
    let rest_of_next_tile = geometry.ends().iter().map(|end| end.bounds().grown(HALF));
    let tiles = geometry.tiles().iter().map(TileSpot::bounds);
    let wanted = tiles.chain(rest_of_next_tile).fold(Bounds::default(), Bounds::union);
    let wanted = Bounds { left: wanted.left.max(-wall), right: wanted.right.min(wall), ..wanted };
    let [width, height] = screen.around(wanted.width(), wanted.height());
    let left = (-width / 2).min(wanted.left).max(wanted.right - width);
    let top = (-height / 2).min(wanted.top).max(wanted.bottom - height);
    Bounds { left, top, right: left + width, bottom: top + height }
}

/// The box of the screen's shape that has `bounds` in its middle.
pub(super) fn centred_frame(bounds: Bounds, screen: Screen) -> Bounds {
    let [width, height] = screen.around(bounds.width(), bounds.height());
    let left = bounds.left - (width - bounds.width()) / 2;
    let top = bounds.top - (height - bounds.height()) / 2;
    Bounds { left, top, right: left + width, bottom: top + height }
}
