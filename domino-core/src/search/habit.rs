//! How seats are expected to play when nobody searches for them, and what their moves give away.

use alloc::vec::Vec;

use crate::base::random::{FastRng, below};
use crate::layouts::Layout;
use crate::moves::{End, Move, Placement};
use crate::round::{Deal, Engine, Phase, Position, ScorerFailed, Setup};
use crate::scoring::{Fours, Goal, PlayPoints, Scorer};
use crate::tiles::{Bits, DominoSet, Tile, TileSet};

/// A kind of player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Takes the most points, and then sheds the heaviest tile.
    Steady,
    /// Usually takes the most points, and otherwise may play anything.
    Loose,
}

impl Temper {
    /// Out of 64 moves, how many are made with no regard to points or pips.
    pub const fn whims(self) -> usize {
        match self {
            Self::Steady => 2,
            Self::Loose => 16,
        }
    }
}

/// A placement by a seat whose hand is hidden, beside the other tiles that it might have placed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tell {
    pub seat: usize,
    /// The tiles that it is known to have held then, because it placed them later.
    pub placed_later: TileSet,
    /// Every other tile that fitted.
    pub fitting: TileSet,
    /// Those that would have scored more.
    pub better: TileSet,
    /// Those that would have scored the same.
    pub equal: TileSet,
    /// Those that would have scored the same, and are heavier.
    pub heavier: TileSet,
}

/// A line that a seat means to lay on an end of its own.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub line: Vec<Placement>,
    pub tiles: TileSet,
}

impl Plan {
    /// Spare tiles go elsewhere first, since the line can wait; breaking it up comes last.
    pub(super) fn rank(&self, placement: Placement, hand: TileSet) -> i64 {
        let next = self.line.iter().find(|planned| hand.contains(planned.tile()));
        match next {
            Some(&next) if next == placement => 1,
            Some(next) if next.end() == placement.end() => -1,
            _ if self.tiles.contains(placement.tile()) => 0,
            _ => 2,
        }
    }
}

impl Setup {
    /// Whether a score can change before the round ends.
    pub(super) fn placements_score(&self) -> bool {
        let rules = &self.rules;
        self.custom.scorer
            || rules.play_points() != PlayPoints::None
            || rules.five_three_premium() != 0
            || rules.dice()
            || rules.fours() != Fours::None
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// A move that sheds the heaviest tile; none once the round has ended.
    pub(super) fn heaviest_move(&self, position: &Position<S, L, C>) -> Option<Move> {
        let mut best = None;
        self.for_each_move(position, |mv| best = best.max(Some((weight(mv), mv))));
        best.map(|(_, mv)| mv)
    }

    /// What a move gains on the opponent at once. Winning the match outranks any points.
    #[inline]
    pub(super) fn gain(
        &self,
        position: &Position<S, L, C>,
        deal: &Deal,
        mv: Move,
    ) -> Result<i64, ScorerFailed> {
        let (setup, seat, mut after) = (&self.setup, position.progress.seat(), *position);
        self.apply_quietly(&mut after, deal, mv)?;
        let change = |side: usize| {
            i64::from(after.progress.pegs.scores[side])
                - i64::from(position.progress.pegs.scores[side])
        };
        let side = setup.seating.side(seat);
        let gain = change(side) - change(setup.seating.opponent(seat));
        let wins = after.progress.phase == Phase::Over
            && setup.outcome(&after.progress).is_some_and(|end| end.winner() == Some(side));
        Ok((i64::from(wins) << 34) + if setup.rules.goal() == Goal::Low { -gain } else { gain })
    }

    /// The place among `moves` of the one that a player of this temper makes.
    #[inline]
    pub(super) fn habitual(
        &self,
        (position, deal): (&Position<S, L, C>, &Deal),
        moves: &[Move],
        (temper, plan): (Temper, Option<&Plan>),
        rng: &mut FastRng,
    ) -> Result<usize, ScorerFailed> {
        let (scores, mut best) = (self.setup.placements_score(), (i64::MIN, 0));
        let mut ties = below(rng, 1 << 30);
        for (at, &mv) in moves.iter().enumerate() {
            let mut merit = if scores { self.gain(position, deal, mv)? << 2 } else { 0 };
            if let (Some(plan), Some(placement)) = (plan, mv.placement()) {
                merit += plan.rank(placement, position.hands[position.progress.seat()].widen());
            }
            let weight = if temper == Temper::Steady { weight(mv) } else { 0 };
            ties = ties.wrapping_mul(0x2c9277b5).wrapping_add(1) & ((1 << 30) - 1);
            best = best.max((merit << 20 | i64::from(weight) << 10 | (ties >> 20) as i64, at));
        }
        Ok(best.1)
    }

    /// Compares `made` with every other placement of the mover's, whose hand in `position` holds
    /// all the tiles that it may have had.
    pub(super) fn tell(&self, position: &Position<S, L, C>, deal: &Deal, made: Placement) -> Tell {
        let scores = self.setup.placements_score();
        // A scorer may fail on a placement that nobody could have made.
        let gain = |mv| if scores { self.gain(position, deal, mv).ok() } else { None };
        let (taken, mut tell) = (gain(made.into()), Tell::default());
        for mv in self.legal_moves(position) {
            let Some(tile) = mv.tile().filter(|&tile| tile != made.tile()) else { continue };
            tell.fitting.insert(tile);
            match gain(mv).cmp(&taken) {
                core::cmp::Ordering::Greater => tell.better.insert(tile),
                core::cmp::Ordering::Equal => tell.equal.insert(tile),
                core::cmp::Ordering::Less => false,
            };
        }
        tell.heavier = tell.equal.iter().filter(|t| t.weight() > made.tile().weight()).collect();
        Tell { seat: position.progress.seat(), ..tell }
    }
}

#[inline(always)]
fn weight(mv: Move) -> u16 {
    mv.tile().map_or(0, |tile| Tile::weight(tile) + 1)
}

impl Plan {
    /// The plan to lay tiles with these halves, in order, on `end`.
    pub fn new(halves: &[[u8; 2]], end: End) -> Self {
        let line: Vec<_> = halves.iter().filter_map(|&[a, b]| Placement::new(a, b, end)).collect();
        Self { tiles: line.iter().map(|placement| placement.tile()).collect(), line }
    }
}
