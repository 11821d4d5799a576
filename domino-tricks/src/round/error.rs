//! Why a move was refused. A refusal changes nothing.

use domino_core::internal::explain_phase;
use domino_core::{ParseError, Phase, Tile};

use super::Stage;
use crate::moves::Move;
use crate::tiles::Group;

/// An illegal move. The message names no tile that the mover cannot see.
///
/// ```
/// use domino_tricks::{Game, Move, Rules};
///
/// let refusal = Game::new(&Rules::new("texas-42")?, 1).check(Move::Bid(29)).unwrap_err();
/// assert_eq!(refusal.code(), "bid-too-low");
/// assert_eq!(refusal.to_string(), "29 is too low: bid at least 30");
/// # Ok::<(), domino_tricks::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum MoveError {
    #[error("no move can be made: {}", explain_phase(*.0))]
    WrongPhase(Phase),
    #[error("it is not your turn: seat {seat} is to move")]
    NotYourTurn { seat: u8 },
    #[error("that move cannot be made now: {}", what_is_due(*.stage))]
    WrongStage { stage: Stage },
    #[error("that move hides its tiles: name them")]
    Hidden,
    #[error("{tile} is not your tile: seat {seat} is to move and does not hold it")]
    NotInHand { tile: Tile, seat: u8 },
    #[error("you hold only one {tile}")]
    OnlyOne { tile: Tile },
    #[error("that is {given} where the move takes {needed}: name that many tiles")]
    WrongCount { given: u8, needed: u8 },
    #[error("{bid} is too low: bid at least {least}")]
    BidTooLow { bid: u8, least: u8 },
    #[error("{bid} cannot be bid now: the nearest bid that can is {nearest}")]
    NoSuchBid { bid: u8, nearest: u8 },
    #[error("that cannot be bid over {high}")]
    CannotOverbid { high: u8 },
    #[error("you must bid: the others have passed")]
    MustBid,
    #[error("these rules have no {mv}")]
    NotInRules { mv: Move },
    #[error("that bid takes {needed} doubles, and you hold {held}")]
    TooFewDoubles { needed: u8, held: u8 },
    #[error("nello takes an ordinary bid of 42 or more: name trumps")]
    NelloNeedsMark,
    #[error("you must follow suit: {tile} does")]
    MustFollow { tile: Tile },
    #[error("tiles cannot be put down here: play face up")]
    MustPlayFaceUp,
    #[error("{tiles} cannot be led: lead one tile, a pair, or tiles of one family")]
    NotALead { tiles: Group },
    #[error("{tiles} does not beat {best}: play higher of the same kind, or down:{tiles}")]
    DoesNotBeat { tiles: Group, best: Group },
    #[error("a seat with no stack may not take a last trick of single tiles: put your tile down")]
    NoStack,
    #[error("the game has changed since that move was chosen: choose again from the present view")]
    Stale,
}

impl MoveError {
    /// A name for the kind of refusal that never changes, for programs and translations.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::WrongPhase(_) => "wrong-phase",
            Self::NotYourTurn { .. } => "not-your-turn",
            Self::WrongStage { .. } => "wrong-stage",
            Self::Hidden => "hidden",
            Self::NotInHand { .. } => "not-in-hand",
            Self::OnlyOne { .. } => "only-one",
            Self::WrongCount { .. } => "wrong-count",
            Self::BidTooLow { .. } => "bid-too-low",
            Self::NoSuchBid { .. } => "no-such-bid",
            Self::CannotOverbid { .. } => "cannot-overbid",
            Self::MustBid => "must-bid",
            Self::NotInRules { .. } => "not-in-rules",
            Self::TooFewDoubles { .. } => "too-few-doubles",
            Self::NelloNeedsMark => "nello-needs-mark",
            Self::MustFollow { .. } => "must-follow",
            Self::MustPlayFaceUp => "must-play-face-up",
            Self::NotALead { .. } => "not-a-lead",
            Self::DoesNotBeat { .. } => "does-not-beat",
            Self::NoStack => "no-stack",
            Self::Stale => "stale",
        }
    }
}

const fn what_is_due(stage: Stage) -> &'static str {
    match stage {
        Stage::Auction => "bid, as in bid:N, or pass",
        Stage::Discard => "put one tile down, as in down:2-1",
        Stage::Contract => "name trumps, as in trump:5",
        Stage::Trick => "play to the trick",
        Stage::Split => "split your tiles, as in 6-6+6-2/6-3+4-1",
    }
}

/// Text that does not name a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadMoveError {
    /// It is no move at all.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// It is a move that cannot be made.
    #[error(transparent)]
    Illegal(#[from] MoveError),
}
