//! One move.

use super::{Event, Match, MoveError, Stage, Turn, View};
use crate::moves::Move;
use crate::rules::System;

impl Match {
    /// Makes a move for the seat to move, and reports what follows from it.
    #[inline]
    pub fn play(&mut self, mv: Move, mut on_event: impl FnMut(Event)) -> Result<(), MoveError> {
        self.check(mv)?;
        self.0.apply(mv, &mut on_event);
        Ok(())
    }
}

impl View {
    /// Makes a move that is known to be legal. It needs no hand, so it also moves a seat's view on.
    #[inline]
    pub(crate) fn apply(&mut self, mv: Move, report: &mut impl FnMut(Event)) {
        let seat = self.mover();
        self.hands[seat] -= mv.tiles();
        self.hand_sizes[seat] -= mv.size() as u8;
        self.log.push(Turn { seat: self.to_move, mv });
        report(Event::Moved { seat, mv });
        match self.stage {
            Stage::Auction => self.after_call(mv, report),
            Stage::Discard => self.stage = Stage::Contract,
            Stage::Contract => {
                if let Move::Contract(contract) = mv {
                    self.contract = Some(contract);
                }
                self.open_trick(self.to_move);
            }
            Stage::Trick if self.rules.system() == System::Stacks => {
                self.after_stacking(mv, report)
            }
            Stage::Trick => self.after_following(mv, report),
            Stage::Split => self.after_split(report),
        }
    }
}
