//! Random rounds of Block, one at a time. Seat 0 leads; the deal and the final count are included.

use std::arch::x86_64::_pdep_u64;

use crate::random::{Deck, Random};
use crate::set::Set;

/// The place of one of the set bits, each as likely as another.
#[inline]
#[target_feature(enable = "bmi2")]
fn pick(bits: u64, random: &mut Random) -> usize {
    _pdep_u64(1 << random.below(bits.count_ones()), bits).trailing_zeros() as usize % 64
}

/// Returns by how many pips seat 0 was left heavier than seat 1, in all.
#[target_feature(enable = "bmi2")]
pub fn play<const SEATS: usize>(rounds: u64) -> i64 {
    let set = Set::new();
    let mut random = Random(1);
    let mut deck = Deck::new();
    let mut margins = 0;
    for _ in 0..rounds {
        let mut hands = deck.deal::<SEATS>(7, &mut random);
        let lead = pick(hands[0], &mut random);
        hands[0] ^= 1 << lead;
        let mut ends = set.halves[lead];
        let mut seat = 1;
        let mut passes = 0;
        while passes < SEATS {
            let [left, right] = ends.map(|end| hands[seat] & set.fitting(end));
            let options = left | right << 32;
            if options == 0 {
                passes += 1;
            } else {
                let option = pick(options, &mut random);
                let tile = option % 32;
                ends[option / 32] = set.pips[tile] - ends[option / 32];
                hands[seat] ^= 1 << tile;
                passes = 0;
                if hands[seat] == 0 {
                    break;
                }
            }
            seat = (seat + 1) % SEATS;
        }
        margins += i64::from(set.pips_of(hands[0]) - set.pips_of(hands[1]));
    }
    margins
}
