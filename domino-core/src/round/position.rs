//! The state of a round: small, `Copy`, and free of history.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{RollError, Setup, Standing};
use crate::base::{MAX_SEATS, names::named_enum};
use crate::layouts::{AnyLayout, Layout};
use crate::moves::End;
use crate::scoring::{Pegs, RoundEnd, Scorer, StandardScorer};
use crate::tiles::{AnySet, Bits, BitsOf, DominoSet, Tile, TileSet};

named_enum! {
    /// What a match is waiting for.
    pub enum Phase("phase") {
        /// A deal: no round has begun, or one has ended.
        Deal = "deal",
        /// A roll of the dice.
        Roll = "roll",
        /// A move.
        Move = "move",
        /// Nothing: the match is over.
        Over = "over",
    }
}

impl Phase {
    pub(crate) const fn explanation(self) -> &'static str {
        match self {
            Self::Deal => "the tiles must be dealt first",
            Self::Roll => "the dice must be rolled first",
            Self::Move => "a seat is to move",
            Self::Over => "the match is over",
        }
    }
}

/// The part of a position that every seat can see and that does not depend on the three traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    pub(crate) pegs: Pegs,
    pub(crate) phase: Phase,
    pub(crate) sides: u8,
    pub(crate) to_move: u8,
    pub(crate) tiles_on_table: u8,
    pub(crate) drawn: u8,
    pub(crate) passes_in_a_row: u8,
    pub(crate) drew_this_turn: bool,
    /// During the optional move after a double, the end that the double went on.
    pub(crate) follow: Option<End>,
    pub(crate) dice: Option<[u8; 2]>,
    /// The last tile that a seat placed, and that seat.
    pub(crate) last: Option<(Tile, u8)>,
    pub(crate) is_last_round: bool,
    pub(crate) end: Option<RoundEnd>,
    pub(crate) round_winner: Option<u8>,
    /// The scorer gave up. The phase is then `Over`, and the position must be thrown away.
    pub(crate) failed: bool,
}

impl Progress {
    #[inline(always)]
    pub(crate) fn before_deal(pegs: Pegs, sides: usize) -> Self {
        Self {
            pegs,
            phase: Phase::Deal,
            sides: sides as u8,
            to_move: 0,
            tiles_on_table: 0,
            drawn: 0,
            passes_in_a_row: 0,
            drew_this_turn: false,
            follow: None,
            dice: None,
            last: None,
            is_last_round: false,
            end: None,
            round_winner: None,
            failed: false,
        }
    }

    #[inline(always)]
    pub(crate) fn seat(&self) -> usize {
        usize::from(self.to_move) % MAX_SEATS
    }

    #[inline(always)]
    pub(crate) fn seat_to_move(&self) -> Option<usize> {
        matches!(self.phase, Phase::Move | Phase::Roll).then(|| self.seat())
    }

    #[inline(always)]
    pub(crate) fn scores(&self) -> &[i32] {
        &self.pegs.scores[..usize::from(self.sides).min(MAX_SEATS)]
    }

    #[inline]
    pub(crate) fn roll(&mut self, dice: [u8; 2]) -> Result<(), RollError> {
        if self.phase != Phase::Roll {
            return Err(RollError::WrongPhase(self.phase));
        }
        if let Some(face) = dice.into_iter().find(|face| !(1..=6).contains(face)) {
            return Err(RollError::NoSuchFace { face });
        }
        self.dice = Some(dice);
        self.phase = Phase::Move;
        Ok(())
    }

    #[inline]
    pub(super) fn note_draw(&mut self) {
        self.drawn += 1;
        self.drew_this_turn = true;
        self.passes_in_a_row = 0;
    }
}

/// A round at one moment, with every hand: what a search copies. An `Engine` plays on it.
/// The rules and the order of the boneyard are kept outside.
pub struct Position<S: DominoSet = AnySet, L: Layout = AnyLayout, C: Scorer = StandardScorer> {
    pub(crate) progress: Progress,
    pub(crate) hands: [BitsOf<S>; MAX_SEATS],
    /// All the hands together.
    pub(crate) held: BitsOf<S>,
    /// The tiles that may leave a hand: the front ones under `rows`, or a forced lead.
    pub(crate) free: BitsOf<S>,
    /// None until the first tile is down.
    pub(crate) table: Option<L::State>,
    pub(crate) memory: C::State,
}

impl<S: DominoSet, L: Layout, C: Scorer> Position<S, L, C> {
    /// The position between rounds, with no tiles.
    #[inline(always)]
    pub(super) fn empty(setup: &Setup, standing: &Standing, memory: C::State) -> Self {
        Self {
            progress: Progress::before_deal(standing.pegs, setup.seating.sides()),
            hands: [Bits::NONE; MAX_SEATS],
            held: Bits::NONE,
            free: !BitsOf::<S>::NONE,
            table: None,
            memory,
        }
    }

    #[inline(always)]
    pub(crate) fn set_hands(&mut self, hands: [BitsOf<S>; MAX_SEATS]) {
        self.hands = hands;
        self.held = hands.iter().fold(Bits::NONE, |held, &hand| held | hand);
    }

    /// What comes next. `Deal` means that the round has ended and the match has not.
    #[inline(always)]
    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    /// The seat whose turn it is, while the round lasts.
    #[inline(always)]
    pub fn to_move(&self) -> Option<usize> {
        self.progress.seat_to_move()
    }

    /// The tiles of `seat`; empty if there is no such seat.
    #[inline(always)]
    pub fn hand(&self, seat: usize) -> TileSet {
        self.hands.get(seat).map_or(TileSet::EMPTY, |hand| hand.widen())
    }

    /// The scores, by side.
    #[inline(always)]
    pub fn scores(&self) -> &[i32] {
        self.progress.scores()
    }

    /// How the round ended, once it has.
    #[inline(always)]
    pub fn round_end(&self) -> Option<RoundEnd> {
        self.progress.end
    }

    /// The side that won the round, once it has ended and unless there was a tie.
    #[inline(always)]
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

    fn fields(&self) -> impl Eq + Hash + use<S, L, C> {
        (self.progress, self.hands, self.held, self.free, self.table, self.memory)
    }
}

// Deriving these would ask for the same of the set, the layout and the scorer themselves.
impl<S: DominoSet, L: Layout, C: Scorer> Copy for Position<S, L, C> {}

impl<S: DominoSet, L: Layout, C: Scorer> Clone for Position<S, L, C> {
    #[inline(always)]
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
