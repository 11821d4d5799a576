//! What the end of a rollout is worth.

use super::equity::MatchEquity;
use crate::round::{Progress, Setup};
use crate::scoring::Goal;

/// Gives each side its reward at the end of a rollout.
pub(super) struct Rewards {
    pub setup: Setup,
    pub root: Progress,
    pub equity: MatchEquity,
}

impl Rewards {
    /// Points count for a little, so that play stays sensible in a match that is as good as over.
    const POINTS_BESIDE_THE_MATCH: f32 = 0.02;

    /// The points that `side` has gained on the average of the others since the root.
    pub fn gain(&self, end: &Progress, side: usize) -> f32 {
        let gain = gain_on_the_others(self.root.scores(), end.scores(), side);
        if self.setup.rules.goal() == Goal::Low { -gain } else { gain }
    }

    /// The chance that `side` wins the match.
    pub fn chance(&mut self, end: &Progress, side: usize) -> f32 {
        self.equity.chance(&self.setup, end, side)
    }

    /// About the chance that `side` wins the match.
    pub fn reward(&mut self, end: &Progress, side: usize) -> f32 {
        let gain = self.gain(end, side);
        let share = gain / (gain.abs() + self.equity.spread());
        self.chance(end, side) + Self::POINTS_BESIDE_THE_MATCH * share
    }
}

/// How many more points `side` has gained than the average of the others.
#[inline]
pub(crate) fn gain_on_the_others(before: &[i32], after: &[i32], side: usize) -> f32 {
    let change = |(before, after): (&i32, &i32)| after.saturating_sub(*before) as f32;
    let own = before.get(side).zip(after.get(side)).map_or(0.0, change);
    own - (before.iter().zip(after).map(change).sum::<f32>() - own)
        / (after.len().max(2) - 1) as f32
}
