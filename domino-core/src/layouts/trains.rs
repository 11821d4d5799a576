//! One train per seat, and the Mexican train.

use super::{Closed, Face, Joint, Laid, Layout, OpenEnd, Start, Turn};
use crate::base::MAX_SEATS;
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// A seat may use its own train, the Mexican train `M`, and any train marked by a pass. An open
/// double must be covered before anything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trains;

/// The ends and markers of [`Trains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrainsState {
    /// The number at the end of each train, the Mexican train coming after the last seat's.
    numbers: [u8; MAX_SEATS + 1],
    /// For each number, how many tiles with it are not yet on the table.
    unplaced: [u8; 13],
    /// A bit for each seat whose train is marked.
    markers: u8,
    /// The train that ends in an open double.
    open_double: Option<u8>,
    players: u8,
}

impl TrainsState {
    #[inline]
    fn train(&self, end: End) -> usize {
        end.train().unwrap_or(self.players.into())
    }

    #[inline]
    fn note_placed(&mut self, tile: Tile) {
        let after = |number: u8| self.unplaced[usize::from(number)].saturating_sub(1);
        let (high, low) = (after(tile.high()), after(tile.low()));
        self.unplaced[usize::from(tile.high())] = high;
        self.unplaced[usize::from(tile.low())] = low;
    }

    /// The tiles that fit the trains whose bits are set, or the open double if there is one.
    #[inline]
    fn fitting(&self, seats: u8) -> TileSet {
        let suit = |train: u8| TileSet::suit(self.numbers[usize::from(train)]);
        if let Some(train) = self.open_double {
            return suit(train);
        }
        let usable = (0..self.players).filter(|seat| seats >> seat & 1 == 1);
        usable.fold(suit(self.players), |tiles, seat| tiles | suit(seat))
    }
}

#[inline]
fn bit(seat: usize) -> u8 {
    1 << (seat % MAX_SEATS)
}

impl Layout for Trains {
    type State = TrainsState;

    fn start(&self, start: &Start) -> TrainsState {
        let in_suit = |number| (start.tiles & TileSet::suit(number as u8)).len() as u8;
        let mut state = TrainsState {
            numbers: [start.placement.touching(); MAX_SEATS + 1],
            unplaced: core::array::from_fn(in_suit),
            markers: 0,
            open_double: None,
            players: start.players as u8,
        };
        state.note_placed(start.placement.tile());
        state
    }

    #[inline]
    fn ends(&self, state: &TrainsState, mut visit: impl FnMut(OpenEnd)) {
        for &end in End::TRAINS.iter().take(state.players.into()).chain([&End::MEXICAN]) {
            visit(OpenEnd::new(end, state.numbers[state.train(end)]));
        }
    }

    #[inline]
    fn place(&self, state: &mut TrainsState, seat: usize, placement: Placement) {
        let (train, tile) = (state.train(placement.end()), placement.tile());
        state.numbers[train] = placement.showing();
        state.note_placed(tile);
        if train == seat {
            state.markers &= !bit(seat);
        }
        let open = tile.is_double() && state.unplaced[usize::from(tile.high())] > 0;
        state.open_double = open.then_some(train as u8);
    }

    #[inline]
    fn closed(&self, state: &TrainsState, seat: usize, end: End) -> Option<Closed> {
        match (state.open_double, end.train()) {
            (Some(open), _) => {
                (usize::from(open) != state.train(end)).then_some(Closed::OpenDouble)
            }
            (None, Some(owner)) if owner != seat && !self.marked(state, owner) => {
                Some(Closed::TrainUnmarked)
            }
            _ => None,
        }
    }

    #[inline]
    fn placeable(&self, state: &TrainsState, seat: usize) -> TileSet {
        state.fitting(state.markers | bit(seat))
    }

    #[inline]
    fn ever_placeable(&self, state: &TrainsState, _: usize) -> TileSet {
        state.fitting(u8::MAX)
    }

    #[inline]
    fn turn_after(&self, state: &TrainsState, _: Placement) -> Turn {
        if state.open_double.is_some() { Turn::Again } else { Turn::Next }
    }

    #[inline]
    fn pass(&self, state: &mut TrainsState, seat: usize) {
        state.markers |= bit(seat);
    }

    #[inline]
    fn marked(&self, state: &TrainsState, seat: usize) -> bool {
        state.markers & bit(seat) != 0
    }

    #[inline]
    fn touched(&self, _: &TrainsState, placement: Placement) -> u8 {
        placement.touching()
    }

    fn joint(&self, table: &[Laid], end: End, _: u8) -> Joint {
        let toe = end.train().unwrap_or(MAX_SEATS) as u8;
        Joint::extending(table, |used| used == end, Face::Toe(toe))
    }
}
