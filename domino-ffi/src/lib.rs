//! The C ABI. The comments on public items become `include/domino.h`, in the order of the modules
//! here; `cargo run -p domino-header` writes it, and adds who owns what and which threads may call.
//!
//! Each function runs in `boundary::guard`, checks all its arguments and outputs with the helpers
//! there, and only then changes anything. Every call to the host goes through `boundary::call_host`.
#![allow(non_camel_case_types, reason = "types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "the top of the header states the one contract")]

mod boundary;

pub mod library;
pub mod status;

pub mod tiles;

pub mod moves;

pub mod captions;
mod catalogue;
pub mod rules;

pub mod game;
pub mod history;
pub mod manual;
pub mod state;

pub mod train_rows;
mod view;

pub mod events;
pub mod table;

pub mod bots;
pub mod budget;

pub mod geometry;
pub mod pictures;

pub mod hosting;
pub mod players;
pub mod refusal;

pub mod bot_search;
pub mod estimate;

#[cfg(feature = "analysis")]
pub mod review;
#[cfg(feature = "analysis")]
pub mod solver;
#[cfg(feature = "analysis")]
mod solving;

#[cfg(feature = "analysis")]
pub mod advice;
#[cfg(feature = "analysis")]
mod advising;
#[cfg(feature = "analysis")]
pub mod beliefs;
#[cfg(feature = "analysis")]
pub mod equity;

#[cfg(feature = "scorers")]
pub mod awards;
#[cfg(feature = "scorers")]
pub mod scorer;
#[cfg(feature = "scorers")]
pub mod scorer_contexts;

#[cfg(feature = "files")]
pub mod credits;
#[cfg(feature = "files")]
pub mod records;

#[cfg(feature = "files")]
pub mod client;
#[cfg(feature = "files")]
pub mod fair_deals;
#[cfg(feature = "files")]
pub mod positions;
#[cfg(feature = "files")]
pub mod rebuild;
#[cfg(feature = "files")]
pub mod scoresheet;

#[cfg(feature = "puzzles")]
pub mod puzzles;

#[cfg(feature = "simulation")]
mod simulation;
#[cfg(feature = "simulation")]
pub mod summary;

#[cfg(feature = "learning")]
pub mod batch;
#[cfg(feature = "learning")]
pub mod learning;

#[cfg(feature = "tricks")]
pub mod tricks;
