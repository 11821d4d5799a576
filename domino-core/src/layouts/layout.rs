//! The trait that says where tiles may go.

use core::hash::Hash;

use super::table::children;
use super::{Face, Joint, Laid, OpenEnd, Resume};
use crate::base::{MAX_SEATS, names::named_enum};
use crate::moves::{End, Placement};
use crate::tiles::{Tile, TileSet};

/// The shape of the table: which placements fit, what a placement does, and what the ends count.
///
/// `self` is the configuration and `State` the table. Only [`start`](Self::start),
/// [`ends`](Self::ends) and [`place`](Self::place) are required. Every method must depend on its
/// arguments alone, because undo, loading and search call them again.
///
/// ```
/// use domino_core::layouts::{End, Layout, OpenEnd, Placement, Start};
///
/// /// A line that grows to the right only.
/// #[derive(Clone)]
/// struct Queue;
///
/// impl Layout for Queue {
///     type State = u8;
///
///     fn start(&self, start: &Start) -> u8 {
///         start.placement().showing()
///     }
///     fn ends(&self, showing: &u8, mut visit: impl FnMut(OpenEnd)) {
///         visit(OpenEnd::new(End::RIGHT, *showing));
///     }
///     fn place(&self, showing: &mut u8, _seat: usize, placement: Placement) {
///         *showing = placement.showing();
///     }
/// }
/// ```
pub trait Layout: Clone + Send + Sync + 'static {
    /// The table once it has a tile. A search copies and hashes this, so keep it small.
    type State: Copy + Eq + Hash + Send + Sync;

    /// The table after the lead or the starter.
    fn start(&self, start: &Start) -> Self::State;

    /// Visits every end that has room for a tile, also those that are [`closed`](Self::closed)
    /// for now. Two ends may share a name if no tile fits both the same way round.
    fn ends(&self, state: &Self::State, visit: impl FnMut(OpenEnd));

    /// Adds a tile. The engine has checked that it fits an end that is open to `seat`.
    fn place(&self, state: &mut Self::State, seat: usize, placement: Placement);

    /// Why `seat` may not use `end` now, if it may not.
    #[inline]
    fn closed(&self, state: &Self::State, seat: usize, end: End) -> Option<Closed> {
        let _ = (state, seat, end);
        None
    }

    /// Whether the placement fits an end, closed or not. Override it only to make it faster.
    #[inline]
    fn fits(&self, state: &Self::State, placement: Placement) -> bool {
        let mut fits = false;
        self.ends(state, |open| fits |= open.takes(placement));
        fits
    }

    /// The tiles that `seat` could place now. Override it only to make it faster.
    #[inline(always)]
    fn placeable(&self, state: &Self::State, seat: usize) -> TileSet {
        let mut tiles = TileSet::EMPTY;
        self.ends(state, |open| {
            if self.closed(state, seat, open.end).is_none() {
                tiles |= open.fit.tiles();
            }
        });
        tiles
    }

    /// The tiles that could be placed now or after some passes. The round is blocked when nobody
    /// holds one and nothing is left to draw, or else once every seat has passed twice in a row.
    #[inline]
    fn ever_placeable(&self, state: &Self::State, players: usize) -> TileSet {
        (0..players).fold(TileSet::EMPTY, |tiles, seat| tiles | self.placeable(state, seat))
    }

    /// Who moves after `placement`, which led to `state`.
    #[inline]
    fn turn_after(&self, state: &Self::State, placement: Placement) -> Turn {
        let _ = (state, placement);
        Turn::Next
    }

    /// What a pass does to the table.
    #[inline]
    fn pass(&self, state: &mut Self::State, seat: usize) {
        let _ = (state, seat);
    }

    /// Whether `seat` has a marker on the table, as on a train that anyone may use.
    #[inline]
    fn marked(&self, state: &Self::State, seat: usize) -> bool {
        let _ = (state, seat);
        false
    }

    /// Finishes a table that was laid out for a position. A position does not say who placed each
    /// tile, so override this if the state depends on that. Otherwise each marked seat passes.
    fn resume(&self, state: &mut Self::State, resume: &Resume) {
        for seat in (0..MAX_SEATS).filter(|&seat| resume.is_marked(seat)) {
            self.pass(state, seat);
        }
    }

    /// The count that scorers read: unless overridden, the sum of the numbers that the ends show.
    #[inline]
    fn count(&self, state: &Self::State) -> u16 {
        let mut count = 0_u16;
        self.ends(state, |open| count = count.saturating_add(open.number.into()));
        count
    }

    /// The numbers at the left and the right, in a layout that has just those two ends.
    #[inline]
    fn two_ends(&self, state: &Self::State) -> Option<[u8; 2]> {
        let _ = state;
        None
    }

    /// Whether the tile at one of the [`two_ends`](Self::two_ends) is a double.
    #[inline]
    fn has_double_at_an_end(&self, state: &Self::State) -> bool {
        let _ = state;
        false
    }

    /// The number that the placement would touch. Override it only to make it faster.
    #[inline(always)]
    fn touched(&self, state: &Self::State, placement: Placement) -> u8 {
        let mut number = placement.touching();
        self.ends(state, |open| {
            if open.takes(placement) {
                number = open.number;
            }
        });
        number
    }

    /// Whether this tile lies across the direction of play.
    #[inline]
    fn crosswise(&self, tile: Tile) -> bool {
        tile.is_double()
    }

    /// Where the next tile on `end`, which shows `number`, joins the tiles laid so far. It is used
    /// for events and pictures only. Unless overridden, an end named by a tile is on that tile, and
    /// any other is a branch that grows from the first tile.
    #[inline]
    fn joint(&self, table: &[Laid], end: End, number: u8) -> Joint {
        if let Some(parent) = end.tile() {
            return Joint::on_tile(table, parent, number);
        }
        let root = match (end, end.custom().or(end.train())) {
            (End::LEFT, _) => Face::Back,
            (End::RIGHT, _) => Face::Front,
            (_, Some(place)) => Face::Toe(place as u8),
            _ => Face::Toe(table.first().map_or(0, |first| children(table, first.tile()))),
        };
        Joint::extending(table, |used| used == end, root)
    }

    /// A key for the table, which forgets whatever changes neither play nor what the scorer
    /// `reads`. Tables with equal keys are searched once, and placements that lead to them have
    /// the same effect. The key is only compared and hashed, never played on.
    #[inline]
    fn key(&self, state: &Self::State, reads: Reads) -> Self::State {
        let _ = reads;
        *state
    }
}

