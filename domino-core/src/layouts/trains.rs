//! One train per seat, and the Mexican train.

use core::hint::select_unpredictable;

use super::{Closed, Face, Joint, Laid, Layout, OpenEnd, Resume, Start, Turn};
use crate::base::{MAX_SEATS, names::named_enum};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

named_enum! {
    /// When an open double binds, so that the only placement is on it.
    pub enum Cover("value of cover") {
        /// At once.
        AtOnce = "at-once",
        /// Once another seat is to move, so the extra turn may go anywhere.
        Anywhere = "anywhere",
        /// Never.
        Never = "never",
    }
}

/// A seat may use its own train, the Mexican train `M`, and any train marked by a pass. A double is
/// open while it ends a train and some tile with its number is not on the table. Placing one earns
/// a fresh turn, and the oldest must be covered before anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trains {
    pub(crate) cover: Cover,
    /// A seat's first turn lays any number of tiles, on its own train.
    pub(crate) opening_run: bool,
}

impl Default for Trains {
    fn default() -> Self {
        Self { cover: Cover::AtOnce, opening_run: false }
    }
}

/// The ends and markers of [`Trains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrainsState {
    /// The number at the end of each train, the Mexican train coming after the last seat's.
    numbers: [u8; MAX_SEATS + 1],
    /// For each number, how many tiles with it are not yet on the table.
    unplaced: [u8; 13],
    /// A bit for each seat whose train is marked.
    markers: u8,
    /// The trains that end in an open double that must be covered, the oldest first.
    open_doubles: [Option<u8>; MAX_SEATS + 1],
    /// The seat that no double binds, since it has just placed one.
    unbound: Option<u8>,
    /// A bit for each seat that is still to begin its opening run.
    unstarted: u8,
    /// The seat that has just placed a tile of its opening run.
    runner: Option<u8>,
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
        let high = after(tile.high());
        let low = after(tile.low());
        self.unplaced[usize::from(tile.high())] = high;
        self.unplaced[usize::from(tile.low())] = low;
    }

    /// Whether some tile with this number is not on the table.
    #[inline]
    fn can_be_followed(&self, number: u8) -> bool {
        self.unplaced[usize::from(number)] > 0
    }

    /// Forgets the double on the train `covered`, and those that nothing can follow any more.
    fn close_doubles(&mut self, covered: usize) {
        let before = core::mem::take(&mut self.open_doubles);
        for train in before.into_iter().flatten().map(usize::from) {
            if train != covered && self.can_be_followed(self.numbers[train]) {
                self.note_open_double(train);
            }
        }
    }

    fn note_open_double(&mut self, train: usize) {
        if let Some(free) = self.open_doubles.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(train as u8);
        }
    }

    #[inline]
    fn is_in_run(&self, seat: usize) -> bool {
        self.unstarted & bit(seat) != 0 || self.runner == Some(seat as u8)
    }

    /// The train whose double `seat` must cover.
    #[inline]
    fn binding(&self, seat: usize) -> Option<u8> {
        self.open_doubles[0].filter(|_| self.unbound != Some(seat as u8))
    }

    /// The tiles that fit the `binding` train, or else those whose bits are set and the Mexican.
    #[inline]
    fn fitting(&self, binding: Option<u8>, seats: u8) -> TileSet {
        let suit = |train: u8| TileSet::suit(self.numbers[usize::from(train)]);
        if let Some(train) = binding {
            return suit(train);
        }
        // A train that cannot be used stands in for the Mexican again, which saves a branch.
        let usable = |seat: u8| select_unpredictable(seats >> seat & 1 == 1, seat, self.players);
        (0..self.players).fold(suit(self.players), |tiles, seat| tiles | suit(usable(seat)))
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
            open_doubles: [None; MAX_SEATS + 1],
            unbound: None,
            unstarted: if self.opening_run { u8::MAX } else { 0 },
            runner: None,
            players: start.players as u8,
        };
        state.note_placed(start.placement.tile());
        state
    }

    #[inline]
    fn ends(&self, state: &TrainsState, mut visit: impl FnMut(OpenEnd)) {
        let players = usize::from(state.players);
        for (train, &number) in state.numbers.iter().enumerate().take(players + 1) {
            let end = if train < players { End::TRAINS[train % MAX_SEATS] } else { End::MEXICAN };
            visit(OpenEnd::new(end, number));
        }
    }

    #[inline]
    fn place(&self, state: &mut TrainsState, seat: usize, placement: Placement) {
        let train = state.train(placement.end());
        let tile = placement.tile();
        state.numbers[train] = placement.showing();
        state.note_placed(tile);
        if train == seat {
            state.markers &= !bit(seat);
        }
        if state.open_doubles[0].is_some() {
            state.close_doubles(train);
        }
        let is_open = tile.is_double() && state.can_be_followed(tile.high());
        if is_open && self.cover != Cover::Never {
            state.note_open_double(train);
        }
        let is_run = state.is_in_run(seat);
        let is_unbound = is_open && self.cover == Cover::Anywhere && !is_run;
        state.unbound = is_unbound.then_some(seat as u8);
        state.runner = is_run.then_some(seat as u8);
        state.unstarted &= !bit(seat);
    }

    #[inline]
    fn closed(&self, state: &TrainsState, seat: usize, end: End) -> Option<Closed> {
        let own = u16::from(bit(seat));
        // Setting just one bit here would be an instruction that Valgrind takes for a fault.
        let mexican = !0 << state.players;
        let (usable, otherwise) = match state.binding(seat) {
            _ if state.is_in_run(seat) => (own, Closed::OpeningRun),
            Some(open) => (1 << open, Closed::OpenDouble),
            None => (own | u16::from(state.markers) | mexican, Closed::TrainUnmarked),
        };
        (usable >> state.train(end) & 1 == 0).then_some(otherwise)
    }

    #[inline]
    fn fits(&self, state: &TrainsState, placement: Placement) -> bool {
        let end = placement.end();
        let exists = end.train().map_or(end == End::MEXICAN, |seat| seat < state.players.into());
        exists && state.numbers[state.train(end)] == placement.touching()
    }

    #[inline]
    fn placeable(&self, state: &TrainsState, seat: usize) -> TileSet {
        if state.is_in_run(seat) {
            return TileSet::suit(state.numbers[seat % MAX_SEATS]);
        }
        state.fitting(state.binding(seat), state.markers | bit(seat))
    }

    #[inline]
    fn ever_placeable(&self, state: &TrainsState, _: usize) -> TileSet {
        // An unbound seat is the one to move.
        state.fitting(state.open_doubles[0].filter(|_| state.unbound.is_none()), u8::MAX)
    }

    #[inline]
    fn turn_after(&self, state: &TrainsState, placement: Placement) -> Turn {
        let tile = placement.tile();
        if state.runner.is_some() {
            Turn::MayFollow
        } else if tile.is_double() && state.can_be_followed(tile.high()) {
            Turn::Again
        } else {
            Turn::Next
        }
    }

    #[inline]
    fn pass(&self, state: &mut TrainsState, seat: usize) {
        let stops_its_run = state.runner == Some(seat as u8);
        if !stops_its_run {
            state.markers |= bit(seat);
        }
        state.unbound = None;
        state.runner = None;
        state.unstarted &= !bit(seat);
    }

    #[inline]
    fn marked(&self, state: &TrainsState, seat: usize) -> bool {
        state.markers & bit(seat) != 0
    }

    fn resume(&self, state: &mut TrainsState, resume: &Resume) {
        let mover = resume.to_move;
        let is_running = resume.runs_left > 0 && resume.just_placed.is_some();
        let waiting = usize::from(is_running)..resume.runs_left.into();
        let has_own_double = resume.just_placed.is_some_and(|placement| {
            state.open_doubles.contains(&Some(state.train(placement.end()) as u8))
        });
        let is_unbound = has_own_double && self.cover == Cover::Anywhere && !is_running;
        state.markers = resume.marked;
        state.unbound = is_unbound.then_some(mover as u8);
        state.runner = is_running.then_some(mover as u8);
        state.unstarted =
            waiting.fold(0, |bits, later| bits | bit((mover + later) % usize::from(state.players)));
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
