//! Valuing the positions that are searched no further.

use alloc::boxed::Box;

use super::PlayedTree;
use crate::layouts::Layout;
use crate::round::{Phase, Position, Progress, ScorerFailed, Setup};
use crate::scoring::Scorer;
use crate::search::alpha_beta::tree::Window;
use crate::search::rollout::heaviest_move;
use crate::search::{Bound, PegValue};
use crate::tiles::{Bits, DominoSet};

pub struct Leaves {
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

    /// Whether a position on the horizon is worth its points and no more.
    pub fn are_points(&self) -> bool {
        self.peg_value.is_none() && self.points_tell == Some(true)
    }

    /// None with a value of the pegs, which keeps what it has worked out.
    #[cfg(feature = "parallel")]
    pub fn fork(&self) -> Option<Self> {
        self.peg_value.is_none().then_some(Self { peg_value: None, points_tell: self.points_tell })
    }
}

/// With two sides, the even seats are side 0.
#[inline(always)]
pub fn pips_by_side<S: DominoSet, L: Layout, C: Scorer>(position: &Position<S, L, C>) -> [i32; 2] {
    let [a, b, c, d, e, f, g, h] = position.hands;
    [(a | c | e | g).pips(), (b | d | f | h).pips()]
}

impl<S: DominoSet, L: Layout, C: Scorer> PlayedTree<S, L, C> {
    /// The value of a position at the end of the round or on the horizon, or a bound that suffices.
    #[inline(always)]
    pub fn as_leaf(
        &mut self,
        position: &Position<S, L, C>,
        window: Window,
        nodes: &mut u64,
    ) -> Result<Option<Bound>, ScorerFailed> {
        let progress = &position.progress;
        let [first, second, ..] = progress.pegs.scores;
        let proven = progress.phase != Phase::Move;
        if !proven && progress.tiles_on_table < window.horizon {
            let Some(futility) = self.futility else { return Ok(None) };
            let pips = pips_by_side(position);
            return Ok(futility.settles([first, second], pips, &self.evaluator, window.threshold));
        }
        let value = if proven || self.leaves.points_tell == Some(true) {
            self.value_of(progress)
        } else {
            let (value, moves) = self.estimate(*position)?;
            *nodes += moves;
            value
        };
        Ok(Some(Bound { value, proven, peak: [first, second] }))
    }

    #[inline]
    fn value_of(&mut self, progress: &Progress) -> i64 {
        self.evaluator.of_leaf(&self.engine.setup, progress, self.leaves.peg_value.as_deref_mut())
    }

    /// The value on the horizon, and how many moves were made to find it.
    #[inline(never)]
    fn estimate(&mut self, mut position: Position<S, L, C>) -> Result<(i64, u64), ScorerFailed> {
        if self.leaves.points_tell.is_none() {
            self.leaves.points_tell = Some(self.scores_in_some_rollout()?);
        }
        let mut moves = 0;
        if self.leaves.points_tell == Some(false) {
            while let Some(mv) = heaviest_move(&self.engine, &position) {
                self.engine.apply_quietly(&mut position, &self.deal, mv)?;
                moves += 1;
            }
        }
        Ok((self.value_of(&position.progress), moves))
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
