//! The state of a round: small, `Copy`, and free of history.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Phase, Progress, Setup, Standing};
use crate::base::MAX_SEATS;
use crate::layouts::{AnyLayout, Layout};
use crate::scoring::{RoundEnd, Scorer, StandardScorer};
use crate::tiles::{AnySet, Bits, BitsOf, DominoSet, TileSet};

/// A round at one moment, with every hand: what a search copies. An `Engine` plays on it.
/// The rules and the order of the boneyard are kept outside.
pub struct Position<S: DominoSet = AnySet, L: Layout = AnyLayout, C: Scorer = StandardScorer> {
    pub(crate) progress: Progress,
    pub(crate) hands: [BitsOf<S>; MAX_SEATS],
    /// All the hands together.
    pub(crate) held: BitsOf<S>,
    /// Not kept in a basic game, in which nothing reads it.
    pub(crate) on_table: BitsOf<S>,
    /// The tiles that may leave a hand: the front ones under `rows`, or those that may be led.
    pub(crate) free: BitsOf<S>,
    /// None until the first tile is down.
    pub(crate) table: Option<L::State>,
    pub(crate) memory: C::State,
}

impl<S: DominoSet, L: Layout, C: Scorer> Position<S, L, C> {
    /// The position between rounds, with no tiles.
    #[inline(always)]
    pub(super) fn empty(setup: &Setup, standing: &Standing, memory: C::State) -> Self {
        let mut progress = Progress::before_deal(standing, setup.seating.sides());
        progress.drawable = setup.drawable;
        Self {
            progress,
            hands: [Bits::NONE; MAX_SEATS],
            held: Bits::NONE,
            on_table: Bits::NONE,
            free: !BitsOf::<S>::NONE,
            table: None,
            memory,
        }
    }

    #[inline]
    pub(crate) fn set_hands(&mut self, hands: [BitsOf<S>; MAX_SEATS]) {
        self.hands = hands;
        self.held = hands.iter().fold(Bits::NONE, |held, &hand| held | hand);
    }

    /// What comes next. `Deal` means that the round has ended and the match has not.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// The seat whose turn it is, while the round lasts.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        self.progress.seat_to_move()
    }

    /// The tiles of `seat`; empty if there is no such seat.
    #[inline]
    pub fn hand(&self, seat: usize) -> TileSet {
        self.hands.get(seat).map_or(TileSet::EMPTY, |hand| hand.widen())
    }

    /// The scores, by side.
    #[inline]
    pub fn scores(&self) -> &[i32] {
        self.progress.scores()
    }

    /// How the round ended, once it has.
    #[inline]
    pub fn round_end(&self) -> Option<RoundEnd> {
        self.progress.end
    }

    /// The side that won the round, once it has ended and unless there was a tie.
    #[inline]
    pub fn round_winner(&self) -> Option<usize> {
        self.progress.round_winner.map(usize::from)
    }

    /// The layout's state, once a tile is down.
    pub fn layout_state(&self) -> Option<&L::State> {
        self.table.as_ref()
    }

    /// The scorer's state.
    pub fn scorer_state(&self) -> &C::State {
        &self.memory
    }

    fn fields(&self) -> impl Eq + Hash {
        let Self { progress, hands, held, on_table, free, table, memory } = self;
        (progress, hands, held, on_table, free, table, memory)
    }
}

// Deriving these would ask for the same of the set, the layout and the scorer themselves.
impl<S: DominoSet, L: Layout, C: Scorer> Copy for Position<S, L, C> {}

impl<S: DominoSet, L: Layout, C: Scorer> Clone for Position<S, L, C> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Eq for Position<S, L, C> {}

impl<S: DominoSet, L: Layout, C: Scorer> PartialEq for Position<S, L, C> {
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> Hash for Position<S, L, C> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.fields().hash(hasher);
    }
}

impl<S: DominoSet, L: Layout, C: Scorer> fmt::Debug for Position<S, L, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("phase", &self.phase())
            .field("to_move", &self.to_move())
            .field("scores", &self.scores())
            .field("hands", &self.hands.map(Bits::widen))
            .finish_non_exhaustive()
    }
}
