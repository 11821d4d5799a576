//! What a run tells whoever asked for it, on the thread that plays.

use super::error::SimulationError;
use super::journal::Journal;
use super::row::MatchRow;

/// The work between two pulses, in quick moves.
pub(super) const PULSE: u32 = 1 << 14;

/// Whoever asked for the matches, whose moves are `M`. An error from any method ends the play.
pub(super) trait Host<M> {
    /// Called every millisecond or so, and after every move of a slow bot.
    fn pulse(&mut self) -> Result<(), SimulationError>;

    /// Where to write rounds or moves, if they are wanted.
    fn journal(&mut self) -> Option<&mut Journal<M>>;

    /// Takes whole groups of finished matches, in order.
    fn finished(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError>;
}

/// Is told how many moves have been made since it last was. An error ends the play.
pub(super) type Pulse<'a> = &'a mut dyn FnMut(u32) -> Result<(), SimulationError>;

/// The work done since the last pulse.
#[derive(Default)]
pub(super) struct Work(u32);

impl Work {
    #[inline(always)]
    pub fn spend<M>(&mut self, work: u32, host: &mut impl Host<M>) -> Result<(), SimulationError> {
        self.0 += work;
        if self.0 < PULSE {
            return Ok(());
        }
        self.0 = 0;
        host.pulse()
    }
}
