//! The run-time [`Game`], with its history. Users reach these types through `records`.

#[allow(clippy::module_inception, reason = "the type is where a reader looks for it")]
mod game;
mod history;
pub(crate) mod hosting;
pub(crate) mod names;
mod past;
mod resume;

pub use game::{Game, GameBuilder, GameView, StartError};
pub use history::RoundRecord;
pub use hosting::HostDataError;
pub use names::NamesError;
pub(crate) use names::checked_names;
pub use past::HistoryError;
