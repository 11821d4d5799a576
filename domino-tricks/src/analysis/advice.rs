//! Advice on a move.

use domino_core::analysis::{Advice, AdviceError, Adviser, generic};

use crate::moves::Move;
use crate::round::{Match, View};

/// Ranks every legal move from what `view` shows, by its chance of winning the match if all seats
/// then play by the rule of thumb. For other nodes, another seed, or slices, use
/// [`Search::advising`](generic::Search::advising).
///
/// ```
/// use domino_tricks::{Game, Rules, analysis::advise};
///
/// let mut game = Game::new(&Rules::new("moon")?, 1);
/// let advice = advise(&game.mover_view().ok_or("no move is due")?)?;
/// println!("{advice}");
/// game.play(advice.best().mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(view: &View) -> Result<Advice<Move>, AdviceError> {
    let seat = view.to_move().ok_or(AdviceError::WrongPhase(view.phase))?;
    let advice = generic::advise::<Match>(view, Adviser::DEFAULT_NODES, 0);
    // A match never refuses one of its own legal moves.
    advice.ok().flatten().ok_or(AdviceError::NotYourTurn { seat })
}
