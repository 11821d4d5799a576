//! The trait that gives points.

use core::hash::Hash;

use super::{Awards, PassContext, PlacementContext, RoundContext};
use crate::layouts::Reads;

/// Gives the awards for a placement, a pass and a round's end. The peg board then applies the target,
/// corners and hops to them.
///
/// `self` is the configuration and `State` the memory. Every method must depend on its arguments
/// alone, because undo, loading and search call them again.
///
/// ```
/// use domino_core::scoring::{AwardReason, Awards, PlacementContext, Scorer};
///
/// /// Each double in an unbroken run is worth one point more than the one before.
/// #[derive(Clone)]
/// struct Streak;
///
/// impl Scorer for Streak {
///     type State = i32;
///
///     fn placement(&self, run: &mut i32, placed: &PlacementContext, awards: &mut Awards) {
///         *run = if placed.tile().is_double() { *run + 1 } else { 0 };
///         awards.give(placed.side(), *run, AwardReason::Custom);
///     }
/// }
/// ```
pub trait Scorer: Clone + Send + Sync + 'static {
    /// What the scorer remembers during a round; `()` for nothing. A search copies and hashes it.
    type State: Copy + Eq + Hash + Default + Send + Sync;

    /// Writes the awards for a placement.
    fn placement(
        &self,
        state: &mut Self::State,
        placed: &PlacementContext<'_>,
        awards: &mut Awards,
    );

    /// Writes the awards for a pass.
    #[inline]
    fn pass(&self, state: &mut Self::State, passed: &PassContext<'_>, awards: &mut Awards) {
        let _ = (state, passed, awards);
    }

    /// The side that wins a round that was played out, if any does. `round` has the winner by the
    /// rules; the events, the other methods and the next lead go by this answer. A side that does
    /// not exist fails the move.
    #[inline]
    fn round_winner(&self, state: &Self::State, round: &RoundContext<'_>) -> Option<usize> {
        let _ = state;
        round.winner()
    }

    /// The seat that moves first in the next round, or none to leave that to the rules. It is asked
    /// after [`round_end`](Self::round_end). A seat that does not exist fails the move. A round that
    /// repeats a deal keeps its leader, and `lead_double` still skips a seat that has no double.
    #[inline]
    fn next_leader(&self, state: &Self::State, round: &RoundContext<'_>) -> Option<usize> {
        let _ = (state, round);
        None
    }

    /// Writes the awards for a round that was played out.
    #[inline]
    fn round_end(&self, state: &mut Self::State, round: &RoundContext<'_>, awards: &mut Awards) {
        let _ = (state, round, awards);
    }

    /// A short name for these points, such as `streak by 2`. Saved games, views and summaries keep
    /// it and refuse another scorer, so it should differ whenever the points can.
    fn name(&self) -> Option<&str> {
        None
    }

    /// What to remember from a finished round for the next. Saved games and snapshots keep it.
    #[inline]
    fn carry_over(&self, state: &Self::State) -> u64 {
        let _ = state;
        0
    }

    /// The state at the start of a round, given what was [carried over](Self::carry_over), which is
    /// 0 in the first.
    #[inline]
    fn start_round(&self, carried: u64) -> Self::State {
        let _ = carried;
        Self::State::default()
    }

    /// False if [`placement`](Self::placement) never does anything, which saves calling it.
    #[inline]
    fn scores_placements(&self) -> bool {
        true
    }

    /// False if [`pass`](Self::pass) never does anything, which saves calling it.
    #[inline]
    fn scores_passes(&self) -> bool {
        true
    }

    /// What the awards depend on. Saying less than everything makes play and search faster; a
    /// scorer that does not read the count is told 0.
    #[inline]
    fn reads(&self) -> Reads {
        Reads::EVERYTHING
    }
}
