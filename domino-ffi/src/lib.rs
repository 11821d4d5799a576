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

pub mod credits;

pub mod game;
pub mod history;
pub mod manual;
pub mod state;

pub mod train_rows;
mod view;

pub mod events;
pub mod table;

pub mod awards;
pub mod bots;
pub mod budget;
pub mod scorer;
pub mod scorer_contexts;

pub mod geometry;
pub mod pictures;
pub mod records;

pub mod client;
pub mod hosting;
pub mod refusal;

pub mod positions;
pub mod puzzles;

pub mod bot_search;
pub mod learning;
pub mod review;
pub mod scoresheet;
mod simulation;
pub mod solver;
mod solving;
pub mod summary;

pub mod batch;
pub mod beliefs;
pub mod rebuild;

pub mod advice;
mod advising;
pub mod equity;

#[cfg(feature = "tricks")]
pub mod tricks;
