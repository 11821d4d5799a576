//! What a run found.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, ops::Range};

use super::sums::{Account, Sums, WHOLE_WIN};
use super::{Estimate, Simulation, SimulationError};
use crate::base::parse_error::harmless;
use crate::rules::Rules;
use crate::tiles::TileSet;

/// Everything that decides the matches, as far as it can be compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    /// Bots may play differently in another release.
    pub version: String,
    pub rules: Rules,
    pub tiles: TileSet,
    pub custom_layout: bool,
    pub custom_scorer: bool,
    pub scorer_name: Option<String>,
    pub bots: Vec<String>,
    pub seed: u64,
    pub paired: bool,
}

impl Settings {
    pub fn group_size(&self) -> u64 {
        if self.paired { self.rules.sides() as u64 } else { 1 }
    }

    fn difference(&self, other: &Self) -> Option<&'static str> {
        let engine = |of: &Self| (of.tiles, of.custom_layout, of.custom_scorer);
        let differences = [
            (self.version != other.version, "version of the library"),
            (self.rules != other.rules, "rules"),
            (engine(self) != engine(other), "set, layout or scorer"),
            (self.scorer_name != other.scorer_name, "scorer"),
            (self.bots != other.bots, "bots"),
            (self.seed != other.seed, "seed"),
            (self.paired != other.paired, "pairing"),
        ];
        differences.into_iter().find_map(|(differs, setting)| differs.then_some(setting))
    }
}

/// The totals of some matches. Its size does not grow with their number, and `Display` gives a table.
///
/// With paired deals the intervals take each group of matches that share their deals as one sample.
#[derive(Clone, PartialEq, Eq)]
pub struct Summary {
    pub(super) settings: Settings,
    /// In order, and neither empty nor touching.
    pub(super) parts: Vec<Range<u64>>,
    pub(super) sums: Sums,
}

/// How a side, a bot or the first mover did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    account: Account,
    groups: u64,
    group_size: u64,
}

impl Results {
    /// The matches that it won alone.
    pub fn wins(&self) -> u64 {
        self.account.wins.sum as u64
    }

    /// The part of the matches that it won alone.
    pub fn win_rate(&self) -> Estimate {
        Estimate::rate(self.account.wins, self.groups, self.group_size)
    }

    /// As the win rate, but with each draw shared among its winners. In a fair game that is one
    /// over the number of sides, however many draws there are.
    pub fn share(&self) -> Estimate {
        Estimate::rate(self.account.share, self.groups, self.group_size * u64::from(WHOLE_WIN))
    }

    /// Its mean final score.
    pub fn score(&self) -> Estimate {
        Estimate::mean(self.account.score, self.groups, self.group_size)
    }
}

impl Summary {
    pub(super) fn new(plan: &Simulation, matches: Range<u64>, sums: Sums) -> Self {
        let engine = &plan.engine;
        let custom = engine.custom_parts();
        let settings = Settings {
            version: crate::base::VERSION.into(),
            rules: engine.rules().clone(),
            tiles: engine.tiles(),
            custom_layout: custom.layout,
            custom_scorer: custom.scorer,
            scorer_name: engine.scorer_name().map(String::from),
            bots: plan.bots.iter().map(|bot| bot.name().into()).collect(),
            seed: plan.seed,
            paired: plan.paired,
        };
        Self { settings, parts: alloc::vec![matches], sums }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.settings.rules
    }

    /// The bots' names, by the seat that each was named for.
    pub fn bot_names(&self) -> &[String] {
        &self.settings.bots
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.settings.seed
    }

    /// Whether the deals were paired.
    pub fn is_paired(&self) -> bool {
        self.settings.paired
    }

    /// The numbers of the matches counted, in order.
    pub fn parts(&self) -> &[Range<u64>] {
        &self.parts
    }

    /// How many matches were played.
    pub fn matches(&self) -> u64 {
        self.parts.iter().map(|part| part.end - part.start).sum()
    }

    /// The matches that each side won alone.
    pub fn wins(&self) -> Vec<u64> {
        self.sides().iter().map(Results::wins).collect()
    }

    /// The matches with several winners.
    pub fn draws(&self) -> u64 {
        self.sums.draws.sum as u64
    }

    /// The part of the matches that had several winners.
    pub fn draw_rate(&self) -> Estimate {
        Estimate::rate(self.sums.draws, self.groups(), self.settings.group_size())
    }

    /// The matches that nobody had won after 1,000 rounds, and that went by the scores.
    pub fn stopped(&self) -> u64 {
        self.sums.stopped.sum as u64
    }

    /// How each side did, whichever bots played for it.
    pub fn sides(&self) -> Vec<Results> {
        self.sums.sides[..self.rules().sides()].iter().map(|&side| self.results(side)).collect()
    }

