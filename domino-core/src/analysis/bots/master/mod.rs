//! The search of `master`: rollouts in which every seat follows a policy learnt by self-play.
//!
//! The same policy reads the hidden hands from the moves that were made, and gives each move a head
//! start in the race between them.

#[cfg(any(test, feature = "training"))]
mod adam;
mod family;
mod features;
mod lookahead;
mod network;
mod policy;
mod race;
mod reading;
mod stakes;
#[cfg(any(test, feature = "training"))]
#[cfg_attr(not(feature = "training"), allow(dead_code, reason = "the tests use only a part"))]
pub mod training;

use alloc::{boxed::Box, vec::Vec};

use rand_core::Rng;

pub(super) use self::family::Trained;
use self::lookahead::Lookahead;
use self::policy::Policy;
use self::race::Race;
use self::reading::Reader;
use self::stakes::Stakes;
use super::equity::EquityTable;
use super::have_same_effect;
use super::opponent_model::played_moves;
use super::reward::Rewards;
use crate::base::random::FastRng;
use crate::moves::Move;
use crate::play::View;
use crate::round::ScorerFailed;
use crate::search::{Choice, Knowledge, PastChoice, Walker};
use crate::tiles::{Bits, TileSet};

pub(super) struct MasterSearch {
    reader: Reader,
    lookahead: Lookahead,
    root: Race,
    rng: FastRng,
    budget: u64,
}

impl MasterSearch {
    /// A search of at most `budget` nodes among `moves`, with the weights and the table of its game.
    pub fn new(
        view: &View,
        moves: &[Move],
        trained: &Trained,
        equity: &EquityTable,
        budget: u64,
        rng: FastRng,
    ) -> Self {
        let (mut walker, past) = sit_down(view);
        let mut policy = policy_for(view, &*walker, trained);
        let reader = Reader::new(view, &past);
        let root = line_up(view, moves, &mut *walker, &mut policy);
        let setup = view.setup().clone();
        let rewards = Rewards { setup, root: *view.progress(), equity: equity.for_search(view) };
        let lookahead = Lookahead::new(walker, policy, rewards);
        Self { reader, lookahead, root, rng, budget }
    }

    pub fn nodes(&self) -> u64 {
        self.lookahead.nodes() + self.reader.nodes
    }

    pub fn is_finished(&self) -> bool {
        self.root.is_decided() || self.nodes() >= self.budget
    }

    pub fn best(&self) -> Move {
        self.root.leader()
    }

    /// Tries one world after another until it has finished or made `until` nodes in all.
    pub fn advance(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while self.nodes() < until && !self.is_finished() {
            if let Some(guess) = self.reader.guess(&mut self.lookahead.policy, &mut self.rng) {
                self.lookahead.try_world(&mut self.root, &guess, self.rng.next_u64())?;
            }
        }
        Ok(())
    }
}

/// Plays one game by the policy alone, which needs no table of equity.
pub(super) struct Instinct<'a> {
    trained: &'a Trained,
    policy: Option<Box<Policy>>,
}

impl<'a> Instinct<'a> {
    pub fn new(trained: &'a Trained) -> Self {
        Self { trained, policy: None }
    }

    pub fn choose(&mut self, view: &View, moves: &[Move]) -> Move {
        let (mut walker, _) = sit_down(view);
        let policy =
            self.policy.get_or_insert_with(|| Box::new(policy_for(view, &*walker, self.trained)));
        line_up(view, moves, &mut *walker, policy).leader()
    }
}

/// Goes through the round so far, and gives the choices that were made in it.
fn sit_down(view: &View) -> (Box<dyn Walker>, Vec<PastChoice>) {
    let mut walker = view.dyn_round().walker(&view.deal);
    let past = walker.recall(&view.standing, &played_moves(view), what_lies_open(view));
    (walker, past)
}

fn policy_for(view: &View, walker: &dyn Walker, trained: &Trained) -> Policy {
    Policy::new(trained.network(), Stakes::new(view.setup(), walker.count_points().clone()))
}

/// The race between `moves`, before any world has been tried.
fn line_up(view: &View, moves: &[Move], walker: &mut dyn Walker, policy: &mut Policy) -> Race {
    let mut choice = Choice::default();
    walker.describe(&mut choice);
    policy.evaluate(&choice, choice.hand);
    Race::new(moves.iter().map(|&mv| (mv, prior(view, &choice, &policy.values, mv))))
}

/// What the table tells, without the moves that led to it.
fn what_lies_open(view: &View) -> Knowledge {
    let on_table: TileSet = view.table().iter().map(|laid| laid.tile()).collect();
    let mut knowledge = Knowledge::default();
    knowledge.off_table = Bits::narrow(view.tiles() - on_table);
    knowledge.drawable = view.progress().drawable.saturating_sub(view.progress().drawn);
    for (seat, record) in knowledge.seats.iter_mut().enumerate() {
        record.hand_size = view.hand_size(seat) as u8;
    }
    knowledge
}

/// The policy's value of `mv`. It has none for passing the lead, which gets the mean of the others.
fn prior(view: &View, choice: &Choice, values: &[f32], mv: Move) -> f32 {
    let mut placements = choice.prospects.iter().map(|prospect| prospect.placement);
    match placements.position(|placement| have_same_effect(view, placement.into(), mv)) {
        Some(place) => values[place],
        None => values.iter().sum::<f32>() / values.len() as f32,
    }
}
