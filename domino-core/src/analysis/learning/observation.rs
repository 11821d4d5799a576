//! A match as one seat sees it, whether it comes from a view or from a batch.

use super::logged::Logged;
use super::public_state::PublicState;
use super::values::{flag, squash, write_tiles};
use crate::base::MAX_SEATS;
use crate::layouts::{Closed, Layout, OpenEnd};
use crate::moves::{End, Move, Placement};
use crate::play::dyn_round::DynRound;
use crate::round::{Deal, Engine, Position, Progress, Setup, Standing};
use crate::rules::Rules;
use crate::tiles::{Bits, BitsOf, DominoSet, Tile, TileSet};

/// How many points ahead the target, the corners and the hops are shown.
pub(super) const REACH: usize = 16;

/// The sizes of the axes that segments have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axes {
    pub seats: usize,
    pub sides: usize,
    pub tiles: usize,
    pub numbers: usize,
    /// The named ends or, where tiles name the ends, the numbers.
    pub ends: usize,
    /// The row of each named end, by its code.
    end_rows: [u8; 16],
}

impl Axes {
    pub fn new(rules: &Rules, named_ends: &[End]) -> Self {
        let numbers = usize::from(rules.set()) + 1;
        let mut end_rows = [0; 16];
        for (end, row) in named_ends.iter().zip(0..) {
            end_rows[usize::from(end.code())] = row;
        }
        Self {
            seats: rules.players(),
            sides: rules.sides(),
            tiles: TileSet::up_to(rules.set()).len(),
            numbers,
            ends: if named_ends.is_empty() { numbers } else { named_ends.len() },
            end_rows,
        }
    }

    /// Those of two sides on a line of the double-six set.
    pub const fn plain(seats: usize) -> Self {
        let mut end_rows = [0; 16];
        end_rows[End::RIGHT.code() as usize] = 1;
        Self { seats, sides: 2, tiles: 28, numbers: 7, ends: 2, end_rows }
    }

    /// The row of an end that shows `number`. An end on a tile goes by that tile's other half.
    #[inline]
    pub fn end_row(&self, end: End, number: u8) -> usize {
        match end.tile() {
            Some(parent) => parent.other(number).unwrap_or(0).into(),
            None => self.end_rows[usize::from(end.code()) % 16].into(),
        }
    }
}

/// What a `DynRound` tells of a round, for types that are known when this is compiled too.
pub(super) trait RoundState {
    /// Holds every tile of the set.
    type Bits: Bits;

    fn setup(&self) -> &Setup;
    fn progress(&self) -> &Progress;
    fn hand(&self, seat: usize) -> TileSet;
    fn ends(&self, visit: impl FnMut(OpenEnd, Option<Closed>));
    fn count(&self) -> i32;
    fn marked(&self, seat: usize) -> bool;
}

impl RoundState for &dyn DynRound {
    type Bits = u128;

    fn setup(&self) -> &Setup {
        DynRound::setup(*self)
    }

    fn progress(&self) -> &Progress {
        DynRound::progress(*self)
    }

    fn hand(&self, seat: usize) -> TileSet {
        self.hands()[seat]
    }

    fn ends(&self, mut visit: impl FnMut(OpenEnd, Option<Closed>)) {
        DynRound::ends(*self, &mut visit);
    }

    fn count(&self) -> i32 {
        DynRound::count(*self)
    }

    fn marked(&self, seat: usize) -> bool {
        DynRound::marked(*self, seat)
    }
}

impl<S: DominoSet, L: Layout> RoundState for (&Engine<S, L>, &Position<S, L>) {
    type Bits = BitsOf<S>;

    #[inline]
    fn setup(&self) -> &Setup {
        &self.0.setup
    }

    #[inline]
    fn progress(&self) -> &Progress {
        &self.1.progress
    }

    #[inline]
    fn hand(&self, seat: usize) -> TileSet {
        self.1.hands[seat].widen()
    }

