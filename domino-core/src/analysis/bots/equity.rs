//! Match equity: the chance of winning the match from the pegs at the end of a round.
//!
//! A match is taken as a race in which points come in lumps, unless scores can be wiped. How large
//! the lumps are is learnt from random play, so nothing here knows a variant or a scorer.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::streak::StreakOdds;
use crate::base::MAX_SEATS;
use crate::round::{Progress, Setup};
use crate::rules::Rules;
use crate::scoring::{Award, AwardReason, Carry, Goal, PegBoard, Pegs};
use crate::search::{PegValue, Rollouts};

/// How many moves of random play are enough to learn the gains from.
const SAMPLE_NODES: u64 = 1500;

/// For one side and one state of the race for corners, the distance from each score in a window.
#[derive(Clone, Debug)]
struct Track {
    side: usize,
    claims: u64,
    distances: Vec<f32>,
}

#[derive(Clone, Debug)]
pub(super) struct MatchEquity {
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
    variance_per_point: f32,
    /// What one side pegs in a round.
    per_round: f32,
    window_starts: [i32; MAX_SEATS],
    tracks: Vec<Track>,
    streak: Option<StreakOdds>,
}

impl MatchEquity {
    /// How many scores around the present ones get a distance of their own.
    const WINDOW: i32 = 192;

    pub fn new(
        setup: &Setup,
        root: &Progress,
        rounds_played: usize,
        rollouts: &mut dyn Rollouts,
    ) -> Self {
        let rules = &setup.rules;
        let sides = setup.seating.sides();
        // How often each number of points was gained.
        let mut gains = BTreeMap::<i32, f32>::new();
        let rounds_sampled = rollouts.sample_awards(SAMPLE_NODES, &mut |points| {
            if points > 0 {
                *gains.entry(points).or_default() += 1.0;
            }
        });
        // A rare single point keeps every exact finish within reach.
        let seen: f32 = gains.values().sum();
        *gains.entry(1).or_default() += 0.01 * seen.max(1.0);
        let weighted = || gains.iter().map(|(&points, &times)| (points as f32, times));
        let count: f32 = gains.values().sum();
        let sum: f32 = weighted().map(|(points, times)| times * points).sum();
        let squares: f32 = weighted().map(|(points, times)| times * points * points).sum();
        let rounds = rules.rounds().unwrap_or(Rules::ROUND_LIMIT);
        let gains: Vec<_> = gains.iter().map(|(&points, times)| (points, times / count)).collect();
        Self {
            streak: setup.board.has_wipes().then(|| StreakOdds::new(&gains)),
            board: setup.board,
            target: rules.target(),
            uneven: setup.board.is_uneven(),
            sides,
            sign: if rules.goal() == Goal::Low { -1.0 } else { 1.0 },
            rounds_left: rounds.saturating_sub(rounds_played + 1) as f32,
            gains,
            mean_gain: sum / count,
            variance_per_point: squares / sum,
            per_round: sum / rounds_sampled.max(1) as f32 / sides as f32,
            window_starts: root.pegs.scores.map(|score| score - 16),
            tracks: Vec::new(),
        }
    }

    /// Whether a side may come near a score in this round at which points are not all that counts.
    pub fn milestones_are_near(&self, root: &Progress) -> bool {
        let reach = (1.5 * self.per_round + 2.0 * self.variance_per_point) as i32;
        let near = |&score: &i32| {
            self.board.milestones().any(|milestone| (1..=reach).contains(&(milestone - score)))
        };
        self.uneven && root.scores().iter().any(near)
    }

    /// How much a round's points vary.
    pub fn spread(&self) -> f32 {
        libm::sqrtf(2.0 * self.variance_per_point * self.per_round).max(1.0)
    }

    /// How many points `side` can expect to need for the finish, those that will be void included.
    fn distance(&mut self, pegs: &Pegs, side: usize) -> f32 {
        let score = pegs.scores[side];
        let start = self.window_starts[side];
        let plain = self.target.unwrap_or(0) as f32 - score as f32;
        if !self.uneven || self.target.is_none() {
            return plain;
        }
        let known = |track: &Track| track.side == side && track.claims == pegs.claims;
        let track = self.tracks.iter().position(known).unwrap_or_else(|| {
            let distances = self.distances_to_target(*pegs, side);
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
    fn distances_to_target(&mut self, mut pegs: Pegs, side: usize) -> Vec<f32> {
        let start = self.window_starts[side];
        let target = self.target.unwrap_or(0);
        let mut distances = vec![0.0; (target - start).clamp(1, Self::WINDOW) as usize];
        for at in (0..distances.len()).rev() {
            pegs.scores[side] = start + at as i32;
            let mut moves_on = 0.0;
            let mut distance = self.mean_gain;
            for gain in 0..self.gains.len() {
                let (points, chance) = self.gains[gain];
                let mut after = pegs;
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

    /// The chance that `side` wins the match; its share if the match is over.
    pub fn chance(&mut self, setup: &Setup, end: &Progress, side: usize) -> f32 {
        if let Some(outcome) = setup.outcome(end) {
            return outcome.share(side);
        }
        if let Some(streak) = &mut self.streak {
            return streak.chance(setup, end, side);
        }
        if end.carry == Carry::default() {
            return self.chance_in_race(end, side);
        }
        // The next round is worth more than most, to whoever wins it.
        let usual_win = libm::roundf(self.mean_gain) as i32;
        let after = (0..self.sides).map(|winner| setup.after_win(end, winner, usual_win));
        after.map(|after| self.chance(setup, &after, side)).sum::<f32>() / self.sides as f32
    }

    fn chance_in_race(&mut self, end: &Progress, side: usize) -> f32 {
        let own = self.distance(&end.pegs, side);
        let mut odds_against = 0.0;
        for other in (0..self.sides).filter(|&other| other != side) {
            let theirs = self.distance(&end.pegs, other);
            let mut to_come = 2.0 * self.per_round * self.rounds_left;
            if self.target.is_some() {
                to_come = to_come.min(own + theirs).max(0.0);
            }
            let deviation =
                libm::sqrtf(self.variance_per_point * (to_come + self.variance_per_point));
            // The logistic curve with this slope is close to the normal one.
            odds_against += libm::expf(1.7 * self.sign * (own - theirs) / deviation);
        }
        1.0 / (1.0 + odds_against)
    }
}

impl PegValue for MatchEquity {
    fn lead(&mut self, progress: &Progress) -> i64 {
        let pegs = &progress.pegs;
        (2.0 * (self.distance(pegs, 1) - self.distance(pegs, 0))).clamp(-4e9, 4e9) as i64
    }
}
