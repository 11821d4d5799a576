//! What is to be played, and the ways to run it.

use alloc::{string::ToString, vec::Vec};
use core::ops::Range;

use super::audience::{Audience, Caller};
use super::bots::BotFactory;
use super::details::Details;
use super::error::SimulationError;
use super::layout_runner::LayoutRunner;
use super::limits;
use super::run::run;
use super::schedule::Schedule;
use super::short_cut::ShortCut;
use super::start::{Start, copy_step, game_at};
use super::summary::Summary;
use super::tally::Tally;
use super::watch::Watch;
use crate::game::Game;
use crate::moves::Move;
use crate::play::{AnyEngine, Match, View};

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
    engine: AnyEngine,
    start: Option<Start>,
    bots: Vec<BotFactory>,
    schedule: Schedule,
    threads: usize,
}

impl Simulation {
    /// Matches are numbered below this.
    pub const MAX_MATCHES: u64 = limits::MAX_MATCHES;
    /// The most threads of one run.
    pub const MAX_THREADS: usize = limits::MAX_THREADS;

    /// Matches under `&Rules` or an engine of your own, with one [`BotLevel`](crate::analysis::BotLevel)
    /// or [`BotFactory`] for each seat. The seed is 0, deals are not paired, and all cores are used.
    pub fn new(
        engine: impl Into<AnyEngine>,
        bots: impl IntoIterator<Item = impl Into<BotFactory>>,
    ) -> Result<Self, SimulationError> {
        let engine = engine.into();
        let schedule = Schedule::new(engine.rules().seating());
        let bots = schedule.seat(bots.into_iter().map(Into::into))?;
        Ok(Self { engine, start: None, bots, schedule, threads: 0 })
    }

    /// Plays every match on from here, with later deals and rolls from the seed.
    ///
    /// A [`Game`] or a [`Match`] reads as the referee's view, so its hands and its boneyard are
    /// kept; one that has not been dealt gives just its scores. For any other view, each match
    /// samples the hidden tiles as [`Beliefs`](crate::analysis::Beliefs) does.
    ///
    /// ```
    /// use domino_core::analysis::{BotLevel, simulation::Simulation};
    /// use domino_core::{Game, Rules};
    ///
    /// let rules = Rules::new("block")?;
    /// let ahead = Game::builder(&rules).scores(&[90, 0]).build()?;
    /// let simulation = Simulation::new(&rules, [BotLevel::Greedy; 2])?.start_from(&ahead)?;
    /// assert!(simulation.run(100)?.sides()[0].win_rate().low > 0.7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_from(self, view: &View<AnyEngine>) -> Result<Self, SimulationError> {
        Ok(Self { start: Some(Start::new(&self.engine, view)?), ..self })
    }

    /// Decides every deal, roll and choice.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { schedule: Schedule { seed, ..self.schedule }, ..self }
    }

    /// Plays the same deals once for each side, with every bot moved on by one seat each time.
    #[must_use]
    pub fn paired(self, paired: bool) -> Self {
        Self { schedule: Schedule { paired, ..self.schedule }, ..self }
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
        self.schedule.group_size()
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
        watch: Watch<'_>,
    ) -> Result<Summary, SimulationError> {
        self.run_for(matches, watch.into())
    }

    /// As [`run_part`](Self::run_part), with a row for each round or each move.
    pub fn run_detailed(
        &self,
        matches: Range<u64>,
        watch: Watch<'_>,
        details: Details<'_, Move>,
    ) -> Result<Summary, SimulationError> {
        self.run_for(matches, Audience { watch, details: Some(details) })
    }

    fn run_for(
        &self,
        matches: Range<u64>,
        audience: Audience<'_, '_, Move>,
    ) -> Result<Summary, SimulationError> {
        let is_long = matches.end.saturating_sub(matches.start) >= ShortCut::FEWEST_MATCHES;
        let takes_short_cut = is_long && audience.details.is_none();
        let runner =
            || if takes_short_cut { self.runner().with_short_cut() } else { self.runner() };
        let sums = run(&self.schedule, self.threads, matches.clone(), audience, runner)?;
        let start = self.start.as_ref().and_then(Start::label);
        let game = self.engine.rules().to_string();
        let names = self.bots.iter().map(BotFactory::name);
        let tally = Tally::new(game, start, self.schedule, names, matches, sums);
        Ok(Summary::new(&self.engine, tally))
    }

    /// Says whether [`run_part`](Self::run_part) would take these matches, and if not, why.
    pub fn check(&self, matches: &Range<u64>) -> Result<(), SimulationError> {
        self.schedule.check(matches, self.threads)
    }

    /// Plays the match with this number again, as a manual game that can be read, drawn and saved.
    /// If the simulation starts from a position, so does the game, with that round's moves so far.
    pub fn replay(&self, index: u64) -> Result<Game, SimulationError> {
        self.replay_watched(index, Watch::new())
    }

    /// As [`replay`](Self::replay), with progress, so that a match of slow bots can be cancelled.
    pub fn replay_watched(&self, index: u64, watch: Watch<'_>) -> Result<Game, SimulationError> {
        let mut row = self.schedule.row(index)?;
        let mut runner = self.runner();
        let mut game =
            game_at(runner.set_up(&row)?).map_err(|_| SimulationError::Scorer { index })?;
        let mut audience = watch.into();
        let mut caller = Caller::new(&mut audience, self.schedule);
        let record = |played: &Match<AnyEngine>, step| copy_step(&mut game, played, step);
        runner.play_in_steps(&mut row, &mut caller, record)?;
        Ok(*game)
    }

    fn runner(&self) -> LayoutRunner<'_> {
        LayoutRunner::new(&self.engine, self.start.as_ref(), &self.bots, self.schedule)
    }
}