    #[inline(always)]
    fn ends(&self, mut visit: impl FnMut(OpenEnd, Option<Closed>)) {
        if let (engine, Position { progress, table: Some(table), .. }) = *self {
            engine.layout.ends(table, |open| visit(open, engine.closed(progress, table, open.end)));
        }
    }

    #[inline]
    fn count(&self) -> i32 {
        self.1.layout_state().map_or(0, |table| self.0.layout.count(table).into())
    }

    fn marked(&self, seat: usize) -> bool {
        self.1.layout_state().is_some_and(|table| self.0.layout.marked(table, seat))
    }
}

/// What segments are written from. In a batch it has every hand and the whole deal, so segments
/// read those only through the methods here, which leave out what the seat cannot see.
pub(super) struct Observation<'a, T: RoundState> {
    pub round: T,
    pub public: &'a PublicState<T::Bits>,
    pub steps: &'a [Logged],
    pub deal: Option<&'a Deal>,
    pub standing: &'a Standing,
    pub axes: &'a Axes,
    pub seat: usize,
}

impl<T: RoundState> Observation<'_, T> {
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.round.setup().rules
    }

    #[inline]
    pub fn progress(&self) -> &Progress {
        self.round.progress()
    }

    #[inline]
    fn watches(&self, seat: usize) -> bool {
        seat == self.seat || self.rules().open_hands()
    }

    /// The tiles of `seat`; none if they are hidden during play.
    #[inline]
    pub fn hand(&self, seat: usize) -> TileSet {
        if self.watches(seat) { self.round.hand(seat) } else { TileSet::EMPTY }
    }

    /// The tiles in play that are not on the table.
    #[inline]
    pub fn unplayed(&self) -> TileSet {
        T::Bits::narrow(self.round.setup().tiles).widen() - self.public.table()
    }

    /// The unplayed tiles that `seat` is known not to hold. A round's end shows every hand.
    #[inline(always)]
    pub fn lacks(&self, seat: usize) -> TileSet {
        match self.progress().end {
            Some(_) => self.unplayed() - self.round.hand(seat),
            None => self.unplayed() & self.public.lacks.of_seat(seat),
        }
    }

    /// The seat that lies `places` after the observer.
    #[inline]
    pub fn seat_at(&self, places: usize) -> usize {
        wrap(self.seat + places, self.axes.seats) % MAX_SEATS
    }

    /// How many places `seat` lies after the observer.
    #[inline]
    pub fn place_of(&self, seat: usize) -> usize {
        wrap(seat + self.axes.seats - self.seat, self.axes.seats)
    }

    /// The sides in order of play, from the observer's.
    #[inline]
    pub fn sides(&self) -> impl Iterator<Item = usize> + use<T> {
        let own = self.round.setup().seating.side(self.seat);
        let sides = self.axes.sides;
        (0..sides).map(move |places| wrap(own + places, sides))
    }

    /// Writes a value for each seat.
    #[inline(always)]
    pub fn by_seat(&self, out: &mut [f32], value: impl Fn(usize) -> f32) {
        for (row, out) in out.iter_mut().enumerate() {
            *out = value(self.seat_at(row));
        }
    }

    /// Writes a row of tiles for each seat, from the one `first` places after the observer.
    #[inline(always)]
    pub fn tile_rows(&self, out: &mut [f32], first: usize, tiles: impl Fn(usize) -> TileSet) {
        if self.has_28_tiles() {
            for (row, places) in out.as_chunks_mut::<28>().0.iter_mut().zip(first..) {
                write_tiles(row, tiles(self.seat_at(places)));
            }
            return;
        }
        for places in first..self.axes.seats {
            let row = &mut out[(places - first) * self.axes.tiles..][..self.axes.tiles];
            write_tiles(row, tiles(self.seat_at(places)));
        }
    }

    /// Writes one row of tiles.
    #[inline(always)]
    pub fn tile_row(&self, out: &mut [f32], tiles: TileSet) {
        write_tiles(if self.has_28_tiles() { &mut out[..28] } else { out }, tiles);
    }

    /// A batch keeps only the double-six set in so few bits. A known length lets the loops unroll.
    #[inline(always)]
    fn has_28_tiles(&self) -> bool {
        T::Bits::ROOM == 28
    }

    /// Sets the number of each open end that is `wanted`.
    #[inline(always)]
    pub fn end_rows(&self, out: &mut [f32], wanted: impl Fn(Option<Closed>) -> bool) {
        self.round.ends(|OpenEnd { end, number, .. }, closed| {
            let row = self.axes.end_row(end, number);
            out[row * self.axes.numbers + usize::from(number)] = flag(wanted(closed));
        });
    }

    /// Sets, for each side, its distance to each of `goals` that lies within reach.
    #[inline]
    pub fn distances(&self, out: &mut [f32], goals: impl Iterator<Item = i32> + Clone) {
        for (row, side) in out.chunks_exact_mut(REACH).zip(self.sides()) {
            let score = self.progress().scores()[side];
            let places = goals.clone().filter_map(|goal| usize::try_from(goal - score - 1).ok());
            for place in places.filter(|&place| place < REACH) {
                row[place] = 1.0;
            }
        }
    }

    /// Visits each tile still in a row, with its column and how many tiles lie in front of it.
    pub fn for_each_in_rows(&self, mut visit: impl FnMut(Tile, usize, usize)) {
        let columns = self.rules().hand_size() / self.rules().rows();
        for (seat, dealt) in self.deal.into_iter().flat_map(Deal::hands).enumerate() {
            let hand = self.hand(seat);
            for column in 0..columns {
                let held =
                    dealt[column..].iter().step_by(columns).filter(|&&tile| hand.contains(tile));
                for (depth, &tile) in held.enumerate() {
                    visit(tile, column, depth);
                }
            }
        }
    }

    #[inline]
    pub fn starter(&self) -> Option<Tile> {
        // The deal is seldom in a cache.
        self.deal.filter(|_| self.progress().tiles_on_table > 0)?.starter()
    }

    /// The placements of the round, without the starter of a fresh deal.
    #[inline]
    pub fn placements(&self) -> impl DoubleEndedIterator<Item = Placement> {
        let origin = self.deal.and_then(Deal::origin);
        let laid_out = origin.into_iter().flat_map(|origin| origin.table.iter().copied());
        laid_out.chain(self.moves().filter_map(|(_, mv)| mv.placement()))
    }

    /// The first double to have had a tile on both long sides.
    pub fn first_closed_double(&self) -> Option<Tile> {
        let mut touched = TileSet::EMPTY;
        let joints =
            self.placements().filter_map(|placed| Some([placed.end().tile()?, placed.tile()]));
        joints.flatten().filter(|tile| tile.is_double()).find(|&double| !touched.insert(double))
    }

    /// The moves of the round, each with its number squashed below 1, and its seat.
    pub fn numbered_moves(&self) -> impl Iterator<Item = (f32, usize, Move)> {
        self.moves()
            .zip(1..)
            .map(|((seat, mv), number)| (squash(number, self.axes.tiles), seat, mv))
    }

    /// Each tile that the seat saw drawn, with the number of that move.
    pub fn seen_draws(&self) -> impl Iterator<Item = (f32, Tile)> {
        let draws = self.numbered_moves().filter(|&(.., mv)| mv == Move::Draw);
        let draws = draws.zip(self.deal.into_iter().flat_map(Deal::boneyard));
        draws.filter_map(|((number, seat, _), &tile)| self.watches(seat).then_some((number, tile)))
    }

    #[inline]
    fn moves(&self) -> impl DoubleEndedIterator<Item = (usize, Move)> {
        self.steps.iter().filter_map(|&step| match step {
            Logged::Move(seat, mv) => Some((seat.into(), mv)),
            Logged::Roll(_) => None,
        })
    }
}

#[inline]
fn wrap(place: usize, count: usize) -> usize {
    core::hint::select_unpredictable(place < count, place, place.wrapping_sub(count))
}
