//! The chance of winning a match from any score.

use alloc::vec::Vec;
use core::fmt;

use super::MatchEquity;
use super::grid::Grid;
use super::sample::{Chooser, Sample};
use crate::play::{AnyEngine, Match, ScoresError, Seated, View};
use crate::round::{Progress, ScorerFailed, Setup};
use crate::rules::Rules;

/// A question that an [`EquityTable`] cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum EquityError {
    #[error(transparent)]
    Scores(#[from] ScoresError),
    #[error("side {side} cannot lead: the sides are 0 to {}", .sides - 1)]
    NoSuchSide { side: usize, sides: usize },
    #[error("{played} rounds cannot have been played: the match is over after {rounds}")]
    Rounds { played: usize, rounds: usize },
}

/// Match equity: the chance that each of evenly matched sides wins from the scores between two
/// rounds. It is learnt from up to 1,024 rounds of self-play, which can take half a second,
/// so keep it. The same engine always gives the same table.
///
/// ```
/// use domino_core::{Rules, analysis::EquityTable};
///
/// let table = EquityTable::new(&Rules::new("fives-and-threes")?)?;
/// let leading = table.chances(&[40, 30], Some(0), 0)?;
/// let following = table.chances(&[40, 30], Some(1), 0)?;
/// assert!(leading[0] > following[0] && following[0] > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct EquityTable {
    engine: AnyEngine,
    sample: Sample,
    grid: Option<Grid>,
}

impl EquityTable {
    /// The table for greedy players, which takes only some milliseconds.
    pub(crate) fn of_greedy_play(engine: AnyEngine) -> Result<Self, ScorerFailed> {
        Self::of_play(engine, &mut Match::greedy_move)
    }

    pub(crate) fn of_play(engine: AnyEngine, choose: Chooser<'_>) -> Result<Self, ScorerFailed> {
        let sample = Sample::play(engine.clone(), choose)?;
        Ok(Self { grid: Grid::new(engine.0.setup(), &sample), sample, engine })
    }

    /// The rules that it is for.
    pub fn rules(&self) -> &Rules {
        self.engine.rules()
    }

    /// By side, the chance of winning from `scores`, which must be ones that a match can start on.
    /// `leader` is the side that leads the next round, or none if the tiles or a lot will decide.
    /// `rounds_played` matters only in a match of so many rounds.
    pub fn chances(
        &self,
        scores: &[i32],
        leader: Option<usize>,
        rounds_played: usize,
    ) -> Result<Vec<f64>, EquityError> {
        let mut game = Match::from(self.engine.clone());
        game.restart(scores)?;
        let sides = scores.len();
        if let Some(side) = leader.filter(|&side| side >= sides) {
            return Err(EquityError::NoSuchSide { side, sides });
        }
        let rounds = game.setup().most_rounds();
        if rounds_played >= rounds {
            return Err(EquityError::Rounds { played: rounds_played, rounds });
        }
        let setup = game.setup();
        let standing = game.progress();
        let mut equity = self.around(setup, standing, rounds - rounds_played);
        let chance = |side| match &mut equity.streak {
            Some(streak) => streak.chance(setup, standing, side),
            None => equity.chance_with_leader(standing, leader, side),
        };
        Ok((0..sides).map(chance).map(f64::from).collect())
    }

    /// Whether it was made for the game of `view`, as far as a custom part can be told from another.
    pub(crate) fn suits<R: Seated + ?Sized>(&self, view: &View<R>) -> bool {
        self.engine.rules() == view.rules()
            && self.engine.tiles() == view.tiles()
            && self.engine.custom_parts() == view.custom_parts()
            && self.engine.scorer_name() == view.scorer_name()
    }

    /// What values the ends of the round in `view`, for one search. It is quick to make.
    pub(crate) fn for_search<R: Seated + ?Sized>(&self, view: &View<R>) -> MatchEquity {
        let rounds_left = view.setup().most_rounds().saturating_sub(view.round());
        self.around(view.setup(), view.progress(), rounds_left)
    }

    fn around(&self, setup: &Setup, root: &Progress, rounds_left: usize) -> MatchEquity {
        let scores = root.pegs.scores;
        MatchEquity::from_sample(setup, scores, rounds_left, &self.sample, self.grid.clone())
    }
}

impl fmt::Debug for EquityTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "EquityTable({})", self.rules())
    }
}
