//! Probabilities from a Markov chain, which is run until they are precise enough.
//!
//! Neighbouring steps are alike, so the standard error is taken from the means of batches of steps
//! (the method of batch means; C. J. Geyer, "Practical Markov chain Monte Carlo", 1992).

use alloc::{vec, vec::Vec};

use super::metropolis::Metropolis;
use super::problem::{ByHolder, HOLDERS, Problem, by_holder};

/// The standard error wanted of every probability at an effort of 1: a quarter of the 0.05 that the
/// manual promises.
const STANDARD_ERROR: f64 = 0.0125;
const STEPS_PER_BATCH: usize = 128;
/// Fewer batches say too little about the error.
const FEWEST_BATCHES: usize = 16;
/// For each unit of effort.
const MOST_BATCHES: usize = 512;

/// The means of the batches so far, for one tile and holder.
#[derive(Clone, Copy, Default)]
struct Means {
    sum: f64,
    sum_of_squares: f64,
}

impl Means {
    /// The square of the standard error of their mean.
    fn variance(self, batches: f64) -> f64 {
        (self.sum_of_squares - self.sum * self.sum / batches) / (batches - 1.0) / batches
    }
}

/// The probability of each tile of the problem lying with each holder. `holders` has the share of
/// each cell that is each holder's.
pub(super) fn estimate(
    problem: &Problem,
    chain: &Metropolis,
    holders: &[ByHolder],
    effort: usize,
) -> Vec<ByHolder> {
    let alike = problem.first_alike();
    let wanted = STANDARD_ERROR * STANDARD_ERROR / effort as f64;
    let mut steps = chain.run(problem);
    let mut means = vec![[Means::default(); HOLDERS]; alike.len()];
    let mut batches = 0;
    let is_precise = |means: &[[Means; HOLDERS]], batches: usize| {
        batches >= FEWEST_BATCHES
            && means.as_flattened().iter().all(|means| means.variance(batches as f64) <= wanted)
    };
    while batches < effort * MOST_BATCHES && !is_precise(&means, batches) {
        // Tiles that are alike share their visits.
        let mut visits = vec![0_u32; alike.len() * holders.len()];
        for cells in steps.by_ref().take(STEPS_PER_BATCH) {
            for (&first, cell) in alike.iter().zip(cells) {
                visits[first * holders.len() + usize::from(cell)] += 1;
            }
        }
        for (means, visits) in means.iter_mut().zip(visits.chunks(holders.len())) {
            note_batch(means, visits, holders);
        }
        batches += 1;
    }
    alike.iter().map(|&first| means[first].map(|means| means.sum / batches as f64)).collect()
}

fn note_batch(means: &mut [Means; HOLDERS], visits: &[u32], holders: &[ByHolder]) {
    let total: u32 = visits.iter().sum();
    if total == 0 {
        return;
    }
    let shares = visits.iter().map(|&visits| f64::from(visits) / f64::from(total));
    for (means, mean) in means.iter_mut().zip(by_holder(shares, holders)) {
        means.sum += mean;
        means.sum_of_squares += mean * mean;
    }
}
