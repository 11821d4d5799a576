//! The exact solver: best play in one round, with every tile seen.

mod deepening;
mod line;
mod solution;

use alloc::vec::Vec;
use core::{cmp::Ordering, fmt};

pub(crate) use self::deepening::Deepening;
use self::deepening::RootMove;
use self::line::{LineFinder, expected_line};
pub use self::solution::{MatchResult, MoveValue, Solution, SolveError};
use crate::base::budget::{Budget, Stop};
use crate::base::short_sort::ShortSort;
use crate::moves::Move;
use crate::play::{Seated, View};
use crate::round::{Observer, Phase, ScorerFailed};
use crate::search::Evaluator;

/// The value, a best move and the best line of a round. It takes a `Game`, a `Match`, or a view that
/// hides nothing, and stops after [`Solver::DEFAULT_NODES`]; a [`Solver`] takes other limits.
///
/// ```
/// use domino_core::{Game, Rules, analysis::solve};
///
/// let mut game = Game::new(&Rules::new("block")?, 1);
/// let solution = solve(&game)?;
/// assert!(solution.is_exact());
/// game.play(solution.best())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve<R: Seated + ?Sized>(game: &View<R>) -> Result<Solution, SolveError> {
    Solver::new(game)?.run(Budget::unlimited().nodes(Solver::DEFAULT_NODES))
}

/// As [`solve`], and with the value of every legal move in [`Solution::moves`].
pub fn analyze<R: Seated + ?Sized>(game: &View<R>) -> Result<Solution, SolveError> {
    Solver::new(game)?.every_move().run(Budget::unlimited().nodes(Solver::DEFAULT_NODES))
}

/// A search for best play in one round. [`run`](Self::run) it under a budget, or
/// [`advance`](Self::advance) it a slice at a time; the answer does not depend on the slices.
pub struct Solver {
    search: Deepening,
    evaluator: Evaluator,
    /// The mover's lead before the search.
    lead: i64,
    line: Option<LineFinder>,
    failed: bool,
}

impl Solver {
    /// Where [`solve`] and [`analyze`] give up: some seconds of work.
    pub const DEFAULT_NODES: u64 = 100_000_000;
    /// The memory cap in bytes, unless [`memory`](Self::memory) sets another.
    pub const DEFAULT_MEMORY: usize = 64 << 20;
    /// Nearly all the work goes into the exact answer, where one is in reach.
    const EXACT_SHARE: u64 = 256;

    /// A search of this position, which it copies. It needs two sides, no dice, a seat to move, and
    /// every tile that can still be played to be in sight.
    pub fn new<R: Seated + ?Sized>(game: &View<R>) -> Result<Self, SolveError> {
        check(game)?;
        let evaluator = Evaluator::new(game.setup(), game.progress());
        let search = Deepening::new(game, None, Self::EXACT_SHARE)?;
        let lead = evaluator.split(evaluator.of_points(game.progress())).0;
        Ok(Self { search, evaluator, lead, line: None, failed: false }.memory(Self::DEFAULT_MEMORY))
    }

    /// Finds the value of every legal move, not of the best alone.
    #[must_use]
    pub fn every_move(self) -> Self {
        let moves: Vec<_> = self.search.moves.iter().map(|root| root.mv).collect();
        self.valuing(&moves)
    }

    /// Finds the values of these legal moves as well as of the best.
    pub(crate) fn valuing(mut self, moves: &[Move]) -> Self {
        moves.iter().for_each(|&mv| self.search.want(mv));
        // The search has room for one probe, so the line is found afterwards.
        self.line = None;
        self
    }

    /// Caps the table of positions, which starts at 4 KiB and grows as needed. A smaller table makes
    /// a large search slower, never wrong.
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Self {
        self.search.alpha_beta.limit_memory(bytes);
        self
    }

    /// Searches about this many more nodes, and says whether the search has finished.
    pub fn advance(&mut self, nodes: u64) -> Result<bool, SolveError> {
        self.advance_on(nodes, 1)
    }

