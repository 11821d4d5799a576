//! Where every list of awards takes every score, as the peg board says.

use alloc::vec::Vec;

use super::placements::{AwardList, effect};
use crate::round::Setup;
use crate::scoring::{Award, AwardReason, Pegs};

/// Beyond this, the engine plays.
const MOST_SCORES: i32 = 512;
const MOST_PAGES: usize = 32;
/// In place of a landing that decides the match, claims a corner or lies beyond the table.
const NOT_PLAIN: i16 = -1;

/// There is a page for each way in which the corners of a race have been claimed.
pub(super) struct Landings {
    /// By page, list and score: where the mover's peg lands from there, and its opponent's.
    scores: Vec<[i16; 2]>,
    /// How many scores each list has, from 0.
    span: i32,
    /// What a point is worth to the side that gets it.
    pub worth: i32,
    /// By page.
    claims: Vec<u64>,
}

impl Landings {
    pub fn new(setup: &Setup) -> Self {
        let (target, _) = setup.board.finish();
        Self {
            scores: Vec::new(),
            span: target.min(MOST_SCORES),
            worth: setup.board.worth(1) as i32,
            claims: Vec::new(),
        }
    }

    /// Where the page for these pegs begins, unless they are off the table.
    #[inline]
    pub fn page(&mut self, setup: &Setup, lists: &[AwardList], pegs: &Pegs) -> Option<i32> {
        let known = self.claims.iter().position(|&claims| claims == pegs.claims);
        let page = known.or_else(|| self.add_page(setup, lists, pegs.claims))?;
        let is_covered = pegs.scores.iter().all(|score| (0..self.span).contains(score));
        is_covered.then_some((page * lists.len()) as i32 * self.span)
    }

    /// The `scores` of the mover and its opponent after `effect`; below 0 where that is not plain.
    #[inline(always)]
    pub fn after(&self, page: i32, effect: i32, scores: [i32; 2]) -> [i32; 2] {
        let first = page + effect::awards(effect) * self.span;
        [0, 1].map(|whose| {
            let landings = self.scores.get((first + scores[whose]) as u32 as usize);
            landings.map_or(NOT_PLAIN, |landings| landings[whose]).into()
        })
    }

    #[cold]
    fn add_page(&mut self, setup: &Setup, lists: &[AwardList], claims: u64) -> Option<usize> {
        if self.claims.len() == MOST_PAGES {
            return None;
        }
        for list in lists {
            for score in 0..self.span {
                let landing = |is_mover| self.landing(setup, list, is_mover, score, claims);
                self.scores
                    .push([true, false].map(|is_mover| landing(is_mover).unwrap_or(NOT_PLAIN)));
            }
        }
        self.claims.push(claims);
        Some(self.claims.len() - 1)
    }

    /// Until a corner is claimed, one side's peg moves as any other's, and without regard to theirs.
    fn landing(
        &self,
        setup: &Setup,
        list: &AwardList,
        is_mover: bool,
        score: i32,
        claims: u64,
    ) -> Option<i16> {
        let mut pegs = Pegs { claims, ..Pegs::default() };
        pegs.scores[0] = score;
        for &(_, points) in list.iter().filter(|&&(is_movers, _)| is_movers == is_mover) {
            let decides =
                setup.board.peg(&mut pegs, &Award::new(0, points, AwardReason::Custom), |_| {});
            if decides || pegs.claims != claims || !(0..self.span).contains(&pegs.scores[0]) {
                return None;
            }
        }
        Some(pegs.scores[0] as i16)
    }
}
