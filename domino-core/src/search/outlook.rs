//! What the pegs are worth when a round ends and the match goes on.
//!
//! A match is taken as a race in which points come in lumps. How large the lumps are is learnt from
//! random play, so nothing here knows a variant or a scorer.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::base::MAX_SEATS;
use crate::round::{Progress, Setup};
use crate::rules::Rules;
use crate::scoring::{Award, AwardReason, Goal, PegBoard, Pegs};

/// The gains seen in some rounds of play.
#[derive(Clone, Debug, Default)]
pub struct Pace {
    /// How often each number of points was given.
    gains: BTreeMap<i32, f32>,
    rounds: f32,
}

impl Pace {
    /// How many moves are enough to learn it from.
    pub(super) const NODES: u64 = 1500;

    pub(super) fn note_award(&mut self, points: i32) {
        if points > 0 {
            *self.gains.entry(points).or_default() += 1.0;
        }
    }

    pub(super) fn note_round(&mut self) {
        self.rounds += 1.0;
    }
}

/// For one side and one state of the race for corners, the distance from each score in a window.
#[derive(Clone, Debug)]
struct Track {
    side: usize,
    claims: u64,
    distances: Vec<f32>,
}

#[derive(Clone, Debug)]
pub struct Outlook {
    board: PegBoard,
    target: Option<i32>,
    /// Some scores are harder to go on from than others.
    uneven: bool,
    sides: usize,
    sign: f32,
    /// After this one.
    rounds_left: f32,
    /// Each gain with its probability.
    gains: Vec<(i32, f32)>,
    mean_gain: f32,
    /// The variance that each point still to be pegged adds to the race.
    grain: f32,
    /// What one side pegs in a round.
    per_round: f32,
    window_starts: [i32; MAX_SEATS],
    tracks: Vec<Track>,
}

impl Outlook {
    /// How many scores around the present ones get a distance of their own.
    const WINDOW: i32 = 192;

    pub fn new(setup: &Setup, root: &Progress, rounds_played: usize, mut pace: Pace) -> Self {
        let (rules, sides) = (&setup.rules, setup.seating.sides());
        // A rare single point keeps every exact finish within reach.
        let seen: f32 = pace.gains.values().sum();
        *pace.gains.entry(1).or_default() += 0.01 * seen.max(1.0);
        let moment = |power: i32| -> f32 {
            let term = |(&points, times)| (0..power).fold(times, |x, _| x * points as f32);
            pace.gains.iter().map(|(points, &times)| term((points, times))).sum()
        };
        let (count, sum, squares) = (moment(0), moment(1), moment(2));
        let rounds = rules.rounds().unwrap_or(Rules::ROUND_LIMIT);
        Self {
            board: setup.board,
            target: rules.target(),
            uneven: rules.exact() || !rules.corners().is_empty() || !rules.hops().is_empty(),
            sides,
            sign: if rules.goal() == Goal::Low { -1.0 } else { 1.0 },
            rounds_left: rounds.saturating_sub(rounds_played + 1) as f32,
            gains: pace.gains.iter().map(|(&points, times)| (points, times / count)).collect(),
            mean_gain: sum / count,
            grain: squares / sum,
            per_round: sum / pace.rounds.max(1.0) / sides as f32,
            window_starts: root.pegs.scores.map(|score| score - 16),
            tracks: Vec::new(),
        }
    }

    /// Whether a side may come near a score in this round at which points are not all that counts.
    pub fn marks_are_near(&self, rules: &Rules, root: &Progress) -> bool {
        let reach = (1.5 * self.per_round + 2.0 * self.grain) as i32;
        let marks = [rules.corners(), rules.hops(), rules.target().as_slice()].concat();
        let near = |&score: &i32| marks.iter().any(|&mark| (1..=reach).contains(&(mark - score)));
        self.uneven && root.scores().iter().any(near)
    }

    /// How much a round's points vary.
    pub fn spread(&self) -> f32 {
        libm::sqrtf(2.0 * self.grain * self.per_round).max(1.0)
    }

    /// How many points `side` can expect to need for the finish, those that will be void included.
    fn distance(&mut self, pegs: &Pegs, side: usize) -> f32 {
        let (score, start) = (pegs.scores[side], self.window_starts[side]);
        let plain = self.target.unwrap_or(0) as f32 - score as f32;
        if !self.uneven || self.target.is_none() {
            return plain;
        }
        let known = |track: &Track| track.side == side && track.claims == pegs.claims;
        let track = self.tracks.iter().position(known).unwrap_or_else(|| {
            let distances = self.survey(*pegs, side);
            self.tracks.push(Track { side, claims: pegs.claims, distances });
            self.tracks.len() - 1
        });
        let distances = &self.tracks[track].distances;
        match usize::try_from(score.saturating_sub(start)) {
            Ok(at) => distances.get(at).copied().unwrap_or(plain),
            Err(_) => distances[0] + (start as f32 - score as f32),
        }
    }

    /// Works back from the target, pegging every gain from every score.
    fn survey(&mut self, mut pegs: Pegs, side: usize) -> Vec<f32> {
        let (start, target) = (self.window_starts[side], self.target.unwrap_or(0));
        let mut distances = vec![0.0; (target - start).clamp(1, Self::WINDOW) as usize];
        for at in (0..distances.len()).rev() {
            pegs.scores[side] = start + at as i32;
            let (mut moves_on, mut distance) = (0.0, self.mean_gain);
            for gain in 0..self.gains.len() {
                let ((points, chance), mut after) = (self.gains[gain], pegs);
                let award = Award::new(side, points, AwardReason::Custom);
                let left = match (self.board.peg(&mut after, award, |_| {}), after.scores[side]) {
                    (true, _) => 0.0,
                    _ if after == pegs => continue,
                    _ if after.claims != pegs.claims => self.distance(&after, side),
                    (_, score) => {
                        let known = distances.get((score - start) as usize);
                        known.copied().unwrap_or((target - score) as f32)
                    }
                };
                moves_on += chance;
                distance += chance * left;
            }
            distances[at] = distance / moves_on;
        }
        distances
    }

    /// How much nearer the finish side 0 is than side 1.
    pub(super) fn lead_in_half_points(&mut self, pegs: &Pegs) -> i64 {
        (2.0 * (self.distance(pegs, 1) - self.distance(pegs, 0))).clamp(-4e9, 4e9) as i64
    }

    /// The chance that `side` wins the match; its share if the match is over.
    pub fn chance(&mut self, setup: &Setup, end: &Progress, side: usize) -> f32 {
        if let Some(outcome) = setup.outcome(end) {
            let won = outcome.winners().any(|winner| winner == side);
            return f32::from(won) / outcome.winners().count() as f32;
        }
        let (own, mut odds_against) = (self.distance(&end.pegs, side), 0.0);
        for other in (0..self.sides).filter(|&other| other != side) {
            let theirs = self.distance(&end.pegs, other);
            let mut to_come = 2.0 * self.per_round * self.rounds_left;
            if self.target.is_some() {
                to_come = to_come.min(own + theirs);
            }
            let deviation = libm::sqrtf(self.grain * (to_come + self.grain));
            // The logistic curve with this slope is close to the normal one.
            odds_against += libm::expf(1.7 * self.sign * (own - theirs) / deviation);
        }
        1.0 / (1.0 + odds_against)
    }
}
