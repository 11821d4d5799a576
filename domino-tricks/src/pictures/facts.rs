//! What text and SVG both say about a match.

use alloc::{string::String, vec, vec::Vec};
use core::cmp::Reverse;

use domino_core::Tile;
use domino_core::internal::ShortSort;
use domino_core::internal::{Caption, Words};

use crate::moves::Contract;
use crate::round::{RoundEnd, Stage, View};
use crate::rules::System;
use crate::tiles::{TileBag, chinese};

/// A tile, or none for one that lies face down.
pub(super) type Face = Option<Tile>;

/// A view, and the words to tell it in.
#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub view: &'a View,
    pub words: Words<'a>,
}

impl Facts<'_> {
    /// The game and the round.
    pub fn heading(self) -> String {
        let rules = self.view.rules();
        let game = self.words.phrase(Caption::Game, &[&rules.variant().title()]);
        match (self.view.round(), rules.rounds()) {
            (0, _) | (_, Some(1)) => game,
            (round, None) => self.words.phrase(Caption::Round, &[&game, &round]),
            (round, Some(rounds)) => self.words.phrase(Caption::RoundOf, &[&game, &round, &rounds]),
        }
    }

    /// Who has won, or what the match is waiting for.
    pub fn status(self) -> String {
        let Self { view, words } = self;
        let turn = match view.stage {
            Stage::Auction => Caption::ToBid,
            Stage::Discard => Caption::ToDiscard,
            Stage::Contract => Caption::ToNameTrumps,
            Stage::Trick if view.trick().is_none() => Caption::ToLead,
            Stage::Trick => Caption::ToMove,
            Stage::Split => Caption::ToSplit,
        };
        match (view.outcome().map(|outcome| outcome.winner()), view.to_move()) {
            (Some(Some(side)), _) => words.phrase(Caption::Won, &[&self.side_name(side)]),
            (Some(None), _) => words.word(Caption::Drawn),
            (_, Some(seat)) => words.phrase(turn, &[&words.seat_name(seat)]),
            _ => words.word(Caption::Waiting),
        }
    }

    /// What it takes to win.
    pub fn aim(self) -> String {
        match self.view.rules().target() {
            Some(target) => self.words.phrase(Caption::FirstTo, &[&target]),
            None => self.words.word(Caption::HighestWins),
        }
    }

    pub fn side_name(self, side: usize) -> String {
        self.words.side_name(self.view.rules().seating(), side)
    }

    /// The winning bid, the contract and the round's result, as far as they are known.
    pub fn state_of_round(self) -> Vec<String> {
        [self.winning_bid(), self.contract(), self.result()].into_iter().flatten().collect()
    }

    /// The points of 42 that each side has taken, once there is a contract.
    pub fn points(&self) -> &[u8] {
        if self.view.contract().is_some() { self.view.points() } else { &[] }
    }

    fn winning_bid(self) -> Option<String> {
        let bid = self.view.bid().filter(|_| self.view.stage != Stage::Auction)?;
        Some(self.words.phrase(Caption::Bid, &[&self.words.seat_name(bid.seat()), &bid.value()]))
    }

    fn contract(self) -> Option<String> {
        Some(match self.view.contract()? {
            Contract::Blanks => self.words.word(Caption::BlankTrumps),
            Contract::Doubles => self.words.word(Caption::DoubleTrumps),
            Contract::NoTrump => self.words.word(Caption::NoTrumps),
            Contract::Nello => self.words.word(Caption::Nello),
            other => self.words.phrase(Caption::NumberTrumps, &[&other.number()?]),
        })
    }

    fn result(self) -> Option<String> {
        match self.view.round_end()? {
            RoundEnd::ThrownIn => Some(self.words.word(Caption::ThrownIn)),
            RoundEnd::Made => Some(self.words.word(Caption::BidMade)),
            RoundEnd::Set => Some(self.words.word(Caption::BidSet)),
            RoundEnd::LastTrick => {
                let winner = self.words.seat_name(self.view.tricks().next_back()?.winner());
                Some(self.words.phrase(Caption::RoundWon, &[&winner]))
            }
            RoundEnd::Showdown => None,
        }
    }

    /// A seat's part in the round, and what it has taken.
    pub fn notes_on(self, seat: usize) -> Vec<String> {
        let Self { view, words } = self;
        let role = if view.sitting_out() == Some(seat as u8) {
            Some(words.word(Caption::SitsOut))
        } else {
            self.as_banker(seat)
        };
        let is_stacks = view.rules().system() == System::Stacks;
        let caption = if is_stacks { Caption::StacksTaken } else { Caption::TricksTaken };
        let taken = (view.taken(seat) > 0).then(|| words.phrase(caption, &[&view.taken(seat)]));
        role.into_iter().chain(taken).collect()
    }

    /// The word for the banker, if `seat` is it.
    pub fn as_banker(self, seat: usize) -> Option<String> {
        let is_banker = self.view.rules().is_chinese() && self.view.leader() == Some(seat);
        is_banker.then(|| match self.view.multiplier() {
            1 => self.words.word(Caption::Banker),
            multiplier => self.words.phrase(Caption::BankerTimes, &[&multiplier]),
        })
    }

    /// Whether the scene has a place for a seat's hand. In Pai Gow its split takes over.
    pub fn shows_hand(self, seat: usize) -> bool {
        let has_split = self.view.moves().any(|(mover, _)| mover == seat);
        self.view.rules().system() != System::Splits || !has_split
    }

    pub fn hand(self, seat: usize) -> Vec<Face> {
        match self.view.hand(seat) {
            Some(tiles) => self.sorted(tiles),
            None => vec![None; self.view.hand_size(seat)],
        }
    }

    /// Tiles as a player would hold them: Chinese ones by rank, and others with the trumps first.
    pub fn sorted(self, tiles: TileBag) -> Vec<Face> {
        let precedence = |tile| match self.view.rules().is_chinese() {
            true => chinese::height(tile),
            false if self.view.trumps().contains(tile) => self.view.suits().power(tile, tile),
            false => 0,
        };
        let mut tiles: Vec<_> = tiles.iter().collect();
        tiles.sort_short_by_key(|&tile| Reverse(precedence(tile)));
        tiles.into_iter().map(Some).collect()
    }
}
