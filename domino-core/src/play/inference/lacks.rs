//! What each seat has shown that it does not hold, added up clue by clue.

use core::ops::DerefMut;

use arrayvec::ArrayVec;

use super::clues::{self, Clue, Due, Opening};
use crate::base::MAX_SEATS;
use crate::layouts::Laid;
use crate::play::{Seated, View};
use crate::tiles::{Bits, Tile, TileSet};

/// Tiles that a seat got at one time and still holds, and what none of them can be.
#[derive(Clone, Copy)]
pub struct Lot {
    ruled_out: TileSet,
    seat: usize,
    size: u8,
}

/// A list of lots. A batch of games cannot afford room for the most, and a view cannot allocate.
pub trait Lots: Default + Extend<Lot> + DerefMut<Target = [Lot]> {
    fn truncate(&mut self, len: usize);
}

/// Every lot has a tile of its own.
impl Lots for ArrayVec<Lot, { Tile::COUNT }> {
    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}

#[cfg(feature = "alloc")]
impl Lots for alloc::vec::Vec<Lot> {
    fn truncate(&mut self, len: usize) {
        self.truncate(len);
    }
}

/// The size of each hand, and the tiles that everyone has seen it to lack.
#[derive(Clone, Default)]
#[repr(C)] // What every move touches comes first, to share cache lines.
pub struct Lacks<L, B = u128> {
    /// Oldest first, so each of a seat's lots rules out all that its later ones do. There are none
    /// in a game without draws, where each seat would have only one.
    lots: L,
    hand_sizes: [u8; MAX_SEATS],
    /// What each seat's newest lot rules out.
    by_seat: [B; MAX_SEATS],
}

impl<L: Lots, B: Bits> Lacks<L, B> {
    /// Starts again, from the deal.
    pub fn restart(&mut self, opening: Opening<'_>) {
        let setup = opening.round.setup();
        let seats = setup.rules.players();
        let size = setup.rules.hand_size() as u8;
        self.hand_sizes[..seats].fill(size);
        if let Some(origin) = opening.origin {
            self.hand_sizes = origin.held;
        }
        self.lots.truncate(0);
        let has_lots = setup.drawable > 0 || opening.origin.is_some();
        for (seat, &size) in self.hand_sizes[..seats].iter().enumerate() {
            self.by_seat[seat] = if size == 0 { B::narrow(TileSet::ALL) } else { B::NONE };
            if has_lots && size > 0 {
                self.lots.extend([Lot { ruled_out: TileSet::EMPTY, seat, size }]);
            }
        }
        clues::of_leader(opening, &mut |clue| self.note(clue));
        clues::of_opening(opening, &mut |clue| self.note(clue));
    }

    /// Starts again, and notes all the clues of a view whose round has been dealt.
    pub fn read<R: Seated + ?Sized>(&mut self, view: &View<R>) {
        let opening = Opening::of(view);
        let due = Due::of(view.setup(), view.progress());
        self.restart(opening);
        clues::of_round(opening, view.steps(), due, &mut |clue| self.note(clue));
    }

    /// Adds at most one lot.
    #[inline(always)]
    pub fn note(&mut self, clue: Clue) {
        match clue {
            Clue::Lacks { seat, tiles } => {
                for lot in self.lots.iter_mut().filter(|lot| lot.seat == seat) {
                    lot.ruled_out |= tiles;
                }
                self.by_seat[seat] = self.by_seat[seat] | B::narrow(tiles);
            }
            Clue::Drew { seat } => {
                self.lots.extend([Lot { ruled_out: TileSet::EMPTY, seat, size: 1 }]);
                self.by_seat[seat] = B::NONE;
                self.hand_sizes[seat] += 1;
            }
            Clue::Placed { seat, tile } => self.note_placed(seat, tile),
            Clue::Holds { .. } | Clue::SomebodyHolds { .. } => {}
        }
    }

    #[inline(always)]
    fn note_placed(&mut self, seat: usize, tile: Tile) {
        self.hand_sizes[seat] -= 1;
        if self.hand_sizes[seat] == 0 {
            self.by_seat[seat] = B::narrow(TileSet::ALL);
        }
        if !self.lots.is_empty() {
            self.take_from_a_lot(seat, tile);
        }
    }

    fn take_from_a_lot(&mut self, seat: usize, tile: Tile) {
        // The newer a lot, the less is known of it. So suppose that the oldest possible was played.
        let can_hold = |lot: &Lot| lot.seat == seat && !lot.ruled_out.contains(tile);
        // Only a layout whose methods contradict each other leaves none that can.
        let oldest = |lots: &[Lot]| lots.iter().position(|lot| lot.seat == seat);
        let Some(index) = self.lots.iter().position(can_hold).or_else(|| oldest(&self.lots)) else {
            return;
        };
        self.lots[index].size -= 1;
        if self.lots[index].size == 0 {
            self.lots.copy_within(index + 1.., index);
            self.lots.truncate(self.lots.len() - 1);
            let newest = self.lots.iter().rfind(|lot| lot.seat == seat);
            self.by_seat[seat] = B::narrow(newest.map_or(TileSet::ALL, |lot| lot.ruled_out));
        }
    }

    /// The tiles that `seat` lacks. Those on the table may be among them or not.
    #[inline]
    pub fn of_seat(&self, seat: usize) -> TileSet {
        self.by_seat[seat].widen()
    }
}

#[cfg(feature = "alloc")]
impl<B: Bits> Lacks<alloc::vec::Vec<Lot>, B> {
    #[inline]
    pub fn hand_size(&self, seat: usize) -> u8 {
        self.hand_sizes[seat]
    }

    /// Makes room for one more clue, or for a new deal to this many seats.
    #[inline]
    pub fn try_reserve(&mut self, seats: usize) -> Result<(), alloc::collections::TryReserveError> {
        self.lots.try_reserve(seats.saturating_sub(self.lots.len()).max(1))
    }

    /// A copy that takes no more clues, and so needs no allocation.
    pub fn frozen(&self) -> Self {
        Self { lots: Default::default(), ..*self }
    }
}

/// The tiles off the table that everyone has seen `seat` to lack.
pub fn lacks<R: Seated + ?Sized>(view: &View<R>, seat: usize) -> TileSet {
    if !view.is_dealt || seat >= view.rules().players() {
        return TileSet::EMPTY;
    }
    let in_play = view.tiles() - view.table().iter().map(Laid::tile).collect::<TileSet>();
    if view.rules().open_hands() || view.round_end().is_some() {
        return in_play - view.dyn_round().hands()[seat];
    }
    let mut lacks = Lacks::<ArrayVec<Lot, { Tile::COUNT }>>::default();
    lacks.read(view);
    in_play & lacks.of_seat(seat)
}
