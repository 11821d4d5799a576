//! How the matches of any game are numbered, seeded and paired.

use alloc::vec::Vec;
use core::ops::Range;

use super::error::SimulationError;
use super::host::Host;
use super::limits::{MAX_MATCHES, MAX_THREADS};
use super::row::MatchRow;
use super::sums::Sums;
use crate::base::random::FastRng;
use crate::play::playout::Streams;
use crate::scoring::Seating;

/// Streams per match: the deals, the dice and the seats.
const STREAMS: u64 = 16;

/// What decides the matches of a series, apart from the game and the bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Schedule {
    pub seating: Seating,
    pub seed: u64,
    pub paired: bool,
}

/// Plays match after match on one thread.
pub(super) trait Runner {
    type Move: Send;

    /// Plays the match whose number and rotation are in `row`, and fills in the rest.
    fn play(
        &mut self,
        row: &mut MatchRow,
        host: &mut impl Host<Self::Move>,
    ) -> Result<(), SimulationError>;

    /// How many matches it would rather be given at once.
    fn matches_at_once(&self) -> usize {
        1
    }

    /// Does for all `rows` what `play` does for one; none if it cannot do that any faster.
    fn play_at_once(
        &mut self,
        _rows: &mut [MatchRow],
        _host: &mut impl Host<Self::Move>,
    ) -> Option<Result<(), SimulationError>> {
        None
    }
}

impl Schedule {
    pub fn new(seating: Seating) -> Self {
        Self { seating, seed: 0, paired: false }
    }

    pub fn group_size(&self) -> u64 {
        if self.paired { self.seating.sides() as u64 } else { 1 }
    }

    /// One bot for each seat.
    pub fn seat<B>(&self, mut named: impl Iterator<Item = B>) -> Result<Vec<B>, SimulationError> {
        let players = self.seating.players();
        // An endless iterator must be refused too.
        let bots: Vec<B> = named.by_ref().take(players + 1).collect();
        if bots.len() != players {
            let given = bots.len() + named.take(1000).count();
            return Err(SimulationError::BotCount { given, players });
        }
        Ok(bots)
    }

    pub fn check(&self, matches: &Range<u64>, threads: usize) -> Result<(), SimulationError> {
        if threads > MAX_THREADS {
            return Err(SimulationError::TooManyThreads { given: threads });
        }
        if matches.is_empty() {
            return Err(SimulationError::NoMatches);
        }
        if matches.end > MAX_MATCHES {
            return Err(SimulationError::TooManyMatches);
        }
        let group = self.group_size();
        match [matches.start, matches.end].into_iter().find(|at| !at.is_multiple_of(group)) {
            Some(at) => Err(SimulationError::SplitsGroup { at, group }),
            None => Ok(()),
        }
    }

    /// The row of the match with this number, before it is played.
    pub fn row(&self, index: u64) -> Result<MatchRow, SimulationError> {
        if index >= MAX_MATCHES {
            return Err(SimulationError::TooManyMatches);
        }
        Ok(MatchRow::new(index, self.seating.sides(), (index % self.group_size()) as usize))
    }

    /// The matches of a group have the same deals and dice, and bots of their own.
    #[inline(always)]
    pub fn seed_streams(&self, streams: &mut Streams, row: &MatchRow) {
        let stream = |index: u64, part: u64| FastRng::stream(self.seed, index * STREAMS + part);
        let first = row.index - u64::from(row.rotation);
        streams.deals = stream(first, 0);
        streams.dice = stream(first, 1);
        for (seat, rng) in streams.seats.iter_mut().enumerate().take(self.seating.players()) {
            *rng = stream(row.index, 2 + seat as u64);
        }
    }

    /// Plays these groups of matches and counts them into `sums`.
    pub fn play<R: Runner>(
        &self,
        runner: &mut R,
        groups: Range<u64>,
        sums: &mut Sums,
        host: &mut impl Host<R::Move>,
    ) -> Result<(), SimulationError> {
        let size = self.group_size() as usize;
        let sides = self.seating.sides();
        let at_once = self.groups_at_once(runner);
        let mut rows = Vec::new();
        for first in groups.clone().step_by(at_once as usize) {
            rows.clear();
            let mut rotations = (0..size).cycle();
            let numbers = first * size as u64..groups.end.min(first + at_once) * size as u64;
            let row = |index| MatchRow::new(index, sides, rotations.next().unwrap_or(0));
            rows.extend(numbers.map(row));
            match runner.play_at_once(&mut rows, host) {
                Some(played) => played?,
                None => play_in_turn(runner, &mut rows, host)?,
            }
            sums.add(&rows, size, sides);
            host.finished(&rows)?;
        }
        Ok(())
    }

    /// How many groups `runner` is given at once.
    pub fn groups_at_once(&self, runner: &impl Runner) -> u64 {
        (runner.matches_at_once() as u64).div_ceil(self.group_size())
    }
}

#[inline(always)]
fn play_in_turn<R: Runner>(
    runner: &mut R,
    rows: &mut [MatchRow],
    host: &mut impl Host<R::Move>,
) -> Result<(), SimulationError> {
    for row in rows {
        runner.play(row, host)?;
        if let Some(journal) = host.journal() {
            journal.end_match(row);
        }
    }
    Ok(())
}
