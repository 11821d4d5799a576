//! What everyone has seen happen in a round, summed up for observations.
//!
//! A single view is read whole. A batch notes the same clues move by move.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::play::View;
use crate::play::inference::{Clue, Lacks, Lot, Opening};
use crate::tiles::{Bits, Tile, TileSet};

#[derive(Clone, Default)]
pub(super) struct PublicState<B> {
    table: B,
    placed: [B; MAX_SEATS],
    pub lacks: Lacks<Vec<Lot>, B>,
}

impl<B: Bits> PublicState<B> {
    pub fn of(view: &View) -> Self {
        let mut state = Self::default();
        if view.is_dealt {
            state.lacks.read(view);
        }
        for laid in view.table() {
            state.lay(laid.tile(), laid.seat());
        }
        state
    }

    /// Starts again, from the deal.
    pub fn restart(&mut self, opening: Opening<'_>) {
        self.table = opening.starter.map_or(B::NONE, B::only);
        self.lacks.restart(opening);
        self.placed = [B::NONE; MAX_SEATS];
    }

    #[inline(always)]
    pub fn note(&mut self, clue: Clue) {
        if let Clue::Placed { seat, tile } = clue {
            self.lay(tile, Some(seat));
        }
        self.lacks.note(clue);
    }

    #[inline(always)]
    fn lay(&mut self, tile: Tile, seat: Option<usize>) {
        self.table = self.table | B::only(tile);
        if let Some(seat) = seat {
            self.placed[seat] = self.placed[seat] | B::only(tile);
        }
    }

    #[inline]
    pub fn table(&self) -> TileSet {
        self.table.widen()
    }

    #[inline]
    pub fn placed(&self, seat: usize) -> TileSet {
        self.placed[seat].widen()
    }

    /// A copy that takes no more clues, and so needs no allocation.
    pub fn frozen(&self) -> Self {
        Self { lacks: self.lacks.frozen(), ..*self }
    }
}
