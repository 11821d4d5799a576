//! What a hand of 42 or Moon is worth to the seat that names trumps.

use crate::analysis::bits::{above_lead, bit, count_in, each};
use crate::moves::Contract;
use crate::round::suits::{DOUBLES, Suits};
use crate::rules::{Rules, System};

/// A hand as a bidder sorts it.
#[derive(Default)]
struct Holding {
    trumps: u32,
    /// The trumps that nothing outside the hand beats, and those that one tile does.
    top_trumps: u32,
    second_trumps: u32,
    missing_trumps: u32,
    /// The other tiles that are the best of their suit: doubles, and what walks behind them.
    winners: u32,
    /// The tiles that lose when they are led.
    offs: u32,
    /// The offs that one tile beats.
    near_winners: u32,
    /// The tiles outside the hand that follow an off.
    exposed: u32,
}

impl Holding {
    #[inline]
    fn new(hand: u32, contract: Contract, rules: &Rules) -> Self {
        let suits = Suits::new(contract, rules.nello_doubles());
        let outside = rules.tiles().once & !hand;
        let trumps = suits.trumps.once;
        let mut holding =
            Self { trumps: hand & trumps, missing_trumps: outside & trumps, ..Self::default() };
        let mut best = 0;
        let mut second = 0;
        for tile in each(hand) {
            let higher = above_lead(tile, suits) & outside;
            best |= if higher == 0 { bit(tile) } else { 0 };
            second |= if higher.is_power_of_two() { bit(tile) } else { 0 };
            holding.exposed |= if higher == 0 { 0 } else { suits.called_by(tile).once };
        }
        holding.top_trumps = best & trumps;
        holding.second_trumps = second & trumps;
        holding.winners = best & !trumps;
        holding.offs = hand & !best & !trumps;
        holding.near_winners = second & !trumps;
        holding.exposed &= outside & !trumps;
        holding
    }

    /// Each thing that counts, with its weight in 42 and in Moon. The weights were fitted to hands
    /// that the rule of thumb played out.
    #[inline]
    fn terms(&self) -> [(u32, [f32; 2]); 14] {
        let trumps = self.trumps.count_ones();
        let top_trumps = self.top_trumps.count_ones();
        let offs = self.offs.count_ones();
        let count = |tiles| u32::from(count_in(tiles));
        [
            (1, [14.0, 0.5]),
            (trumps, [3.0, 0.7]),
            (top_trumps, [2.0, 0.3]),
            (self.second_trumps.count_ones(), [0.5, 0.1]),
            // The trumps that are likely to outlast the top ones.
            (self.missing_trumps.count_ones().saturating_sub(2 * top_trumps), [0.0, 0.0]),
            (u32::from(trumps > 0) * 3u32.saturating_sub(trumps), [-1.0, 0.0]),
            ((self.winners & DOUBLES.once).count_ones(), [3.0, 0.7]),
            ((self.winners & !DOUBLES.once).count_ones(), [2.0, 0.6]),
            (self.near_winners.count_ones(), [0.0, 0.1]),
            // With no trump to regain the lead, each off is worse.
            (u32::from(trumps == 0) * offs, [-0.5, 0.0]),
            (count(self.offs), [-0.2, 0.0]),
            (count(self.exposed), [-0.1, 0.0]),
            (count(self.missing_trumps), [0.0, 0.0]),
            (count(self.top_trumps | self.winners), [0.1, 0.0]),
        ]
    }
}

/// The points of 42, or the tricks of Moon, that the hand takes about half of the time.
#[inline]
pub(super) fn worth(hand: u32, contract: Contract, rules: &Rules) -> f32 {
    let game = usize::from(rules.system() == System::Tricks);
    let terms = Holding::new(hand, contract, rules).terms();
    terms.into_iter().map(|(number, weights)| number as f32 * weights[game]).sum()
}

/// The contracts, nello apart, that the hand has enough trumps for.
#[inline]
pub(super) fn contracts(hand: u32, rules: &Rules) -> impl Iterator<Item = Contract> {
    Contract::ALL.iter().copied().filter(move |&contract| {
        let trumps = hand & Suits::new(contract, rules.nello_doubles()).trumps.once;
        contract == Contract::NoTrump || trumps.count_ones() >= 2
    })
}

/// The best of those contracts, and its worth.
pub(super) fn best_contract(hand: u32, rules: &Rules) -> (Contract, f32) {
    let valued = contracts(hand, rules).map(|contract| (contract, worth(hand, contract, rules)));
    valued.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Contract::NoTrump, 0.0))
}

/// Whether the hand draws every trump and then takes every trick, however the others lie.
pub(super) fn is_laydown(hand: u32, contract: Contract, rules: &Rules) -> bool {
    let holding = Holding::new(hand, contract, rules);
    holding.offs == 0 && holding.top_trumps.count_ones() >= holding.missing_trumps.count_ones()
}
