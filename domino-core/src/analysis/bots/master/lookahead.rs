//! Playing one guessed world to the end of the round.
//!
//! The other seats follow the policy. So does the bot, until it has met one of its own later
//! decisions often, and from then on it holds a race there too. Near the end of a round every such
//! decision is met often, so its play tends to the exact best response to what it believes.

use alloc::{boxed::Box, collections::BTreeMap};

use super::super::reward::Rewards;
use super::policy::Policy;
use super::race::Race;
use super::reading::Guess;
use crate::moves::Move;
use crate::round::ScorerFailed;
use crate::search::{Choice, Walker};

/// One information set of the bot.
#[derive(Default)]
struct Decision {
    visits: u32,
    race: Option<Box<Race>>,
}

pub(super) struct Lookahead {
    walker: Box<dyn Walker>,
    pub policy: Policy,
    rewards: Rewards,
    choice: Choice,
    decisions: BTreeMap<u64, Decision>,
}

impl Lookahead {
    const VISITS_BEFORE_A_RACE: u32 = 24;
    const MOST_DECISIONS: usize = 1 << 16;

    pub fn new(walker: Box<dyn Walker>, policy: Policy, rewards: Rewards) -> Self {
        Self { walker, policy, rewards, choice: Choice::default(), decisions: BTreeMap::new() }
    }

    pub fn nodes(&self) -> u64 {
        self.walker.nodes() + self.policy.nodes
    }

    /// Runs the race at the root on one more world.
    pub fn try_world(
        &mut self,
        root: &mut Race,
        guess: &Guess,
        luck: u64,
    ) -> Result<(), ScorerFailed> {
        let world = &guess.world;
        self.walker.restart(&core::array::from_fn(|seat| world.hand(seat)), world.boneyard());
        root.try_world(guess.weight, |mv| self.reward_of(mv, guess, luck)).map(drop)
    }

    fn reward_of(&mut self, mv: Move, guess: &Guess, luck: u64) -> Result<f32, ScorerFailed> {
        self.walker.mark();
        self.walker.play(mv)?;
        let reward = self.play_on(guess, luck)?;
        self.walker.go_back();
        Ok(reward)
    }

    fn play_on(&mut self, guess: &Guess, luck: u64) -> Result<f32, ScorerFailed> {
        let own_seat = self.rewards.root.seat();
        let mut is_in_tree = true;
        while self.walker.next_choice(&mut self.choice)? {
            if is_in_tree && self.choice.seat == own_seat {
                let key = self.choice.key();
                if let Some(mut race) = self.take_race(key) {
                    let reward = race.try_world(guess.weight, |mv| self.reward_of(mv, guess, luck));
                    self.decisions.entry(key).or_default().race = Some(race);
                    return reward;
                }
                is_in_tree = false;
            }
            let picked = self.policy.pick(&self.choice, guess.styles[self.choice.seat], luck);
            self.walker.play(self.choice.prospects[picked].placement.into())?;
        }
        let own_side = self.rewards.setup.seating.side(own_seat);
        Ok(self.rewards.reward(self.walker.progress(), own_side))
    }

    /// Counts a visit to the present choice, and lends out its race if it has earned one.
    fn take_race(&mut self, key: u64) -> Option<Box<Race>> {
        let decision = if self.decisions.len() < Self::MOST_DECISIONS {
            self.decisions.entry(key).or_default()
        } else {
            self.decisions.get_mut(&key)?
        };
        decision.visits = decision.visits.saturating_add(1);
        if decision.visits != Self::VISITS_BEFORE_A_RACE {
            return decision.race.take();
        }
        self.policy.evaluate(&self.choice, self.choice.hand);
        let moves = self.choice.prospects.iter().map(|prospect| prospect.placement.into());
        Some(Box::new(Race::new(moves.zip(self.policy.values.iter().copied()))))
    }
}
