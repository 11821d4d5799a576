//! One round, generic over the three traits: the [`Engine`], its [`Position`] and the events.
//!
//! This is the level for searches and playouts. A `Match` adds rounds, views and the table.

#[cfg(feature = "alloc")]
mod bearings;
mod begin;
mod deal;
pub(crate) mod early_end;
mod engine;
mod error;
mod event;
mod finish;
#[cfg(feature = "alloc")]
mod glance;
mod lead;
mod legal;
mod listing;
mod manual_deal;
mod move_list;
mod origin;
mod outcome;
mod packed;
mod position;
mod progress;
mod recall;
mod resume;
mod retrace;
mod setup;
mod standing;
mod turn;
mod turn_options;
mod winner;

pub use deal::Deal;
pub(crate) use early_end::EarlyEnd;
pub use engine::Engine;
pub use error::{DealError, MoveError, RollError, ScorerFailed};
pub use event::{Event, Observer};
#[cfg(feature = "alloc")]
pub(crate) use lead::NextLeader;
#[cfg(feature = "alloc")]
pub(crate) use listing::MoveBuffer;
pub use manual_deal::ManualDeal;
pub use move_list::{MoveList, Moves};
#[cfg(feature = "alloc")]
pub(crate) use origin::TurnState;
pub(crate) use origin::{MaybeOrigin, Origin};
pub use outcome::{Outcome, OutcomeReason};
pub use position::Position;
pub use progress::Phase;
pub(crate) use progress::Progress;
pub(crate) use recall::Recall;
pub(crate) use retrace::{PublicTurn, RoundStart, Turns, retrace};
pub use setup::CustomParts;
pub(crate) use setup::Setup;
pub(crate) use standing::Standing;
pub(crate) use turn_options::TurnOptions;
