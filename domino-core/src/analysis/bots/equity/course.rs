//! Pegging the sampled rounds on the real board, from every line of a grid.

use alloc::vec::Vec;

use super::sample::{Gain, Sample, SampledRound};
use crate::scoring::{Award, AwardReason, Goal, PegBoard, Pegs};

/// Where a round takes one side from one line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub line: u32,
    /// 0 short of the target. If both sides reach it, the greater ends with the higher score.
    pub finish: u32,
}

/// What the inner loop needs to know of a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Odds {
    pub chance: f32,
    /// The chance that its leader leads again.
    pub keeps_lead: f32,
}

/// The rounds that one side led.
pub(super) struct Plays {
    pub odds: Vec<Odds>,
    /// By line and round, where that side lands, and where the other does.
    pub leading: Vec<Vec<Landing>>,
    pub following: Vec<Vec<Landing>>,
}

/// The real peg board, with the lines of the grid drawn on it.
pub(super) struct Course {
    pub board: PegBoard,
    pub target: i32,
    pub step: i32,
    pub goal: Goal,
}

impl Course {
    pub fn plays(&self, sample: &Sample, leader: usize, lines: usize) -> Plays {
        let rounds = || sample.rounds.iter().filter(|(round, _)| round.leader == leader);
        let count: f32 = rounds().map(|(_, times)| times).sum();
        let odds = |(round, times): &(SampledRound, f32)| Odds {
            chance: times / count,
            keeps_lead: round.next_leader.map_or(0.5, |side| f32::from(side == 0)),
        };
        let landings = |side, line| {
            let score = line as i32 * self.step;
            // Rounding up by turns leaves no drift where a score falls between lines.
            let roundings = (0..self.step).cycle();
            let rounds = rounds().zip(roundings);
            rounds.map(|((round, _), rounding)| self.land(round, side, score, rounding)).collect()
        };
        Plays {
            odds: rounds().map(odds).collect(),
            leading: (0..lines).map(|line| landings(0, line)).collect(),
            following: (0..lines).map(|line| landings(1, line)).collect(),
        }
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

    /// The score after a gain, or after a declined one if that suits the side better.
    fn after(&self, score: i32, gain: &Gain) -> i32 {
        let peg = |points| {
            let mut pegs = Pegs::default();
            pegs.scores[0] = score;
            self.board.peg(&mut pegs, &Award::new(0, points, AwardReason::Custom), |_| {});
            pegs.scores[0]
        };
        let better = if self.goal == Goal::High { i32::max } else { i32::min };
        gain.declined.iter().map(|&points| peg(points)).fold(peg(gain.points), better)
    }
}
