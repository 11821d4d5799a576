//! The files and messages that carry games, views and rules.

mod any_file;
mod feasible;
mod follower;
#[cfg(feature = "files")]
mod online;
mod replay;
#[cfg(feature = "files")]
mod rules_file;
#[cfg(feature = "serde")]
mod saved;
mod transcript;
#[cfg(feature = "serde")]
mod view_data;

#[cfg(feature = "files")]
pub use online::Client;

/// The name and the number of the format that saved games, transcripts and views are written in.
pub const FORMAT: &str = domino_core::internal::records::TRICKS_FORMAT;
