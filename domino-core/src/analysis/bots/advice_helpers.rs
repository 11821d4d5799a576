//! Searches of a long series of advice, made on other threads beside the caller's.

use alloc::{boxed::Box, vec::Vec};
use std::thread;

use super::equity::MatchEquity;
use super::monte_carlo::{MonteCarlo, Rollout};
use crate::analysis::advice::Batches;
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::{AnyEngine, View};
use crate::round::ScorerFailed;

/// What it takes to start more searches of one position, and those that have been started.
pub(super) struct Helpers {
    view: Box<View<AnyEngine>>,
    arms: Vec<Move>,
    equity: MatchEquity,
    seed: u64,
    searches: Vec<MonteCarlo>,
}

/// The lengths of one search of the series, in nodes.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub nodes: u64,
    pub learning: u64,
}

/// The rollouts of one search that count, world by world.
pub(super) struct Findings(Vec<Rollout>);

impl Helpers {
    pub fn new(view: &View, arms: &[Move], equity: MatchEquity, seed: u64) -> Self {
        Self { view: Box::new(view.into()), arms: arms.into(), equity, seed, searches: Vec::new() }
    }

    pub fn nodes(&self) -> u64 {
        self.searches.iter().map(MonteCarlo::nodes).sum()
    }

    /// Makes `count` searches while the calling thread does its `own` work, and returns their
    /// findings. It makes fewer if no more threads can be had.
    pub fn search_beside(
        &mut self,
        count: usize,
        stage: Stage,
        own: impl FnOnce() -> Result<(), ScorerFailed>,
    ) -> Result<Vec<Findings>, ScorerFailed> {
        while self.searches.len() < count {
            let rng = FastRng::stream(self.seed, self.searches.len() as u64);
            let search = MonteCarlo::new(&*self.view, &self.arms, 0, rng);
            self.searches.push(search.even_handed(self.equity.clone()));
        }
        thread::scope(|scope| {
            let start = |search| {
                thread::Builder::new().spawn_scoped(scope, move || play(search, stage)).ok()
            };
            let threads: Vec<_> = self.searches[..count].iter_mut().map_while(start).collect();
            own()?;
            let joined = threads.into_iter().map(thread::ScopedJoinHandle::join);
            joined
                .map(|ended| ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// Counts the worlds of one search in a row, since their errors go together.
    pub fn count(&self, findings: &Findings, batches: &mut Batches) {
        for world in findings.0.chunks(self.arms.len()) {
            world.iter().for_each(|rollout| rollout.count_in(batches));
            batches.end_world();
        }
    }
}

fn play(search: &mut MonteCarlo, stage: Stage) -> Result<Findings, ScorerFailed> {
    let first = search.nodes();
    let mut rollouts = Vec::new();
    search.forget(stage.nodes);
    while search.nodes() < first + stage.learning {
        search.try_world(None)?;
    }
    while search.nodes() < first + stage.nodes {
        search.try_world(Some(&mut |rollout| rollouts.push(rollout)))?;
    }
    Ok(Findings(rollouts))
}
