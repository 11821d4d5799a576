//! The chances of two sides from every pair of scores, by dynamic programming: working back from
//! the target, each pair gets the mean of those that the sampled rounds lead to.

use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

use super::course::{Course, Plays};
use super::sample::Sample;
use crate::round::Setup;
use crate::scoring::{Goal, gcd};

/// Beyond this many scores, only every second or third has a line of the grid, and so on.
const MOST_LINES: i32 = 128;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// The points from one line to the next.
    step: i32,
    lines: usize,
    /// One for each side that can lead, or one for both if they are alike.
    planes: usize,
    /// By plane, the leader's line and the other's, the chance that the leader ends higher.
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
        let planes = if sample.sides_are_alike { 1 } else { 2 };
        let chances = vec![0.0; planes * lines * lines];
        let mut grid = Self { step, lines, planes, chances, goal: rules.goal() };
        grid.solve(&Course { board: setup.board, target, step, goal: rules.goal() }, sample);
        Some(grid)
    }

    /// The chance that side 0 wins from `scores`, if the side `leader` leads the next round. None
    /// for scores off the grid.
    pub fn chance(&self, scores: [i32; 2], leader: Option<usize>) -> Option<f32> {
        let leading = || self.between_lines(0, scores[0], scores[1]);
        let following = || Some(1.0 - self.between_lines(self.planes - 1, scores[1], scores[0])?);
        let ends_higher = match leader {
            Some(0) => leading()?,
            Some(_) => following()?,
            None => (leading()? + following()?) / 2.0,
        };
        Some(if self.goal == Goal::Low { 1.0 - ends_higher } else { ends_higher })
    }

    fn between_lines(&self, plane: usize, leader: i32, other: i32) -> Option<f32> {
        let neighbours = |score: i32| {
            let line = (score / self.step) as usize;
            let beyond = (score % self.step) as f32 / self.step as f32;
            let next = (line + 1).min(self.lines - 1);
            (score >= 0 && line < self.lines).then_some([(line, 1.0 - beyond), (next, beyond)])
        };
        let columns = neighbours(other)?;
        let in_row = |row| {
            columns
                .iter()
                .map(|&(at, share)| share * self.chances[self.place(plane, [row, at])])
                .sum::<f32>()
        };
        Some(neighbours(leader)?.iter().map(|&(row, share)| share * in_row(row)).sum())
    }

    #[inline]
    fn place(&self, plane: usize, [leader, other]: [usize; 2]) -> usize {
        (plane * self.lines + leader) * self.lines + other
    }

    fn solve(&mut self, course: &Course, sample: &Sample) {
        let last = self.planes - 1;
        let plays: Vec<_> =
            (0..self.planes).map(|plane| course.plays(sample, plane, self.lines)).collect();
        for first in (0..self.lines).rev() {
            // With one plane, each pair of lines is solved both ways round at once.
            let lowest = if self.planes == 1 { first } else { 0 };
            for second in (lowest..self.lines).rev() {
                let leading = self.equation(0, [first, second], &plays[0]);
                let following = self.equation(last, [second, first], &plays[last]);
                let places = [self.place(0, [first, second]), self.place(last, [second, first])];
                self.chances[places[0]] = leading.solve_with(following);
                self.chances[places[1]] = following.solve_with(leading);
            }
        }
    }

    fn equation(&self, plane: usize, from: [usize; 2], plays: &Plays) -> Equation {
        let other_plane = self.planes - 1 - plane;
        let landings = plays.leading[from[0]].iter().zip(&plays.following[from[1]]);
        let mut equation = Equation::default();
        for ((leader, other), odds) in landings.zip(&plays.odds) {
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
                let if_kept = self.chances[self.place(plane, to)];
                let if_lost = 1.0 - self.chances[self.place(other_plane, [to[1], to[0]])];
                equation.known += odds.chance * (if_lost + odds.keeps_lead * (if_kept - if_lost));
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
