//! Where the hidden tiles are likely to be.

mod counting;
mod determinizer;
mod estimate;
mod metropolis;
mod playable;
mod problem;
mod world;

use alloc::vec::Vec;

use rand_core::Rng;

pub(crate) use self::determinizer::Determinizer;
pub use self::playable::WorldError;
use self::problem::{BONEYARD, ByHolder};
pub use self::world::World;
use crate::play::View;
use crate::tiles::Tile;

/// What an observer can work out about the tiles that it cannot see.
///
/// Every deal that would have made the round so far legal counts as equally likely. So passes,
/// draws, the lead and the like are taken into account, but not which move a player would prefer.
///
/// ```
/// use domino_core::{FastRng, Game, Rules, analysis::Beliefs};
///
/// let view = Game::new(&Rules::new("block")?, 1).view(0)?;
/// let beliefs = Beliefs::new(&view);
/// for tile in view.unseen() {
///     assert!((beliefs.probability(1, tile) - 7.0 / 21.0).abs() < 1e-12);
/// }
/// let world = beliefs.sample(&mut FastRng::new(1));
/// assert_eq!((world.hand(1).len(), world.boneyard().len()), (7, 14));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Beliefs {
    determinizer: Determinizer,
    /// By tile index; none before the first deal.
    odds: Vec<ByHolder>,
}

impl Beliefs {
    /// The most effort that [`with_effort`](Self::with_effort) will spend.
    pub const MAX_EFFORT: u32 = 100;

    /// The beliefs of the view's observer. Before the first deal
    /// all hands and the boneyard are empty.
    pub fn new(view: &View) -> Self {
        Self::with_effort(view, 1)
    }

    /// Allows `effort` times the work of [`new`](Self::new), and a megabyte for each unit, so that
    /// more answers are exact and the others closer. With 0 it estimates wherever there is a clue.
    pub fn with_effort(view: &View, effort: u32) -> Self {
        let effort = effort.min(Self::MAX_EFFORT) as usize;
        let determinizer = Determinizer::with_effort(view, effort);
        let odds = if view.is_dealt { determinizer.odds(view.tiles(), effort) } else { Vec::new() };
        Self { determinizer, odds }
    }

    /// Whether the deals were counted. If not, the probabilities are estimates with a standard
    /// error of at most about 0.0125, and the samples are only nearly uniform, though each still
    /// agrees with everything that was seen.
    pub fn is_exact(&self) -> bool {
        self.determinizer.is_exact()
    }

    /// The probability that `seat` holds `tile` now; 0 if there is no such seat or tile.
    pub fn probability(&self, seat: usize, tile: Tile) -> f64 {
        self.odds.get(tile.index()).filter(|_| seat < BONEYARD).map_or(0.0, |odds| odds[seat])
    }

    /// The probability that `tile` is in the boneyard now.
    pub fn boneyard_probability(&self, tile: Tile) -> f64 {
        self.odds.get(tile.index()).map_or(0.0, |odds| odds[BONEYARD])
    }

    /// A random way for the tiles to lie, as likely as the deals that lead to it. It takes a bounded
    /// time however tight the clues are.
    pub fn sample<G: Rng + ?Sized>(&self, rng: &mut G) -> World {
        self.determinizer.sample(rng)
    }
}
