//! The double-dummy solver of 42: best play with every hand in sight.

mod position;
mod search;
mod solution;

use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, fmt};

use domino_core::internal::ShortSort;
use domino_core::internal::spend;
use domino_core::{Budget, Observer, Phase, Stop, Tile};

use self::position::{Deal, Position};
use self::search::AlphaBeta;
pub use self::solution::{MoveValue, Solution, SolveError};
use super::bits::each;
use crate::moves::{Contract, Move};
use crate::round::{MARK, View};
use crate::rules::System;

/// The points that the bidder's side takes with best play, a best move and the best line. It takes
/// a `Game`, a `Match` or the referee's view, once trumps are named. A [`Solver`] takes limits.
///
/// ```
/// use domino_tricks::{Game, Rules, analysis::solve};
///
/// let mut game = Game::new(&Rules::new("texas-42")?, 1);
/// for mv in ["bid:30", "pass", "pass", "pass", "trump:5"] {
///     game.play_text(mv)?;
/// }
/// let solution = solve(&game)?;
/// game.play(solution.best())?;
/// assert_eq!(solve(&game)?.value(), solution.value());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &View) -> Result<Solution, SolveError> {
    Ok(Solver::new(game)?.run(Budget::unlimited()))
}

/// As [`solve`], and with the value of every legal move in [`Solution::moves`].
pub fn analyze(game: &View) -> Result<Solution, SolveError> {
    Ok(Solver::new(game)?.every_move().run(Budget::unlimited()))
}

/// A search for best play in one round of 42. [`run`](Self::run) it under a budget, or
/// [`advance`](Self::advance) it a slice at a time; the answer does not depend on the slices.
///
/// It stops only between two questions of the form "does this tile take 31?", each of which takes
/// some milliseconds at most. Its table has a fixed size of 256 KiB.
pub struct Solver {
    view: View,
    root: Position,
    search: AlphaBeta,
    moves: Vec<RootMove>,
    every_move: bool,
    /// Empty until the value is known.
    line: Vec<Move>,
}

/// A legal tile, and the bounds on the points that the mover's side ends with after it.
#[derive(Clone, Copy)]
struct RootMove {
    tile: Tile,
    least: u8,
    most: u8,
}

impl Solver {
    /// A search of this position, which it copies.
    pub fn new(game: &View) -> Result<Self, SolveError> {
        check(game)?;
        let (deal, root) = Deal::of(game);
        let search = AlphaBeta::new(deal);
        let least = root.points[root.side()];
        let most = MARK - root.points[root.side() ^ 1];
        let mut moves: Vec<_> =
            each(game.playable().once).map(|tile| RootMove { tile, least, most }).collect();
        let order = search.ordered(&root, None);
        moves.sort_short_by_key(|mv| order.iter().take_while(|(_, tile)| *tile != mv.tile).count());
        Ok(Self { view: *game, root, search, moves, every_move: false, line: Vec::new() })
    }

    /// Finds the value of every legal move, not of the best alone.
    #[must_use]
    pub fn every_move(self) -> Self {
        // A move that is as good as the best may now come first, so the line is found again.
        Self { every_move: true, line: Vec::new(), ..self }
    }

    /// Searches about this many more nodes, and says whether the search has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let until = self.search.nodes.saturating_add(nodes);
        while self.search.nodes < until && !self.is_finished() {
            match self.next_question() {
                Some((place, goal)) => self.ask(place, goal),
                None => self.line = self.best_line(),
            }
        }
        self.is_finished()
    }

    /// Whether there is nothing more to find.
    pub fn is_finished(&self) -> bool {
        !self.line.is_empty()
    }

    /// Searches until it has finished or the budget is spent. It can be run again to go on.
    pub fn run(&mut self, budget: Budget<'_>) -> Solution {
        let stopped = spend(budget, |nodes| {
            let before = self.search.nodes;
            (!self.advance(nodes)).then(|| self.search.nodes - before)
        });
        self.report(stopped)
    }

    /// The best that has been found so far.
    pub fn solution(&self) -> Solution {
        self.report(None)
    }

    /// The first of the moves that are sure of most.
    fn best(&self) -> RootMove {
        self.moves
            .iter()
            .fold(self.moves[0], |best, &mv| if mv.least > best.least { mv } else { best })
    }

    /// The place of a move, and the goal that halves what is unknown: first of the value, and then
    /// of each move's.
    fn next_question(&self) -> Option<(usize, u8)> {
        let least = self.best().least;
        let most = self.moves.iter().map(|mv| mv.most).max()?;
        if least < most {
            let goal = (least + most).div_ceil(2);
            return Some((self.moves.iter().position(|mv| mv.most >= goal)?, goal));
        }
        let place = self.moves.iter().position(|mv| self.every_move && mv.least < mv.most)?;
        Some((place, (self.moves[place].least + self.moves[place].most).div_ceil(2)))
    }

    fn ask(&mut self, place: usize, goal: u8) {
        let mv = &mut self.moves[place];
        let after = self.search.deal.play(self.root, mv.tile);
        match self.search.probe(after, self.root.side(), goal) {
            bound if bound >= goal => mv.least = bound,
            bound => mv.most = bound,
        }
    }

    fn best_line(&mut self) -> Vec<Move> {
        let best = self.best();
        let mut view = self.view;
        let mut at = self.root;
        let mut line = Vec::new();
        let mut next = Some(best.tile);
        while let Some(tile) = next.filter(|_| view.phase == Phase::Move) {
            line.push(Move::single(tile));
            view.apply(Move::single(tile), &mut |_| {});
            at = self.search.deal.play(at, tile);
            let goal = if at.side() == self.root.side() { best.least } else { MARK - best.least };
            let mut tiles = self.search.ordered(&at, None).into_iter().map(|(_, tile)| tile);
            next = tiles.find(|&tile| {
                let after = self.search.deal.play(at, tile);
                goal == 0 || self.search.probe(after, at.side(), goal) >= goal
            });
        }
        line
    }

    fn report(&self, stopped: Option<Stop>) -> Solution {
        let best = self.value_of(self.best());
        let mut moves = if self.every_move { self.moves.clone() } else { Vec::new() };
        moves.sort_short_by_key(|mv| Reverse(mv.least));
        let is_proven = self.moves.iter().all(|mv| mv.most <= self.best().least);
        Solution {
            best: best.mv,
            value: best.value,
            exact: is_proven,
            line: if self.line.is_empty() { vec![best.mv] } else { self.line.clone() },
            moves: moves.into_iter().map(|mv| self.value_of(mv)).collect(),
            nodes: self.search.nodes,
            stopped,
        }
    }

    fn value_of(&self, mv: RootMove) -> MoveValue {
        let is_bidding = self.view.bid.is_some_and(|bid| bid.seat() % 2 == self.root.side());
        let value = if is_bidding { mv.least } else { MARK - mv.least };
        MoveValue { mv: Move::single(mv.tile), value, exact: mv.least == mv.most }
    }
}

fn check(view: &View) -> Result<(), SolveError> {
    if view.rules.system() != System::Counters {
        Err(SolveError::OtherGame { variant: view.rules.variant().name() })
    } else if view.phase != Phase::Move {
        Err(SolveError::WrongPhase(view.phase))
    } else if view.contract.is_none() {
        Err(SolveError::NoContract)
    } else if view.contract == Some(Contract::Nello) {
        Err(SolveError::Nello)
    } else if view.observer != Observer::Referee {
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
