//! Going through a game and marking its mistakes.

mod verdict;

use alloc::vec::Vec;

pub use self::verdict::{Review, Verdict};
use super::Solver;
use super::bots::{MonteCarlo, distinct_moves, have_same_effect};
use super::solver::check;
use crate::base::budget::{Budget, Meter, Stop};
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::{AnyEngine, Match, Step, View};
use crate::records::{Game, Scoresheet};
use crate::round::{Observer, ScorerFailed};

/// Judges every move of a game with hindsight. A [`Reviewer`] has the other settings.
///
/// ```
/// use domino_core::{Game, Rules, analysis::review};
///
/// let mut game = Game::new(&Rules::new("mate")?, 1);
/// while let Some(&mv) = game.legal_moves().first() {
///     game.play(mv)?;
/// }
/// for mistake in review(&game)?.mistakes() {
///     println!("{mistake}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game) -> Result<Review, ScorerFailed> {
    Reviewer::new().review(game, Budget::unlimited())
}

/// How a game is to be reviewed.
///
/// The solver judges each move that it takes, exactly if it finishes. Any other is judged by the
/// searching bots' playouts, and marked only where another move does clearly better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewer {
    hindsight: bool,
    nodes: u64,
    seat: Option<usize>,
}

impl Default for Reviewer {
    fn default() -> Self {
        Self { hindsight: true, nodes: Self::DEFAULT_NODES, seat: None }
    }
}

/// Why a review ends early.
enum Halt {
    Stopped(Stop),
    Failed,
}

impl From<ScorerFailed> for Halt {
    fn from(_: ScorerFailed) -> Self {
        Self::Failed
    }
}

impl Reviewer {
    /// The most nodes for one move, unless [`nodes`](Self::nodes) says otherwise.
    pub const DEFAULT_NODES: u64 = 10_000_000;
    /// Playouts never finish, and gain little from length, so they get this fraction of the nodes.
    const PLAYOUT_DIVISOR: u64 = 10;
    const SLICE: u64 = 8192;
    /// Playouts mark a move that trails by this many standard errors, and by this much of the match.
    const ERRORS: f64 = 3.0;
    const LEAST_CHANCE: f64 = 0.01;

    /// With hindsight and the default nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to judge with every tile in sight, or only from what the mover could see.
    #[must_use]
    pub fn hindsight(self, hindsight: bool) -> Self {
        Self { hindsight, ..self }
    }

    /// The most nodes that the solver spends on one move. Playouts take a tenth as many.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Judges only the moves of this seat, or with none those of every seat.
    #[must_use]
    pub fn seat(self, seat: impl Into<Option<usize>>) -> Self {
        Self { seat: seat.into(), ..self }
    }

    /// Reviews the game from its first move, for as long as `budget` lasts.
    pub fn review(&self, game: &Game, budget: Budget<'_>) -> Result<Review, ScorerFailed> {
        self.review_in_turn(&[game], budget)
    }

    /// Reviews the moves of the player whose record this is, from what they could see.
    pub fn review_scoresheet(
        &self,
        sheet: &Scoresheet,
        budget: Budget<'_>,
    ) -> Result<Review, ScorerFailed> {
        let reviewer = self.hindsight(false);
        match sheet.observer() {
            Observer::Seat(seat) => {
                reviewer.seat(seat).review_in_turn(&sheet.guesses().collect::<Vec<_>>(), budget)
            }
            _ => reviewer.review_in_turn(&[], budget),
        }
    }

    /// Reviews games that are the parts of one match.
    fn review_in_turn(&self, parts: &[&Game], budget: Budget<'_>) -> Result<Review, ScorerFailed> {
        let mut verdicts = Vec::new();
        let stopped = match self.judge_all(parts, &mut budget.start(), &mut verdicts) {
            Ok(()) => None,
            Err(Halt::Stopped(stop)) => Some(stop),
            Err(Halt::Failed) => return Err(ScorerFailed),
        };
        Ok(Review { hindsight: self.hindsight, stopped, verdicts })
    }

