//! Which moves can be made, and why the others cannot.

use domino_core::Phase;
use domino_core::internal::sees;

use super::{MoveError, MoveList, ReadMoveError, Stage, View};
use crate::moves::{Contract, Move};
use crate::rules::System;
use crate::tiles::Group;

impl View {
    /// The moves of the seat to move, each once. There are none if no move is due, or if this
    /// observer cannot see that seat's hand.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        if self.check_turn().is_err() {
            return moves;
        }
        match self.stage {
            Stage::Auction => self.list_calls(&mut moves),
            Stage::Discard => self.list_downs(1, &mut moves),
            Stage::Contract => {
                let contracts = Contract::ALL.iter().copied();
                let allowed = contracts.filter(|&contract| self.check_contract(contract).is_ok());
                moves.0.extend(allowed.map(Move::Contract));
            }
            Stage::Trick if self.rules.system() == System::Stacks => self.list_stacking(&mut moves),
            Stage::Trick => moves.0.extend(self.playable().iter().map(Move::single)),
            Stage::Split => self.list_splits(&mut moves),
        }
        moves
    }

    /// Says why the seat to move cannot make this move, if it cannot.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        self.check_turn()?;
        if matches!(mv, Move::HiddenDown(_) | Move::HiddenSplit) {
            return Err(MoveError::Hidden);
        }
        self.check_rules(mv)
    }

    /// The legal move that `text` names. A name that two Chinese tiles share means the one held.
    ///
    /// ```
    /// use domino_tricks::{Game, Move, Rules};
    ///
    /// let game = Game::new(&Rules::new("texas-42")?, 1);
    /// assert_eq!(game.read_move("bid:31")?, Move::Bid(31));
    /// assert!(game.read_move("trump:5").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError> {
        let mv = Move::read(text, self.mover_hand())?;
        self.check(mv)?;
        Ok(mv)
    }

    #[inline]
    fn check_turn(&self) -> Result<(), MoveError> {
        if self.phase != Phase::Move {
            return Err(MoveError::WrongPhase(self.phase));
        }
        if !sees(self.observer, self.mover()) {
            return Err(MoveError::NotYourTurn { seat: self.to_move });
        }
        Ok(())
    }

    #[inline]
    fn check_rules(&self, mv: Move) -> Result<(), MoveError> {
        match (self.stage, mv) {
            (Stage::Auction, Move::Pass | Move::Bid(_) | Move::Plunge | Move::Splash) => {
                self.check_call(mv)
            }
            (Stage::Contract, Move::Contract(contract)) => self.check_contract(contract),
            (Stage::Discard, Move::Down(_)) => self.check_held(mv).and(check_count(mv, 1)),
            (Stage::Trick, Move::Play(_) | Move::Down(_)) => {
                self.check_held(mv)?;
                if self.rules.system() == System::Stacks {
                    self.check_stacking(mv)
                } else {
                    self.check_following(mv)
                }
            }
            (Stage::Split, Move::Split(_)) => self.check_held(mv),
            (stage, _) => Err(MoveError::WrongStage { stage }),
        }
    }

    #[inline]
    fn check_held(&self, mv: Move) -> Result<(), MoveError> {
        let hand = self.mover_hand();
        match (mv.tiles() - hand).highest() {
            None => Ok(()),
            Some(tile) if hand.contains(tile) => Err(MoveError::OnlyOne { tile }),
            Some(tile) => Err(MoveError::NotInHand { tile, seat: self.to_move }),
        }
    }

    pub(super) fn list_downs(&self, size: usize, moves: &mut MoveList) {
        Group::each_from(self.mover_hand(), size, &mut |tiles| moves.0.push(Move::Down(tiles)));
    }
}

#[inline]
pub(super) fn check_count(mv: Move, needed: usize) -> Result<(), MoveError> {
    if mv.size() == needed {
        Ok(())
    } else {
        Err(MoveError::WrongCount { given: mv.size() as u8, needed: needed as u8 })
    }
}
