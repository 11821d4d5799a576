//! A dominoes engine.
#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
pub mod analysis;
mod base;
pub mod layouts;
#[cfg(doctest)]
mod manual;
#[cfg(feature = "alloc")]
pub mod pictures;
pub mod play;
#[cfg(feature = "alloc")]
pub mod puzzles;
#[cfg(feature = "alloc")]
pub mod records;
pub mod round;
pub mod rules;
pub mod scoring;
#[cfg(feature = "alloc")]
mod search;
pub mod tiles;

pub use base::MAX_SEATS;
#[cfg(feature = "alloc")]
pub use base::budget::{Budget, Stop};
pub use base::parse_error::{Excerpt, ParseError};
pub use base::random::FastRng;
pub use layouts::{End, Move};
pub use play::{Bot, Dealer, GreedyBot, Match, RandomBot, View};
pub use rand_core;
#[cfg(feature = "alloc")]
pub use records::Game;
pub use round::{Engine, Event, ManualDeal, Observer, Phase};
pub use rules::{Rules, RulesError, Variant};
pub use tiles::{Tile, TileSet};

/// The version of this library.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
