//! A whole match without an allocator: [`Match`], the seeded [`Dealer`], views and simple bots.

#[cfg(feature = "alloc")]
mod any_engine;
mod ask;
mod bot;
mod dealer;
pub(crate) mod dyn_round;
mod early_end;
mod error;
#[cfg(feature = "alloc")]
mod greedy;
pub(crate) mod inference;
#[cfg(any(feature = "alloc", feature = "serde"))]
pub(crate) mod key;
pub(crate) mod log;
mod matches;
mod named;
#[cfg(feature = "alloc")]
pub(crate) mod playout;
mod preview;
pub(crate) mod read_move;
mod refusal;
mod round;
mod snapshot;
mod view;

#[cfg(feature = "alloc")]
pub use any_engine::AnyEngine;
pub use bot::{Bot, GreedyBot, RandomBot};
pub use dealer::Dealer;
#[cfg(feature = "files")]
pub(crate) use dealer::Purpose;
pub use dyn_round::Seated;
pub use early_end::ResignError;
pub use error::{NoSuchSeat, ScoresError};
pub use log::Step;
pub use matches::Match;
pub use named::{NamedGame, NamedRound};
pub use preview::Preview;
pub use read_move::{Choices, ReadMoveError};
pub use refusal::Refusal;
pub use round::Round;
pub use snapshot::{MAX_SNAPSHOT_SIZE, SnapshotError};
pub use view::{TableEnd, View};