    fn judge_all(
        &self,
        parts: &[&Game],
        meter: &mut Meter<'_>,
        verdicts: &mut Vec<Verdict>,
    ) -> Result<(), Halt> {
        let mut number = 0;
        let rounds = parts.iter().flat_map(|game| {
            game.rounds()
                .zip(game.first_round()..)
                .map(move |(record, round)| (game, record, round))
        });
        for (game, record, round) in rounds {
            // These steps were legal once, so only a scorer can refuse them now.
            let mut replay = game.after_round(round).map_err(|_| Halt::Failed)?;
            replay.begin(replay.standing, record.deal().clone(), &mut |_| {})?;
            for &step in record.steps() {
                match step {
                    Step::Move(seat, played) => {
                        number += 1;
                        if self.seat.is_none_or(|judged| judged == seat) {
                            verdicts.extend(self.judge(&replay, number, played, meter)?);
                        }
                        replay.play(played, |_| {}).map_err(|_| Halt::Failed)?;
                    }
                    Step::Roll(dice) => replay.roll(dice, |_| {}).map_err(|_| Halt::Failed)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// None if there was no real choice.
    fn judge(
        &self,
        game: &Match<AnyEngine>,
        number: usize,
        played: Move,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Verdict>, Halt> {
        let movers = game.mover_view().filter(|_| !self.hindsight);
        let view: &View = movers.as_ref().unwrap_or(game);
        let mut moves = distinct_moves(view).ok_or(Halt::Failed)?;
        moves.retain(|&mv| !have_same_effect(view, mv, played));
        // A lead may be played the other way round from how it is listed.
        if moves.is_empty() || view.legal_moves().len() == 1 {
            return Ok(None);
        }
        moves.insert(0, played);
        let sound = Verdict {
            number,
            round: view.round(),
            seat: view.progress().seat(),
            played,
            best: played,
            cost: 0.0,
            result: None,
            best_result: None,
            exact: false,
        };
        Ok(Some(match check(view) {
            Ok(()) => self.by_solver(view, sound, meter)?,
            Err(_) => self.by_playouts(view, &moves, sound, meter)?,
        }))
    }

    fn by_solver(
        &self,
        view: &View,
        sound: Verdict,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict, Halt> {
        let mut solver = Solver::new(view).map_err(|_| Halt::Failed)?.valuing(&[sound.played]);
        for _ in 0..self.nodes.div_ceil(Self::SLICE) {
            if solver.advance(Self::SLICE).map_err(|_| Halt::Failed)? {
                break;
            }
            meter.spend(Self::SLICE).map_err(Halt::Stopped)?;
        }
        meter.spend(Self::SLICE).map_err(Halt::Stopped)?;
        let solution = solver.solution();
        let best = solution.best_value();
        let played = solution.moves()[0];
        let exact = best.exact && played.exact;
        let best = if best.rank() > played.rank() { best } else { played };
        let cost = (best.value - played.value) as f64;
        Ok(Verdict {
            best: best.mv,
            cost,
            result: played.result,
            best_result: best.result,
            exact,
            ..sound
        })
    }

    /// The move played is the first of `moves`.
    fn by_playouts(
        &self,
        view: &View,
        moves: &[Move],
        sound: Verdict,
        meter: &mut Meter<'_>,
    ) -> Result<Verdict, Halt> {
        let rng = FastRng::new(sound.number as u64);
        let mut search = MonteCarlo::new(view, moves, self.nodes / Self::PLAYOUT_DIVISOR, rng);
        search.bandit.drops_moves = false;
        while !search.is_finished() {
            search.advance(search.nodes() + Self::SLICE)?;
            meter.spend(Self::SLICE).map_err(Halt::Stopped)?;
        }
        let best = search.bandit.best();
        let played = &search.bandit.arms[0];
        let noise = Self::ERRORS * libm::sqrt(best.variance_of_mean() + played.variance_of_mean());
        if best.mean() - played.mean() <= noise.max(Self::LEAST_CHANCE) {
            return Ok(sound);
        }
        Ok(Verdict { best: best.mv, cost: best.mean_gain() - played.mean_gain(), ..sound })
    }
}
