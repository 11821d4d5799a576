//! Listing and choosing moves without the branches that a processor cannot predict.
//!
//! The usual double-six position has two ends and no wild tile, so its placements fit one word.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::move_list::SHORT;
use super::{Engine, Phase, Position};
use crate::base::bit_tricks::{BitPicker, Portable, strip};
use crate::base::random::below;
use crate::layouts::Layout;
use crate::moves::{End, Move, Placement};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, Tile};

/// The legal placements, 32 bits for each of two ends.
pub(super) struct Packed {
    placements: u64,
    low_first: u64,
    ends: [End; 2],
}

impl Packed {
    /// The placement of the lowest bit; any move if there is none.
    #[inline(always)]
    fn lowest(&self, bits: u64) -> Move {
        let bit = (bits | 1 << 63).trailing_zeros();
        let end = select_unpredictable(bit < 32, self.ends[0], self.ends[1]);
        Placement::of(Tile::from_bit(bit % 32), self.low_first >> bit & 1 == 1, end).into()
    }

    /// The placements and their number, unless there are too many for a short list.
    #[inline(always)]
    pub(super) fn list(&self) -> Option<([Move; SHORT], usize)> {
        let (mut moves, mut left, mut count) = ([Move::Pass; SHORT], self.placements, 0);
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
    NeedsList,
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// One of the [`legal_moves`](Self::legal_moves), each as likely as another; none unless the
    /// phase is `Move`. A forced draw or pass takes no number from `rng`.
    #[inline(always)]
    pub fn random_move<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        self.random_move_by(Portable, position, rng)
    }

    #[inline(always)]
    pub(crate) fn random_move_by<R: Rng + ?Sized>(
        &self,
        picker: impl BitPicker,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        match self.quick_moves(position) {
            Quick::Placements(packed) => Some(packed.lowest(picker.pick(packed.placements, rng))),
            Quick::Only(mv) => Some(mv),
            Quick::NeedsList => self.random_from_list(position, rng),
        }
    }

    #[inline(never)]
    fn random_from_list<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        match &*self.long_list(position) {
            [] => None,
            [only @ (Move::Draw | Move::Pass)] => Some(*only),
            moves => Some(moves[below(rng, moves.len())]),
        }
    }

    #[inline(always)]
    pub(super) fn quick_moves(&self, position: &Position<S, L, C>) -> Quick {
        let progress = &position.progress;
        if BitsOf::<S>::ROOM > 32 || progress.phase != Phase::Move || progress.follow.is_some() {
            return Quick::NeedsList;
        }
        let mut packed = Packed { placements: 0, low_first: 0, ends: [End::LEAD; 2] };
        let (mut both_ways, mut ends) = (0, 0);
        self.for_each_choice(position, |end, high, low| {
            let (high, low, shift) = (high.widen().0 as u64, low.widen().0 as u64, ends % 2 * 32);
            packed.placements |= (high | low) << shift;
            packed.low_first |= low << shift;
            packed.ends[ends % 2] = end;
            both_ways |= high & low;
            ends += 1;
        });
        if ends > 2 || both_ways != 0 {
            Quick::NeedsList
        } else if packed.placements == 0 {
            Quick::Only(self.move_when_stuck(progress))
        } else {
            Quick::Placements(packed)
        }
    }
}
