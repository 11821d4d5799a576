//! Points for passes.

use crate::scoring::{Award, AwardReason, Awards, PassContext, PassPoints, PlacementContext};

pub(super) fn score(points: &PassPoints, passed: &PassContext<'_>, awards: &mut Awards) {
    let seating = passed.seating;
    if let Some(placer) = passed.previous_seat().map(|seat| seating.side(seat)) {
        if passed.passes_in_a_row() == 1 {
            awards.give(placer, points.first, AwardReason::Pass);
        }
        let all_passed = passed.passes_in_a_row() == seating.players() - 1;
        if all_passed && points.all_goes_to_others {
            for side in (0..seating.sides()).filter(|&side| side != placer) {
                awards.give(side, points.all, AwardReason::AllPass);
            }
            awards.together = awards.together.max(awards.list.len());
        } else if all_passed {
            awards.give(placer, points.all, AwardReason::AllPass);
        }
    }
    if passed.is_third_running {
        awards.give(passed.side(), points.third, AwardReason::ThirdPass);
    }
}

/// The leader's award, if this is the second tile and exactly one seat passed on the lead.
#[inline]
pub(super) fn opening_pass(points: &PassPoints, placed: &PlacementContext<'_>) -> Option<Award> {
    if points.opening == 0 || placed.tiles_on_table != 2 || placed.passes_before != 1 {
        return None;
    }
    let side = placed.seating.side(placed.previous_seat()?);
    Some(Award::new(side, points.opening, AwardReason::OpeningPass))
}
