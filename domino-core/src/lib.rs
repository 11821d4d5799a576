//! A dominoes engine.
#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod base;
#[cfg(feature = "alloc")]
pub mod puzzles;
pub mod tiles;

#[cfg(feature = "alloc")]
pub use base::budget::{Budget, Stop};
pub use base::parse_error::{Excerpt, ParseError};
pub use base::random::FastRng;
pub use rand_core;
pub use tiles::{Tile, TileSet};
