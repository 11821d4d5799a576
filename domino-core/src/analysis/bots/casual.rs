//! A player who knows the rules and does not look hard.

use alloc::vec::Vec;

use crate::base::random::{FastRng, below};
use crate::moves::Move;
use crate::play::{Bot, GreedyBot, View};

/// It can overlook this many of the smallest scores, or a twentieth of the target if that is more.
const OVERLOOKED_STEPS: i32 = 3;
const OVERLOOKED_PARTS_OF_TARGET: i32 = 20;

/// The greedy move half of the time, and otherwise any placement that is not much worse. It never
/// misses a win. None if the view has no legal move, or if a scorer fails.
pub(crate) fn casual_move(view: &View, rng: &mut FastRng) -> Option<Move> {
    let greedy = GreedyBot::new().choose(view)?;
    let best = view.preview(greedy).ok()?;
    if best.wins() || below(rng, 2) == 0 {
        return Some(greedy);
    }
    let least = best.gain() - i64::from(overlooked_points(view));
    let mut passable = Vec::new();
    for mv in view.legal_moves().iter().copied().filter(|mv| mv.tile().is_some()) {
        let preview = view.preview(mv).ok()?;
        if preview.gain() >= least && preview.outcome().is_none() {
            passable.push(mv);
        }
    }
    Some(passable.get(below(rng, passable.len())).copied().unwrap_or(greedy))
}

fn overlooked_points(view: &View) -> i32 {
    let setup = view.setup();
    let step = setup.profile.step(setup.seating.side(view.progress().seat()));
    let part_of_target = view.rules().target().unwrap_or(0) / OVERLOOKED_PARTS_OF_TARGET;
    step.saturating_mul(OVERLOOKED_STEPS).max(part_of_target)
}
