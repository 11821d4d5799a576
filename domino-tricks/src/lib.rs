//! Dominoes played as cards: Texas 42, Moon, Tien Gow and Pai Gow.
//!
//! ```
//! use domino_tricks::{Game, Rules};
//!
//! let mut game = Game::new(&Rules::new("texas-42")?, 1);
//! for mv in ["bid:31", "pass", "pass", "pass", "trump:5"] {
//!     game.play_text(mv)?.iter().for_each(|event| println!("{}", event.seen_by(0)));
//! }
//! assert_eq!(game.legal_moves().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | choose a game and its options | [`Rules`], [`Variant`] |
//! | play, undo, save and load | [`Game`] |
//! | read the scores, hands and tricks, as one player sees them | [`View`], [`Event`] |
//! | play over a network | [`Game::delta_since`], [`Client`] |
//! | play without an allocator, or write a search | [`Match`] |
//! | have bots play, ask for advice, or solve 42 | [`analysis`] |
//! | draw a game as text or SVG, or tell its rules | [`pictures`], [`Rules::how_to_play`] |
//! | name and rank the Chinese tiles | [`chinese`] |
//!
//! The words and the features are those of `domino-core`. With `default-features = false` it needs
//! neither `std` nor an allocator.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "alloc")]
pub mod analysis;
#[cfg(feature = "alloc")]
mod game;
mod moves;
#[cfg(feature = "alloc")]
pub mod pictures;
mod play;
#[cfg(feature = "alloc")]
mod records;
mod round;
pub mod rules;
mod tiles;

pub use domino_core::play::{NoSuchSeat, ResignError, ScoresError};
#[cfg(feature = "alloc")]
pub use domino_core::records::{HistoryError, HostDataError, LoadCause, LoadError, NamesError};
#[cfg(feature = "files")]
pub use domino_core::records::{MessageError, SecretError};
pub use domino_core::round::{DealError, Outcome, OutcomeReason};
pub use domino_core::scoring::Seating;
pub use domino_core::{Dealer, Observer, ParseError, Phase, RulesError, Tile};
#[cfg(feature = "alloc")]
pub use game::{Game, GameBuilder, RoundRecord, Step};
pub use moves::{Contract, Move, Split};
pub use play::Trick;
#[cfg(feature = "files")]
pub use records::Client;
#[cfg(feature = "alloc")]
pub use records::FORMAT;
pub use round::{
    AwardReason, Bid, BidKind, Event, Match, MoveError, MoveList, Moves, ReadMoveError, Refusal,
    RoundEnd, Stage, View,
};
pub use rules::{Rules, Variant};
pub use tiles::{Group, TileBag, chinese};