    fn advance_on(&mut self, nodes: u64, threads: usize) -> Result<bool, SolveError> {
        let until = self.search.alpha_beta.nodes().saturating_add(nodes);
        self.failed = self.failed || self.advance_to(until, threads).is_err();
        if self.failed { Err(ScorerFailed.into()) } else { Ok(self.is_finished()) }
    }

    fn advance_to(&mut self, until: u64, threads: usize) -> Result<(), ScorerFailed> {
        self.search.advance(until, threads)?;
        if self.search.is_finished() {
            let best = self.search.moves[0];
            let line = self.line.get_or_insert_with(|| LineFinder::new(best.mv, best.value()));
            line.advance(&mut *self.search.alpha_beta, until, threads)?;
        }
        Ok(())
    }

    /// Whether there is nothing more to find.
    pub fn is_finished(&self) -> bool {
        self.search.is_finished() && self.line.as_ref().is_some_and(|line| line.is_complete)
    }

    /// Searches until it has finished or the budget is spent. It can be run again to go on.
    ///
    /// On several [`threads`](Budget::threads) an exact value is the same, but the nodes, an estimate
    /// and the choice among equally good moves can differ from run to run.
    pub fn run(&mut self, budget: Budget<'_>) -> Result<Solution, SolveError> {
        let threads = budget.thread_count();
        let stopped = budget.spend_on_threads(threads, |nodes| {
            let before = self.search.alpha_beta.nodes();
            let finished = self.advance_on(nodes, threads)?;
            Ok::<_, SolveError>((!finished).then(|| self.search.alpha_beta.nodes() - before))
        })?;
        Ok(self.report(stopped))
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.search.alpha_beta.nodes()
    }

    /// The best that has been found so far.
    pub fn solution(&self) -> Solution {
        self.report(None)
    }

    fn report(&self, stopped: Option<Stop>) -> Solution {
        let search = &self.search;
        let wanted = search.moves.iter().filter(|root| root.wanted);
        let mut moves: Vec<_> = wanted.map(|root| self.value_of(root)).collect();
        moves.sort_short_by_key(|value| core::cmp::Reverse(value.rank()));
        let mut best =
            MoveValue { exact: search.best_is_proven(), ..self.value_of(&search.moves[0]) };
        if let Some(&higher) = moves.first().filter(|first| first.rank() > best.rank()) {
            // A pass was cut short between two moves.
            best = MoveValue { exact: false, ..higher };
        }
        let line = match &self.line {
            Some(finder) => finder.line.clone(),
            None => expected_line(&*search.alpha_beta, best.mv),
        };
        let placements = line.iter().filter_map(|mv| mv.placement()).count();
        let depth = if best.exact { placements } else { search.depth.into() };
        Solution { best, line, moves, depth, nodes: search.alpha_beta.nodes(), stopped }
    }

    fn value_of(&self, root: &RootMove) -> MoveValue {
        let (lead, result) = self.evaluator.split(root.value());
        let exact = root.proven.is_closed();
        let result = result.map(|result| match result {
            Ordering::Less => MatchResult::Loss,
            Ordering::Equal => MatchResult::Draw,
            Ordering::Greater => MatchResult::Win,
        });
        MoveValue { mv: root.mv, value: lead - self.lead, result, exact }
    }
}

/// Says whether the solver takes this position, and if not, why.
pub(crate) fn check<R: Seated + ?Sized>(view: &View<R>) -> Result<(), SolveError> {
    let rules = view.rules();
    let may_draw = view.setup().has_tiles_to_draw(view.progress());
    if rules.sides() != 2 {
        Err(SolveError::Sides { sides: rules.sides() })
    } else if rules.dice() {
        Err(SolveError::Dice)
    } else if view.phase() != Phase::Move {
        Err(SolveError::WrongPhase(view.phase()))
    } else if view.observer() != Observer::Referee && (may_draw || !rules.open_hands()) {
        Err(SolveError::HiddenTiles)
    } else {
        Ok(())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.solution()).finish()
    }
}
