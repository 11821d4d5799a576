//! Magic squares of tiles.

pub(super) mod distinct;
pub(super) mod family;
pub(super) mod generate;
pub(super) mod magic_square;
pub(super) mod placement;
pub(super) mod puzzle;
mod search;
mod selections;
