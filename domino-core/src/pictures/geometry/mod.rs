//! Where the tiles lie. Each is placed knowing only those before it, so none ever moves,
//! except along a train's row.

mod bands;
mod branching;
mod fit;
mod ground;
mod heading;
mod plan;
mod pose;
mod rows;
mod snake;
mod sockets;
mod spots;

use alloc::{boxed::Box, vec::Vec};

pub use spots::{Bounds, EndSpot, Geometry, Point, TileSpot, TrainRow};

use super::{Options, facts};
use crate::layouts::Laid;
use crate::play::View;
use crate::puzzles::Chain;
use crate::rules::LayoutKind;
use bands::Bands;
use branching::Branching;
use plan::Plan;
use snake::Snake;

pub(super) fn of_table(view: &View, options: &Options) -> Geometry {
    let wall = fit::wall(view, options);
    if facts::is_in_rows(view, options) {
        let geometry = rows::geometry(view, wall);
        let frame = options.screen.map(|screen| fit::centred_frame(geometry.bounds(), screen));
        return geometry.with_frame(frame);
    }
    let mut plan = plan(view, options, wall);
    let tiles = view.table().iter().map(|laid| plan.lay(laid)).collect();
    let geometry = Geometry::new(tiles, view.ends().map(|end| plan.end(&end)).collect());
    let frame = options.screen.map(|screen| fit::frame(&geometry, wall, screen));
    geometry.with_frame(frame)
}

/// Where `next` would lie if it were added to the table.
pub(super) fn of_next(view: &View, next: Laid, options: &Options) -> Option<TileSpot> {
    let wall = fit::wall(view, options);
    let table = [view.table(), &[next]].concat();
    if facts::is_in_rows(view, options) {
        return rows::tiles(view, &table, wall).pop();
    }
    let mut plan = plan(view, options, wall);
    table.iter().fold(None, |_, laid| Some(plan.lay(laid)))
}

pub(super) fn of_chain(chain: &Chain, options: &Options) -> Geometry {
    let mut snake = Snake::from_left(options.width.unwrap_or(20) * Geometry::HALF / 2);
    let tiles = chain.halves().iter().map(|&[a, b]| snake.extend(true, [a, b], a == b));
    Geometry::new(tiles.collect(), Vec::new())
}

fn plan(view: &View, options: &Options, wall: i32) -> Box<dyn Plan> {
    match facts::layout(view) {
        Some(LayoutKind::Line) => Box::new(Snake::new(wall)),
        Some(LayoutKind::Brick) => Box::new(Bands::brick(wall, view.leader().unwrap_or(0))),
        Some(LayoutKind::Gardens) => Box::new(Bands::gardens(wall)),
        _ => Box::new(Branching::new(wall, options.screen, sockets::Pattern::of(view))),
    }
}
