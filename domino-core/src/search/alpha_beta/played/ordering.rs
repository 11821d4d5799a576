//! Move ordering: a guess at which move causes a cut-off most cheaply.

use crate::base::MAX_SEATS;
use crate::layouts::Layout;
use crate::moves::Move;
use crate::round::{Engine, Position};
use crate::scoring::Scorer;
use crate::search::Evaluator;
use crate::tiles::{Bits, DominoSet, Tile};

/// Points are capped well below the priority of the hash move.
const MOST_GAIN: i64 = 1 << 20;
/// For each choice of the next mover's beyond one. Leaving few replies counts for most.
const PER_REPLY: i32 = 12;
/// For each tile that fits in the hand of the opponent who moves last.
const PER_LATER_REPLY: i32 = 3;
/// Against a double, where placements score.
const DOUBLE_PENALTY: i32 = 8;

/// The priority of `mv`, which leads from `parent` to `child`.
#[inline(always)]
pub(super) fn priority<S: DominoSet, L: Layout, C: Scorer>(
    engine: &Engine<S, L, C>,
    evaluator: &Evaluator,
    parent: &Position<S, L, C>,
    mv: Move,
    child: &Position<S, L, C>,
) -> i32 {
    let seating = engine.setup.seating;
    let mover = parent.progress.seat();
    let merit = if engine.setup.profile.scores_in_play {
        let gain = evaluator.of_points(&child.progress) - evaluator.of_points(&parent.progress);
        let gain = if seating.side(mover) == evaluator.side { gain } else { -gain };
        let is_double = mv.tile().is_some_and(Tile::is_double);
        gain.clamp(-MOST_GAIN, MOST_GAIN) as i32 - DOUBLE_PENALTY * i32::from(is_double)
    } else {
        mv.tile().map_or(0, |tile| tile.pips().into())
    };

    let choices = (engine.playable(child).widen().len() as i32 - 1).max(0);
    let own_side_moves = seating.side(child.progress.seat()) == seating.side(mover);
    let replies = if own_side_moves { -choices } else { choices };

    let mut later_replies = 0;
    if let Some(table) = child.table.as_ref().filter(|_| seating.players() > 2) {
        let last = mover.checked_sub(1).unwrap_or(seating.players() - 1) % MAX_SEATS;
        let fitting = child.hands[last] & Bits::narrow(engine.layout.placeable(table, last));
        later_replies = fitting.widen().len() as i32;
    }
    merit - PER_REPLY * replies - PER_LATER_REPLY * later_replies
}
