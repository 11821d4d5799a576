//! Why a simulation was refused, or stopped.

use alloc::string::String;

use super::limits::{MAX_BOTS, MAX_MATCHES, MAX_ROUNDS, MAX_STEPS, MAX_THREADS};
use crate::base::MAX_SEATS;
use crate::round::{MoveError, ScorerFailed};

/// A simulation that cannot run or did not finish, or summaries that cannot be merged or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum SimulationError {
    #[error("there are {players} seats, so name {players} bots, not {given}")]
    BotCount { given: usize, players: usize },
    #[error("{given} threads are too many: the limit is {}", MAX_THREADS)]
    TooManyThreads { given: usize },
    #[error("there are no matches to play: ask for at least one")]
    NoMatches,
    #[error("there are too many matches: their numbers must be below {}", MAX_MATCHES)]
    TooManyMatches,
    #[error(
        "paired deals are each played {group} times, so matches must begin and end at a multiple \
         of {group}, not at {at}"
    )]
    SplitsGroup { at: u64, group: u64 },
    #[error("the bot in seat {seat} failed to give a legal move in match {index}")]
    NoMove { index: u64, seat: usize },
    #[error("the bot in seat {seat} made an illegal move in match {index}: {reason}")]
    IllegalMove { index: u64, seat: usize, reason: MoveError },
    #[error("in match {index}, {}", ScorerFailed)]
    Scorer { index: u64 },
    #[error("the simulation was cancelled")]
    Cancelled,
    #[error("summaries that differ in their {setting} cannot be merged")]
    DifferentSettings { setting: &'static str },
    #[error("both summaries count match {index}: merge only parts that do not overlap")]
    Overlap { index: u64 },
    #[error("this is not a saved summary: {reason}")]
    Unreadable { reason: String },
    #[error("a game needs 2 to {} seats, not {given}", MAX_SEATS)]
    Seats { given: usize },
    #[error("the game refused a step of match {index}: {reason}")]
    Refused { index: u64, reason: String },
    #[error("match {index} has not ended after {} rounds or {} steps", MAX_ROUNDS, MAX_STEPS)]
    Endless { index: u64 },
    #[error("the position to start from is of another game: give the same rules and scorer")]
    OtherGame,
    #[error("the match to start from is over: give a position in which there is more to play")]
    MatchOver,
    #[error("a tournament needs 2 to {} bots, not {given}", MAX_BOTS)]
    Entrants { given: usize },
    #[error("tally {meeting} is not that of meeting {meeting}: give one for each, played paired")]
    WrongTally { meeting: usize },
}
