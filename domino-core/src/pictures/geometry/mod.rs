//! Where the tiles lie. Each is placed knowing only those before it, so none ever moves.

mod bands;
mod branching;
mod ground;
mod pose;
mod snake;
mod sockets;
mod spots;

use alloc::vec::Vec;

pub use spots::{Bounds, EndSpot, Point, TileSpot};

use super::{Options, facts};
use crate::layouts::Laid;
use crate::play::{TableEnd, View};
use crate::puzzles::Chain;
use crate::rules::LayoutKind;
use bands::Bands;

use branching::Branching;
use snake::Snake;

/// The table as seen from above, with x to the right, y downward and seat 0 at the bottom.
///
/// The first tile is centred on the origin, and everything lies within half the width on either
/// side of it. Tiles never overlap, and with the same width a tile never moves during a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Geometry {
    tiles: Vec<TileSpot>,
    ends: Vec<EndSpot>,
    bounds: Bounds,
}

/// A way of laying tiles out, one at a time.
trait Plan {
    fn lay(&mut self, laid: &Laid) -> TileSpot;
    fn end(&self, end: &TableEnd) -> EndSpot;
}

impl Geometry {
    /// The side of half a tile, in the units of every coordinate. A tile measures 200 × 100.
    pub const HALF: i32 = 100;

    /// The tiles, in the order of [`View::table`].
    pub fn tiles(&self) -> &[TileSpot] {
        &self.tiles
    }

    /// The open ends, in the order of [`View::ends`].
    pub fn ends(&self) -> &[EndSpot] {
        &self.ends
    }

    /// The smallest box around the tiles and ends; all zero for an empty table.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(super) fn of_table(view: &View, options: &Options) -> Self {
        let wall = options.width.unwrap_or_else(|| usual_width(view)) * Self::HALF / 2;
        let plan: &mut dyn Plan = match facts::layout(view) {
            Some(LayoutKind::Line) => &mut Snake::new(wall),
            Some(LayoutKind::Brick) => &mut Bands::brick(wall, view.leader().unwrap_or(0)),
            Some(LayoutKind::Gardens) => &mut Bands::gardens(wall),
            _ => &mut Branching::new(wall, sockets::Habit::of(view)),
        };
        let tiles = view.table().iter().map(|laid| plan.lay(laid)).collect();
        Self::new(tiles, view.ends().map(|end| plan.end(&end)).collect())
    }

    pub(super) fn of_chain(chain: &Chain, options: &Options) -> Self {
        let mut snake = Snake::from_left(options.width.unwrap_or(20) * Self::HALF / 2);
        let tiles = chain.halves().iter().map(|&[a, b]| snake.extend(true, [a, b], a == b));
        Self::new(tiles.collect(), Vec::new())
    }

    fn new(tiles: Vec<TileSpot>, ends: Vec<EndSpot>) -> Self {
        let boxes = tiles.iter().map(TileSpot::bounds).chain(ends.iter().map(EndSpot::bounds));
        Self { bounds: boxes.reduce(Bounds::union).unwrap_or_default(), tiles, ends }
    }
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
