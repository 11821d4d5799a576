//! The chances of two sides from every pair of scores, by dynamic programming: working back from
//! the target, each pair gets the mean of those that the sampled rounds lead to.

use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

use super::sample::{Gain, Sample, SampledRound};
use crate::round::Setup;
use crate::scoring::{Award, AwardReason, Goal, PegBoard, Pegs, gcd};

/// Beyond this many scores, only every second or third has a line of the grid, and so on.
const MOST_LINES: i32 = 128;

/// Where a round takes one side from one line.
#[derive(Clone, Copy, Debug)]
struct Landing {
    line: u32,
    /// 0 short of the target. If both sides reach it, the greater ends with the higher score.
    finish: u32,
}

/// What the inner loop needs to know of a round.
#[derive(Clone, Copy, Debug)]
struct Odds {
    chance: f32,
    /// The chance that its leader leads again.
    keeps_lead: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The points from one line to the next.
    step: i32,
    lines: usize,
    /// By the leader's line and then the other's, the chance that the leader ends higher.
    chances: Vec<f32>,
    goal: Goal,
}

impl Grid {
    /// None unless two scores that only rise, and the lead, are all that a round hands on, and the
    /// target is near enough for a round to cross a line.
    pub fn new(setup: &Setup, sample: &Sample) -> Option<Self> {
        let rules = &setup.rules;
        let target = rules.target()?;
        let is_plain_race = rules.sides() == 2
            && rules.rounds().is_none()
            && !rules.exchange()
            && !setup.board.has_wipes()
            && setup.board.scores_alone_decide()
            && sample.points().all(|(points, _)| points > 0);
        if !is_plain_race {
            return None;
        }
        let unit = sample.points().map(|(points, _)| points).reduce(gcd)?;
        let step = unit * ((target - 1) / unit / MOST_LINES + 1);
        if step > unit && 2.0 * step as f32 > libm::sqrtf(sample.variance()) {
            return None;
        }
        let lines = ((target - 1) / step + 1) as usize;
        let mut grid = Self { step, lines, chances: vec![0.0; lines * lines], goal: rules.goal() };
        grid.solve(&Course { board: setup.board, target, step, goal: rules.goal() }, sample);
        Some(grid)
    }

    /// The chance that side 0 wins from `scores`, if the side `leader` leads the next round. None
    /// for scores off the grid.
    pub fn chance(&self, scores: [i32; 2], leader: Option<usize>) -> Option<f32> {
        let leading = || self.between_lines(scores[0], scores[1]);
        let following = || Some(1.0 - self.between_lines(scores[1], scores[0])?);
        let ends_higher = match leader {
            Some(0) => leading()?,
            Some(_) => following()?,
            None => (leading()? + following()?) / 2.0,
        };
        Some(if self.goal == Goal::Low { 1.0 - ends_higher } else { ends_higher })
    }

    fn between_lines(&self, leader: i32, other: i32) -> Option<f32> {
        let neighbours = |score: i32| {
            let line = (score / self.step) as usize;
            let beyond = (score % self.step) as f32 / self.step as f32;
            let next = (line + 1).min(self.lines - 1);
            (score >= 0 && line < self.lines).then_some([(line, 1.0 - beyond), (next, beyond)])
        };
        let columns = neighbours(other)?;
        let in_row = |row| columns.iter().map(|&(at, share)| share * self.at(row, at)).sum::<f32>();
        Some(neighbours(leader)?.iter().map(|&(row, share)| share * in_row(row)).sum())
    }

    #[inline]
    fn at(&self, leader: usize, other: usize) -> f32 {
        self.chances[leader * self.lines + other]
    }

    fn solve(&mut self, course: &Course, sample: &Sample) {
        let odds = |(round, times): &(SampledRound, f32)| Odds {
            chance: times / sample.count as f32,
            keeps_lead: round.next_leader.map_or(0.5, |side| f32::from(side == 0)),
        };
        let odds: Vec<_> = sample.rounds.iter().map(odds).collect();
        let landings = |side| (0..self.lines).map(move |line| course.landings(sample, side, line));
        let leading: Vec<_> = landings(0).collect();
        let following: Vec<_> = landings(1).collect();
        for low in (0..self.lines).rev() {
            for high in (low..self.lines).rev() {
                let behind = self.equation([low, high], &leading[low], &following[high], &odds);
                let ahead = self.equation([high, low], &leading[high], &following[low], &odds);
                self.chances[low * self.lines + high] = behind.solve_with(ahead);
                self.chances[high * self.lines + low] = ahead.solve_with(behind);
            }
        }
    }

