//! Match equity where scores are wiped, so that a match is no race.
//!
//! The standings between rounds form a Markov chain in which every side is as likely as another to
//! win the next round. Value iteration (Bellman, "Dynamic Programming", 1957) solves it.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::base::MAX_SEATS;
use crate::base::short_sort::ShortSort;
use crate::round::{Progress, Setup};
use crate::scoring::Carry;

/// Many more than a real game has. Standings beyond them are taken as even.
const MOST_STANDINGS: usize = 1000;
/// Sweeps stop once none changes a chance by this much, or after this many.
const TOLERANCE: f32 = 1e-6;
const MOST_SWEEPS: usize = 200;
/// Rarer awards change the odds too little to be worth their standings.
const MOST_GAINS: usize = 4;

#[derive(Clone, Debug)]
struct Standing {
    progress: Progress,
    /// Each standing that one more round can lead to, with its probability.
    next: Vec<(usize, f32)>,
    /// By side, the chance of winning the match.
    chances: [f32; MAX_SEATS],
}

#[derive(Clone, Debug)]
pub(super) struct StreakOdds {
    /// What winning a round gives, each with its probability.
    gains: Vec<(i32, f32)>,
    places: BTreeMap<([i32; MAX_SEATS], Carry), usize>,
    standings: Vec<Standing>,
}

impl StreakOdds {
    pub fn new(gains: &[(i32, f32)]) -> Self {
        let mut gains = gains.to_vec();
        gains.sort_short_by(|a, b| b.1.total_cmp(&a.1));
        gains.truncate(MOST_GAINS);
        let total: f32 = gains.iter().map(|&(_, chance)| chance).sum();
        for (_, chance) in &mut gains {
            *chance /= total;
        }
        Self { gains, places: BTreeMap::new(), standings: Vec::new() }
    }

    /// The chance that `side` wins a match that goes on after `end`.
    pub fn chance(&mut self, setup: &Setup, end: &Progress, side: usize) -> f32 {
        let first_new = self.standings.len();
        let place = self.place_of(setup, end);
        if place == first_new {
            self.explore_from(setup, first_new);
            self.solve_from(first_new);
        }
        self.standings[place].chances[side]
    }

    fn place_of(&mut self, setup: &Setup, progress: &Progress) -> usize {
        *self.places.entry((progress.pegs.scores, progress.carry)).or_insert_with(|| {
            let even = 1.0 / setup.seating.sides() as f32;
            let chances = match setup.outcome(progress) {
                Some(outcome) => core::array::from_fn(|side| outcome.share(side)),
                None => [even; MAX_SEATS],
            };
            self.standings.push(Standing { progress: *progress, next: Vec::new(), chances });
            self.standings.len() - 1
        })
    }

    /// Finds what follows each standing from `place` on, the new ones included.
    fn explore_from(&mut self, setup: &Setup, mut place: usize) {
        let sides = setup.seating.sides();
        let gains = self.gains.clone();
        let limit = place + MOST_STANDINGS;
        while place < self.standings.len().min(limit) {
            let before = self.standings[place].progress;
            // Level scores are even, whatever is at stake, and most lines soon come back to them.
            let is_level = before.scores().iter().all(|&score| score == before.scores()[0]);
            if !is_level && setup.outcome(&before).is_none() {
                for winner in 0..sides {
                    for &(points, chance) in &gains {
                        let next = self.place_of(setup, &setup.after_win(&before, winner, points));
                        self.standings[place].next.push((next, chance / sides as f32));
                    }
                }
            }
            place += 1;
        }
    }

    fn solve_from(&mut self, first: usize) {
        for _ in 0..MOST_SWEEPS {
            let places = (first..self.standings.len()).rev();
            if places.map(|place| self.update(place)).fold(0.0, f32::max) < TOLERANCE {
                return;
            }
        }
    }

    /// Gives a standing the mean chances of those that follow it, and returns the largest change.
    fn update(&mut self, place: usize) -> f32 {
        let Standing { next, chances: before, .. } = &self.standings[place];
        if next.is_empty() {
            return 0.0;
        }
        let after: [f32; MAX_SEATS] = core::array::from_fn(|side| {
            next.iter().map(|&(to, chance)| chance * self.standings[to].chances[side]).sum()
        });
        let change =
            before.iter().zip(after).map(|(old, new)| (new - old).abs()).fold(0.0, f32::max);
        self.standings[place].chances = after;
        change
    }
}

#[test]
fn the_odds_of_four_in_a_row_are_exact() {
    let chance = |variant, scores: [i32; 2]| {
        let setup = crate::round::Engine::new(&crate::rules::Rules::new(variant).unwrap()).setup;
        let mut end = Progress::before_deal(&Default::default(), 2);
        end.pegs.scores[..2].copy_from_slice(&scores);
        StreakOdds::new(&[(1, 1.0)]).chance(&setup, &end, 0)
    };
    // In Chiva a loss at 3-0 makes it even. In Haitian it gives the other side a start.
    let cases =
        [("chiva", [3, 0], 0.75), ("chiva", [0, 1], 0.4375), ("haitian", [3, 0], 11. / 15.)];
    for (variant, scores, exact) in cases {
        assert!((chance(variant, scores) - exact).abs() < 1e-4, "{variant} {scores:?}");
    }
}
