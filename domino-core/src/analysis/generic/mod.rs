//! What every family of games shares. Implement [`GameState`] for a game of your own, and it gets
//! the built-in bots through [`Search`], and simulation through
//! [`Series`](super::simulation::Series).

#[cfg(target_has_atomic = "ptr")]
mod layout_games;
mod search;
mod state;

pub use search::Search;
pub use state::GameState;
pub(crate) use state::seating;
