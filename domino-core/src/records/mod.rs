//! The run-time [`Game`], with its history.

mod game;
mod history;

pub use game::{Game, GameBuilder, GameView, StartError};
pub use history::{HistoryError, RoundRecord};
