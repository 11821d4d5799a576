//! What a placement's points are worth from a score.

use crate::round::Setup;
use crate::search::{CountPoints, Prospect};

/// The part of the rules that the policy reads.
pub(super) struct Stakes {
    pub has_teams: bool,
    points: CountPoints,
    /// Turns points into the network's units, in which a middling score is 1.
    pub per_point: f32,
    target: i32,
    is_exact: bool,
}

impl Stakes {
    pub fn new(setup: &Setup, points: CountPoints) -> Self {
        let middling = points.levels.get(points.levels.len() * 2 / 3).copied().unwrap_or(1);
        let (target, is_exact) = setup.board.finish();
        Self {
            has_teams: setup.seating.players() > 2,
            per_point: 1.0 / middling as f32,
            points,
            target,
            is_exact,
        }
    }

    #[inline]
    pub fn scores_count(&self) -> bool {
        !self.points.levels.is_empty()
    }

    /// The points that go with a prospect's replies.
    #[inline]
    pub fn levels(&self) -> &[i32] {
        &self.points.levels
    }

    /// What is left of `points` for a side at `score`: nothing, if they pass an exact target.
    #[inline]
    pub fn pegged(&self, score: i32, points: i32) -> i32 {
        if self.is_exact && score + points > self.target { 0 } else { points }
    }

    #[inline]
    pub fn gain(&self, score: i32, prospect: &Prospect) -> i32 {
        self.pegged(score, self.points.of(prospect.count))
    }

    #[inline]
    pub fn wins(&self, score: i32, points: i32) -> bool {
        score + self.pegged(score, points) >= self.target
    }

    /// How near `score` is to the target, from 0 to 1: within a few rounds, and within a few moves.
    #[inline]
    pub fn nearness(&self, score: i32) -> [f32; 2] {
        if !self.scores_count() {
            return [0.0; 2];
        }
        let scores_needed = self.target.saturating_sub(score) as f32 * self.per_point;
        [10.0, 3.0].map(|reach| (1.0 - scores_needed / reach).max(0.0))
    }
}
