//! Learning the policy by self-play: approximate policy iteration.
//!
//! The policy plays rounds against itself. At each choice one other move is played out as well, on
//! the same tiles, and the network learns the difference between the two results. Nothing but the
//! seed below is left to chance, so the weights come out the same on any machine.

use alloc::{boxed::Box, vec::Vec};

use rand_core::Rng;

use super::super::equity::MatchEquity;
use super::adam::Adam;
use super::family::TRAINED;
use super::features::Outlook;
use super::network::{Features, Network, OUTPUT_ROW, WIDTH};
use super::policy::{Policy, Style};
use super::stakes::Stakes;
use crate::base::random::{FastRng, below, fraction};
use crate::play::AnyEngine;
use crate::round::{Deal, ScorerFailed, Setup, Standing};
use crate::rules::Rules;
use crate::search::{Choice, PegValue, Walker};

const SEED: u64 = 1;
/// How the seats play, and the temperature at which the other move is drawn.
const STYLE: Style = Style::Softmax(0.04);
const CURIOSITY: f32 = 0.3;
/// How many comparisons make one step, and the size of the first step. The last has none.
const BATCH: u32 = 256;
const FIRST_RATE: f32 = 0.004;
/// What winning the match is worth beside its points, in standard deviations of a round.
const MATCH_WORTH: f32 = 1.5;

/// The games that have weights of their own.
pub fn trained_variants() -> impl Iterator<Item = &'static str> {
    TRAINED.iter().map(|trained| trained.lesson.0)
}

/// The contents of the file of weights for one of the [`trained_variants`].
pub fn train(variant: &str) -> Option<Vec<u8>> {
    let (_, rounds) =
        TRAINED.iter().map(|trained| trained.lesson).find(|lesson| lesson.0 == variant)?;
    let mut trainer = Trainer::new(&Rules::new(variant).ok()?);
    trainer.run(rounds).ok()?;
    Some(trainer.optimizer.without_unused(&trainer.policy.network).to_bytes())
}

/// Two moves of one turn: the one that was made, and the other.
struct Comparison {
    side: usize,
    turn: Features,
    moves: [Features; 2],
    /// For side 0.
    other_result: f32,
}

struct Trainer {
    setup: Setup,
    walker: Box<dyn Walker>,
    equity: MatchEquity,
    policy: Policy,
    optimizer: Adam,
    choice: Choice,
    rng: FastRng,
}

impl Trainer {
    fn new(rules: &Rules) -> Self {
        let round = AnyEngine::from(rules).0;
        let setup = round.setup().clone();
        let deal = Deal::unshuffled(&setup);
        let walker = round.walker(&deal);
        let equity = MatchEquity::new(&setup, round.progress(), 0, &mut *round.rollouts(&deal));
        let mut rng = FastRng::new(SEED);
        let mut network = Network::zeroed();
        for weight in network.rows.as_flattened_mut() {
            *weight = 0.2 * (fraction(&mut rng) as f32 - 0.5);
        }
        let policy = Policy::new(network, Stakes::new(&setup, walker.count_points().clone()));
        Self {
            setup,
            walker,
            equity,
            policy,
            optimizer: Adam::new(),
            choice: Choice::default(),
            rng,
        }
    }

    fn run(&mut self, rounds: u32) -> Result<(), ScorerFailed> {
        let mut comparisons = Vec::new();
        let mut in_batch = 0;
        for round in 0..rounds {
            self.deal();
            let result = self.play_round(&mut comparisons)?;
            for comparison in comparisons.drain(..) {
                self.learn(&comparison, result);
                in_batch += 1;
            }
            if in_batch >= BATCH {
                let rate = FIRST_RATE * (rounds - round) as f32 / rounds as f32;
                self.optimizer.step(&mut self.policy.network, rate);
                in_batch = 0;
            }
        }
        Ok(())
    }

    /// Mostly a later round, and from any scores where a placement can win the match.
    fn deal(&mut self) {
        let mut standing = Standing::default();
        if below(&mut self.rng, 6) > 0 {
            standing.rounds_played = 1;
            standing.leader = Some(below(&mut self.rng, self.setup.seating.players()) as u8);
        }
        if let Some(target) = self.setup.rules.target().filter(|_| self.setup.profile.scores_count)
        {
            // Sides keep roughly level.
            let step = self.setup.profile.step(0);
            let steps = (target / step) as usize;
            let behind = below(&mut self.rng, steps);
            for score in &mut standing.pegs.scores[..2] {
                let needed = 1 + behind / 2 + below(&mut self.rng, behind / 2 + 4);
                *score = (target - step * needed as i32).max(0);
            }
        }
        let deal = self.setup.shuffle(&standing, &mut self.rng);
        self.walker.begin(&standing, deal);
    }