    /// How each bot did, wherever it sat, in the order named. Partners have the same results.
    pub fn bots(&self) -> Vec<Results> {
        let accounts = if self.is_paired() { &self.sums.bots } else { &self.sums.sides };
        let seating = self.rules().seating();
        (0..seating.players()).map(|seat| self.results(accounts[seating.side(seat)])).collect()
    }

    /// How the side did that moved first in the first round.
    pub fn first_mover(&self) -> Results {
        self.results(self.sums.first_mover)
    }

    /// The mean number of rounds in a match.
    pub fn rounds(&self) -> Estimate {
        Estimate::mean(self.sums.rounds, self.groups(), self.settings.group_size())
    }

    /// The mean number of moves in a match, draws and passes included.
    pub fn moves(&self) -> Estimate {
        Estimate::mean(self.sums.moves, self.groups(), self.settings.group_size())
    }

    /// The part of the rounds that were blocked.
    pub fn blocked_rate(&self) -> Estimate {
        let sums = &self.sums;
        let products = (sums.rounds.squares + sums.blocked.squares - sums.unblocked.squares) / 2;
        Estimate::ratio(sums.blocked, sums.rounds, products, self.groups())
    }

    /// Adds another part of the same simulation. Bots and [scorers](crate::scoring::Scorer::name)
    /// are compared by name, so it is up to you that layouts and unnamed scorers are the same.
    pub fn merge(&mut self, other: &Self) -> Result<(), SimulationError> {
        if let Some(setting) = self.settings.difference(&other.settings) {
            return Err(SimulationError::DifferentSettings { setting });
        }
        self.parts = joined([&self.parts[..], &other.parts].concat())?;
        self.sums.merge(other.sums.clone());
        Ok(())
    }

    pub(super) fn groups(&self) -> u64 {
        self.matches() / self.settings.group_size()
    }

    fn results(&self, account: Account) -> Results {
        Results { account, groups: self.groups(), group_size: self.settings.group_size() }
    }
}

/// The same matches in as few ranges as possible, unless one is there twice.
pub(super) fn joined(mut parts: Vec<Range<u64>>) -> Result<Vec<Range<u64>>, SimulationError> {
    parts.sort_by_key(|part| part.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for part in parts {
        match joined.last_mut() {
            Some(last) if last.end > part.start => {
                return Err(SimulationError::Overlap { index: part.start });
            }
            Some(last) if last.end == part.start => last.end = part.end,
            _ => joined.push(part),
        }
    }
    Ok(joined)
}

fn percent(Estimate { value, low, high }: Estimate) -> String {
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * value, 100.0 * low, 100.0 * high)
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seating = self.rules().seating();
        let paired = self.is_paired();
        let matches = self.matches();
        let deals = if paired { ", paired deals" } else { "" };
        let noun = if matches == 1 { "match" } else { "matches" };
        writeln!(f, "{}: {matches} {noun}{deals}, seed {}", self.rules(), self.seed())?;
        let names = |side| {
            let names: Vec<_> = seating.seats(side).map(|seat| &*self.bot_names()[seat]).collect();
            names.join(" + ").chars().map(harmless).collect::<String>()
        };
        let mut lines = Vec::new();
        if paired {
            lines.extend((0..seating.sides()).map(names).zip(self.bots()));
        }
        for (side, results) in self.sides().into_iter().enumerate() {
            let bots = if paired { String::new() } else { format!(": {}", names(side)) };
            lines.push((format!("side {side}{bots}"), results));
        }
        lines.push(("first mover".into(), self.first_mover()));
        let width = lines.iter().map(|(label, _)| label.chars().count().min(60)).max().unwrap_or(0);
        let digits = format!("{matches}").len().max(4);
        writeln!(
            f,
            "{:width$}  {:>digits$}  {:24}  mean score",
            "", "wins", "rate (95% interval)"
        )?;
        for (label, results) in lines {
            let wins = results.wins();
            let rate = percent(results.win_rate());
            let score = results.score();
            writeln!(f, "{label:width$}  {wins:digits$}  {rate:24}  {score:.1}")?;
        }
        writeln!(f, "{:width$}  {:digits$}  {}", "draws", self.draws(), percent(self.draw_rate()))?;
        writeln!(f, "rounds per match  {:.2}", self.rounds())?;
        writeln!(f, "moves per match   {:.1}", self.moves())?;
        write!(f, "blocked rounds    {}", percent(self.blocked_rate()))?;
        match self.stopped() {
            0 => Ok(()),
            stopped => write!(f, "\nstopped after 1,000 rounds: {stopped}"),
        }
    }
}

impl fmt::Debug for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Summary")
            .field("rules", &format_args!("{}", self.rules()))
            .field("bots", &self.bot_names())
            .field("seed", &self.seed())
            .field("parts", &self.parts)
            .field("wins", &self.wins())
            .field("draws", &self.draws())
            .finish_non_exhaustive()
    }
}