    fn equation(
        &self,
        from: [usize; 2],
        leading: &[Landing],
        following: &[Landing],
        odds: &[Odds],
    ) -> Equation {
        let mut equation = Equation::default();
        for ((leader, other), odds) in leading.iter().zip(following).zip(odds) {
            let to = [leader.line as usize, other.line as usize];
            if leader.finish | other.finish != 0 {
                equation.known += match leader.finish.cmp(&other.finish) {
                    Ordering::Greater => odds.chance,
                    Ordering::Equal => odds.chance / 2.0,
                    Ordering::Less => 0.0,
                };
            } else if to == from {
                equation.stays += odds.chance * odds.keeps_lead;
                equation.swaps += odds.chance * (1.0 - odds.keeps_lead);
            } else {
                let if_kept = odds.keeps_lead * self.at(to[0], to[1]);
                let if_lost = (1.0 - odds.keeps_lead) * (1.0 - self.at(to[1], to[0]));
                equation.known += odds.chance * (if_kept + if_lost);
            }
        }
        equation
    }
}

/// A round may leave the scores as they were, so a leader's chance `x` depends on itself and on
/// the other side's chance `y` with the lead: `x = known + stays * x + swaps * (1 - y)`.
#[derive(Clone, Copy, Debug, Default)]
struct Equation {
    known: f32,
    stays: f32,
    swaps: f32,
}

impl Equation {
    /// Gives `x`, from the `other` side's equation for `y`. It is even if no round moves a peg.
    fn solve_with(self, other: Self) -> f32 {
        let determinant = (1.0 - self.stays) * (1.0 - other.stays) - self.swaps * other.swaps;
        if determinant < 1e-5 {
            return 0.5;
        }
        let own = (self.known + self.swaps) * (1.0 - other.stays);
        ((own - self.swaps * (other.known + other.swaps)) / determinant).clamp(0.0, 1.0)
    }
}

/// The real peg board, with the lines of the grid drawn on it.
struct Course {
    board: PegBoard,
    target: i32,
    step: i32,
    goal: Goal,
}

impl Course {
    /// Where each round takes `side` from `line`.
    fn landings(&self, sample: &Sample, side: usize, line: usize) -> Vec<Landing> {
        let land = |((round, _), place): (&(SampledRound, f32), i32)| {
            // Rounding up by turns leaves no drift where a score falls between lines.
            self.land(round, side, line as i32 * self.step, place % self.step)
        };
        sample.rounds.iter().zip(0..).map(land).collect()
    }

    fn land(&self, round: &SampledRound, side: usize, mut score: i32, rounding: i32) -> Landing {
        let gains = round.gains.iter().zip(0..).filter(|(gain, _)| gain.side == side);
        for (gain, earlier) in gains {
            score = self.after(score, gain);
            if score >= self.target && !self.board.acts_at_round_end() {
                return Landing { line: 0, finish: u32::MAX - earlier };
            }
        }
        if score >= self.target {
            return Landing { line: 0, finish: score as u32 };
        }
        let line = (score + rounding).min(self.target - 1) / self.step;
        Landing { line: line as u32, finish: 0 }
    }

    /// The score after a gain, or after a declined one if that goes further.
    fn after(&self, score: i32, gain: &Gain) -> i32 {
        let peg = |points| {
            let mut pegs = Pegs::default();
            pegs.scores[0] = score;
            self.board.peg(&mut pegs, Award::new(0, points, AwardReason::Custom), |_| {});
            pegs.scores[0]
        };
        let wanted = gain.declined.iter().filter(|_| self.goal == Goal::High);
        wanted.map(|&points| peg(points)).fold(peg(gain.points), i32::max)
    }
}
