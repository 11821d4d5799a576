//! Where the tiles lie. Each is placed knowing only those before it, so none ever moves.

mod bands;
mod branching;
mod ground;
mod heading;
mod plan;
mod pose;
mod snake;
mod sockets;
mod spots;

use alloc::vec::Vec;

pub use spots::{Bounds, EndSpot, Geometry, Point, TileSpot};

use super::{Options, facts};
use crate::play::View;
use crate::puzzles::Chain;
use crate::rules::LayoutKind;
use bands::Bands;
use branching::Branching;
use plan::Plan;
use snake::Snake;

pub(super) fn of_table(view: &View, options: &Options) -> Geometry {
    let wall = options.width.unwrap_or_else(|| usual_width(view)) * Geometry::HALF / 2;
    let plan: &mut dyn Plan = match facts::layout(view) {
        Some(LayoutKind::Line) => &mut Snake::new(wall),
        Some(LayoutKind::Brick) => &mut Bands::brick(wall, view.leader().unwrap_or(0)),
        Some(LayoutKind::Gardens) => &mut Bands::gardens(wall),
        _ => &mut Branching::new(wall, sockets::Pattern::of(view)),
    };
    let tiles = view.table().iter().map(|laid| plan.lay(laid)).collect();
    Geometry::new(tiles, view.ends().map(|end| plan.end(&end)).collect())
}

pub(super) fn of_chain(chain: &Chain, options: &Options) -> Geometry {
    let mut snake = Snake::from_left(options.width.unwrap_or(20) * Geometry::HALF / 2);
    let tiles = chain.halves().iter().map(|&[a, b]| snake.extend(true, [a, b], a == b));
    Geometry::new(tiles.collect(), Vec::new())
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
