//! Listing and choosing moves without the branches that a processor cannot predict.
//!
//! The usual double-six position has two ends and no wild tile, so its placements fit one word.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::move_list::SHORT;
use crate::base::bit_tricks::{BitPicker, strip};
use crate::moves::{End, Move, Placement};
use crate::tiles::Tile;

/// The legal placements, 32 bits for each of two ends.
pub(super) struct Packed {
    placements: u64,
    low_first: u64,
    ends: [End; 2],
    ends_added: usize,
    /// The tiles that fit some end either way round.
    both_ways: u64,
}

impl Packed {
    pub(super) const EMPTY: Self =
        Self { placements: 0, low_first: 0, ends: [End::LEAD; 2], ends_added: 0, both_ways: 0 };

    /// Adds the tiles that fit `end` with their high half touching, and with their low half.
    #[inline(always)]
    pub(super) fn add(&mut self, end: End, high_first: u64, low_first: u64) {
        let half = self.ends_added % 2;
        self.placements |= (high_first | low_first) << (32 * half);
        self.low_first |= low_first << (32 * half);
        self.ends[half] = end;
        self.both_ways |= high_first & low_first;
        self.ends_added += 1;
    }

    /// Whether one word could hold all that was added.
    #[inline]
    pub(super) fn is_whole(&self) -> bool {
        self.ends_added <= 2 && self.both_ways == 0
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.placements == 0
    }

    /// One of the placements, each as likely as another.
    #[inline(always)]
    pub(super) fn pick<R: Rng + ?Sized>(&self, picker: impl BitPicker, rng: &mut R) -> Move {
        self.lowest(picker.pick(self.placements, rng))
    }

    /// The placement of the lowest bit; any move if there is none.
    #[inline]
    fn lowest(&self, bits: u64) -> Move {
        let bit = (bits | 1 << 63).trailing_zeros();
        let end = select_unpredictable(bit < 32, self.ends[0], self.ends[1]);
        Placement::of(Tile::from_bit(bit % 32), self.low_first >> bit & 1 == 1, end).into()
    }

    /// The placements and their number, unless there are too many for a short list.
    #[inline(always)]
    pub(super) fn list(&self) -> Option<([Move; SHORT], usize)> {
        let mut moves = [Move::Pass; SHORT];
        let mut left = self.placements;
        let mut count = 0;
        let mut covers_all = |from: usize, to: usize| {
            for mv in &mut moves[from..to] {
                *mv = self.lowest(left);
                count += usize::from(left != 0);
                left = strip(left);
            }
            left == 0
        };
        (covers_all(0, 4) || covers_all(4, SHORT)).then_some((moves, count))
    }
}

/// A position's moves, in the quickest form that holds them.
pub(super) enum Quick {
    Placements(Packed),
    Only(Move),
    Nothing,
    NeedsList,
}
