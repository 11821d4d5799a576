//! Tiles, sets of tiles, and the [`DominoSet`] trait.

pub(crate) mod notation;
mod sets;
mod storage;
mod tile;
mod tile_set;

pub use notation::{TileList, parse_tiles};
pub(crate) use sets::BitsOf;
pub use sets::{AnySet, DominoSet, DoubleNine, DoubleSix, DoubleTwelve};
pub(crate) use storage::Bits;
pub use storage::{Storage, UpToNine, UpToSix, UpToTwelve};
pub use tile::Tile;
pub(crate) use tile_set::set_operator;
pub use tile_set::{TileSet, Tiles};
