//! Match equity: the chance of winning the match from the pegs at the end of a round.
//!
//! A match is taken as a race in which points come in lumps, unless scores can be wiped. How large
//! the lumps are is learnt from play, so nothing here knows a variant or a scorer. A rough equity
//! learns from a few random rounds. One from an [`EquityTable`] knows many better ones, and what the
//! lead is worth, and reads the chances from a grid where the game has one.

mod course;
mod grid;
mod sample;
mod table;

use alloc::{collections::BTreeMap, vec, vec::Vec};

use self::grid::Grid;
use self::sample::Sample;
pub use self::table::{EquityError, EquityTable};
use super::streak::StreakOdds;
use crate::base::MAX_SEATS;
use crate::round::{Progress, Setup};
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
pub(crate) struct MatchEquity {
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
    /// The points that leading the next round is worth; none in a rough equity.
    lead: Option<f32>,
    grid: Option<Grid>,
}

impl MatchEquity {
    /// How many scores around the present ones get a distance of their own.
    const WINDOW: i32 = 192;

    /// The rough equity.
    pub fn new(
        setup: &Setup,
        root: &Progress,
        rounds_played: usize,
        rollouts: &mut dyn Rollouts,
    ) -> Self {
        // How often each number of points was gained.
        let mut gains = BTreeMap::<i32, f32>::new();
        let rounds_sampled = rollouts.sample_awards(SAMPLE_NODES, &mut |points| {
            if points > 0 {
                *gains.entry(points).or_default() += 1.0;
            }
        });
        let rounds_left = setup.most_rounds().saturating_sub(rounds_played + 1);
        Self::from_gains(setup, root.pegs.scores, rounds_left, gains, rounds_sampled)
    }

    /// The equity for scores near these, with so many rounds left after them.
    fn from_sample(
        setup: &Setup,
        scores: [i32; MAX_SEATS],
        rounds_left: usize,
        sample: &Sample,
        grid: Option<Grid>,
    ) -> Self {
        let mut gains = BTreeMap::<i32, f32>::new();
        for (points, times) in sample.points().filter(|&(points, _)| points > 0) {
            *gains.entry(points).or_default() += times;
        }
        let race = Self::from_gains(setup, scores, rounds_left, gains, sample.count);
        Self {
            variance_per_point: (sample.variance() / (2.0 * race.per_round)).max(0.01),
            lead: Some(sample.worth_of_the_lead()),
            grid,
            ..race
        }
    }

    fn from_gains(
        setup: &Setup,
        scores: [i32; MAX_SEATS],
        rounds_left: usize,
        mut gains: BTreeMap<i32, f32>,
        rounds_sampled: u32,
    ) -> Self {
        let rules = &setup.rules;
        let sides = setup.seating.sides();
        // A rare single point keeps every exact finish within reach.
        let seen: f32 = gains.values().sum();
        *gains.entry(1).or_default() += 0.01 * seen.max(1.0);
        let weighted = || gains.iter().map(|(&points, &times)| (points as f32, times));
        let count: f32 = gains.values().sum();
        let sum: f32 = weighted().map(|(points, times)| times * points).sum();
        let squares: f32 = weighted().map(|(points, times)| times * points * points).sum();
        let gains: Vec<_> = gains.iter().map(|(&points, times)| (points, times / count)).collect();
        Self {
            streak: setup.board.has_wipes().then(|| StreakOdds::new(&gains)),
            board: setup.board,
            target: rules.target(),
            uneven: setup.board.is_uneven(),
            sides,
            sign: if rules.goal() == Goal::Low { -1.0 } else { 1.0 },
            rounds_left: rounds_left as f32,
            gains,
            mean_gain: sum / count,
            variance_per_point: squares / sum,
            per_round: sum / rounds_sampled.max(1) as f32 / sides as f32,
            window_starts: scores.map(|score| score - 16),
            tracks: Vec::new(),
            lead: None,
            grid: None,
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
                let left = match (self.board.peg(&mut after, &award, |_| {}), after.scores[side]) {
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
            return match self.lead {
                Some(_) => self.chance_with_leader(end, setup.next_leading_side(end), side),
                None => self.chance_in_race(end, None, side),
            };
        }
        // The next round is worth more than most, to whoever wins it.
        let usual_win = libm::roundf(self.mean_gain) as i32;
        let after = (0..self.sides).map(|winner| setup.after_win(end, winner, usual_win));
        after.map(|after| self.chance(setup, &after, side)).sum::<f32>() / self.sides as f32
    }

    /// The chance of `side` between rounds, with nothing carried over, if the side `leader` leads.
    fn chance_with_leader(&mut self, end: &Progress, leader: Option<usize>, side: usize) -> f32 {
        let [first, second, ..] = end.pegs.scores;
        if let Some(chance) =
            self.grid.as_ref().and_then(|grid| grid.chance([first, second], leader))
        {
            return if side == 0 { chance } else { 1.0 - chance };
        }
        // The odds of pairs of sides need not add up to 1.
        let mut chances = [0.0; MAX_SEATS];
        for (side, chance) in chances.iter_mut().enumerate().take(self.sides) {
            *chance = self.chance_in_race(end, leader, side);
        }
        chances[side] / chances.iter().sum::<f32>()
    }

    fn chance_in_race(&mut self, end: &Progress, leader: Option<usize>, side: usize) -> f32 {
        let lead = self.lead.unwrap_or(0.0);
        let head_start = |side| if leader == Some(side) { lead } else { 0.0 };
        let own = self.distance(&end.pegs, side) - head_start(side);
        let mut odds_against = 0.0;
        for other in (0..self.sides).filter(|&other| other != side) {
            let theirs = self.distance(&end.pegs, other) - head_start(other);
            let in_all_rounds = 2.0 * self.per_round * self.rounds_left;
            let mut to_come = in_all_rounds;
            if self.target.is_some() {
                to_come = to_come.min(own + theirs).max(0.0);
            }
            // A race ends with a lump to spare. Only a rough equity adds one to whole rounds too.
            let plays_all_rounds = self.lead.is_some() && to_come == in_all_rounds;
            let spare = if plays_all_rounds { 0.01 } else { self.variance_per_point };
            let deviation = libm::sqrtf(self.variance_per_point * (to_come + spare));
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
