//! The search loops that are compiled for each set, layout and scorer.
//!
//! [`NullWindowSearch`] answers one question at a time about a round with every tile seen, and
//! [`Rollouts`] plays a round out from guessed hands. [`Walker`] steps through one for a policy
//! of the caller's. All are trait objects, so the solver and the bots that drive them, in
//! `analysis`, are compiled once.

mod alpha_beta;
mod evaluation;
mod mixer;
mod null_window;
mod rollout;
mod walk;

pub(crate) use alpha_beta::alpha_beta;
pub(crate) use evaluation::{Evaluator, PegValue};
pub(crate) use mixer::Mixer;
pub(crate) use null_window::{Bound, NO_HORIZON, NullWindowSearch, Probe};
pub(crate) use rollout::{
    Determinization, ObservedChoice, PlayedMove, Policy, RolloutEngine, Rollouts, Selection,
    TrainPlan, TreePolicy,
};
pub(crate) use walk::{
    Choice, CountPoints, Knowledge, PastChoice, Prospect, RoundWalker, SeatRecord, SixTiles, Walker,
};
