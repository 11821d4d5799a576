//! The peg board. Its *milestones* are the scores at which more happens than adding up: the
//! target, the corners and the hops.

use super::profile::gcd;
use super::{Award, AwardReason, CornerRule, Goal, ScoreList, Streak};
use crate::base::MAX_SEATS;

/// No score may go further from 0, so that neither it nor the difference of two can overflow.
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
    Moved {
        award: Award,
        score: i32,
    },
    Void {
        award: Award,
        limit: i32,
    },
    Corner {
        side: usize,
        corner: i32,
    },
    /// It was too small to be the side's first.
    TooSmall {
        award: Award,
        least: i32,
    },
    /// It would have taken the score beyond [`MAX_SCORE`].
    OutOfRange,
}

/// The options that govern pegging.
pub(crate) struct PegRules {
    pub target: Option<i32>,
    pub exact: bool,
    pub below_zero: bool,
    pub corners: ScoreList,
    pub corner_rule: CornerRule,
    pub hops: ScoreList,
    pub goal: Goal,
    pub opening_score: i32,
    pub finish_round: bool,
    pub streak: Streak,
}

/// Pegs awards, and says what follows from the [`PegRules`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct PegBoard {
    /// The target that ends the match at once; beyond any score if there is none.
    target: i32,
    /// The target that is tested only when a round's awards are all pegged.
    round_end_target: Option<i32>,
    exact: bool,
    floor: i32,
    corners: ScoreList,
    corner_rule: CornerRule,
    hops: ScoreList,
    goal: Goal,
    opening_score: i32,
    /// A match does not end on a shared best score.
    plays_off_ties: bool,
    streak: Streak,
    /// The target is the only milestone, and an award moves one peg by at most its points.
    is_plain: bool,
}

#[cfg(feature = "alloc")]
impl PegBoard {
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The score that ends the match at once, beyond any if there is none, and whether it must be
    /// hit exactly.
    pub fn finish(&self) -> (i32, bool) {
        (self.target, self.exact)
    }

    /// Whether losing a round can send a side back to 0.
    pub fn has_wipes(&self) -> bool {
        self.streak != Streak::None
    }

    /// Whether some scores are harder to go on from than others.
    pub fn is_uneven(&self) -> bool {
        self.exact || !self.corners.is_empty() || !self.hops.is_empty() || self.opening_score > 0
    }

    /// Whether the same awards have the same effect from any scores, short of a milestone.
    pub fn only_milestones_matter(&self) -> bool {
        self.opening_score == 0 && self.round_end_target.is_none()
    }

    /// Whether the better score wins a match that runs out of rounds, whatever else has happened.
    pub fn scores_alone_decide(&self) -> bool {
        self.corner_rule == CornerRule::Each
    }

    /// In no order.
    pub fn milestones(&self) -> impl Iterator<Item = i32> + Clone {
        let target = Some(self.target).filter(|&target| target <= MAX_SCORE);
        self.corners.iter().chain(&*self.hops).copied().chain(target).chain(self.round_end_target)
    }
}

impl PegBoard {
    pub const fn new(rules: PegRules) -> Self {
        let PegRules {
            target,
            exact,
            below_zero,
            corners,
            corner_rule,
            hops,
            goal,
            opening_score,
            finish_round,
            streak,
        } = rules;
        let has_wipes = !matches!(streak, Streak::None);
        let waits = finish_round || has_wipes;
        Self {
            target: match target {
                Some(target) if !waits => target,
                _ => i32::MAX,
            },
            round_end_target: if waits { target } else { None },
            exact,
            floor: if below_zero { i32::MIN } else { 0 },
            corners,
            corner_rule,
            hops,
            goal,
            opening_score,
            plays_off_ties: finish_round,
            streak,
            is_plain: corners.as_slice().is_empty()
                && hops.as_slice().is_empty()
                && opening_score == 0
                && !has_wipes,
        }
    }

    /// What `points` are worth to the side that gets them.
    #[inline]
    pub fn worth(&self, points: i64) -> i64 {
        if self.goal == Goal::Low { -points } else { points }
    }

