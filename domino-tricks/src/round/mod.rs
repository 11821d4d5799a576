//! The state of a match, and the rules that move it on.

mod auction;
pub(crate) mod combination;
mod deal;
#[cfg(feature = "alloc")]
mod early_end;
mod error;
mod event;
mod finish;
mod following;
mod legal;
mod move_list;
mod refusal;
mod splitting;
mod stacking;
mod state;
pub(crate) mod suits;
mod turn;

pub use auction::{Bid, BidKind};
#[cfg(feature = "alloc")]
pub(crate) use auction::{DoublesBid, MARK, SHOOT_THE_MOON};
pub use error::{MoveError, ReadMoveError};
pub use event::{AwardReason, Event, RoundEnd};
pub use move_list::{MoveList, Moves};
pub use refusal::Refusal;
#[cfg(feature = "alloc")]
pub(crate) use splitting::{each_split, stake_won};
pub use state::{Match, Stage, View};
pub(crate) use state::{Standing, Turn};