/// What a layout is told when the first tile goes down.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub(crate) placement: Placement,
    pub(crate) tiles: TileSet,
    pub(crate) players: usize,
}

impl Start {
    /// The first tile, with its touching number at the left and its showing number at the right.
    #[inline]
    pub const fn placement(&self) -> Placement {
        self.placement
    }

    /// Every tile of the game.
    #[inline]
    pub const fn tiles(&self) -> TileSet {
        self.tiles
    }

    /// How many seats there are.
    #[inline]
    pub const fn players(&self) -> usize {
        self.players
    }
}

/// Who moves after a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// The next seat.
    Next,
    /// The same seat, as a fresh turn.
    Again,
    /// The same seat if it holds a tile that fits on the one just placed; it may pass instead.
    MayFollow,
}

/// What a scorer looks at, beyond the tile and its numbers. The less it reads, the more tables
/// have the same [`key`](Layout::key).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reads {
    /// The count.
    pub count: bool,
    /// Which end is which: left or right, or the tile that names it.
    pub end_names: bool,
}

impl Reads {
    /// Anything may matter.
    pub const EVERYTHING: Self = Self { count: true, end_names: true };
    /// The count matters, but not which end is which.
    pub const COUNT: Self = Self { count: true, end_names: false };
    /// Neither matters.
    pub const NOTHING: Self = Self { count: false, end_names: false };
}

named_enum! {
    /// Why an end cannot be used for now.
    pub enum Closed("reason for a closed end") {
        /// A layout of your own forbids it.
        ByLayout = "by-layout",
        /// A chicken foot elsewhere still lacks toes.
        FootUnfilled = "foot-unfilled",
        /// A double elsewhere is open.
        OpenDouble = "open-double",
        /// It is another seat's train, and has no marker.
        TrainUnmarked = "train-unmarked",
        /// Play goes the other way.
        OneWay = "one-way",
        /// An extra move must go on the double just placed.
        FollowDouble = "follow-double",
        /// The first double still lacks arms.
        CrossUnfilled = "cross-unfilled",
        /// A seat's first turn is on its own train.
        OpeningRun = "opening-run",
    }
}

impl Closed {
    /// The reason as a sentence for a player.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::ByLayout => "the layout does not allow it now",
            Self::FootUnfilled => "the foot must be filled first",
            Self::OpenDouble => "the open double must be covered first",
            Self::TrainUnmarked => "it is another player's train and has no marker",
            Self::OneWay => "play goes one way, on the end that was used first",
            Self::FollowDouble => "the extra move must go on the double just placed, or be a pass",
            Self::CrossUnfilled => "the first double must get all its arms first",
            Self::OpeningRun => "your first turn is on your own train only",
        }
    }
}
