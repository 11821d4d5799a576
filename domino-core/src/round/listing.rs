//! Listing the placements on any number of ends, with one loop whose end the processor has to guess.
//!
//! A loop over each end's tiles would be one such guess for each end, and most of them wrong.

use arrayvec::ArrayVec;

use super::MoveList;
use crate::base::bit_tricks::strip;
use crate::moves::{End, Move, Placement};
use crate::tiles::{Bits, Tile, TileSet};

/// Room for the legal moves.
pub(crate) type MoveBuffer = ArrayVec<Move, { MoveList::CAPACITY }>;

/// Some of the tiles that fit one end.
#[derive(Clone, Copy)]
struct Word {
    tiles: u64,
    low_first: u64,
    end: End,
    /// The tile of its lowest bit.
    first: u8,
}

const WORDS: usize = 8;

/// Gathers the words that have a tile, and then writes their placements in order.
pub(super) struct Listing<'a> {
    moves: &'a mut MoveBuffer,
    words: [Word; WORDS],
    gathered: usize,
    /// The game has tiles beyond the first word.
    is_wide: bool,
}

impl<'a> Listing<'a> {
    #[inline]
    pub fn new(moves: &'a mut MoveBuffer, tiles: TileSet) -> Self {
        let empty = Word { tiles: 0, low_first: 0, end: End::LEAD, first: 0 };
        Self { moves, words: [empty; WORDS], gathered: 0, is_wide: tiles.0 >> 64 != 0 }
    }

    /// Adds the tiles that fit `end` with their high half touching, and with their low half.
    #[inline(always)]
    pub fn add<B: Bits>(&mut self, end: End, high_first: B, low_first: B) {
        if (high_first & low_first).any() {
            return self.add_both_ways(end, high_first, low_first);
        }
        self.gather(end, high_first, low_first, 0);
        if B::ROOM > 64 && self.is_wide {
            self.gather(end, high_first, low_first, 64);
        }
        if self.gathered >= WORDS - 1 {
            self.write();
        }
    }

    #[inline(always)]
    fn gather<B: Bits>(&mut self, end: End, high_first: B, low_first: B, first: u8) {
        let word = |tiles: B| (tiles.widen().0 >> first) as u64;
        let tiles = word(high_first | low_first);
        self.words[self.gathered % WORDS] = Word { tiles, low_first: word(low_first), end, first };
        self.gathered += usize::from(tiles != 0);
    }

    #[inline(never)]
    fn add_both_ways<B: Bits>(&mut self, end: End, high_first: B, low_first: B) {
        self.write();
        for_each_placement(end, high_first, low_first, |mv| _ = self.moves.try_push(mv));
    }

    /// Writes the placements that have been gathered.
    pub fn write(&mut self) {
        let mut place = 0;
        while place < self.gathered {
            let word = &mut self.words[place % WORDS];
            let bit = word.tiles.trailing_zeros() % 64;
            let tile = Tile::from_bit(u32::from(word.first) + bit);
            let placement = Placement::of(tile, word.low_first >> bit & 1 == 1, word.end);
            _ = self.moves.try_push(placement.into());
            word.tiles = strip(word.tiles);
            place += usize::from(word.tiles == 0);
        }
        self.gathered = 0;
    }
}

/// Visits the placements on one end: by tile, and then the high half first.
#[inline(always)]
pub(super) fn for_each_placement<B: Bits>(
    end: End,
    high_first: B,
    low_first: B,
    mut visit: impl FnMut(Move),
) {
    let mut tiles = high_first | low_first;
    while let Some(tile) = tiles.pop() {
        visit(Placement::of(tile, !high_first.has(tile), end).into());
        if (high_first & low_first).has(tile) {
            visit(Placement::of(tile, true, end).into());
        }
    }
}
