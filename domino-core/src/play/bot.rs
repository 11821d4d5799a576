//! The trait for players that are programs, and the two that do not search.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::{View, preview::Previewer};
use crate::base::random::{FastRng, below};
use crate::moves::Move;
use crate::round::ScorerFailed;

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
}

impl Bot for GreedyBot {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let previewer = Previewer::of(view);
        best_by_merit(&view.legal_moves(), |mv| {
            let preview = previewer.preview_in(view, mv)?;
            Ok((preview.wins(), preview.gain()))
        })
    }
}

/// The greedy choice among `moves`, given whether each wins the match and what it gains.
#[inline(always)]
pub(super) fn best_by_merit(
    moves: &[Move],
    mut judge: impl FnMut(Move) -> Result<(bool, i64), ScorerFailed>,
) -> Option<Move> {
    if moves.len() < 2 {
        return moves.first().copied();
    }
    // The merit is one number, so that the best is found without a branch.
    let mut best = (i64::MIN, Move::Pass);
    for &mv in moves {
        let (wins, gain) = judge(mv).ok()?;
        let weight = mv.tile().map_or(0, |tile| tile.weight() + 1);
        let merit = (i64::from(wins) << 56) + (gain << u16::BITS) + i64::from(weight);
        best = select_unpredictable(merit > best.0, (merit, mv), best);
    }
    Some(best.1)
}
