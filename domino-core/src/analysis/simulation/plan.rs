//! What is to be played, and the ways to run it.

use alloc::vec::Vec;
use core::ops::Range;

use super::runner::{Host, Runner};
use super::sums::Sums;
use super::{BotFactory, MatchRow, SimulationError, Summary, Watch};
use crate::game::Game;
use crate::play::{AnyEngine, Match, Step};
use crate::round::ScorerFailed;

/// An endless, numbered series of matches between bots. Each depends on the seed and its own number
/// alone, so any part of the series can be played anywhere, on any number of threads.
///
/// ```
/// use domino_core::Rules;
/// use domino_core::analysis::{BotLevel, simulation::Simulation};
///
/// let bots = [BotLevel::Greedy, BotLevel::Random];
/// let summary = Simulation::new(Rules::new("muggins")?, bots)?.seed(1).run(200)?;
/// assert!(summary.sides()[0].win_rate().low > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(super) engine: AnyEngine,
    pub(super) bots: Vec<BotFactory>,
    pub(super) seed: u64,
    pub(super) paired: bool,
    threads: usize,
}

impl Simulation {
    /// Matches are numbered below this.
    pub const MAX_MATCHES: u64 = 1_000_000_000_000;
    /// The most threads of one run.
    pub const MAX_THREADS: usize = 1024;

    /// Matches under `&Rules` or an engine of your own, with one [`BotLevel`](crate::analysis::BotLevel)
    /// or [`BotFactory`] for each seat. The seed is 0, deals are not paired, and all cores are used.
    pub fn new(
        engine: impl Into<AnyEngine>,
        bots: impl IntoIterator<Item = impl Into<BotFactory>>,
    ) -> Result<Self, SimulationError> {
        let engine = engine.into();
        let players = engine.rules().players();
        let mut named = bots.into_iter();
        // An endless iterator must be refused too.
        let bots: Vec<BotFactory> = named.by_ref().take(players + 1).map(Into::into).collect();
        if bots.len() != players {
            let given = bots.len() + named.take(1000).count();
            return Err(SimulationError::BotCount { given, players });
        }
        Ok(Self { engine, bots, seed: 0, paired: false, threads: 0 })
    }

    /// Decides every deal, roll and choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays the same deals once for each side, with every bot moved on by one seat each time.
    #[must_use]
    pub fn paired(self, paired: bool) -> Self {
        Self { paired, ..self }
    }

    /// Plays on this many threads: 0 for one per core, and 1 for the calling thread alone, which is
    /// all that is used without the feature `parallel`. Threads last for one run only.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// How many matches in a row share their deals: the number of sides if paired, and otherwise 1.
    /// A run begins and ends at a multiple of it.
    pub fn group_size(&self) -> u64 {
        if self.paired { self.engine.rules().sides() as u64 } else { 1 }
    }

    /// Plays the first `matches` matches.
    pub fn run(&self, matches: u64) -> Result<Summary, SimulationError> {
        self.run_part(0..matches, Watch::new())
    }

    /// Plays the matches with these numbers. Parts [`merge`](Summary::merge) into exactly the
    /// summary of one long run.
    pub fn run_part(
        &self,
        matches: Range<u64>,
        mut watch: Watch<'_>,
    ) -> Result<Summary, SimulationError> {
        self.check(&matches)?;
        watch.tell_progress(0)?;
        let size = self.group_size();
        let sums = self.play(matches.start / size..matches.end / size, &mut watch)?;
        watch.tell_progress(matches.end - matches.start)?;
        Ok(Summary::new(self, matches, sums))
    }

    /// Says whether [`run_part`](Self::run_part) would take these matches, and if not, why.
    pub fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError> {
        if self.threads > Self::MAX_THREADS {
            return Err(SimulationError::TooManyThreads { given: self.threads });
        }
        check_part(matches, self.group_size())
    }

    fn play(&self, groups: Range<u64>, watch: &mut Watch<'_>) -> Result<Sums, SimulationError> {
        #[cfg(feature = "parallel")]
        if let Some(result) = super::threads::play(self, self.threads, groups.clone(), watch) {
            return result;
        }
        let mut sums = Sums::default();
        Runner::new(self).play(groups, &mut sums, &mut Caller { watch, done: 0 })?;
        Ok(sums)
    }

    /// Plays the match with this number again, as a manual game that can be read, drawn and saved.
    pub fn replay(&self, index: u64) -> Result<Game, SimulationError> {
        self.replay_watched(index, Watch::new())
    }

    /// As [`replay`](Self::replay), with progress, so that a match of slow bots can be cancelled.
    pub fn replay_watched(&self, index: u64, watch: Watch<'_>) -> Result<Game, SimulationError> {
        if index >= Self::MAX_MATCHES {
            return Err(SimulationError::TooManyMatches);
        }
        let rotation = (index % self.group_size()) as usize;
        let mut row = MatchRow::new(index, self.engine.rules().sides(), rotation);
        let mut recorder = Recorder { game: Game::manual(&self.engine), watch };
        Runner::new(self).play_in_steps(&mut row, &mut recorder)?;
        Ok(recorder.game)
    }
}

pub(super) fn check_part(matches: &Range<u64>, group: u64) -> Result<(), SimulationError> {
    if matches.is_empty() {
        return Err(SimulationError::NoMatches);
    }
    if matches.end > Simulation::MAX_MATCHES {
        return Err(SimulationError::TooManyMatches);
    }
    match [matches.start, matches.end].into_iter().find(|at| !at.is_multiple_of(group)) {
        Some(at) => Err(SimulationError::SplitsGroup { at, group }),
        None => Ok(()),
    }
}

/// The host of a run on the calling thread.
struct Caller<'a, 'w> {
    watch: &'a mut Watch<'w>,
    done: u64,
}

impl Host for Caller<'_, '_> {
    fn pulse(&mut self) -> Result<(), SimulationError> {
        self.watch.tick(self.done)
    }

    #[inline]
    fn finished(&mut self, rows: &[MatchRow]) -> Result<(), SimulationError> {
        self.done += rows.len() as u64;
        self.watch.tell_rows(rows)
    }
}

/// Copies each step of a match into a game.
struct Recorder<'w> {
    game: Game,
    watch: Watch<'w>,
}

impl Host for Recorder<'_> {
    fn pulse(&mut self) -> Result<(), SimulationError> {
        self.watch.tick(0)
    }

    fn stepped(&mut self, played: &Match<AnyEngine>, step: Step) -> Result<(), ScorerFailed> {
        let copied = match step {
            // An exchanged round has dealt itself.
            Step::Deal if self.game.round() >= played.round() => true,
            Step::Deal => self.game.deal(&(&played.0.deal).into()).is_ok(),
            Step::Roll(dice) => self.game.roll(dice).is_ok(),
            Step::Move(_, mv) => self.game.play(mv).is_ok(),
        };
        // The step has just been legal, so only a scorer can refuse it.
        copied.then_some(()).ok_or(ScorerFailed)
    }
}
