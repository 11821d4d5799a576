//! Collections of tiles that may repeat, and the Chinese set.

mod bag;
pub mod chinese;
mod group;

pub use bag::TileBag;
use domino_core::Tile;
pub use group::Group;

/// A tile of the double-six set, for tables of constants.
pub(crate) const fn tile(high: u8, low: u8) -> Tile {
    Tile::new(high, low).expect("a number of the set")
}
