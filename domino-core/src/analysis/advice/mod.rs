//! Every legal move with its chance of winning the match. Nothing here knows what kind of game
//! the moves belong to.

mod batches;
mod written;

use alloc::vec::Vec;

pub(crate) use self::batches::Batches;
use super::simulation::Estimate;
use crate::base::short_sort::ShortSort;
use crate::moves::Move;

/// What a move is worth to the side that makes it. The intervals cover the luck of the search's
/// sample, not how far real players differ from those that it imagines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AdvisedMove<M = Move> {
    /// The move.
    pub mv: M,
    /// The chance of winning the match, from 0 to 1. A shared win counts as its share.
    pub win: Estimate,
    /// The points that the side gains on the average of the others by the end of the round, with
    /// the sign turned where the lowest score wins.
    pub points: Estimate,
    /// How much less its chance is than the best move's. Both were tried on the same deals, so this
    /// says more than whether their own intervals overlap.
    pub behind: Estimate,
}

impl<M> AdvisedMove<M> {
    /// Whether it may be as good as the best move, which itself is.
    pub fn is_close(&self) -> bool {
        self.behind.low <= 0.0
    }
}

/// Every legal move with its figures, the best first. `Display` writes them as a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<M = Move> {
    /// Never empty.
    moves: Vec<AdvisedMove<M>>,
    /// How many moves of different effects may be the best.
    contenders: usize,
    worlds: u64,
    nodes: u64,
}

impl<M> Advice<M> {
    /// Every legal move, by chance and then by points. Moves of the same effect share their figures.
    pub fn moves(&self) -> &[AdvisedMove<M>] {
        &self.moves
    }

    /// The first of the moves.
    pub fn best(&self) -> &AdvisedMove<M> {
        &self.moves[0]
    }

    /// Whether a move of another effect may be as good as the best.
    pub fn is_too_close_to_call(&self) -> bool {
        self.contenders > 1
    }

    /// Whether the round was solved, so that no figure comes from a sample of worlds.
    pub fn is_exact(&self) -> bool {
        self.worlds == 0
    }

    /// On how many guesses at the hidden tiles and the dice the figures rest; 0 if they are exact.
    pub fn worlds(&self) -> u64 {
        self.worlds
    }

    /// How many nodes were searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl<M: Copy> Advice<M> {
    /// Ranks `moves`, each given with its place among the `arms`, which hold the figures.
    fn new(arms: &[AdvisedMove<()>], moves: &[(M, usize)], worlds: u64, nodes: u64) -> Self {
        let mut moves = moves.to_vec();
        moves.sort_short_by(|&(_, a), &(_, b)| {
            let by_win = arms[b].win.value.total_cmp(&arms[a].win.value);
            by_win.then(arms[b].points.value.total_cmp(&arms[a].points.value)).then(a.cmp(&b))
        });
        let advised = |(mv, arm): (M, usize)| {
            let AdvisedMove { win, points, behind, .. } = arms[arm];
            AdvisedMove { mv, win, points, behind }
        };
        Self {
            moves: moves.into_iter().map(advised).collect(),
            contenders: arms.iter().filter(|arm| arm.is_close()).count(),
            worlds,
            nodes,
        }
    }

    /// The same figures, for the moves as another type.
    pub(crate) fn converted<N: From<M>>(&self) -> Advice<N> {
        let convert = |&AdvisedMove { mv, win, points, behind }: &AdvisedMove<M>| AdvisedMove {
            mv: mv.into(),
            win,
            points,
            behind,
        };
        let Self { contenders, worlds, nodes, .. } = *self;
        Advice { moves: self.moves.iter().map(convert).collect(), contenders, worlds, nodes }
    }

    /// The advice for a solved round, from the chance and the points of each arm.
    pub(crate) fn exact(values: &[(f64, f64)], moves: &[(M, usize)], nodes: u64) -> Self {
        let best = values.iter().map(|&(win, _)| win).fold(0.0, f64::max);
        let arm = |&(win, points): &(f64, f64)| AdvisedMove {
            mv: (),
            win: Estimate::around(win, 0.0),
            points: Estimate::around(points, 0.0),
            behind: Estimate::around(best - win, 0.0),
        };
        Self::new(&values.iter().map(arm).collect::<Vec<_>>(), moves, 0, nodes)
    }
}
