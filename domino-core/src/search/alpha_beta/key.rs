//! Position keys: what of a position can still matter, but for the pegs, folded into 64 bits.
//!
//! Keys are only compared among the positions that follow from one root.

use core::hash::{Hash, Hasher};

use crate::layouts::Layout;
use crate::round::{Engine, Position, Progress, Setup};
use crate::scoring::Scorer;
use crate::search::mixer::Mixer;
use crate::tiles::{Bits, BitsOf, DominoSet};

const SEED: u64 = 0x2d35_8dcc_aa6c_78a5;
/// The seat to move goes in the top three bits of the last word of the tiles held.
const SEAT_SHIFT: u32 = 61;

/// What keys must hold beyond the tiles still held, the table and the seat to move.
#[derive(Clone, Copy)]
pub(super) struct KeyParts {
    /// The tiles still held fail to tell who holds them, or how the round may end.
    is_long: bool,
    /// The order of the moves so far can matter.
    has_history: bool,
}

impl KeyParts {
    pub fn new(setup: &Setup, root: &Progress) -> Self {
        Self {
            is_long: setup.has_tiles_to_draw(root) || setup.custom.layout,
            has_history: setup.profile.reads_history || root.is_opening(),
        }
    }
}

#[inline(always)]
pub(super) fn key<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    position: &Position<S, L, C>,
    parts: KeyParts,
) -> u64 {
    let held = position.held.widen().0;
    let seat = u64::from(position.progress.to_move) << SEAT_SHIFT;
    let mut mixer = Mixer(SEED);
    if const { BitsOf::<S>::ROOM <= SEAT_SHIFT as usize } {
        mixer.write_u64(held as u64 | seat);
    } else {
        mixer.write_u64(held as u64);
        mixer.write_u64((held >> 64) as u64 | seat);
    }
    if let Some(table) = &position.table {
        engine.layout.key(table, engine.scorer.reads()).hash(&mut mixer);
    }
    position.memory.hash(&mut mixer);
    if parts.has_history {
        position.progress.history().hash(&mut mixer);
    }
    if parts.is_long || position.progress.follow.is_some() {
        return lengthen(mixer, &engine.setup, position);
    }
    mixer.finish()
}

#[inline(never)]
fn lengthen<S: DominoSet, L: Layout, C: Scorer>(
    mut mixer: Mixer,
    setup: &Setup,
    position: &Position<S, L, C>,
) -> u64 {
    let progress = &position.progress;
    // The last hand follows from the others.
    for hand in position.hands.iter().take(setup.seating.players() - 1) {
        hand.hash(&mut mixer);
    }
    let passes = if setup.custom.layout { progress.passes_in_a_row } else { 0 };
    let turn = [progress.drawn, progress.drew_this_turn.into(), passes, 0];
    mixer.write_u32(u32::from_le_bytes(turn));
    // A draw or a pass can end the round, and then its points may go by the last tile.
    if setup.profile.reads_last_placement {
        progress.last.hash(&mut mixer);
    }
    if progress.follow.is_some() {
        (progress.follow, progress.last, position.table).hash(&mut mixer);
    }
    mixer.finish()
}
