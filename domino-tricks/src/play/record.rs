//! The record of the round on the table, and what can be told from it.

use crate::moves::Move;
use crate::round::{Stage, Turn, View};
use crate::rules::System;
use crate::tiles::TileBag;

/// A trick of the round on the table, finished or not.
#[derive(Clone, Copy, Debug)]
pub struct Trick<'a> {
    view: &'a View,
    turns: &'a [Turn],
}

impl<'a> Trick<'a> {
    /// Each seat that has played to it, with its move, from the lead on.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (usize, Move)> + Clone + use<'a> {
        self.turns.iter().map(|turn| (turn.seat.into(), turn.mv))
    }

    /// Whether every seat has played to it.
    pub fn is_complete(&self) -> bool {
        self.turns.len() == self.view.trick_size()
    }

    /// The seat that took it, or is taking it so far.
    pub fn winner(&self) -> usize {
        let lead = self.turns[0];
        let power = |turn: &&Turn| match turn.tile().zip(lead.tile()) {
            // Every face-up play of Tien Gow beats those before it, and the last maximum wins.
            Some(_) if self.view.rules.system() == System::Stacks => 1,
            Some((tile, lead)) => self.view.suits().power(tile, lead),
            None => 0,
        };
        self.turns.iter().max_by_key(power).unwrap_or(&lead).seat.into()
    }

    /// What it is worth so far: points in 42, stacks in Tien Gow, and 1 in Moon.
    pub fn worth(&self) -> u8 {
        self.view.worth_of(self.turns)
    }
}

impl View {
    /// Each move of the round, with its seat. Those that this observer cannot see are
    /// [hidden](Move::hidden).
    pub fn moves(
        &self,
    ) -> impl ExactSizeIterator<Item = (usize, Move)> + DoubleEndedIterator + Clone {
        self.log.iter().map(|turn| (turn.seat.into(), turn.mv))
    }

    /// The tricks of the round that have been led.
    ///
    /// ```
    /// use domino_tricks::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("tien-gow")?, 1);
    /// for _seat in 0..4 {
    ///     game.play(game.legal_moves()[0])?;
    /// }
    /// let trick = game.tricks().next().unwrap();
    /// assert!(trick.is_complete());
    /// assert_eq!(game.to_move(), Some(trick.winner()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tricks(&self) -> impl ExactSizeIterator<Item = Trick<'_>> + DoubleEndedIterator + Clone {
        let is_contract = |turn: &Turn| matches!(turn.mv, Move::Contract(_));
        let first = match self.stage {
            Stage::Trick => self.log.iter().position(is_contract).map_or(0, |place| place + 1),
            _ => self.log.len(),
        };
        self.log[first..].chunks(self.trick_size()).map(|turns| Trick { view: self, turns })
    }

    /// The trick that has been led and is not yet complete.
    pub fn trick(&self) -> Option<Trick<'_>> {
        self.tricks().next_back().filter(|trick| !trick.is_complete())
    }

    /// The tiles that `seat` was dealt, without the widow, if this observer can see them.
    pub fn dealt(&self, seat: usize) -> Option<TileBag> {
        let own = self.moves().filter(|&(mover, _)| mover == seat);
        let held = own.fold(self.hand(seat)?, |held, (_, mv)| held + mv.tiles());
        Some(self.widow.map_or(held, |widow| held - widow.into()))
    }

    /// The tiles that this observer has not seen in this round: in other hands, put down by other
    /// seats, in the widow, or unused.
    pub fn unseen(&self) -> TileBag {
        let played = self.log.iter().map(|turn| turn.mv.tiles());
        let seen = played.chain(self.hands).chain(self.widow.map(TileBag::from));
        seen.fold(self.rules.tiles(), |unseen, tiles| unseen - tiles)
    }

    /// The tiles that `seat` has shown it does not hold, by failing to follow suit.
    pub fn lacks(&self, seat: usize) -> TileBag {
        let mut lacks = TileBag::EMPTY;
        for trick in self.tricks().filter(|_| self.contract.is_some()) {
            let Some(lead) = trick.turns[0].tile() else { continue };
            let called = self.suits().called_by(lead);
            if trick.moves().any(|(mover, mv)| mover == seat && !called.includes(mv.tiles())) {
                lacks += called;
            }
        }
        lacks & self.rules.tiles()
    }
}
