//! Writes a game as a transcript.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt;

use domino_core::internal::records::{HexKey, hosted_lines};
use domino_core::internal::{Joined, check_observer};
use domino_core::play::NoSuchSeat;
use domino_core::{Dealer, Observer};

use crate::game::Game;
use crate::moves::Move;
use crate::records::FORMAT;
use crate::round::View;
use crate::rules::System;

impl Game {
    /// The game as text for people to read. Like a saved game, it holds every hand and the
    /// dealer's key, and loads as an equal game.
    pub fn to_transcript(&self) -> String {
        Written { game: self, observer: None }.to_string()
    }

    /// The game as `observer` saw it: a transcript with `?` for the hidden tiles, and no seed, key
    /// or host's data. [`View::from_text`] reads it.
    pub fn to_scoresheet(&self, observer: impl Into<Observer>) -> Result<String, NoSuchSeat> {
        let observer = observer.into();
        check_observer(observer, self.rules.players())?;
        Ok(Written { game: self, observer: Some(observer) }.to_string())
    }
}

struct Written<'a> {
    game: &'a Game,
    /// None for the whole game, with the host's secrets.
    observer: Option<Observer>,
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, observer } = *self;
        writeln!(f, "format {FORMAT}\nrules {}", game.rules)?;
        if !game.names().is_empty() {
            writeln!(f, "names {}", Joined(game.names(), ", "))?;
        }
        match observer {
            None => game.dealer.map_or(Ok(()), |dealer| write_dealer(f, dealer))?,
            Some(Observer::Seat(seat)) => writeln!(f, "observer {seat}")?,
            Some(Observer::Referee) => writeln!(f, "observer referee")?,
            Some(_) => writeln!(f, "observer spectator")?,
        }
        if game.starting_scores().iter().any(|&score| score != 0) {
            writeln!(f, "scores {}", Joined(game.starting_scores(), " "))?;
        }
        for round in (1..=game.round()).flat_map(|round| game.after_round(round)) {
            write_round(f, &round.seen_by(observer.unwrap_or(Observer::Referee)))?;
        }
        match observer {
            None => hosted_lines::write(f, &game.hosted())?,
            Some(_) => hosted_lines::write_early_end(f, game.early_end())?,
        }
        match game.outcome() {
            Some(outcome) => writeln!(f, "\nend  # {outcome}"),
            None => writeln!(f, "\nend"),
        }
    }
}

fn write_dealer(f: &mut fmt::Formatter<'_>, dealer: Dealer) -> fmt::Result {
    let seed = u64::from_le_bytes(core::array::from_fn(|place| dealer.key()[place]));
    if Dealer::new(seed) == dealer {
        writeln!(f, "seed {seed}")
    } else {
        writeln!(f, "key {}", HexKey(dealer))
    }
}

/// Writes from the view alone, which has no hidden tile to give away.
fn write_round(f: &mut fmt::Formatter<'_>, view: &View) -> fmt::Result {
    writeln!(f, "\nround {}", view.round())?;
    for seat in 0..view.rules.players() {
        match view.dealt(seat) {
            Some(hand) => writeln!(f, "hand {seat}: {hand}")?,
            None => writeln!(f, "hand {seat}: ?")?,
        }
    }
    if let Some(widow) = view.widow {
        writeln!(f, "widow {widow}")?;
    }
    writeln!(f, "leader {}", view.standing.leader)?;
    write_moves(f, view)?;
    write!(f, "scores {}", Joined(view.scores(), " "))?;
    match view.round_end {
        Some(end) => writeln!(f, "  # {end}"),
        None => writeln!(f),
    }
}

/// A line for the auction, one for the contract, and one for each trick or split.
fn write_moves(f: &mut fmt::Formatter<'_>, view: &View) -> fmt::Result {
    let moves: Vec<_> = view.moves().collect();
    let in_tricks: usize = view.tricks().map(|trick| trick.moves().len()).sum();
    let is_call = |mv: Move| mv.size() == 0 && !matches!(mv, Move::Contract(_));
    let share_a_line = |&(_, first): &(usize, Move), &(_, second): &(usize, Move)| {
        view.rules.system() != System::Splits && is_call(first) == is_call(second)
    };
    for line in moves[..moves.len() - in_tricks].chunk_by(share_a_line) {
        writeln!(f, "{}", labelled(line.iter().copied()))?;
    }
    for trick in view.tricks() {
        write!(f, "{}", labelled(trick.moves()))?;
        if trick.is_complete() {
            write!(f, "  # {} to seat {}", trick.worth(), trick.winner())?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn labelled(moves: impl Iterator<Item = (usize, Move)> + Clone) -> impl fmt::Display {
    Joined(moves.map(|(seat, mv)| format!("{seat}: {mv}")), "  ")
}
