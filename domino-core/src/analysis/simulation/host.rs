//! What a run tells whoever asked for it, on the thread that plays.

use super::error::SimulationError;
use super::row::MatchRow;

/// The work between two pulses, in quick moves.
pub(super) const PULSE: u32 = 1 << 14;

/// Whoever asked for the matches. An error from any method ends the play.
pub(super) trait Host {
    /// Called every millisecond or so, and after every move of a slow bot.
    fn pulse(&mut self) -> Result<(), SimulationError> {
        Ok(())
    }

    /// Takes each finished group of matches.
    fn finished(&mut self, _rows: &[MatchRow]) -> Result<(), SimulationError> {
        Ok(())
    }
}

/// The work done since the last pulse.
#[derive(Default)]
pub(super) struct Work(u32);

impl Work {
    #[inline(always)]
    pub fn spend(&mut self, work: u32, host: &mut impl Host) -> Result<(), SimulationError> {
        self.0 += work;
        if self.0 < PULSE {
            return Ok(());
        }
        self.0 = 0;
        host.pulse()
    }
}
