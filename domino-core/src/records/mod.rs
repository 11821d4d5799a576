//! The run-time [`Game`] with its history, and the files and messages that carry games, views and
//! rules.

mod any_file;
#[doc(hidden)]
pub mod borrowed;
#[cfg(feature = "files")]
mod credits;
mod error;
mod format;
mod hosted;
#[cfg(feature = "files")]
pub(crate) mod json;
#[cfg(feature = "files")]
pub(crate) mod online;
mod pegs;
mod position;
mod rebuild;
mod replay;
#[cfg(feature = "files")]
mod rules_file;
#[cfg(feature = "serde")]
mod saved;
pub(crate) mod text;
#[cfg(feature = "files")]
mod toml_text;
pub(crate) mod transcript;
mod update;
#[cfg(feature = "serde")]
pub(crate) mod view_data;
mod words;

#[cfg(feature = "files")]
pub use credits::Credits;
pub use error::{LoadCause, LoadError};
pub use format::{FORMAT, MAX_FILE_SIZE};
#[cfg(feature = "files")]
pub use online::{Client, MessageError, SecretError};
pub use rebuild::{Scoresheet, ViewBuilder};
pub use text::decode;
pub use update::{NumberedEvent, Update};

pub use crate::game::{
    Game, GameBuilder, GameView, HistoryError, HostDataError, NamesError, RoundRecord, StartError,
};
