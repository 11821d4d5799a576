//! The scorer behind every option that gives points.

mod pass;
mod placement;
mod round;

use super::{
    Awards, PassContext, PlacementContext, PointRules, RoundContext, Scorer, ScoringProfile,
};
use crate::layouts::Reads;

/// Scores as a set of rules says. Get one from `Rules::scorer`; a scorer of your own can call it
/// and then add its own awards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandardScorer {
    rules: PointRules,
    reads: Reads,
    scores_placements: bool,
    scores_passes: bool,
}

impl StandardScorer {
    pub(crate) const fn new(rules: PointRules) -> Self {
        let ScoringProfile { reads, scores_placements, scores_passes, .. } =
            ScoringProfile::of(&rules);
        Self { rules, reads, scores_placements, scores_passes }
    }
}

impl Scorer for StandardScorer {
    type State = ();

    #[inline(always)]
    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        placement::score(&self.rules, placed, awards);
    }

    fn pass(&self, _: &mut (), passed: &PassContext<'_>, awards: &mut Awards) {
        pass::score(&self.rules.passes, passed, awards);
    }

    #[inline(always)]
    fn round_end(&self, _: &mut (), round: &RoundContext<'_>, awards: &mut Awards) {
        round::score(&self.rules, round, awards);
    }

    #[inline]
    fn scores_placements(&self) -> bool {
        self.scores_placements
    }

    #[inline]
    fn scores_passes(&self) -> bool {
        self.scores_passes
    }

    #[inline]
    fn reads(&self) -> Reads {
        self.reads
    }
}