    /// A bit for each side that has the best of `scores`.
    #[inline]
    pub fn best_sides(&self, scores: &[i32]) -> u8 {
        let best = if self.goal == Goal::High { scores.iter().max() } else { scores.iter().min() };
        scores.iter().rfold(0, |sides, score| sides << 1 | u8::from(Some(score) == best))
    }

    /// Whether `scores` end the match by its target, once a round's awards are all pegged.
    #[inline]
    pub fn target_is_met(&self, scores: &[i32]) -> bool {
        let target = self.round_end_target.unwrap_or(self.target);
        scores.iter().any(|&score| score >= target)
            && (!self.plays_off_ties || self.best_sides(scores).is_power_of_two())
    }

    /// Whether a round's end can change the scores, or end the match, after its awards.
    #[inline]
    pub fn acts_at_round_end(&self) -> bool {
        self.round_end_target.is_some()
    }

    /// The highest score that a round can begin from.
    pub fn highest_start(&self) -> i32 {
        match self.round_end_target.unwrap_or(self.target) {
            _ if self.plays_off_ties => MAX_SCORE,
            target => (target - 1).min(MAX_SCORE),
        }
    }

    /// Whether the score of `side` returns to 0, once `winner` has its award for a round.
    pub fn wipes(&self, scores: &[i32], winner: usize, side: usize) -> bool {
        match self.streak {
            Streak::None => false,
            Streak::WipeAll => scores.iter().all(|&score| score > 0),
            Streak::WipeLosers => side != winner,
        }
    }

    /// The step of the scores up to `score`, for a side whose awards are multiples of `step`.
    pub fn step_up_to(&self, score: i32, step: i32) -> i32 {
        let can_hop = self.hops.iter().any(|&hop| hop < score && hop.checked_rem(step) == Some(0));
        if can_hop { gcd(step, HOP) } else { step }
    }

    /// Pegs an award and any hop that follows from it, and says whether that decides the match.
    #[inline(always)]
    pub fn peg(&self, pegs: &mut Pegs, award: &Award, mut report: impl FnMut(Pegged)) -> bool {
        if !self.is_plain && award.points > 0 {
            return self.gain_among_milestones(pegs, *award, &mut report);
        }
        self.move_peg(pegs, award, None, &mut report).is_some_and(|score| score >= self.target)
    }

    /// Moves the peg unless it would pass `corner` or an exact target, and returns where it lands.
    #[inline(always)]
    fn move_peg(
        &self,
        pegs: &mut Pegs,
        award: &Award,
        corner: Option<i32>,
        report: &mut impl FnMut(Pegged),
    ) -> Option<i32> {
        let peg = &mut pegs.scores[award.side() % MAX_SEATS];
        let score = peg.saturating_add(award.points).max(self.floor);
        if let Some(limit) =
            corner.or(self.exact.then_some(self.target)).filter(|&limit| score > limit)
        {
            report(Pegged::Void { award: *award, limit });
            return None;
        }
        if !(-MAX_SCORE..=MAX_SCORE).contains(&score) {
            report(Pegged::OutOfRange);
            return None;
        }
        let points = score - core::mem::replace(peg, score);
        if points != 0 {
            let mut award = *award;
            award.points = points;
            report(Pegged::Moved { award, score });
        }
        Some(score)
    }

    fn gain_among_milestones(
        &self,
        pegs: &mut Pegs,
        mut award: Award,
        report: &mut impl FnMut(Pegged),
    ) -> bool {
        let side = award.side() % MAX_SEATS;
        if pegs.scores[side] == 0 && award.points < self.opening_score {
            report(Pegged::TooSmall { award, least: self.opening_score });
            return false;
        }
        for is_hop in [false, true] {
            let from = pegs.scores[side];
            let mut ahead = (self.corners.iter().copied().enumerate())
                .filter(|&(index, corner)| corner > from && pegs.owner(index).is_none());
            let binds = self.corner_rule != CornerRule::RaceSkippable;
            let next = ahead.clone().next().filter(|_| binds).map(|(_, corner)| corner);
            let landed = ahead.find(|&(_, corner)| corner == from.saturating_add(award.points));
            let Some(score) = self.move_peg(pegs, &award, next, report) else { return false };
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
