//! The trait for players that are programs, and the two that do not search.

use core::hint::select_unpredictable;

use rand_core::Rng;

use super::{View, preview::Previewer};
use crate::base::random::{FastRng, below};
use crate::moves::Move;
#[cfg(feature = "alloc")]
use crate::round::ScorerFailed;

/// How many moves a simple bot looks at together. Few positions have more.
const PAGE: usize = 16;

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
        let mut page = [Move::Pass; PAGE];
        let count = view.page_of_moves(0, &mut page);
        let place = below(&mut self.0, count);
        if place >= PAGE {
            view.page_of_moves(place - place % PAGE, &mut page);
        }
        (count > 0).then_some(page[place % PAGE])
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
        let mut page = [Move::Pass; PAGE];
        let count = view.page_of_moves(0, &mut page);
        if count < 2 {
            return page[..count].first().copied();
        }
        let previewer = Previewer::of(view);
        let mut best = Best::NONE;
        for place in 0..count {
            if place > 0 && place.is_multiple_of(PAGE) {
                view.page_of_moves(place, &mut page);
            }
            let mv = page[place % PAGE];
            let preview = previewer.preview_in(view, mv).ok()?;
            best = best.or(mv, preview.wins(), preview.gain());
        }
        Some(best.mv)
    }
}

/// The greedy choice so far.
#[derive(Clone, Copy)]
struct Best {
    /// One number, so that the best is found without a branch.
    merit: i64,
    mv: Move,
}

impl Best {
    const NONE: Self = Self { merit: i64::MIN, mv: Move::Pass };

    #[inline(always)]
    fn or(self, mv: Move, wins: bool, gain: i64) -> Self {
        let weight = mv.tile().map_or(0, |tile| tile.weight() + 1);
        let merit = (i64::from(wins) << 56) + (gain << u16::BITS) + i64::from(weight);
        select_unpredictable(merit > self.merit, Self { merit, mv }, self)
    }
}

/// The greedy choice among `moves`, given whether each wins the match and what it gains.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn best_by_merit(
    moves: &[Move],
    mut judge: impl FnMut(Move) -> Result<(bool, i64), ScorerFailed>,
) -> Option<Move> {
    if moves.len() < 2 {
        return moves.first().copied();
    }
    let mut best = Best::NONE;
    for &mv in moves {
        let (wins, gain) = judge(mv).ok()?;
        best = best.or(mv, wins, gain);
    }
    Some(best.mv)
}
