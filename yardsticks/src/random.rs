//! A quick generator (wyrand), and a deck that it deals from.

use crate::set::{Hand, TILES};

pub struct Random(pub u64);

impl Random {
    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next() >> 32) * u64::from(bound)) >> 32) as u32
    }
}

/// It is shuffled on from the last deal, and padded so that a mask can stand for an index check.
pub struct Deck([u8; 32]);

impl Deck {
    pub fn new() -> Self {
        Self(std::array::from_fn(|tile| tile as u8))
    }

    #[inline]
    pub fn deal<const SEATS: usize>(&mut self, each: usize, random: &mut Random) -> [Hand; SEATS] {
        let mut hands = [0; SEATS];
        for (seat, hand) in hands.iter_mut().enumerate() {
            for place in seat * each..(seat + 1) * each {
                let other = place + random.below((TILES - place) as u32) as usize;
                self.0.swap(place % 32, other % 32);
                *hand |= 1 << self.0[place % 32];
            }
        }
        hands
    }
}
