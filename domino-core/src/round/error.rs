//! Why a move, a deal or a roll was refused. A refusal changes nothing.

use super::Phase;
use crate::layouts::Closed;
use crate::moves::{End, Placement};
use crate::tiles::Tile;

/// A scorer of your own called `Awards::fail`, named a side that does not exist, gave too many
/// awards, or took a score further than 1,000,000,000 from 0. Or it was needed by a view that was
/// loaded without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the scorer failed: it must succeed, give at most 32 awards, to sides that exist, and keep \
     every score within 1,000,000,000 of 0; and a view that was loaded without it cannot use it"
)]
#[non_exhaustive]
pub struct ScorerFailed;

/// An illegal move. The message names no tile that the mover cannot see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum MoveError {
    #[error("no move can be made: {}", .0.explanation())]
    WrongPhase(Phase),
    #[error("it is not your turn: seat {seat} is to move")]
    NotYourTurn { seat: u8 },
    #[error("{tile} is not your tile: seat {seat} is to move and does not hold it")]
    NotInHand { tile: Tile, seat: u8 },
    #[error("{tile} is covered: only the front tile of each column can be placed")]
    Covered { tile: Tile },
    #[error("the lead must be {tile}")]
    MustLead { tile: Tile },
    #[error("the table is empty, so there is no end {end}: lead a tile by naming it alone")]
    TableEmpty { end: End },
    #[error("the round has been led: say where {tile} goes, by adding @ and an end")]
    EndNeeded { tile: Tile },
    #[error("there is no open end {end}: choose one of the legal moves")]
    NoSuchEnd { end: End },
    #[error("{end} cannot be used: {}", .reason.explanation())]
    EndClosed { end: End, reason: Closed },
    #[error("{placement} does not fit that end, which shows {number}")]
    DoesNotFit { placement: Placement, number: u8 },
    #[error(
        "{placement} does not fit that way round: the first number touches the end, so play {}",
        .placement.turned()
    )]
    WrongWayRound { placement: Placement },
    #[error("{tile} does not fit any end that you may use")]
    FitsNowhere { tile: Tile },
    #[error("you must play: {tile} can be placed")]
    MustPlay { tile: Tile },
    #[error("you must draw before you can pass")]
    MustDraw,
    #[error("you cannot draw now: pass instead")]
    CannotDraw,
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
    #[error("the lead must be a double")]
    MustLeadDouble,
    #[error("only {number}-{number} may touch a {number} until that double is on the table")]
    DoubleFirst { number: u8 },
    #[error("the game has changed since that move was chosen: choose again from the present view")]
    Stale,
}

/// A deal that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum DealError {
    #[error("no deal is due: {}", .0.explanation())]
    WrongPhase(Phase),
    #[error("the deal has {given} hands, but there are {players} players")]
    HandCount { given: usize, players: usize },
    #[error("seat {seat} was dealt {given} tiles, but the hand size is {hand_size}")]
    HandSize { seat: usize, given: usize, hand_size: usize },
    #[error("{tile} is dealt twice: each tile goes in one place")]
    Twice { tile: Tile },
    #[error("{tile} is outside the set: deal only the tiles of these rules")]
    OutsideSet { tile: Tile },
    #[error("{tile} is missing: a boneyard, if given, holds every tile that is not dealt")]
    Missing { tile: Tile },
    #[error("{tile} is the starter, so it cannot be in a hand or the boneyard too")]
    StarterDealt { tile: Tile },
    #[error("these rules have no starter: leave it out")]
    NoStarter,
    #[error("the starter is random, so the deal must name it")]
    StarterNeeded,
    #[error("the starter of this round is {required}, not {given}")]
    WrongStarter { given: Tile, required: Tile },
    #[error("the lead goes by lot, so the deal must name the leader")]
    LeaderNeeded,
    #[error("there is no seat {seat} to lead: the seats are 0 to {}", .players - 1)]
    NoSuchLeader { seat: usize, players: usize },
    #[error("the rules make seat {required} the leader, not seat {given}")]
    WrongLeader { given: usize, required: usize },
    #[error("this round repeats the last deal with the hands exchanged, and cannot have another")]
    Exchanged,
    #[error(transparent)]
    Scorer(#[from] ScorerFailed),
    #[error(
        "seat {seat} has {doubles} doubles, and a deal with {limit} in a hand does not count: deal again"
    )]
    TooManyDoubles { seat: usize, doubles: usize, limit: usize },
    #[error("nobody has a double to lead, so the deal does not count: deal again")]
    NoDouble,
    #[error("{tile} is dealt three times: the set has two")]
    Thrice { tile: Tile },
}

/// A roll that cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum RollError {
    #[error("no roll is due: {}", .0.explanation())]
    WrongPhase(Phase),
    #[error("a die cannot show {face}: it shows 1 to 6")]
    NoSuchFace { face: u8 },
}
