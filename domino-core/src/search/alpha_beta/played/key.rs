//! Position keys: what of a position can still matter, but for the pegs, folded into 64 bits.
//!
//! Keys are only compared among the positions that follow from one root.

use core::hash::{Hash, Hasher};

use crate::layouts::Layout;
use crate::round::{Engine, Position, Progress, Setup};
use crate::scoring::Scorer;
use crate::search::alpha_beta::transpositions::ENDGAME;
use crate::search::mixer::{Mixer, mix};
use crate::tiles::{Bits, BitsOf, DominoSet};

const SEED: u64 = 0x2d35_8dcc_aa6c_78a5;
/// The seat to move goes in the top three bits of the last word of the tiles held.
const SEAT_SHIFT: u32 = 61;

/// What keys must hold beyond the tiles still held, the table and the seat to move.
#[derive(Clone, Copy)]
pub struct KeyParts {
    /// The tiles still held fail to tell who holds them, or how the round may end.
    is_long: bool,
    /// The order of the moves so far can matter.
    has_history: bool,
    /// With this many tiles on the table, a key has the bit of an endgame.
    pub endgame_from: u8,
}

impl KeyParts {
    pub fn new(setup: &Setup, root: &Progress) -> Self {
        Self {
            is_long: setup.has_tiles_to_draw(root) || setup.custom.layout,
            has_history: setup.profile.reads_history || root.is_opening(),
            endgame_from: u8::MAX,
        }
    }

    /// Sets or clears the bit of an endgame.
    #[inline]
    pub fn with_stage(self, key: u64, tiles_on_table: u8) -> u64 {
        key & !ENDGAME | (ENDGAME * u64::from(tiles_on_table >= self.endgame_from))
    }
}

/// The part of a key that is the table.
#[inline(always)]
pub fn of_table<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    table: &L::State,
) -> u64 {
    let mut mixer = Mixer(SEED);
    engine.layout.key(table, engine.scorer.reads()).hash(&mut mixer);
    mixer.finish()
}

/// Adds the tiles held and the seat to move. In the plainest games only the stage is then left.
#[inline]
pub fn with_turn(key: u64, held: u64, seat: u8) -> u64 {
    mix(key, held | u64::from(seat) << SEAT_SHIFT)
}

#[inline(always)]
pub(super) fn key<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    position: &Position<S, L, C>,
    parts: KeyParts,
) -> u64 {
    let held = position.held.widen().0;
    let seat = position.progress.to_move;
    let mut mixer = Mixer(position.table.map_or(SEED, |table| of_table(engine, &table)));
    if const { BitsOf::<S>::ROOM <= SEAT_SHIFT as usize } {
        mixer.0 = with_turn(mixer.0, held as u64, seat);
    } else {
        mixer.write_u64(held as u64);
        mixer.0 = with_turn(mixer.0, (held >> 64) as u64, seat);
    }
    position.memory.hash(&mut mixer);
    if parts.has_history {
        position.progress.history().hash(&mut mixer);
    }
    let is_long = parts.is_long || position.progress.follow.is_some();
    let key = if is_long { lengthen(mixer, &engine.setup, position) } else { mixer.finish() };
    parts.with_stage(key, position.progress.tiles_on_table)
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
