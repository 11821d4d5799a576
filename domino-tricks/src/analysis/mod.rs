//! Bots, advice and the solver of 42.
//!
//! A [`Match`](crate::Match) is a [`GameState`](domino_core::analysis::generic::GameState), so the
//! bots and simulations of `domino-core` play it.
//!
//! ```
//! use domino_core::analysis::{BotLevel, BuiltinBot};
//! use domino_tricks::{Game, Match, Rules};
//!
//! let mut game = Game::new(&Rules::new("texas-42")?, 1);
//! let mut bot = BuiltinBot::new(BotLevel::Greedy, 1);
//! while let Some(view) = game.mover_view() {
//!     game.play(bot.choose_in::<Match>(&view).ok_or("no legal move")?)?;
//! }
//! assert!(game.scores().contains(&7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod bits;
mod deals;
mod equity;
mod hand_advice;
mod plausibility;
mod replay;
mod sampler;
mod solver;
mod state;
mod thumb;

pub use advice::advise;
pub use hand_advice::{HandAdvice, HandError, TrumpAdvice, advise_hand};
pub use replay::replay;
pub use solver::{MoveValue, Solution, SolveError, Solver, analyze, solve};
