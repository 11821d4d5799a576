//! Position keys: what of a position can still matter, folded into 64 bits.

use core::hash::{Hash, Hasher};

use crate::layouts::Layout;
use crate::round::{Engine, Position};
use crate::scoring::{RoundPoints, Scorer};
use crate::tiles::{Bits, BitsOf, DominoSet};

/// Stirs one more word into a key.
#[inline(always)]
pub(super) fn mix(key: u64, word: u64) -> u64 {
    let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
    ((product >> 64) as u64 ^ product as u64).wrapping_add(0xd6e8_feb8_6659_fd93)
}

/// A hasher that costs one multiplication a word, and is the same on every platform.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline(always)]
    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = mix(self.0, word);
    }

    #[inline(always)]
    fn write_u128(&mut self, word: u128) {
        self.write_u64(word as u64);
        self.write_u64((word >> 64) as u64);
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Engine<S, L, C> {
    /// Whether the tiles still held fail to tell who holds them or how the round may end.
    pub(super) fn needs_long_keys(&self, root: &Position<S, L, C>) -> bool {
        root.progress.drawn < self.setup.drawable || self.setup.custom.layout
    }

    /// A key for all but the pegs, among the positions that follow from one root.
    #[inline(always)]
    pub(super) fn key(&self, position: &Position<S, L, C>, long: bool) -> u64 {
        let (progress, held) = (&position.progress, position.held.widen().0);
        let mut mixer = Mixer(0x2d35_8dcc_aa6c_78a5);
        mixer.write_u64(held as u64 | u64::from(progress.to_move) << 61 & Self::SPARE_BITS);
        if Self::SPARE_BITS == 0 {
            mixer.write_u64((held >> 64) as u64 | u64::from(progress.to_move) << 61);
        }
        if let Some(table) = &position.table {
            self.layout.key(table, self.scorer.reads()).hash(&mut mixer);
        }
        position.memory.hash(&mut mixer);
        if long || progress.follow.is_some() {
            mixer.0 = self.lengthen(mixer.0, position);
        }
        mixer.finish()
    }

    /// Where the seat to move fits into the first word of a tile set.
    const SPARE_BITS: u64 = if BitsOf::<S>::ROOM <= 61 { 7 << 61 } else { 0 };

    #[inline(never)]
    fn lengthen(&self, key: u64, position: &Position<S, L, C>) -> u64 {
        let (setup, progress, mut mixer) = (&self.setup, &position.progress, Mixer(key));
        position.hands.iter().take(setup.seating.players() - 1).for_each(|h| h.hash(&mut mixer));
        let passes = if setup.custom.layout { progress.passes_in_a_row } else { 0 };
        let turn = [progress.drawn, progress.drew_this_turn.into(), passes, 0];
        mixer.write_u32(u32::from_le_bytes(turn));
        // A draw or a pass can end the round, and then its points may go by the last tile.
        if setup.custom.scorer || setup.rules.round_points() == RoundPoints::Mate {
            progress.last.hash(&mut mixer);
        }
        if progress.follow.is_some() {
            (progress.follow, progress.last, position.table).hash(&mut mixer);
        }
        mixer.finish()
    }
}
