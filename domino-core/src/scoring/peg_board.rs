//! The peg board: targets, corners and hops.

use super::{Award, AwardReason, CornerRule, ScoreList};
use crate::base::MAX_SEATS;

/// Scores stop here, so that no scorer can overflow them or the difference of two.
pub(crate) const MAX_SCORE: i32 = 1_000_000_000;
/// The most corners on a board: their owners share one word.
pub(crate) const MAX_CORNERS: usize = 16;
const HOP: i32 = 10;
const CORNERS_TO_WIN: usize = 2;

/// Where the pegs stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pegs {
    pub scores: [i32; MAX_SEATS],
    /// Four bits for each corner of a race: 0 while unclaimed, and then its side plus one.
    pub claims: u64,
}

impl Pegs {
    #[inline]
    pub fn owner(&self, corner: usize) -> Option<usize> {
        (corner < MAX_CORNERS).then(|| (self.claims >> (4 * corner) & 15) as usize)?.checked_sub(1)
    }

    pub fn claim(&mut self, corner: usize, side: usize) {
        self.claims |= (side as u64 + 1) << (4 * corner);
    }

    pub fn corners_of(&self, side: usize) -> usize {
        (0..MAX_CORNERS).filter(|&corner| self.owner(corner) == Some(side)).count()
    }

    /// The side that has won a race by its corners.
    #[inline]
    pub fn race_winner(&self) -> Option<usize> {
        (0..MAX_SEATS).find(|&side| self.claims != 0 && self.corners_of(side) >= CORNERS_TO_WIN)
    }
}

/// What became of an award.
pub(crate) enum Pegged {
    Moved { award: Award, score: i32 },
    Void { award: Award, limit: i32 },
    Corner { side: usize, corner: i32 },
}

/// The options that govern pegging.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PegBoard {
    /// Beyond any score when there is no target.
    target: i32,
    exact: bool,
    floor: i32,
    corners: ScoreList,
    corner_rule: CornerRule,
    hops: ScoreList,
    has_marks: bool,
}

impl PegBoard {
    pub fn new(
        target: Option<i32>,
        exact: bool,
        below_zero: bool,
        (corners, corner_rule): (ScoreList, CornerRule),
        hops: ScoreList,
    ) -> Self {
        let floor = if below_zero { -MAX_SCORE } else { 0 };
        let has_marks = !corners.is_empty() || !hops.is_empty();
        Self {
            target: target.unwrap_or(i32::MAX),
            exact,
            floor,
            corners,
            corner_rule,
            hops,
            has_marks,
        }
    }

    /// Pegs an award and any hop that follows from it, and says whether that decides the match.
    #[inline(always)]
    pub fn peg(&self, pegs: &mut Pegs, award: Award, mut report: impl FnMut(Pegged)) -> bool {
        if self.has_marks && award.points > 0 {
            return self.gain_among_marks(pegs, award, &mut report);
        }
        self.move_peg(pegs, award, None, &mut report).is_some_and(|score| score >= self.target)
    }

    /// Moves the peg unless it would pass `corner` or an exact target, and returns where it lands.
    #[inline(always)]
    fn move_peg(
        &self,
        pegs: &mut Pegs,
        mut award: Award,
        corner: Option<i32>,
        report: &mut impl FnMut(Pegged),
    ) -> Option<i32> {
        let peg = &mut pegs.scores[award.side() % MAX_SEATS];
        let score = peg.saturating_add(award.points).min(MAX_SCORE).max(self.floor);
        if let Some(limit) =
            corner.or(self.exact.then_some(self.target)).filter(|&limit| score > limit)
        {
            report(Pegged::Void { award, limit });
            return None;
        }
        award.points = score - core::mem::replace(peg, score);
        if award.points != 0 {
            report(Pegged::Moved { award, score });
        }
        Some(score)
    }

    fn gain_among_marks(
        &self,
        pegs: &mut Pegs,
        mut award: Award,
        report: &mut impl FnMut(Pegged),
    ) -> bool {
        let side = award.side() % MAX_SEATS;
        for is_hop in [false, true] {
            let from = pegs.scores[side];
            let mut ahead = (self.corners.iter().copied().enumerate())
                .filter(|&(index, corner)| corner > from && pegs.owner(index).is_none());
            let binds = self.corner_rule != CornerRule::RaceSkippable;
            let next = ahead.clone().next().filter(|_| binds).map(|(_, corner)| corner);
            let landed = ahead.find(|&(_, corner)| corner == from.saturating_add(award.points));
            let Some(score) = self.move_peg(pegs, award, next, report) else { return false };
            if let Some((index, corner)) = landed {
                report(Pegged::Corner { side, corner });
                if self.corner_rule != CornerRule::Each {
                    pegs.claim(index, side);
                    if pegs.corners_of(side) >= CORNERS_TO_WIN {
                        return true;
                    }
                }
            }
            if score >= self.target || is_hop || !self.hops.contains(&score) {
                return score >= self.target;
            }
            award = Award::new(side, HOP, AwardReason::Hop);
        }
        false
    }
}
