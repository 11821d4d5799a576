//! Choosing a move by information-set Monte Carlo tree search (Cowling, Powley and Whitehouse,
//! "Information set Monte Carlo tree search", 2012).
//!
//! At the root, every move is tried on the same determinizations with the same luck, so that the
//! differences stand out. The later decisions of the bot's side are learnt in a tree, and the other
//! seats follow a rollout policy.

use alloc::boxed::Box;

use rand_core::Rng;

use super::bandit::Bandit;
use super::equity::MatchEquity;
use super::opponent_model::OpponentModel;
use super::reward::Rewards;
use super::tree::Tree;
use crate::analysis::advice::Batches;
use crate::base::budget::Budget;
use crate::base::{MAX_SEATS, random::FastRng};
use crate::moves::{End, Move};
use crate::play::View;
use crate::puzzles::heaviest_line;
use crate::round::ScorerFailed;
use crate::search::{Determinization, Rollouts, TrainPlan};

/// How one move did on one world.
#[derive(Clone, Copy)]
pub(crate) struct Rollout {
    arm: usize,
    chance: f32,
    gain: f32,
}

impl Rollout {
    pub fn count_in(self, batches: &mut Batches) {
        batches.note(self.arm, self.chance.into(), self.gain.into());
    }
}

pub(crate) struct MonteCarlo {
    rollouts: Box<dyn Rollouts>,
    opponents: OpponentModel,
    tree: Tree,
    rewards: Rewards,
    plan: Option<TrainPlan>,
    /// By seat, whether it learns in the tree.
    learns: [bool; MAX_SEATS],
    rng: FastRng,
    pub bandit: Bandit<Move>,
    sampling_nodes: u64,
    budget: u64,
}

impl MonteCarlo {
    /// A search of `budget` nodes among `moves`. The first is kept unless another does better.
    pub fn new(view: &View, moves: &[Move], budget: u64, mut rng: FastRng) -> Self {
        let setup = view.setup().clone();
        let root = *view.progress();
        let mut rollouts = view.dyn_round().rollouts(&view.deal);
        let equity = MatchEquity::new(&setup, &root, view.round() - 1, &mut *rollouts);
        let side = |seat| setup.seating.side(seat);
        let plan = plan_train(view);
        // In an opening run the whole line goes down at once, so the heaviest tile is no guide.
        let planned = plan.as_ref().filter(|_| root.runs_left > 0).and_then(TrainPlan::first);
        let favourite = planned.map(Move::Place).filter(|mv| moves.contains(mv));

        Self {
            opponents: OpponentModel::new(view, &mut *rollouts, &mut rng),
            tree: Tree::for_budget(budget),
            plan,
            learns: core::array::from_fn(|seat| {
                view.watches(seat) || side(seat) == side(root.seat())
            }),
            rewards: Rewards { setup, root, equity },
            bandit: Bandit::new(moves, favourite.unwrap_or(moves[0])),
            sampling_nodes: 0,
            rollouts,
            rng,
            budget,
        }
    }

    /// Has every seat learn, so that no side plays better than another and the chances are fair,
    /// and values the ends of rounds by `equity`.
    pub fn even_handed(mut self, equity: MatchEquity) -> Self {
        self.learns = [true; MAX_SEATS];
        self.rewards.equity = equity;
        self
    }

    /// Starts again on the later decisions, with room for a search of this many nodes.
    pub fn forget(&mut self, nodes: u64) {
        self.tree = Tree::for_budget(nodes);
    }

    pub fn nodes(&self) -> u64 {
        self.rollouts.nodes() + self.sampling_nodes
    }

    pub fn is_finished(&self) -> bool {
        self.nodes() >= self.budget
    }

    /// Tries one world after another until it has finished or made `until` nodes in all.
    pub fn advance(&mut self, until: u64) -> Result<(), ScorerFailed> {
        while self.nodes() < until.min(self.budget) {
            self.try_world(None)?;
            self.bandit.drop_the_worst(self.nodes(), self.budget);
        }
        Ok(())
    }

    /// Tries each move that is still in the running on one more world, and tells `note` how it went.
    pub fn try_world(
        &mut self,
        mut note: Option<&mut dyn FnMut(Rollout)>,
    ) -> Result<(), ScorerFailed> {
        self.sampling_nodes += self.opponents.step(&mut self.rng);
        let world = self.opponents.world();
        let seating = self.rewards.setup.seating;
        let mut policies = [None; MAX_SEATS];
        for seat in (0..seating.players()).filter(|&seat| !self.learns[seat]) {
            policies[seat] = Some(self.opponents.policy(seat, &mut self.rng));
        }
        let hands = &core::array::from_fn(|seat| world.hand(seat));
        let determinization = Determinization {
            hands,
            boneyard: world.boneyard(),
            policies: &policies,
            plan: self.plan.as_ref(),
        };
        let luck = self.rng.next_u64();
        let own_side = seating.side(self.rewards.root.seat());
        let (weight, arms) = self.bandit.next_world();
        for (place, arm) in arms.iter_mut().enumerate() {
            let end = self.rollouts.play(
                determinization,
                arm.mv,
                &mut self.tree,
                &mut FastRng::new(luck),
            )?;
            let gain = self.rewards.gain(&end, own_side);
            if let Some(note) = &mut note {
                note(Rollout { arm: place, chance: self.rewards.chance(&end, own_side), gain });
            }
            let mut by_side = [None; MAX_SEATS];
            let mut reward =
                |side: usize| *by_side[side].get_or_insert_with(|| self.rewards.reward(&end, side));
            arm.note(reward(own_side).into(), gain.into(), weight);
            self.tree.backpropagate(reward);
        }
        self.tree.exploration = self.bandit.exploration();
        Ok(())
    }
}

/// The heaviest line that the mover could lay on its own train, if it has one.
fn plan_train(view: &View) -> Option<TrainPlan> {
    const NODES: u64 = 20_000;
    let seat = view.progress().seat();
    let train = view.ends().find(|open| open.end == End::TRAINS[seat])?;
    let budget = Budget::unlimited().nodes(NODES);
    let line = heaviest_line(view.hand(seat)?, Some(train.number), budget).ok()?;
    Some(TrainPlan::new(line.chain().halves(), train.end))
}
