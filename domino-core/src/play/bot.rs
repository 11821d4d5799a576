//! The trait for players that are programs, and the two that do not search.

use rand_core::Rng;

use super::{Seated, View, preview::Previewer};
use crate::base::random::{FastRng, below};
use crate::moves::Move;
use crate::tiles::Tile;

/// Chooses moves from a [`View`], so it cannot see a hidden tile. A closure is a bot too.
pub trait Bot {
    /// One of the view's legal moves. None if it has none, or if the bot or a scorer fails.
    fn choose(&mut self, view: &View) -> Option<Move>;
}

impl<F: FnMut(&View) -> Option<Move>> Bot for F {
    fn choose(&mut self, view: &View) -> Option<Move> {
        self(view)
    }
}

/// Plays any legal move, each as likely as another.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RandomBot<G = FastRng>(G);

impl RandomBot {
    /// A bot whose choices repeat for the same seed.
    pub fn new(seed: u64) -> Self {
        Self(FastRng::new(seed))
    }
}

impl<G: Rng> RandomBot<G> {
    /// A bot that draws from your generator.
    pub fn with_rng(rng: G) -> Self {
        Self(rng)
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn rng(&mut self) -> &mut G {
        &mut self.0
    }
}

impl<G: Rng> Bot for RandomBot<G> {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let moves = view.legal_moves();
        moves.get(below(&mut self.0, moves.len())).copied()
    }
}

/// Wins the match if a move does. Otherwise it takes the best immediate gain over the opponent, as
/// pegged, and then the heaviest tile.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct GreedyBot;

impl GreedyBot {
    /// The bot. It has no seed: among equal moves it takes the first.
    pub const fn new() -> Self {
        Self
    }

    /// The choice for the seat to move, which knows what the `previewer` does.
    pub(crate) fn best<'a, R: Seated + ?Sized>(
        view: &'a View<R>,
        previewer: impl FnOnce(&'a View<R>) -> Previewer<'a, R>,
    ) -> Option<Move> {
        let moves = view.legal_moves();
        if moves.len() < 2 {
            return moves.first().copied();
        }
        let previewer = previewer(view);
        let mut best = None;
        for &mv in &moves {
            let preview = previewer.preview(mv).ok()?;
            let merit = (preview.wins(), preview.gain(), mv.tile().map(Tile::weight));
            if best.is_none_or(|(best, _)| merit > best) {
                best = Some((merit, mv));
            }
        }
        best.map(|(_, mv)| mv)
    }
}

impl Bot for GreedyBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        Self::best(view, Previewer::new)
    }
}
