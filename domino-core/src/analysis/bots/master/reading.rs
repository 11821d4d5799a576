//! Reading the hidden hands, the partner's too, from the tiles that their holders chose.
//!
//! Each world is weighed by how likely the policy was to make the moves that were seen. Light ones
//! are mostly dropped and otherwise made heavier, which keeps the sample fair: rejection control
//! (Liu, Chen and Wong, 1998).

use alloc::{vec, vec::Vec};

use super::policy::{Policy, Style};
use crate::analysis::beliefs::{Determinizer, World};
use crate::base::random::{FastRng, fraction};
use crate::play::View;
use crate::search::{Knowledge, PastChoice, SixTiles};
use crate::tiles::Bits;

/// A careful player, a loose one and a greedy one, as their moves are read.
const STYLES: [Style; 3] = [Style::Softmax(0.08), Style::Softmax(0.2), Style::Greedy];
/// The same as they play on. Where a careful player parts from the policy it often knows better,
/// so noise of the full size would make it weaker than it is.
const PLAYING_STYLES: [Style; 3] = [Style::Softmax(0.05), Style::Softmax(0.12), Style::Greedy];

/// A weight for each of the `STYLES`.
type ByStyle = [f32; STYLES.len()];

const OPPONENT: ByStyle = [0.63, 0.25, 0.12];
const PARTNER: ByStyle = [0.87, 0.1, 0.03];

/// A world, with a style for each seat.
pub(super) struct Guess {
    pub world: World,
    pub styles: [Style; Knowledge::SEATS],
    pub weight: f64,
}

/// What is known of one hidden seat.
struct Reading {
    seat: usize,
    prior: ByStyle,
    choices: Vec<PastChoice>,
    /// Hands that were weighed lately, each in the slot of its hash.
    weighed: Vec<Option<(SixTiles, ByStyle)>>,
}

impl Reading {
    const SLOT_BITS: u32 = 12;

    /// For each style, the chance that the seat has it and made its moves, if it now holds `hand`.
    fn weigh(&mut self, hand: SixTiles, policy: &mut Policy) -> ByStyle {
        let slot = hand.wrapping_mul(0x9e37_79b9) >> (SixTiles::BITS - Self::SLOT_BITS);
        let Some(slot) = self.weighed.get_mut(slot as usize) else { return self.prior };
        if let Some((_, weights)) = slot.filter(|&(weighed, _)| weighed == hand) {
            return weights;
        }
        let mut weights = self.prior;
        for PastChoice { choice, made, placed } in &self.choices {
            let held = hand | placed;
            let mut options =
                choice.prospects.iter().filter(|each| held.has(each.placement.tile()));
            if options.nth(1).is_some() {
                policy.evaluate(choice, held);
                for (weight, style) in weights.iter_mut().zip(STYLES) {
                    *weight *= policy.chance(choice, style, *made);
                }
            }
        }
        *slot = Some((hand, weights));
        weights
    }
}

/// Guesses worlds for the seat to move.
pub(super) struct Reader {
    beliefs: Determinizer,
    readings: Vec<Reading>,
    /// The sum of the likelihoods so far, and of their squares.
    likelihoods: f64,
    squares: f64,
    /// The work so far, beside that of the policy.
    pub nodes: u64,
}

impl Reader {
    const NODES_PER_WORLD: u64 = 12;
    /// Worlds are thinned out below this share of the likelihood that a fair sample has on average.
    const THRESHOLD: f64 = 0.5;

    pub fn new(view: &View, past: &[PastChoice]) -> Self {
        let seating = view.setup().seating;
        let mover = view.progress().seat();
        let reading = |seat| {
            let choices: Vec<_> =
                past.iter().filter(|past| past.choice.seat == seat).cloned().collect();
            let slots = if choices.is_empty() { 0 } else { 1 << Reading::SLOT_BITS };
            let prior = if seating.side(seat) == seating.side(mover) { PARTNER } else { OPPONENT };
            Reading { seat, prior, choices, weighed: vec![None; slots] }
        };
        Self {
            beliefs: Determinizer::new(view),
            readings: (0..seating.players()).filter(|&seat| seat != mover).map(reading).collect(),
            likelihoods: 0.0,
            squares: 0.0,
            nodes: 0,
        }
    }

    /// Samples one world, and gives it unless it is dropped. The mover's own style is its best.
    pub fn guess(&mut self, policy: &mut Policy, rng: &mut FastRng) -> Option<Guess> {
        self.nodes += Self::NODES_PER_WORLD;
        let world = self.beliefs.sample(rng);
        let mut styles = [Style::Softmax(0.0); Knowledge::SEATS];
        let mut likelihood = 1.0;
        for reading in &mut self.readings {
            let weights = reading.weigh(Bits::narrow(world.hand(reading.seat)), policy);
            likelihood *= f64::from(weights.iter().sum::<f32>());
            styles[reading.seat] = draw_style(weights, rng);
        }
        self.likelihoods += likelihood;
        self.squares += likelihood * likelihood;
        let threshold = Self::THRESHOLD * self.squares / self.likelihoods;
        let weight = likelihood.max(threshold);
        (likelihood > fraction(rng) * threshold).then_some(Guess { world, styles, weight })
    }
}

fn draw_style(weights: ByStyle, rng: &mut FastRng) -> Style {
    let mut left = fraction(rng) as f32 * weights.iter().sum::<f32>();
    let drawn = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    PLAYING_STYLES[drawn.unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::super::{Trained, policy_for, sit_down};
    use super::*;
    use crate::records::Game;
    use crate::round::ManualDeal;
    use crate::rules::Rules;

    /// The chance that seat 0 holds 6-3, once seat 1 has led and it has replied.
    fn chance_of_six_three(lead: &str, reply: &str) -> f64 {
        let hands = ["6-1 1-0 2-0 4-0 5-2 4-3 6-2", "6-6 1-1 2-2 4-4 5-3 6-5 6-4"]
            .map(|hand| hand.split(' ').map(|tile| tile.parse().unwrap()).collect::<Vec<_>>());
        let mut game = Game::manual(Rules::new("fives-and-threes").unwrap());
        game.deal(&ManualDeal::new(&hands).leader(1)).unwrap();
        game.play_text(lead).unwrap();
        game.play_text(reply).unwrap();
        let view = game.mover_view().unwrap();
        let (walker, past) = sit_down(&view);
        let mut policy = policy_for(&view, &*walker, Trained::find(view.setup()).unwrap());
        let mut reader = Reader::new(&view, &past);
        let rng = &mut FastRng::new(1);
        let guesses: Vec<_> = (0..2000).filter_map(|_| reader.guess(&mut policy, rng)).collect();
        let holding =
            guesses.iter().filter(|guess| guess.world.hand(0).contains("6-3".parse().unwrap()));
        holding.map(|guess| guess.weight).sum::<f64>()
            / guesses.iter().map(|guess| guess.weight).sum::<f64>()
    }

    #[test]
    fn a_poor_reply_speaks_against_a_better_tile() {
        // Unread, it is one of 6 tiles out of 20. On 6-6 it would have scored 8.
        assert!(chance_of_six_three("6-6", "6-1") < 0.15);
        assert!(chance_of_six_three("4-4", "4-0") > 0.25);
    }
}
