//! What a round showed of its deal, kept for the round that repeats it.

use super::Setup;
use crate::tiles::Tile;

/// What was learnt of a deal for two closed hands by playing it. A *place* is an index into that
/// deal: the hands, then any starter, then the boneyard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recall {
    /// How many tiles were drawn, and a bit for each that seat 1 drew.
    pub(crate) drawn: u8,
    pub(crate) drawers: [u8; Tile::COUNT.div_ceil(8)],
    /// For each tile, the first and the last place that it can have come from. Of the places
    /// between them, only those count that went to the same seat as the first, or like it to none.
    pub(crate) windows: [[u8; 2]; Tile::COUNT],
}

impl Recall {
    pub(crate) const BLANK: Self =
        Self { drawn: 0, drawers: [0; Tile::COUNT.div_ceil(8)], windows: [[0; 2]; Tile::COUNT] };

    /// A round in which these seats drew, and of whose tiles nothing has been noted yet.
    pub(crate) fn new(seats: impl Iterator<Item = usize>) -> Self {
        let mut recall = Self::BLANK;
        for (draw, seat) in seats.enumerate().take(Tile::COUNT) {
            recall.drawers[draw / 8] |= u8::from(seat == 1) << (draw % 8);
            recall.drawn += 1;
        }
        recall
    }

    /// Whether its draws and places exist under `setup`.
    pub(crate) fn suits(&self, setup: &Setup) -> bool {
        self.drawn <= setup.drawable
            && self.drawers == Self::new(self.drawers()).drawers
            && self.windows.iter().all(|&[first, last]| first <= last && last < setup.deck_len)
    }

    /// The seat that made each draw.
    pub(crate) fn drawers(&self) -> impl Iterator<Item = usize> {
        let draws = 0..usize::from(self.drawn).min(Tile::COUNT);
        draws.map(|draw| usize::from(self.drawers[draw / 8] >> (draw % 8) & 1))
    }
}
