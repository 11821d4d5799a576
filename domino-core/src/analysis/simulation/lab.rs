//! The standard questions about a game: is it fair, how long is it, and does skill count?

use super::bots::BotFactory;
use super::error::SimulationError;
use super::estimate::Estimate;
use super::plan::Simulation;
use super::summary::Summary;
use crate::play::AnyEngine;

/// Describes any rules with two simulations: the weaker bot in every seat, and the stronger on one
/// side against it, on paired deals.
///
/// ```
/// use domino_core::Rules;
/// use domino_core::analysis::{BotLevel, simulation::Lab};
///
/// let lab = Lab::new(BotLevel::Greedy, BotLevel::Random).matches(200).skill_matches(200);
/// let report = lab.run(Rules::new("blitz")?)?;
/// assert!(report.stronger_share().low > 0.5);
/// println!("the first mover takes {}", report.even().first_mover().share());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lab {
    stronger: BotFactory,
    weaker: BotFactory,
    matches: u64,
    skill_matches: u64,
    seed: u64,
    threads: usize,
}

/// What the [`Lab`] found about one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabReport {
    even: Summary,
    skill: Summary,
}

impl Lab {
    /// A lab with these bots, 10,000 even matches, 1,000 of skill, seed 0 and all cores.
    pub fn new(stronger: impl Into<BotFactory>, weaker: impl Into<BotFactory>) -> Self {
        let stronger = stronger.into();
        let weaker = weaker.into();
        Self { stronger, weaker, matches: 10_000, skill_matches: 1000, seed: 0, threads: 0 }
    }

    /// How many matches have the weaker bot in every seat.
    #[must_use]
    pub fn matches(self, matches: u64) -> Self {
        Self { matches, ..self }
    }

    /// How many matches the stronger bot plays, rounded up to a multiple of the sides.
    #[must_use]
    pub fn skill_matches(self, skill_matches: u64) -> Self {
        Self { skill_matches, ..self }
    }

    /// As [`Simulation::seed`].
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// As [`Simulation::threads`].
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Studies `&Rules`, or an engine of your own.
    pub fn run(&self, engine: impl Into<AnyEngine>) -> Result<LabReport, SimulationError> {
        self.run_with(engine, Simulation::run)
    }

    /// As [`run`](Self::run), but `play` runs each simulation for the number of matches given: to
    /// show progress, say, or to spread the work over machines.
    pub fn run_with<E: From<SimulationError>>(
        &self,
        engine: impl Into<AnyEngine>,
        mut play: impl FnMut(&Simulation, u64) -> Result<Summary, E>,
    ) -> Result<LabReport, E> {
        let engine = engine.into();
        let seating = engine.rules().seating();
        let against_weaker = |first: &BotFactory| {
            let bot = |seat| if seating.side(seat) == 0 { first } else { &self.weaker }.clone();
            let simulation = Simulation::new(&engine, (0..seating.players()).map(bot))?;
            Ok::<_, SimulationError>(simulation.seed(self.seed).threads(self.threads))
        };
        let even = against_weaker(&self.weaker)?;
        let skill = against_weaker(&self.stronger)?.paired(true);
        let skill_matches = self.skill_matches.checked_next_multiple_of(skill.group_size());
        let skill_matches = skill_matches.unwrap_or(u64::MAX);
        skill.check(&(0..skill_matches))?;
        Ok(LabReport { even: play(&even, self.matches)?, skill: play(&skill, skill_matches)? })
    }
}

impl LabReport {
    /// The matches with the weaker bot in every seat. They show the advantage of the first mover
    /// and of each side, how long matches are, and how often rounds block.
    pub fn even(&self) -> &Summary {
        &self.even
    }

    /// The paired matches of the stronger bot, which is named first, against the weaker.
    pub fn skill(&self) -> &Summary {
        &self.skill
    }

    /// The stronger bot's [share](super::Results::share) of the wins.
    pub fn stronger_share(&self) -> Estimate {
        self.skill.bots()[0].share()
    }
}
