//! Tiles and open ends, where the geometry puts them.

use alloc::format;

use super::block::{Block, CHALK, FAINT, FELT, GOLD, INK, colour};
use super::pieces::Pips;
use crate::pictures::{EndSpot, Geometry};

pub(super) fn tiles(drawing: &mut Block, geometry: &Geometry, pips: Pips) {
    for spot in geometry.tiles() {
        drawing.tile([spot.centre.x, spot.centre.y], spot.rotation, Some(spot.numbers), pips);
    }
}

/// The name of an end: bright if the seat to move may use it, and on a marker if it has one.
pub(super) fn open_end(drawing: &mut Block, spot: &EndSpot, marked: bool) {
    let at = [spot.centre.x, spot.centre.y];
    let name = format!("{}", spot.end);
    let chalk = if spot.closed.is_none() { GOLD } else { FAINT };
    let size = [46, 46, 42, 38, 32, 27][name.len().min(5)];
    match spot.end.train() {
        Some(seat) if marked => {
            drawing.disc(at, 47, CHALK, INK);
            drawing.disc(at, 37, colour(seat), colour(seat));
            drawing.write(at, size, INK, name);
        }
        train => {
            drawing.disc(at, 44, FELT, train.map_or(chalk, colour));
            drawing.write(at, size, chalk, name);
        }
    }
}