    /// Plays the round with a comparison at each choice, and returns its result.
    fn play_round(&mut self, comparisons: &mut Vec<Comparison>) -> Result<f32, ScorerFailed> {
        let luck = self.rng.next_u64();
        while self.walker.next_choice(&mut self.choice)? {
            let made = self.policy.pick(&self.choice, STYLE, luck);
            let takes_a_win = self.policy.values.contains(&Policy::WIN);
            self.policy.values[made] = f32::NEG_INFINITY;
            let other = self.policy.draw(&self.choice, CURIOSITY, self.rng.next_u64());
            let [made, other] = [made, other].map(|place| self.choice.prospects[place]);
            if !takes_a_win {
                let mut comparison = Comparison {
                    side: self.setup.seating.side(self.choice.seat),
                    turn: Features::NONE,
                    moves: [Features::NONE; 2],
                    other_result: 0.0,
                };
                let outlook = Outlook::new(&self.choice, self.choice.hand, &self.policy.stakes);
                outlook.write_turn(&mut comparison.turn);
                outlook.write_move(&made, &mut comparison.moves[0]);
                outlook.write_move(&other, &mut comparison.moves[1]);
                self.walker.mark();
                self.walker.play(other.placement.into())?;
                comparison.other_result = self.play_out(luck)?;
                self.walker.go_back();
                comparisons.push(comparison);
            }
            self.walker.play(made.placement.into())?;
        }
        Ok(self.result())
    }

    fn play_out(&mut self, luck: u64) -> Result<f32, ScorerFailed> {
        while self.walker.next_choice(&mut self.choice)? {
            let picked = self.policy.pick(&self.choice, STYLE, luck);
            self.walker.play(self.choice.prospects[picked].placement.into())?;
        }
        Ok(self.result())
    }

    /// What the end of the round is worth to side 0.
    fn result(&mut self) -> f32 {
        let end = self.walker.progress();
        let lead = self.equity.lead(end) as f32 / 2.0;
        lead / self.equity.spread() + MATCH_WORTH * self.equity.chance(&self.setup, end, 0)
    }

    /// Adds the gradient of the squared error of one comparison, in a round that had this `result`.
    fn learn(&mut self, comparison: &Comparison, result: f32) {
        let network = &self.policy.network;
        let gradient = &mut self.optimizer.gradient.rows;
        let gap = result - comparison.other_result;
        let gap = if comparison.side == 0 { gap } else { -gap };
        let shared = network.add([0.0; WIDTH], &comparison.turn);
        let sums = comparison.moves.each_ref().map(|features| network.add(shared, features));
        let error = network.output(&sums[0]) - network.output(&sums[1]) - gap;
        for ((features, sums), error) in comparison.moves.iter().zip(sums).zip([error, -error]) {
            let mut blame = [0.0; WIDTH];
            for unit in 0..WIDTH {
                let error = if sums[unit] > 0.0 { error } else { 0.0 };
                gradient[OUTPUT_ROW][unit] += error * sums[unit];
                blame[unit] = error * network.rows[OUTPUT_ROW][unit];
            }
            for (row, value) in comparison.turn.iter().chain(features.iter()) {
                for (slope, blame) in gradient[row].iter_mut().zip(blame) {
                    *slope += value * blame;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean result of the policy against greedy play, each deal from both sides.
    fn edge_over_greedy(trainer: &mut Trainer) -> f32 {
        const DEALS: u16 = 1000;
        let mut edge = 0.0;
        for _ in 0..DEALS {
            trainer.deal();
            for (side, sign) in [(0, 1.0), (1, -1.0)] {
                trainer.walker.mark();
                while trainer.walker.next_choice(&mut trainer.choice).unwrap() {
                    let choice = &trainer.choice;
                    let style =
                        if choice.seat == side { Style::Softmax(0.0) } else { Style::Greedy };
                    let picked = trainer.policy.pick(choice, style, 0);
                    trainer.walker.play(choice.prospects[picked].placement.into()).unwrap();
                }
                edge += sign * trainer.result();
                trainer.walker.go_back();
            }
        }
        edge / f32::from(2 * DEALS)
    }

    #[test]
    fn a_short_lesson_is_enough_to_beat_greedy_play() {
        let mut trainer = Trainer::new(&Rules::new("block").unwrap());
        assert!(edge_over_greedy(&mut trainer) < 0.0);
        trainer.run(5000).unwrap();
        assert!(edge_over_greedy(&mut trainer) > 0.1);
    }
}
