//! What a run found, whatever the game.

use alloc::{string::String, vec, vec::Vec};
use core::{fmt, ops::Range};

use super::error::SimulationError;
use super::estimate::Estimate;
use super::row::WHOLE_WIN;
use super::schedule::Schedule;
use super::sums::{Account, Sums};
use crate::scoring::Seating;

/// The totals of some matches of any game. Its size does not grow with their number, and `Display`
/// gives a table.
///
/// With paired deals the intervals take each group of matches that share their deals as one sample.
#[derive(Clone, PartialEq, Eq)]
pub struct Tally {
    /// Bots may play differently in another release.
    pub(super) version: String,
    pub(super) game: String,
    /// None for the beginning of a match.
    pub(super) start: Option<String>,
    pub(super) schedule: Schedule,
    pub(super) bots: Vec<String>,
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

    /// How many independent wins and losses its share is worth.
    pub(super) fn effective_matches(&self) -> f64 {
        let whole = self.group_size * u64::from(WHOLE_WIN);
        Estimate::effective_samples(self.account.share, self.groups, whole)
    }

    /// Its mean final score.
    pub fn score(&self) -> Estimate {
        Estimate::mean(self.account.score, self.groups, self.group_size)
    }
}

impl Tally {
    pub(super) fn new<'a>(
        game: String,
        start: Option<String>,
        schedule: Schedule,
        bots: impl Iterator<Item = &'a str>,
        matches: Range<u64>,
        sums: Sums,
    ) -> Self {
        let version = crate::base::VERSION.into();
        let bots = bots.map(String::from).collect();
        Self { version, game, start, schedule, bots, parts: vec![matches], sums }
    }

    /// The game and its options.
    pub fn description(&self) -> &str {
        &self.game
    }

    /// Where the matches started, unless at the beginning: the scores, and a hash of any position.
    pub fn starting_point(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// The seats and their sides.
    pub fn seating(&self) -> Seating {
        self.schedule.seating
    }

    /// The bots' names, by the seat that each was named for.
    pub fn bot_names(&self) -> &[String] {
        &self.bots
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.schedule.seed
    }

    /// Whether the deals were paired.
    pub fn is_paired(&self) -> bool {
        self.schedule.paired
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
        Estimate::rate(self.sums.draws, self.groups(), self.schedule.group_size())
    }

    /// The matches that nobody had won after 1,000 rounds, and that went by the scores.
    pub fn stopped(&self) -> u64 {
        self.sums.stopped.sum as u64
    }

    /// How each side did, whichever bots played for it.
    pub fn sides(&self) -> Vec<Results> {
        self.sums.sides[..self.schedule.seating.sides()]
            .iter()
            .map(|&side| self.results(side))
            .collect()
    }

    /// How each bot did, wherever it sat, in the order named. Partners have the same results.
    pub fn bots(&self) -> Vec<Results> {
        let accounts = if self.is_paired() { &self.sums.bots } else { &self.sums.sides };
        let seating = self.schedule.seating;
        (0..seating.players()).map(|seat| self.results(accounts[seating.side(seat)])).collect()
    }

    /// How the side did that moved first in the first round.
    pub fn first_mover(&self) -> Results {
        self.results(self.sums.first_mover)
    }

    /// The mean number of rounds in a match.
    pub fn rounds(&self) -> Estimate {
        Estimate::mean(self.sums.rounds, self.groups(), self.schedule.group_size())
    }

    /// The mean number of moves in a match, draws and passes included.
    pub fn moves(&self) -> Estimate {
        Estimate::mean(self.sums.moves, self.groups(), self.schedule.group_size())
    }

    /// The part of the rounds that were blocked.
    pub fn blocked_rate(&self) -> Estimate {
        let sums = &self.sums;
        let products = (sums.rounds.squares + sums.blocked.squares - sums.unblocked.squares) / 2;
        Estimate::ratio(sums.blocked, sums.rounds, products, self.groups())
    }

    /// Adds another part of the same series. Games and bots are compared by what they are called.
    ///
    /// ```
    /// use domino_core::analysis::BotLevel;
    /// use domino_core::analysis::simulation::{Series, Watch};
    /// use domino_core::{Match, Rules, play::AnyEngine};
    ///
    /// let start = Match::from(AnyEngine::from(&Rules::new("blitz")?));
    /// let series = Series::new(start, [BotLevel::Greedy, BotLevel::Random])?;
    /// let mut tally = series.run(10)?;
    /// tally.merge(&series.run_part(10..30, Watch::new())?)?;
    /// assert_eq!(tally, series.run(30)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(&mut self, other: &Self) -> Result<(), SimulationError> {
        require_same([
            (self.version == other.version, "version of the library"),
            (self.game == other.game && self.seating() == other.seating(), "rules"),
            (self.start == other.start, "starting point"),
            (self.bots == other.bots, "bots"),
            (self.seed() == other.seed(), "seed"),
            (self.is_paired() == other.is_paired(), "pairing"),
        ])?;
        self.parts = joined([&self.parts[..], &other.parts].concat())?;
        self.sums.merge(other.sums.clone());
        Ok(())
    }

    pub(super) fn groups(&self) -> u64 {
        self.matches() / self.schedule.group_size()
    }

    fn results(&self, account: Account) -> Results {
        Results { account, groups: self.groups(), group_size: self.schedule.group_size() }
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

/// Names the first setting that is not the same in two parts.
pub(super) fn require_same<const N: usize>(
    settings: [(bool, &'static str); N],
) -> Result<(), SimulationError> {
    let differing = settings.into_iter().find(|(is_same, _)| !is_same);
    differing.map_or(Ok(()), |(_, setting)| Err(SimulationError::DifferentSettings { setting }))
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tally")
            .field("game", &self.game)
            .field("bots", &self.bot_names())
            .field("seed", &self.seed())
            .field("parts", &self.parts)
            .field("wins", &self.wins())
            .field("draws", &self.draws())
            .finish_non_exhaustive()
    }
}
