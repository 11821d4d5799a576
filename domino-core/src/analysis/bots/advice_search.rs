//! Working out advice: every move is played out on the same worlds, by seats that all learn.
//!
//! The asker's hand is the same in every world, so the longer the other seats learn, the more they
//! play as if they saw it. A long search is therefore a series of short ones, which also lets the
//! intervals cover the luck of what each happens to learn.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

#[cfg(feature = "parallel")]
use super::advice_helpers::{Helpers, Stage};
use super::equity::EquityTable;
use super::exact_advice::ExactAdvice;
use super::{BotSearch, MonteCarlo, distinct_moves, have_same_effect, turn_rng};
use crate::analysis::advice::{Advice, Batches};
use crate::analysis::solver;
use crate::base::budget::{Budget, Stop};
use crate::moves::Move;
use crate::play::View;
use crate::round::ScorerFailed;

/// The nodes of one search of the series, and how many of them are spent on learning alone.
const STAGE: u64 = 250_000;
const LEARNING: u64 = STAGE / 4;

/// Advice being worked out, a slice at a time. It holds its own copy of the view. The advice that it
/// ends on does not depend on the slices.
///
/// ```
/// use domino_core::{Game, Rules, analysis::Adviser};
///
/// let game = Game::new(&Rules::new("block")?, 1);
/// let view = game.mover_view().ok_or("no move is due")?;
/// let mut search = Adviser::new().nodes(50_000).search(&view)?;
/// while !search.advance(10_000)? {
///     println!("so far: {}", search.advice().best().mv);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AdviceSearch {
    /// Each legal move, with the arm that stands for its effect.
    moves: Vec<(Move, usize)>,
    series: Series,
    /// The nodes of the whole series, less those of the searches that helpers have made.
    budget: u64,
    #[cfg(feature = "parallel")]
    helpers: Helpers,
    /// It runs second, so that there are figures from the start and if the round is too large.
    solving: Option<Box<ExactAdvice>>,
    failed: bool,
}

/// The searches that the calling thread makes, and what all have found.
struct Series {
    sampling: Box<MonteCarlo>,
    batches: Batches,
    /// The place of the search under way, from 0.
    stage: u64,
}

impl Series {
    fn advance_to(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while self.sampling.nodes() < until {
            self.try_world()?;
        }
        Ok(())
    }

    fn try_world(&mut self) -> Result<(), ScorerFailed> {
        let nodes = self.sampling.nodes();
        if nodes / STAGE > self.stage {
            self.stage = nodes / STAGE;
            self.sampling.forget(STAGE);
            self.batches.end_warm_up();
        }
        // The first worlds of all are counted, so that there is advice at once.
        if self.stage > 0 && nodes % STAGE < LEARNING {
            return self.sampling.try_world(None);
        }
        self.count_world()
    }

    fn count_world(&mut self) -> Result<(), ScorerFailed> {
        self.sampling.try_world(Some(&mut |rollout| rollout.count_in(&mut self.batches)))?;
        self.batches.end_world();
        Ok(())
    }
}

impl AdviceSearch {
    pub(super) fn new(
        view: &View,
        table: &EquityTable,
        nodes: u64,
        seed: u64,
    ) -> Result<Self, ScorerFailed> {
        let arms = distinct_moves(view).ok_or(ScorerFailed)?;
        let with_arm =
            |mv| Some((mv, arms.iter().position(|&arm| have_same_effect(view, arm, mv))?));
        let equity = table.for_search(view);
        let solving = solver::check(view).is_ok().then(|| {
            let nodes = nodes.saturating_mul(BotSearch::OPEN_GAME_FACTOR);
            Box::new(ExactAdvice::new(view, &arms, equity.clone(), nodes))
        });
        let sampling = MonteCarlo::new(view, &arms, nodes.min(STAGE), turn_rng(view, seed));
        let mut search = Self {
            moves: view.legal_moves().into_iter().filter_map(with_arm).collect(),
            #[cfg(feature = "parallel")]
            helpers: Helpers::new(
                view,
                &arms,
                equity.clone(),
                rand_core::Rng::next_u64(&mut turn_rng(view, !seed)),
            ),
            series: Series {
                sampling: Box::new(sampling.even_handed(equity)),
                batches: Batches::new(arms.len()),
                stage: 0,
            },
            budget: nodes,
            solving,
            failed: false,
        };
        (0..Batches::FEWEST_WORLDS).try_for_each(|_| search.series.count_world())?;
        Ok(search)
    }

