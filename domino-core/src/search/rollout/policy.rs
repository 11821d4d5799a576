//! The rollout policy: how a seat plays when nobody searches for it.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::base::random::{FastRng, below};
use crate::layouts::Layout;
use crate::moves::{End, Move, Placement};
use crate::round::{Deal, Engine, Phase, Position, ScorerFailed};
use crate::scoring::Scorer;
use crate::tiles::{Bits, DominoSet, TileSet};

/// A kind of player. Both are epsilon-greedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Takes the most points, and then sheds the heaviest tile.
    Greedy,
    /// Usually takes the most points, and otherwise may play anything.
    Noisy,
}

impl Policy {
    const OUT_OF: usize = 64;

    const fn random_moves(self) -> usize {
        match self {
            Self::Greedy => 2,
            Self::Noisy => 16,
        }
    }

    /// The chance of a move that is made with no regard to points or pips.
    pub fn epsilon(self) -> f64 {
        self.random_moves() as f64 / Self::OUT_OF as f64
    }

    #[inline]
    pub(super) fn moves_at_random(self, rng: &mut FastRng) -> bool {
        below(rng, Self::OUT_OF) < self.random_moves()
    }
}

/// A line that a seat means to lay on its own train.
#[derive(Clone, Debug, Default)]
pub struct TrainPlan {
    line: Vec<Placement>,
    tiles: TileSet,
}

impl TrainPlan {
    /// The plan to lay tiles with these halves, in order, on `end`.
    pub fn new(halves: &[[u8; 2]], end: End) -> Self {
        let line: Vec<_> = halves.iter().filter_map(|&[a, b]| Placement::new(a, b, end)).collect();
        Self { tiles: line.iter().map(|placement| placement.tile()).collect(), line }
    }

    /// The first tile of the line.
    pub fn first(&self) -> Option<Placement> {
        self.line.first().copied()
    }

    /// Spare tiles go elsewhere first, since the line can wait; breaking it up comes last.
    fn rank(&self, placement: Placement, hand: TileSet) -> i64 {
        let next = self.line.iter().find(|planned| hand.contains(planned.tile()));
        match next {
            Some(&next) if next == placement => 1,
            Some(next) if next.end() == placement.end() => -1,
            _ if self.tiles.contains(placement.tile()) => 0,
            _ => 2,
        }
    }
}

/// What a policy ranks moves by, the weightiest first, in one word that `max` compares.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference(i64);

impl Preference {
    const LEAST: Self = Self(i64::MIN);
    const PLAN_BITS: u32 = 2;
    const WEIGHT_BITS: u32 = 10;
    const LOT_BITS: u32 = 10;

    #[inline]
    fn new(gain: i64, plan_rank: i64, weight: u16, lot: usize) -> Self {
        let merit = (gain << Self::PLAN_BITS) + plan_rank;
        Self((merit << Self::WEIGHT_BITS | i64::from(weight)) << Self::LOT_BITS | lot as i64)
    }
}

/// Lots that break ties, from a linear congruential generator that takes one number to seed.
struct Lots(usize);

impl Lots {
    const STATE_BITS: u32 = 30;

    #[inline]
    fn new(rng: &mut FastRng) -> Self {
        Self(below(rng, 1 << Self::STATE_BITS))
    }

    #[inline]
    fn next(&mut self) -> usize {
        self.0 = self.0.wrapping_mul(0x2c92_77b5).wrapping_add(1) % (1 << Self::STATE_BITS);
        self.0 >> (Self::STATE_BITS - Preference::LOT_BITS)
    }
}

/// A seat that is to move.
pub(super) struct Mover<'a, S: DominoSet, L: Layout, C: Scorer> {
    pub engine: &'a Engine<S, L, C>,
    pub deal: &'a Deal,
    pub position: &'a Position<S, L, C>,
}

impl<S: DominoSet, L: Layout, C: Scorer> Mover<'_, S, L, C> {
    /// Winning the match outranks any points.
    const WIN: i64 = 1 << 34;

    /// What a move gains on the opponent at once; 0 for all where only the round's end scores.
    #[inline(always)]
    fn gain(&self, mv: Move) -> Result<i64, ScorerFailed> {
        if !self.engine.setup.profile.scores_in_play {
            return Ok(0);
        }
        match mv.placement().and_then(|placement| self.engine.glance(self.position, placement)) {
            Some(gain) => Ok(gain),
            None => self.gain_by_making(mv),
        }
    }

    /// The same, more slowly, but in code that all callers share.
    #[inline(never)]
    pub fn gain_by_making(&self, mv: Move) -> Result<i64, ScorerFailed> {
        let setup = &self.engine.setup;
        if !setup.profile.scores_in_play {
            return Ok(0);
        }
        let before = &self.position.progress;
        let mut after = *self.position;
        self.engine.apply_quietly(&mut after, self.deal, mv)?;
        let after = &after.progress;
        let side = setup.seating.side(before.seat());
        let wins = after.phase == Phase::Over
            && setup.outcome(after).is_some_and(|outcome| outcome.winner() == Some(side));
        Ok(setup.gain(before, after) + Self::WIN * i64::from(wins))
    }

    /// The place among `moves` of the one that `policy` makes when it does not move at random.
    #[inline]
    pub fn preferred(
        &self,
        moves: &[Move],
        policy: Policy,
        plan: Option<&TrainPlan>,
        rng: &mut FastRng,
    ) -> Result<usize, ScorerFailed> {
        let hand = self.position.hands[self.position.progress.seat()].widen();
        let mut lots = Lots::new(rng);
        let mut best = (Preference::LEAST, 0);
        for (place, &mv) in moves.iter().enumerate() {
            let planned = plan.zip(mv.placement());
            let plan_rank = planned.map_or(0, |(plan, placement)| plan.rank(placement, hand));
            let weight = if policy == Policy::Greedy { weight(mv) } else { 0 };
            let preference = Preference::new(self.gain(mv)?, plan_rank, weight, lots.next());
            best = select_unpredictable(preference >= best.0, (preference, place), best);
        }
        Ok(best.1)
    }
}

/// A move that sheds the heaviest tile; none once the round has ended.
pub(in crate::search) fn heaviest_move<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    position: &Position<S, L, C>,
) -> Option<Move> {
    let mut best = None;
    engine.for_each_move(position, |mv| best = best.max(Some((weight(mv), mv))));
    best.map(|(_, mv)| mv)
}

/// Any placement is heavier than a draw or a pass.
#[inline]
fn weight(mv: Move) -> u16 {
    mv.tile().map_or(0, |tile| tile.weight() + 1)
}
