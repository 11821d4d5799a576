//! The rows of single rounds and moves, and the way to ask for them.

use core::{fmt, ops::ControlFlow};

use crate::base::MAX_SEATS;

/// Asks a run for rows finer than a match. The closure runs on the calling thread and gets the rows
/// in order. The run waits for it, so memory stays flat, and it can cancel the run with `Break`.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use domino_core::analysis::BotLevel;
/// use domino_core::analysis::simulation::{Details, MoveRow, Simulation, Watch};
/// use domino_core::{Move, Rules};
///
/// let simulation = Simulation::new(Rules::new("block")?, [BotLevel::Greedy; 2])?;
/// let mut passes = 0;
/// let mut count = |row: &MoveRow<Move>| {
///     passes += usize::from(row.mv == Move::Pass);
///     ControlFlow::Continue(())
/// };
/// simulation.run_detailed(0..10, Watch::new(), Details::Moves(&mut count))?;
/// assert!(passes > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[non_exhaustive]
pub enum Details<'a, M> {
    /// A row for each round.
    Rounds(&'a mut dyn FnMut(&RoundRow) -> ControlFlow<()>),
    /// A row for each move.
    Moves(&'a mut dyn FnMut(&MoveRow<M>) -> ControlFlow<()>),
}

/// One round of a simulated match. Of a round that the simulation starts in, it tells only what
/// came after the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RoundRow {
    /// The number of its match.
    pub index: u64,
    /// Its number in the match, from 1.
    pub round: u16,
    /// As [`MatchRow::rotation`](super::MatchRow::rotation).
    pub rotation: u8,
    /// The seat that moved first, if any did.
    pub first_mover: Option<u8>,
    /// How many moves it had.
    pub moves: u32,
    /// Whether it ended because nobody could play.
    pub blocked: bool,
    /// The side that won it, if one did.
    pub round_winner: Option<u8>,
    /// The side that went on to win the match alone, if one did.
    pub winner: Option<u8>,
    /// How it changed each side's score, followed by zeros.
    pub points: [i32; MAX_SEATS],
    /// The scores after it, by side, followed by zeros.
    pub scores: [i32; MAX_SEATS],
}

/// One move of a simulated match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveRow<M> {
    /// The number of its match.
    pub index: u64,
    /// The number of its round, from 1.
    pub round: u16,
    /// How many moves were simulated before it in that round.
    pub turn: u32,
    /// The seat that made it.
    pub seat: u8,
    /// That seat's side.
    pub side: u8,
    /// The place, in the order named, of the bot that made it.
    pub bot: u8,
    /// The move, as the referee saw it.
    pub mv: M,
    /// How many moves were legal.
    pub choices: u32,
    /// How it changed that side's score, with the points of a round that it ended.
    pub points: i32,
    /// The side that went on to win the match alone, if one did.
    pub winner: Option<u8>,
    /// The scores after it, by side, followed by zeros.
    pub scores: [i32; MAX_SEATS],
}

impl<M> fmt::Debug for Details<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rounds(_) => "Rounds(..)",
            Self::Moves(_) => "Moves(..)",
        })
    }
}
