//! What a run of a layout game found.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

use super::error::SimulationError;
use super::estimate::Estimate;
use super::tally::{Results, Tally, require_same};
use crate::play::AnyEngine;
use crate::rules::Rules;
use crate::tiles::TileSet;

/// A [`Tally`], with the rules and the custom parts that it was played with. `Display` gives a
/// table.
#[derive(Clone, PartialEq, Eq)]
pub struct Summary {
    pub(super) rules: Rules,
    pub(super) tiles: TileSet,
    pub(super) custom_layout: bool,
    pub(super) custom_scorer: bool,
    pub(super) scorer_name: Option<String>,
    pub(super) tally: Tally,
}

impl Summary {
    pub(super) fn new(engine: &AnyEngine, tally: Tally) -> Self {
        let custom = engine.custom_parts();
        Self {
            rules: engine.rules().clone(),
            tiles: engine.tiles(),
            custom_layout: custom.layout,
            custom_scorer: custom.scorer,
            scorer_name: engine.scorer_name().map(String::from),
            tally,
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The totals, in the form that every family of games shares.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The bots' names, by the seat that each was named for.
    pub fn bot_names(&self) -> &[String] {
        self.tally.bot_names()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.tally.seed()
    }

    /// Whether the deals were paired.
    pub fn is_paired(&self) -> bool {
        self.tally.is_paired()
    }

    /// The numbers of the matches counted, in order.
    pub fn parts(&self) -> &[Range<u64>] {
        self.tally.parts()
    }

    /// How many matches were played.
    pub fn matches(&self) -> u64 {
        self.tally.matches()
    }

    /// The matches that each side won alone.
    pub fn wins(&self) -> Vec<u64> {
        self.tally.wins()
    }

    /// The matches with several winners.
    pub fn draws(&self) -> u64 {
        self.tally.draws()
    }

    /// The part of the matches that had several winners.
    pub fn draw_rate(&self) -> Estimate {
        self.tally.draw_rate()
    }

    /// The matches that nobody had won after 1,000 rounds, and that went by the scores.
    pub fn stopped(&self) -> u64 {
        self.tally.stopped()
    }

    /// How each side did, whichever bots played for it.
    pub fn sides(&self) -> Vec<Results> {
        self.tally.sides()
    }

    /// How each bot did, wherever it sat, in the order named. Partners have the same results.
    pub fn bots(&self) -> Vec<Results> {
        self.tally.bots()
    }

    /// How the side did that moved first in the first round.
    pub fn first_mover(&self) -> Results {
        self.tally.first_mover()
    }

    /// The mean number of rounds in a match.
    pub fn rounds(&self) -> Estimate {
        self.tally.rounds()
    }

    /// The mean number of moves in a match, draws and passes included.
    pub fn moves(&self) -> Estimate {
        self.tally.moves()
    }

    /// The part of the rounds that were blocked.
    pub fn blocked_rate(&self) -> Estimate {
        self.tally.blocked_rate()
    }

    /// Adds another part of the same simulation. Bots and [scorers](crate::scoring::Scorer::name)
    /// are compared by name, so it is up to you that layouts and unnamed scorers are the same.
    pub fn merge(&mut self, other: &Self) -> Result<(), SimulationError> {
        let engine = |of: &Self| (of.tiles, of.custom_layout, of.custom_scorer);
        require_same([
            (self.rules == other.rules, "rules"),
            (engine(self) == engine(other), "set, layout or scorer"),
            (self.scorer_name == other.scorer_name, "scorer"),
        ])?;
        self.tally.merge(&other.tally)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tally.write_table(f, true)
    }
}

impl fmt::Debug for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Summary")
            .field("rules", &format_args!("{}", self.rules()))
            .field("bots", &self.bot_names())
            .field("seed", &self.seed())
            .field("parts", &self.parts())
            .field("wins", &self.wins())
            .field("draws", &self.draws())
            .finish_non_exhaustive()
    }
}