    /// Searches about this many more nodes, and says whether it has finished.
    pub fn advance(&mut self, nodes: u64) -> Result<bool, ScorerFailed> {
        self.failed =
            self.failed || self.advance_to(self.own_nodes().saturating_add(nodes)).is_err();
        if self.failed { Err(ScorerFailed) } else { Ok(self.is_finished()) }
    }

    fn advance_to(&mut self, until: u64) -> Result<(), ScorerFailed> {
        self.series.advance_to(until.min(self.budget))?;
        match &mut self.solving {
            Some(solving) => solving.advance(until.saturating_sub(self.series.sampling.nodes())),
            None => Ok(()),
        }
    }

    /// Searches until it has finished, or else says which limit stopped it first.
    ///
    /// With [`Budget::threads`], each thread plays the round out for 250,000 nodes at a time. The
    /// figures are then as good, and repeat for the same threads, but are not those of one thread.
    pub fn run(&mut self, budget: Budget<'_>) -> Result<Option<Stop>, ScorerFailed> {
        let threads = budget.thread_count();
        let slice = (threads > 1).then_some(STAGE * threads as u64);
        budget.spend_in_slices(slice, |nodes| {
            let before = self.nodes();
            let finished = match nodes / STAGE {
                #[cfg(feature = "parallel")]
                stages @ 2.. => self.advance_together(stages - 1)?,
                _ => self.advance(nodes)?,
            };
            Ok((!finished).then(|| self.nodes() - before))
        })
    }

    /// Ends the search under way while up to `helpers` make later ones, and says whether all is done.
    #[cfg(feature = "parallel")]
    fn advance_together(&mut self, helpers: u64) -> Result<bool, ScorerFailed> {
        let end = (self.series.sampling.nodes() / STAGE + 1) * STAGE;
        let helpers = helpers.min(self.budget.saturating_sub(end) / STAGE);
        if helpers == 0 || self.failed {
            return self.advance(STAGE);
        }
        let Self { series, helpers: crew, .. } = self;
        let stage = Stage { nodes: STAGE, learning: LEARNING };
        let found = crew.search_beside(helpers as usize, stage, || series.advance_to(end));
        let found = found.inspect_err(|_| self.failed = true)?;
        self.series.batches.end_warm_up();
        for findings in &found {
            self.helpers.count(findings, &mut self.series.batches);
            self.budget -= STAGE;
        }
        Ok(self.is_finished())
    }

    /// Whether more nodes would change nothing.
    pub fn is_finished(&self) -> bool {
        let is_solving = self.solving.as_ref().is_some_and(|solving| !solving.is_finished());
        self.failed || (self.series.sampling.nodes() >= self.budget && !is_solving)
    }

    /// The advice so far. Its intervals narrow as the search goes on.
    pub fn advice(&self) -> Advice {
        match self.solving.as_ref().and_then(|solving| solving.values()) {
            Some(values) => Advice::exact(values, &self.moves, self.nodes()),
            None => self.series.batches.advice(&self.moves, self.nodes()),
        }
    }

    /// How many nodes have been searched.
    pub fn nodes(&self) -> u64 {
        #[cfg(feature = "parallel")]
        return self.own_nodes() + self.helpers.nodes();
        #[cfg(not(feature = "parallel"))]
        self.own_nodes()
    }

    fn own_nodes(&self) -> u64 {
        self.series.sampling.nodes() + self.solving.as_ref().map_or(0, |solving| solving.nodes())
    }
}

impl fmt::Debug for AdviceSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AdviceSearch")
            .field("best", &self.advice().best().mv)
            .field("nodes", &self.nodes())
            .field("finished", &self.is_finished())
            .finish()
    }
}
