//! What everyone at the table can remember of a round, in a form that is quick to copy and to read.

use crate::moves::{Move, Placement};
use crate::search::mixer::mix;
use crate::tiles::{Bits, TileSet};

/// Tiles of the double-six set, a bit for each.
pub type SixTiles = u32;

/// How often something happened to each number.
pub type ByNumber = [u8; 8];

/// What one seat has given away.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeatRecord {
    pub hand_size: u8,
    /// The tiles that fitted when it passed or drew.
    pub lacks: SixTiles,
    /// The numbers that its tiles left showing.
    pub showed: ByNumber,
    /// The numbers that it played on.
    pub covered: ByNumber,
    /// The numbers that it left alone at the far end of a line.
    pub spared: ByNumber,
}

/// The public record of a round for up to four seats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knowledge {
    pub off_table: SixTiles,
    /// How many more tiles can be drawn.
    pub drawable: u8,
    pub seats: [SeatRecord; Self::SEATS],
    /// A hash of the moves so far.
    pub(super) history: u64,
}

impl Knowledge {
    pub const SEATS: usize = 4;

    /// Notes a move that was made where the tiles `fitting` could be placed on these `ends`.
    #[inline]
    pub(super) fn note(&mut self, seat: usize, mv: Move, fitting: TileSet, ends: Option<[u8; 2]>) {
        self.history = mix(self.history, mv.code().into());
        let record = &mut self.seats[seat % Self::SEATS];
        match mv {
            Move::Place(placement) => {
                self.off_table &= !SixTiles::only(placement.tile());
                record.note_placement(placement, ends);
            }
            Move::Draw => {
                self.drawable = self.drawable.saturating_sub(1);
                record.hand_size += 1;
                record.lacks = Bits::narrow(fitting);
            }
            Move::Pass => record.lacks |= SixTiles::narrow(fitting),
        }
    }
}

impl SeatRecord {
    #[inline]
    fn note_placement(&mut self, placement: Placement, ends: Option<[u8; 2]>) {
        let note = |times: &mut ByNumber, number: u8| times[usize::from(number) % 8] += 1;
        self.hand_size = self.hand_size.saturating_sub(1);
        note(&mut self.showed, placement.showing());
        if placement.is_lead() {
            return note(&mut self.showed, placement.touching());
        }
        note(&mut self.covered, placement.touching());
        if let Some([left, right]) = ends.filter(|[left, right]| left != right) {
            note(&mut self.spared, left + right - placement.touching());
        }
    }
}
