//! A dominoes engine: 56 games and any mix of their options, on a `no_std` core.
//!
//! ```
//! use domino_core::{Bot, Game, GreedyBot, Rules};
//!
//! let mut game = Game::new(&Rules::new("fives-and-threes")?, 1);
//! while let Some(mv) = game.mover_view().and_then(|view| GreedyBot::new().choose(&view)) {
//!     game.play(mv)?.iter().for_each(|event| println!("{event}"));
//! }
//! assert!(game.scores().contains(&61));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | choose a game and its options | [`Rules`], [`Variant`] |
//! | play, undo, save and load | [`Game`] |
//! | read the scores, hands and table, as one player sees them | [`View`], [`Event`] |
//! | play over a network | [`Game::delta_since`], [`Client`] |
//! | play without an allocator | [`Match`], and on a microcontroller [`play::NamedGame`] |
//! | write a search of your own | [`Engine`] |
//! | invent a game | [`tiles::DominoSet`], [`layouts::Layout`], [`scoring::Scorer`] |
//! | draw the table | [`pictures`] |
//! | use the solver, strong bots, odds or simulation | [`analysis`] |
//! | solve magic squares and chains | [`puzzles`] |
//!
//! With `default-features = false` it needs neither `std` nor an allocator. The features add:
//! `alloc` (`Game`, pictures, analysis and puzzles), `std` (time budgets), `serde`, `files` (JSON and
//! TOML) and `parallel` (simulation on all cores).
#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
pub mod analysis;
mod base;
#[cfg(feature = "alloc")]
mod game;
#[doc(hidden)]
pub mod internal;
pub mod layouts;
mod moves;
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

#[cfg(feature = "alloc")]
pub use base::budget::{Budget, Stop};
pub use base::parse_error::{Excerpt, ParseError};
pub use base::random::FastRng;
pub use base::{MAX_SEATS, VERSION};
pub use layouts::{End, Move};
pub use play::{Bot, Dealer, GreedyBot, Match, RandomBot, View};
pub use rand_core;
#[cfg(feature = "files")]
pub use records::Client;
#[cfg(feature = "alloc")]
pub use records::Game;
pub use round::{Engine, Event, ManualDeal, Observer, Phase};
pub use rules::{Rules, RulesError, Variant};
pub use tiles::{Tile, TileSet};
