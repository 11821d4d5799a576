//! Ratings from the shares of meetings, by Luce's choice model: each side wins in proportion to the
//! strength of its bot. For two sides that is the model of Bradley and Terry, and of Elo.

use alloc::{vec, vec::Vec};
use core::f64::consts::LN_10;

use libm::{exp, sqrt};

use super::estimate::{Estimate, Z};

/// Elo points for a factor of e in strength.
const ELO: f64 = 400.0 / LN_10;
/// Far more of Newton's steps than the longest chain of clean sweeps needs.
const MOST_STEPS: usize = 2000;
const SETTLED: f64 = 1e-9;

/// How `bot` did on one side, with `rival` on all the others.
pub(super) struct Evidence {
    pub bot: usize,
    pub rival: usize,
    pub matches: f64,
    pub share: f64,
    /// How many independent wins and losses would vary as little as the paired matches did.
    pub effective_matches: f64,
}

impl Evidence {
    /// The share with one more match, which is shared out evenly. It keeps a clean sweep finite.
    fn tempered_share(&self, sides: f64) -> f64 {
        (self.share * self.matches + 1.0 / sides) / (self.matches + 1.0)
    }

    fn expected_share(&self, strengths: &[f64], sides: f64) -> f64 {
        1.0 / (1.0 + (sides - 1.0) * exp(strengths[self.rival] - strengths[self.bot]))
    }
}

type Matrix = Vec<Vec<f64>>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ratings {
    /// Natural logarithms, whose mean is 0.
    strengths: Vec<f64>,
    covariance: Matrix,
}

impl Ratings {
    /// The most likely ratings. The meetings must connect all the bots, and be of one length.
    ///
    /// The covariance is the sandwich estimate, which takes each meeting's variance as it was
    /// measured. So it allows for the pairing, and does not rely on the model being true.
    pub fn fit(bots: usize, sides: usize, meetings: &[Evidence]) -> Self {
        let sides = sides as f64;
        let mut strengths = vec![0.0; bots];
        let mut sensitivity = Matrix::new();
        for _ in 0..MOST_STEPS {
            let mut surplus = vec![0.0; bots];
            // The ones pin the mean strength, which the results leave open.
            let mut information = vec![vec![1.0; bots]; bots];
            for meeting in meetings {
                let expected = meeting.expected_share(&strengths, sides);
                let error = meeting.tempered_share(sides) - expected;
                surplus[meeting.bot] += error;
                surplus[meeting.rival] -= error;
                add_link(&mut information, meeting, expected * (1.0 - expected));
            }
            sensitivity = inverse(information);
            let step: Vec<_> = sensitivity.iter().map(|row| dot(row, &surplus)).collect();
            let longest = step.iter().fold(0.0, |longest, change| change.abs().max(longest));
            for (strength, change) in strengths.iter_mut().zip(step) {
                // A full step from far away can overshoot.
                *strength += change / longest.max(1.0);
            }
            if longest < SETTLED {
                break;
            }
        }
        let mut noise = vec![vec![0.0; bots]; bots];
        for meeting in meetings {
            let share = meeting.tempered_share(sides);
            add_link(&mut noise, meeting, share * (1.0 - share) / meeting.effective_matches);
        }
        let covariance = product(&product(&sensitivity, &noise), &sensitivity);
        Self { strengths, covariance }
    }

    pub fn of(&self, bot: usize) -> Option<Estimate> {
        Some(in_elo(*self.strengths.get(bot)?, self.covariance[bot][bot]))
    }

    pub fn difference(&self, bot: usize, rival: usize) -> Option<Estimate> {
        let lead = self.strengths.get(bot)? - self.strengths.get(rival)?;
        let both = self.covariance[bot][bot] + self.covariance[rival][rival];
        Some(in_elo(lead, both - 2.0 * self.covariance[bot][rival]))
    }
}

fn in_elo(strength: f64, variance: f64) -> Estimate {
    Estimate::around(ELO * strength, ELO * Z * sqrt(variance.max(0.0)))
}

