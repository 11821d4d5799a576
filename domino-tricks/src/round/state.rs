//! What a match and a view hold.

use core::ops::Deref;

use domino_core::internal::named_enum;
use domino_core::round::Outcome;
use domino_core::{MAX_SEATS, Observer, Phase, Tile};

use super::{Bid, RoundEnd};
use crate::moves::{Contract, Move};
use crate::rules::Rules;
use crate::tiles::TileBag;

/// The longest round is one of 42: four bids, the contract and 28 tiles.
const MOST_MOVES: usize = 33;
/// The most seats in a game with tricks.
const TRICK_SEATS: usize = 4;

named_enum! {
    /// What kind of move is due.
    pub enum Stage("stage") {
        /// A bid or a pass.
        Auction = "auction",
        /// The tile that the bidder puts down after taking the widow.
        Discard = "discard",
        /// The trumps, or nello.
        Contract = "contract",
        /// Tiles for a trick.
        Trick = "trick",
        /// Two hands of two.
        Split = "split",
    }
}

/// A match as one observer sees it. It is a copy from which the hidden tiles have been erased, so
/// nothing done with it can leak them.
///
/// ```
/// use domino_tricks::{Game, Rules};
///
/// let view = Game::new(&Rules::new("moon")?, 1).view(0)?;
/// assert_eq!(view.hand(0).map(|hand| hand.len()), Some(7));
/// assert_eq!(view.hand(1), None);
/// assert_eq!(view.unseen().len(), 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) observer: Observer,
    pub(crate) phase: Phase,
    pub(crate) stage: Stage,
    pub(crate) to_move: u8,
    /// What the round on the table started from.
    pub(crate) standing: Standing,
    pub(crate) scores: [i32; MAX_SEATS],
    /// Empty where they are hidden.
    pub(crate) hands: [TileBag; MAX_SEATS],
    pub(crate) hand_sizes: [u8; MAX_SEATS],
    /// None where it is hidden. It stays here after the bidder has taken it.
    pub(crate) widow: Option<Tile>,
    pub(crate) log: Log,
    pub(crate) bid: Option<Bid>,
    pub(crate) contract: Option<Contract>,
    /// The places in the log of the lead and of the best play of the trick in hand.
    pub(crate) lead_at: u8,
    pub(crate) best_at: u8,
    /// Tricks or stacks, by seat.
    pub(crate) taken: [u8; TRICK_SEATS],
    /// The points of 42, by side.
    pub(crate) points: [u8; 2],
    pub(crate) round_end: Option<RoundEnd>,
    pub(crate) outcome: Option<Outcome>,
    /// The seat that has resigned or forfeited.
    pub(crate) given_up_by: Option<u8>,
}

/// A match that needs no allocator and remembers only the round on the table. It is `Copy`, so a
/// search keeps a position by keeping a copy.
///
/// It reads as the referee's [`View`], which has the scores, hands and legal moves. Give a player
/// only what [`view`](Self::view) returns. A refused step changes nothing and reports no event.
///
/// ```
/// use domino_tricks::{Dealer, Match, Rules};
///
/// let dealer = Dealer::new(7);
/// let mut game = Match::new(&Rules::new("tien-gow")?);
/// game.serve(&dealer, |_| {});
/// while let Some(&mv) = game.legal_moves().first() {
///     game.play(mv, |event| println!("{event}"))?;
///     game.serve(&dealer, |_| {});
/// }
/// assert_eq!(game.round(), 8);
/// assert_eq!(game.scores().iter().sum::<i32>(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Match(pub(crate) View);

impl Deref for Match {
    type Target = View;

    #[inline]
    fn deref(&self) -> &View {
        &self.0
    }
}

/// All that a round takes over from those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    pub scores: [i32; MAX_SEATS],
    /// Counted from 1; 0 before the first deal.
    pub round: u16,
    pub leader: u8,
    /// How many rounds the banker of Tien Gow has won since it took the bank.
    pub banker_wins: u16,
}

/// A move, and the seat that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub seat: u8,
    pub mv: Move,
}

/// The moves of the round. It reads as a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Log {
    turns: [Turn; MOST_MOVES],
    len: u8,
}

impl Log {
    const EMPTY: Self = Self { turns: [Turn { seat: 0, mv: Move::Pass }; MOST_MOVES], len: 0 };

    #[inline]
    pub fn push(&mut self, turn: Turn) {
        self.turns[usize::from(self.len)] = turn;
        self.len += 1;
    }
}

impl Deref for Log {
    type Target = [Turn];

    #[inline]
    fn deref(&self) -> &[Turn] {
        &self.turns[..self.len.into()]
    }
}

impl core::ops::DerefMut for Log {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Turn] {
        &mut self.turns[..self.len.into()]
    }
}

impl core::fmt::Debug for Log {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl View {
    /// The referee's view of an empty table.
    pub(crate) fn undealt(rules: Rules, standing: Standing) -> Self {
        Self {
            rules,
            observer: Observer::Referee,
            phase: Phase::Deal,
            stage: Stage::Auction,
            to_move: standing.leader,
            standing,
            scores: standing.scores,
            hands: [TileBag::EMPTY; MAX_SEATS],
            hand_sizes: [0; MAX_SEATS],
            widow: None,
            log: Log::EMPTY,
            bid: None,
            contract: None,
            lead_at: 0,
            best_at: 0,
            taken: [0; TRICK_SEATS],
            points: [0; 2],
            round_end: None,
            outcome: None,
            given_up_by: None,
        }
    }

    #[inline]
    pub(crate) fn mover(&self) -> usize {
        self.to_move.into()
    }

    #[inline]
    pub(crate) fn mover_hand(&self) -> TileBag {
        self.hands[self.mover()]
    }

    #[inline]
    pub(crate) fn side_of(&self, seat: impl Into<usize>) -> usize {
        self.rules.seating().side(seat.into())
    }

    #[inline]
    pub(crate) fn seat_after(&self, seat: u8) -> u8 {
        self.rules.seating().next(seat.into()) as u8
    }

    /// The plays to the trick in hand, once tricks are being played.
    #[inline]
    pub(crate) fn trick_turns(&self) -> &[Turn] {
        &self.log[self.lead_at.into()..]
    }

    /// The play that is taking the trick in hand, which must have been led.
    #[inline]
    pub(crate) fn best_turn(&self) -> Turn {
        self.log[usize::from(self.best_at)]
    }

    /// Has `seat` lead to a new trick.
    #[inline]
    pub(crate) fn open_trick(&mut self, seat: u8) {
        self.stage = Stage::Trick;
        self.to_move = seat;
        self.lead_at = self.log.len() as u8;
        self.best_at = self.lead_at;
    }
}
