//! A uniform legal move, without the unpredictable branches of building a list.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::{Engine, Phase, Position};
use crate::base::random::below;
use crate::layouts::{End, Layout, Move, Placement};
use crate::scoring::Scorer;
use crate::tiles::{Bits, BitsOf, DominoSet, Tile};

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// One of the [`legal_moves`](Self::legal_moves), each as likely as another; none unless the
    /// phase is `Move`.
    #[inline(always)]
    pub fn random_move<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        if position.progress.phase != Phase::Move {
            return None;
        }
        if BitsOf::<S>::ROOM > 32 || position.progress.follow.is_some() {
            return self.random_from_list(position, rng);
        }
        // The usual double-six position has two ends and no wild tile, so its moves fit one word.
        let (mut moves, mut low_first, mut both_ways) = (0_u64, 0_u64, 0_u64);
        let (mut ends, mut count) = ([End::LEAD; 2], 0);
        self.for_each_choice(position, |end, high, low| {
            let (high, low, shift) = (high.widen().0 as u64, low.widen().0 as u64, count % 2 * 32);
            moves |= (high | low) << shift;
            low_first |= low << shift;
            both_ways |= high & low;
            ends[count % 2] = end;
            count += 1;
        });
        if count > 2 || both_ways != 0 {
            return self.random_from_list(position, rng);
        }
        if moves == 0 {
            return Some(self.move_when_stuck(&position.progress));
        }
        let bit = random_bit(moves, rng);
        let end = select_unpredictable(bit < 32, ends[0], ends[1]);
        Some(Placement::of(Tile::from_bit(bit % 32), low_first >> bit & 1 == 1, end).into())
    }

    #[inline(never)]
    fn random_from_list<R: Rng + ?Sized>(
        &self,
        position: &Position<S, L, C>,
        rng: &mut R,
    ) -> Option<Move> {
        match &*self.legal_moves(position) {
            [only @ (Move::Draw | Move::Pass)] => Some(*only),
            moves => moves.get(below(rng, moves.len())).copied(),
        }
    }
}

/// The place of a random set bit. Portable builds have no instruction to count or select bits, so
/// this strips the lowest bit a fixed number of times, which covers nearly every hand.
#[inline(always)]
fn random_bit<R: Rng + ?Sized>(bits: u64, rng: &mut R) -> u32 {
    let strip = |bits: u64| bits & bits.wrapping_sub(1);
    let mut stripped = [bits; 8];
    let mut count = 1;
    for times in 1..stripped.len() {
        stripped[times] = strip(stripped[times - 1]);
        count += usize::from(stripped[times] != 0);
    }
    if count == stripped.len() {
        return (0..below(rng, bits.count_ones() as usize))
            .fold(bits, |bits, _| strip(bits))
            .trailing_zeros();
    }
    stripped[below(rng, count) % stripped.len()].trailing_zeros()
}
