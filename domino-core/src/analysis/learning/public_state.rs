//! What everyone has seen happen in a round, summed up for observations.
//!
//! A single view is read whole. A batch notes the same clues move by move.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::play::View;
use crate::play::inference::{Clue, Lacks, Lot, Opening};
use crate::tiles::TileSet;

#[derive(Clone, Default)]
#[repr(C)] // What every step touches comes first, to share cache lines.
pub(super) struct PublicState {
    pub table: TileSet,
    pub lacks: Lacks<Vec<Lot>>,
    pub placed: [TileSet; MAX_SEATS],
}

impl PublicState {
    pub fn of(view: &View) -> Self {
        let mut state = Self::default();
        if view.is_dealt {
            state.lacks.read(view);
        }
        for laid in view.table() {
            state.table.insert(laid.tile());
            if let Some(seat) = laid.seat() {
                state.placed[seat].insert(laid.tile());
            }
        }
        state
    }

    /// Starts again, from the deal.
    pub fn restart(&mut self, opening: Opening<'_>) {
        self.table = opening.starter.into_iter().collect();
        self.lacks.restart(opening);
        self.placed[..opening.round.setup().rules.players()].fill(TileSet::EMPTY);
    }

    #[inline(always)]
    pub fn note(&mut self, clue: Clue) {
        if let Clue::Placed { seat, tile } = clue {
            self.table |= tile.into();
            self.placed[seat] |= tile.into();
        }
        self.lacks.note(clue);
    }
}
