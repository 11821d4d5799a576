//! What every family of games shares. Implement [`GameState`] for a game of your own, and it gets
//! the built-in bots through [`Search`], advice through [`advise`], and simulation through
//! [`Series`](super::simulation::Series).

mod advising;
mod choosing;
#[cfg(target_has_atomic = "ptr")]
mod layout_games;
mod rollout;
mod search;
mod state;
mod worlds;

pub use search::{Search, advise};
pub use state::GameState;
pub(crate) use state::seating;
