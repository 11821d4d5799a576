//! The chance of making each bid under each trump, for a hand of 42.

use alloc::vec::Vec;
use core::fmt;

use domino_core::analysis::simulation::Estimate;
use domino_core::internal::ShortSort;
use domino_core::internal::{mean_of, rate_of};
use domino_core::round::DealError;
use domino_core::{FastRng, Tile};

use super::sampler::Sampler;
use super::thumb;
use crate::moves::{Contract, Move};
use crate::round::{MARK, Match, View};
use crate::rules::{Rules, Scoring};
use crate::tiles::TileBag;

const LOWEST_BID: u8 = 30;
/// The bids that the table shows. Those between them need much the same tricks.
const SHOWN_BIDS: [u8; 6] = [30, 31, 32, 35, 36, MARK];

/// A hand on which no advice can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum HandError {
    #[error("a hand of 42 has 7 tiles, not {given}")]
    Size { given: usize },
    #[error(transparent)]
    Tiles(#[from] DealError),
    #[error("ask for 2 to {} deals, not {given}", HandAdvice::MAX_DEALS)]
    Deals { given: u32 },
}

/// How a hand fares under one trump.
#[derive(Clone, Debug, PartialEq)]
pub struct TrumpAdvice {
    contract: Contract,
    /// In how many deals the bidder's side took each number of points.
    deals: [u32; MARK as usize + 1],
}

impl TrumpAdvice {
    /// The trumps.
    pub fn contract(&self) -> Contract {
        self.contract
    }

    /// The chance of making `bid`. From 42 up that is the chance of taking every trick.
    pub fn chance(&self, bid: u8) -> Estimate {
        rate_of(self.deals_from(bid.min(MARK)).into(), self.deals_from(0).into())
    }

    /// The points that the bidder's side takes in seven tricks.
    pub fn points(&self) -> Estimate {
        mean_of(&self.deals)
    }

    fn deals_from(&self, points: u8) -> u32 {
        self.deals[points.into()..].iter().sum()
    }
}

/// How a hand fares under each of the nine trumps. `Display` writes a table of the usual bids.
#[derive(Clone, Debug, PartialEq)]
pub struct HandAdvice(Vec<TrumpAdvice>);

impl HandAdvice {
    /// Enough for intervals of two percentage points either way, in some hundredths of a second.
    pub const DEFAULT_DEALS: u32 = 2_500;
    /// Some seconds of work.
    pub const MAX_DEALS: u32 = 100_000;

    /// Every trump, from the likeliest to make 30.
    pub fn trumps(&self) -> &[TrumpAdvice] {
        &self.0
    }

    /// The trump that is likeliest to make `bid`.
    pub fn best(&self, bid: u8) -> &TrumpAdvice {
        let made = |trump: &TrumpAdvice| trump.deals_from(bid.min(MARK));
        self.0
            .iter()
            .fold(&self.0[0], |best, next| if made(next) > made(best) { next } else { best })
    }

    /// How many deals were played out under each trump.
    pub fn deals(&self) -> u32 {
        self.0[0].deals_from(0)
    }
}

/// The chances of a `hand` of 42 that has won the auction.
///
/// The other 21 tiles are dealt at random, and each deal is played out under every trump by four
/// `greedy` players who see only their own hands. This is not double-dummy play. The intervals
/// cover the luck of the deals, not how far real players differ from these.
///
/// ```
/// use domino_tricks::analysis::{HandAdvice, advise_hand};
/// use domino_tricks::{Contract, Tile};
///
/// let tiles = ["5-5", "6-5", "5-4", "5-0", "6-6", "3-3", "2-1"];
/// let hand = tiles.into_iter().map(str::parse).collect::<Result<Vec<Tile>, _>>()?;
/// let advice = advise_hand(&hand, HandAdvice::DEFAULT_DEALS, 1)?;
/// assert_eq!(advice.best(31).contract(), Contract::Fives);
/// assert!(advice.best(31).chance(31).low > 0.8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise_hand(hand: &[Tile], deals: u32, seed: u64) -> Result<HandAdvice, HandError> {
    if !(2..=HandAdvice::MAX_DEALS).contains(&deals) {
        return Err(HandError::Deals { given: deals });
    }
    let sampler = Sampler::new(&after_auction(hand)?);
    let contracts = Contract::ALL.iter().copied().filter(|&contract| contract != Contract::Nello);
    let mut trumps: Vec<_> =
        contracts.map(|contract| TrumpAdvice { contract, deals: [0; MARK as usize + 1] }).collect();
    let mut rng = FastRng::new(seed);
    for _ in 0..deals {
        let world = sampler.sample(&mut rng);
        for trump in &mut trumps {
            trump.deals[usize::from(points_taken(*world, trump.contract))] += 1;
        }
    }
    trumps.sort_short_by_key(|trump| core::cmp::Reverse(trump.deals_from(LOWEST_BID)));
    Ok(HandAdvice(trumps))
}

/// The view of seat 0, which holds `hand` and has a bid for which all seven tricks are played.
fn after_auction(hand: &[Tile]) -> Result<View, HandError> {
    let rules = Rules::builder("texas-42").scoring(Scoring::Points).build();
    let rules = rules.expect("42 can be played for points");
    if hand.len() != rules.hand_size() {
        return Err(HandError::Size { given: hand.len() });
    }
    let others: Vec<_> = (rules.tiles() - TileBag::of(hand)).iter().collect();
    let hands = [hand].into_iter().chain(others.chunks(hand.len()));
    let mut game = Match::new(&rules);
    game.deal(&hands.take(rules.players()).collect::<Vec<_>>(), Some(0), |_| {})?;
    for mv in [Move::Bid(LOWEST_BID), Move::Pass, Move::Pass, Move::Pass] {
        game.0.apply(mv, &mut |_| {});
    }
    Ok(game.seen_by(0.into()))
}

fn points_taken(mut world: View, contract: Contract) -> u8 {
    world.apply(Move::Contract(contract), &mut |_| {});
    while let Some(mv) = thumb::choose(&world) {
        world.apply(mv, &mut |_| {});
    }
    world.points[0]
}

impl fmt::Display for HandAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<13}  points", "% made at")?;
        SHOWN_BIDS.iter().try_for_each(|bid| write!(f, "{bid:>5}"))?;
        let mut margin: f64 = 0.0;
        for trump in &self.0 {
            write!(f, "\n{:<13}  {:>6.1}", trump.contract.name(), trump.points().value)?;
            for chance in SHOWN_BIDS.map(|bid| trump.chance(bid)) {
                write!(f, "{:>5.0}", 100.0 * chance.value)?;
                margin = margin.max(chance.high - chance.value).max(chance.value - chance.low);
            }
        }
        let deals = self.deals();
        write!(
            f,
            "\nEach +- {:.1} or less: {deals} deals, played with hidden hands.",
            100.0 * margin
        )
    }
}
