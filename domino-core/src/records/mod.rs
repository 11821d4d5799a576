//! The run-time [`Game`] with its history, and the files and messages that carry games, views and
//! rules.

mod error;
mod game;
mod history;
#[cfg(feature = "files")]
pub(crate) mod json;
mod rebuild;
mod replay;
#[cfg(feature = "files")]
mod rules_file;
#[cfg(feature = "serde")]
mod saved;
pub(crate) mod text;
pub(crate) mod transcript;
mod update;
#[cfg(feature = "serde")]
pub(crate) mod view_data;

pub use error::{LoadCause, LoadError};
pub use game::{Game, GameBuilder, GameView, StartError};
pub use history::{HistoryError, RoundRecord};
pub use rebuild::ViewBuilder;
pub use text::{FORMAT, MAX_FILE_SIZE, decode};
pub use update::{NumberedEvent, Update};
