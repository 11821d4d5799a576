//! The double-six set, as tables that are padded so that a mask can stand for an index check.

pub const TILES: usize = 28;

/// A bit for each tile.
pub type Hand = u64;

pub struct Set {
    /// By number, the tiles that have it.
    pub suits: [Hand; 16],
    /// By tile.
    pub pips: [u8; 64],
    pub halves: [[u8; 2]; 64],
}

impl Set {
    pub fn new() -> Self {
        let mut set = Self { suits: [0; 16], pips: [0; 64], halves: [[0; 2]; 64] };
        let tiles = (0..=6).flat_map(|high| (0..=high).map(move |low| (low, high)));
        for (tile, (low, high)) in tiles.enumerate() {
            set.suits[usize::from(low)] |= 1 << tile;
            set.suits[usize::from(high)] |= 1 << tile;
            set.pips[tile] = low + high;
            set.halves[tile] = [low, high];
        }
        set
    }

    /// The tiles that fit an end. Only its lowest four bits are its number.
    #[inline]
    pub fn fitting(&self, end: u8) -> Hand {
        self.suits[usize::from(end % 16)]
    }

    pub fn pips_of(&self, hand: Hand) -> i32 {
        tiles_of(hand).map(|tile| i32::from(self.pips[tile])).sum()
    }
}

#[inline]
pub fn tiles_of(mut hand: Hand) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (hand != 0).then(|| hand.trailing_zeros() as usize % 64)?;
        hand &= hand - 1;
        Some(tile)
    })
}
