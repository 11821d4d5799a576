//! Counting the deals that agree with what is known, so as to draw each as often as another.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use domino_core::rand_core::Rng;
use domino_core::{FastRng, Tile};

use super::bits::{bit, each};
use crate::round::suits::DOUBLES;

/// The four hands of 42, or the three of Moon and the tile that is out of play.
pub(super) const MOST_HOLDERS: usize = 4;

/// A place where unseen tiles lie.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Holder {
    pub size: usize,
    /// The tiles that cannot be here.
    pub lacks: u32,
    pub fewest_doubles: usize,
}

pub(super) struct Deals {
    holders: [Holder; MOST_HOLDERS],
    /// The doubles come first.
    tiles: ArrayVec<Tile, 28>,
    /// How far apart in `ways` two entries lie that differ by one tile of that holder.
    strides: [usize; MOST_HOLDERS],
    /// For each number of tiles in each holder, the ways to deal that many of the first tiles.
    ways: Vec<u64>,
}

impl Deals {
    /// None if no deal agrees.
    pub fn new(unseen: u32, holders: [Holder; MOST_HOLDERS]) -> Option<Self> {
        let tiles: ArrayVec<_, 28> =
            each(unseen & DOUBLES.once).chain(each(unseen & !DOUBLES.once)).collect();
        if holders.iter().map(|holder| holder.size).sum::<usize>() != tiles.len() {
            return None;
        }
        let mut entries = 1;
        let strides = holders.map(|holder| {
            let stride = entries;
            entries *= holder.size + 1;
            stride
        });
        let mut deals = Self { holders, tiles, strides, ways: vec![0; entries] };
        deals.count((unseen & DOUBLES.once).count_ones() as usize);
        (deals.ways[entries - 1] > 0).then_some(deals)
    }

    fn count(&mut self, doubles: usize) {
        let mut held = [0; MOST_HOLDERS];
        for entry in 0..self.ways.len() {
            let dealt: usize = held.iter().sum();
            let is_short = |(holder, held): (&Holder, usize)| held < holder.fewest_doubles;
            self.ways[entry] = match dealt.checked_sub(1) {
                _ if dealt == doubles && self.holders.iter().zip(held).any(is_short) => 0,
                Some(last) => (0..MOST_HOLDERS)
                    .map(|holder| self.ways_with(self.tiles[last], holder, entry, &held))
                    .sum(),
                None => 1,
            };
            // Count on like an odometer.
            for (held, holder) in held.iter_mut().zip(&self.holders) {
                *held = if *held < holder.size { *held + 1 } else { 0 };
                if *held > 0 {
                    break;
                }
            }
        }
    }

    /// How many of the deals of `entry` give their last tile to `holder`.
    #[inline]
    fn ways_with(&self, tile: Tile, holder: usize, entry: usize, held: &[usize]) -> u64 {
        let fits = held[holder] > 0 && self.holders[holder].lacks & bit(tile) == 0;
        if fits { self.ways[entry - self.strides[holder]] } else { 0 }
    }

    /// The tiles of each holder in one of the deals.
    pub fn draw(&self, rng: &mut FastRng) -> [u32; MOST_HOLDERS] {
        let mut entry = self.ways.len() - 1;
        let mut held = self.holders.map(|holder| holder.size);
        // There can be more deals than a `usize` of 32 bits holds.
        let mut number = ((u128::from(rng.next_u64()) * u128::from(self.ways[entry])) >> 64) as u64;
        let mut hands = [0; MOST_HOLDERS];
        for &tile in self.tiles.iter().rev() {
            // Without a branch, which would be guessed wrongly most of the time.
            let mut holder = 0;
            let mut passed = 0;
            let mut sum = 0;
            for earlier in 0..MOST_HOLDERS - 1 {
                sum += self.ways_with(tile, earlier, entry, &held);
                holder += usize::from(sum <= number);
                passed = if sum <= number { sum } else { passed };
            }
            number -= passed;
            hands[holder] |= bit(tile);
            held[holder] -= 1;
            entry -= self.strides[holder];
        }
        hands
    }
}
