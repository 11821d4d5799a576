//! What everyone has seen happen in a round, in the form that observations are written from.
//!
//! A single view is read whole. A batch keeps its trails up to date move by move, because
//! `View::lacks` alone takes longer than all the rest of a step. Its tests hold the two equal.

use alloc::vec::Vec;

use crate::base::MAX_SEATS;
use crate::moves::Move;
use crate::play::{Step, View};
use crate::tiles::{Tile, TileSet};

#[derive(Clone, Default)]
#[repr(C)] // What every step touches comes first, to share cache lines.
pub(super) struct Trail {
    pub table: TileSet,
    pub steps: Vec<Step>,
    pub hand_sizes: [u8; MAX_SEATS],
    pub seats: [SeatTrail; MAX_SEATS],
    /// Oldest first, so each of a seat's lots rules out all that its later ones do. There are none
    /// in a game without draws, where each seat would have only one.
    lots: Vec<Lot>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct SeatTrail {
    pub placed: TileSet,
    /// Tiles on the table may be in it or not.
    pub lacks: TileSet,
}

/// Tiles that a seat got at one time and still holds, and what none of them can be.
#[derive(Clone, Copy)]
struct Lot {
    ruled_out: TileSet,
    seat: usize,
    size: u8,
}

impl Trail {
    /// Starts again from a view. Moves can be noted afterwards if nobody has drawn in it.
    pub fn read(&mut self, view: &View) {
        let (rules, setup) = (view.rules(), view.setup());
        (self.table, self.hand_sizes) = (TileSet::EMPTY, view.hand_sizes);
        self.seats[..rules.players()].fill(SeatTrail::default());
        self.steps.clear();
        self.steps.extend(view.steps());
        for laid in view.table() {
            self.table |= laid.tile().into();
            laid.seat().into_iter().for_each(|seat| self.seats[seat].placed |= laid.tile().into());
        }
        let is_fresh = self.steps.is_empty() && view.to_move().is_some() && !rules.dice();
        let tells_nothing = is_fresh && !lead_tells(view) && view.standing.recall.is_none();
        if !rules.open_hands() && !tells_nothing {
            (0..rules.players()).for_each(|seat| self.seats[seat].lacks = view.lacks(seat));
        }
        self.lots.clear();
        if setup.drawable > 0 {
            let lot = |seat: usize| Lot {
                ruled_out: self.seats[seat].lacks,
                seat,
                size: self.hand_sizes[seat],
            };
            self.lots.extend((0..rules.players()).map(lot));
        }
    }

    /// `fitting` gives the tiles that the seat could have placed.
    #[inline(always)]
    pub fn note_move(&mut self, seat: usize, mv: Move, fitting: impl FnOnce() -> TileSet) {
        self.steps.push(Step::Move(seat, mv));
        match mv.tile() {
            Some(tile) => self.note_placed(seat, tile),
            None => self.note_stuck(seat, fitting()),
        }
        if mv == Move::Draw {
            self.lots.push(Lot { ruled_out: TileSet::EMPTY, seat, size: 1 });
            self.seats[seat].lacks = TileSet::EMPTY;
            self.hand_sizes[seat] += 1;
        }
    }

    /// The seat holds none of these tiles.
    #[inline]
    pub fn note_stuck(&mut self, seat: usize, fitting: TileSet) {
        self.lots
            .iter_mut()
            .filter(|lot| lot.seat == seat)
            .for_each(|lot| lot.ruled_out |= fitting);
        self.seats[seat].lacks |= fitting;
    }

    #[inline(always)]
    fn note_placed(&mut self, seat: usize, tile: Tile) {
        self.table |= tile.into();
        self.seats[seat].placed |= tile.into();
        self.hand_sizes[seat] -= 1;
        if self.hand_sizes[seat] == 0 {
            self.seats[seat].lacks = TileSet::ALL;
        }
        // The least is given away if the tile came from the oldest lot that it can have.
        let can_hold = |lot: &Lot| lot.seat == seat && !lot.ruled_out.contains(tile);
        let Some(place) = self.lots.iter().position(can_hold) else { return };
        self.lots[place].size -= 1;
        if self.lots[place].size == 0 {
            self.lots.remove(place);
            let newest = self.lots.iter().rfind(|lot| lot.seat == seat);
            self.seats[seat].lacks = newest.map_or(TileSet::ALL, |lot| lot.ruled_out);
        }
    }
}

/// Whether a tile decided who leads the round.
fn lead_tells(view: &View) -> bool {
    view.standing.leader.is_none() && view.setup().deciding_tile(view.tiles()).is_some()
}
