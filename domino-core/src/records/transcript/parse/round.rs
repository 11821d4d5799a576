//! The lines of a round: its deal or position, its moves and its scores.

use alloc::boxed::Box;

use super::{Parser, no_rules};
use crate::play::inference::Due;
use crate::play::log::MAX_STEPS;
use crate::records::LoadError;
use crate::records::position::{Statement, split_rules};
use crate::records::transcript::after::MAX_ROUNDS;
use crate::records::transcript::written::{Action, Entry, WrittenHand, WrittenRound};
use crate::records::words::{self, expected, is_gap, once, take_while};
use crate::tiles::notation::Teens;

/// Room for a line of scores after every step.
const MAX_ENTRIES: usize = 2 * MAX_STEPS;
const ONLY_A_POSITION: &str =
    "a position starts the first round, in place of its hands, starter, leader and \"after\"";

impl Parser {
    pub(super) fn begin_round(&mut self, number: Option<usize>) -> Result<(), LoadError> {
        self.rules()?;
        if self.rounds.len() == MAX_ROUNDS {
            return Err(LoadError::syntax(format_args!("no match has over {MAX_ROUNDS} rounds")));
        }
        self.rounds.push(WrittenRound { line: self.line, number, ..WrittenRound::default() });
        Ok(())
    }

    /// The last round, after beginning a new one if there is none or if `is_done` with it.
    pub(super) fn round(
        &mut self,
        is_done: fn(&WrittenRound) -> bool,
    ) -> Result<&mut WrittenRound, LoadError> {
        if self.rounds.last().is_none_or(is_done) {
            self.begin_round(None)?;
        }
        self.rounds.last_mut().ok_or_else(no_rules)
    }

    /// The round that a line of a deal belongs to: after moves, it begins the next one.
    pub(super) fn dealing(&mut self) -> Result<&mut WrittenRound, LoadError> {
        let round = self.round(|round| {
            round.entries.iter().any(|entry| !matches!(entry.action, Action::Scores(_)))
        })?;
        if round.position.is_some() {
            return Err(LoadError::syntax(ONLY_A_POSITION));
        }
        Ok(round)
    }

    pub(super) fn read_position(&mut self, line: &str) -> Result<(), LoadError> {
        if self.rules.is_none() {
            self.rules = split_rules(line)?.0;
        }
        let mut position = Statement::parse(line, self.rules()?)?;
        let scores = self.scores.as_ref().map(|(scores, _)| scores.clone());
        let is_first = self.rounds.len() <= 1;
        let round = self.round(|_| false)?;
        let is_blank = round.hands.iter().all(|hand| *hand == WrittenHand::Absent)
            && round.entries.is_empty()
            && (round.after.is_none() && round.starter.is_none() && round.leader.is_none());
        if !(is_first && is_blank) {
            return Err(LoadError::syntax(ONLY_A_POSITION));
        }
        position.scores = position.scores.or(scores);
        position.round = position.round.or(round.number);
        once(&mut round.position, Box::new(position), "the position")
    }

    /// Reads `2`, or with dice `2 can` or `2 cannot`, which say whether the seat can place a tile.
    pub(super) fn read_next(&self, text: &str) -> Result<Due, LoadError> {
        let (seat, can_place) = match text.rsplit_once(' ') {
            Some((seat, "can")) => (seat, Some(true)),
            Some((seat, "cannot")) => (seat, Some(false)),
            _ => (text, None),
        };
        Ok(Due { seat: self.seat(seat.trim())?, can_place })
    }

    pub(super) fn read_left(&mut self, text: &str) -> Result<(), LoadError> {
        let (seat, tiles) = words::take_label(text, Teens::Tiles)
            .ok_or_else(|| expected("a seat and its tiles, as in \"left 1: 6-4 3-3\"", text))?;
        let seat = self.checked_seat(seat)?;
        let tiles = words::tiles(tiles, self.highest())?.into_iter().collect();
        let left = &mut self.round(|_| false)?.left;
        if left.iter().any(|&(other, _)| other == seat) {
            return Err(LoadError::syntax(format_args!("left {seat} can be given only once")));
        }
        left.push((seat, tiles));
        Ok(())
    }

    pub(super) fn read_hand(&mut self, text: &str) -> Result<(), LoadError> {
        let players = self.rules()?.players();
        let highest = self.highest();
        let hands = &mut self.dealing()?.hands[..players];
        let (first, after) = take_while(text, |c| !is_gap(c));
        let bare =
            first.parse().ok().filter(|_| first.len() == 1 && words::tiles(text, highest).is_err());
        let next = hands.iter().position(|hand| *hand == WrittenHand::Absent).unwrap_or(players);
        let (seat, tiles) =
            words::take_label(text, Teens::Tiles).or(bare.zip(Some(after))).unwrap_or((next, text));
        let hand = hands.get_mut(seat).ok_or_else(|| {
            LoadError::syntax(format_args!(
                "there is no seat {seat}: these rules have {players} players, counted from 0"
            ))
        })?;
        if *hand != WrittenHand::Absent {
            return Err(LoadError::syntax(format_args!("hand {seat} can be given only once")));
        }
        *hand = match tiles.trim() {
            "?" => WrittenHand::Unknown,
            _ => WrittenHand::Tiles(words::tiles(tiles, highest)?),
        };
        Ok(())
    }

    pub(super) fn read_scores(&mut self, text: &str) -> Result<(), LoadError> {
        let scores = words::scores(text)?;
        if self.rounds.is_empty() {
            return once(&mut self.scores, (scores, self.line), "the starting scores");
        }
        self.add(None, Action::Scores(scores))
    }

    pub(super) fn read_moves(&mut self, line: &str) -> Result<(), LoadError> {
        let teens = Teens::in_list(line, self.highest());
        let mut text = line;
        loop {
            text = words::skip_numbering(text).trim_start_matches(is_gap);
            if text.is_empty() {
                return Ok(());
            }
            let label = words::take_label(text, teens);
            let (action, rest) =
                words::take_action(label.map_or(text, |(_, rest)| rest.trim_start()), teens)?;
            self.add(label.map(|(seat, _)| seat), action)?;
            text = rest.trim_start_matches(is_gap);
        }
    }

    fn add(&mut self, seat: Option<usize>, action: Action) -> Result<(), LoadError> {
        let line = self.line;
        let entries = &mut self.round(|_| false)?.entries;
        if entries.len() == MAX_ENTRIES {
            return Err(LoadError::syntax(format_args!("no round has over {MAX_ENTRIES} entries")));
        }
        entries.push(Entry { line, seat, action });
        Ok(())
    }
}
