//! Valuing the positions that are searched no further.

use alloc::boxed::Box;

use super::AlphaBeta;
use crate::layouts::Layout;
use crate::round::{Phase, Position, Progress, ScorerFailed, Setup};
use crate::scoring::Scorer;
use crate::search::rollout::heaviest_move;
use crate::search::{Bound, PegValue};
use crate::tiles::DominoSet;

pub(super) struct Leaves {
    peg_value: Option<Box<dyn PegValue>>,
    /// Whether the points so far say something of a round that goes on. If they do not, a position
    /// on the horizon is rolled out. None until a stranger's scorer has been tried.
    points_tell: Option<bool>,
}

impl Leaves {
    pub fn new(setup: &Setup, peg_value: Option<Box<dyn PegValue>>) -> Self {
        let profile = &setup.profile;
        let is_unknown = profile.is_cautious && profile.scores_in_play;
        Self { peg_value, points_tell: (!is_unknown).then_some(profile.scores_in_play) }
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> AlphaBeta<S, L, C> {
    /// The value of a position at the end of the round or on the horizon, or a bound that suffices.
    #[inline(always)]
    pub(super) fn as_leaf(
        &mut self,
        position: &Position<S, L, C>,
    ) -> Result<Option<Bound>, ScorerFailed> {
        let progress = &position.progress;
        let proven = progress.phase != Phase::Move;
        if !proven && progress.tiles_on_table < self.table.horizon {
            let Some(futility) = self.futility else { return Ok(None) };
            return Ok(futility.settles(position, &self.evaluator, self.table.threshold));
        }
        let value = if proven || self.leaves.points_tell == Some(true) {
            self.value_of(progress)
        } else {
            self.estimate(*position)?
        };
        let [first, second, ..] = progress.pegs.scores;
        Ok(Some(Bound { value, proven, peak: [first, second] }))
    }

    #[inline]
    fn value_of(&mut self, progress: &Progress) -> i64 {
        self.evaluator.of_leaf(&self.engine.setup, progress, self.leaves.peg_value.as_deref_mut())
    }

    #[inline(never)]
    fn estimate(&mut self, mut position: Position<S, L, C>) -> Result<i64, ScorerFailed> {
        if self.leaves.points_tell.is_none() {
            self.leaves.points_tell = Some(self.scores_in_some_rollout()?);
        }
        if self.leaves.points_tell == Some(false) {
            while let Some(mv) = heaviest_move(&self.engine, &position) {
                self.engine.apply_quietly(&mut position, &self.deal, mv)?;
                self.nodes += 1;
            }
        }
        Ok(self.value_of(&position.progress))
    }

    /// Whether a score changes before the round ends, in a rollout after any move of the root.
    fn scores_in_some_rollout(&self) -> Result<bool, ScorerFailed> {
        for first in self.engine.legal_moves(&self.root) {
            let mut position = self.position_after(&[first])?;
            while let Some(mv) = heaviest_move(&self.engine, &position) {
                if position.progress.pegs != self.root.progress.pegs {
                    return Ok(true);
                }
                self.engine.apply_quietly(&mut position, &self.deal, mv)?;
            }
        }
        Ok(false)
    }
}