fn add_link(matrix: &mut Matrix, &Evidence { bot, rival, .. }: &Evidence, weight: f64) {
    matrix[bot][bot] += weight;
    matrix[rival][rival] += weight;
    matrix[bot][rival] -= weight;
    matrix[rival][bot] -= weight;
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// `right` must be symmetric.
fn product(left: &Matrix, right: &Matrix) -> Matrix {
    left.iter().map(|row| right.iter().map(|column| dot(row, column)).collect()).collect()
}

/// Gauss and Jordan's elimination in place. A positive definite matrix needs no exchange of rows.
fn inverse(mut matrix: Matrix) -> Matrix {
    for place in 0..matrix.len() {
        let mut pivot_row = core::mem::take(&mut matrix[place]);
        let pivot = core::mem::replace(&mut pivot_row[place], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = core::mem::take(&mut row[place]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[place] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::super::sums::Moments;
    use super::*;
    use crate::base::random::FastRng;

    fn uniform(rng: &mut FastRng) -> f64 {
        f64::from(rng.next_u32()) / 2f64.powi(32)
    }

    /// Paired matches between bots of these ratings. In a part of the groups, `luck`, one deal
    /// decides all the matches: the bot wins those in which its seat's slice of the luck is small.
    fn play(elo: &[f64], sides: usize, groups: u64, luck: f64, rng: &mut FastRng) -> Vec<Evidence> {
        let strengths: Vec<_> = elo.iter().map(|elo| elo / ELO).collect();
        let pairs = (0..elo.len()).flat_map(|bot| (0..elo.len()).map(move |rival| (bot, rival)));
        let meets = |&(bot, rival): &(usize, usize)| bot < rival || (sides > 2 && bot != rival);
        let meeting = |(bot, rival)| {
            let matches = (groups * sides as u64) as f64;
            let blank = Evidence { bot, rival, matches, share: 0.0, effective_matches: 0.0 };
            let chance = blank.expected_share(&strengths, sides as f64);
            let mut wins = Moments::default();
            for _ in 0..groups {
                let deal = (uniform(rng) < luck).then(|| uniform(rng));
                let wins_in = |seat: &usize| match deal {
                    Some(deal) => (deal + *seat as f64 / sides as f64) % 1.0 < chance,
                    None => uniform(rng) < chance,
                };
                wins.add((0..sides).filter(wins_in).count() as i64);
            }
            let effective_matches = Estimate::effective_samples(wins, groups, sides as u64);
            Evidence { share: wins.sum as f64 / matches, effective_matches, ..blank }
        };
        pairs.filter(meets).map(meeting).collect()
    }

    #[test]
    fn intervals_hold_the_true_ratings_95_times_in_100() {
        const TRIALS: usize = 400;
        let elo = [-200.0, -20.0, 20.0, 200.0];
        let mut rng = FastRng::new(1);
        for (sides, groups, luck) in [(2, 100, 0.0), (2, 100, 0.7), (2, 15, 0.3), (4, 50, 0.5)] {
            let mut held = 0;
            let mut held_differences = 0;
            for _ in 0..TRIALS {
                let ratings = Ratings::fit(4, sides, &play(&elo, sides, groups, luck, &mut rng));
                for (bot, &truth) in elo.iter().enumerate() {
                    let rival = (bot + 1) % 4;
                    let difference = ratings.difference(bot, rival).unwrap();
                    held += usize::from(ratings.of(bot).unwrap().contains(truth));
                    held_differences += usize::from(difference.contains(truth - elo[rival]));
                }
            }
            for held in [held, held_differences] {
                let rate = held as f64 / (4 * TRIALS) as f64;
                assert!((0.93..0.99).contains(&rate), "{rate} with {sides} {groups} {luck}");
            }
        }
    }

    fn meeting(bot: usize, rival: usize, share: f64, matches: f64) -> Evidence {
        Evidence { bot, rival, matches, share, effective_matches: matches }
    }

    #[test]
    fn ten_wins_to_one_are_400_points() {
        let duel = Ratings::fit(2, 2, &[meeting(0, 1, 10.0 / 11.0, 1e9)]);
        assert!((duel.of(0).unwrap().value - 200.0).abs() < 1e-3);
        let both_ways = [meeting(0, 1, 10.0 / 13.0, 1e9), meeting(1, 0, 1.0 / 31.0, 1e9)];
        let four = Ratings::fit(2, 4, &both_ways);
        assert!((four.difference(0, 1).unwrap().value - 400.0).abs() < 1e-3);
        assert_eq!(four.of(2), None);
    }

    #[test]
    fn clean_sweeps_give_finite_ratings_in_order() {
        for (bots, matches) in [(2, 2.0), (2, 1e12), (12, 200.0), (12, 1e10)] {
            let sweep = |bot| (0..bot).map(move |rival| meeting(bot, rival, 1.0, matches));
            let ratings = Ratings::fit(bots, 2, &(0..bots).flat_map(sweep).collect::<Vec<_>>());
            for bot in 1..bots {
                let lead = ratings.difference(bot, bot - 1).unwrap();
                assert!(lead.high.is_finite() && lead.value > 0.0, "{lead}");
                assert_eq!(lead.low > 0.0, matches > 2.0, "{lead} from {matches}");
            }
        }
    }
}
