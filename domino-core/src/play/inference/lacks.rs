//! What a seat has shown that it does not hold.

use super::Places;
use super::whereabouts::{hand_places, lead_order};
use crate::play::{Seated, View};
use crate::tiles::TileSet;

/// The tiles off the table that everyone has seen `seat` to lack.
pub fn lacks<R: Seated + ?Sized>(view: &View<R>, seat: usize) -> TileSet {
    if !view.is_dealt || seat >= view.rules().players() {
        return TileSet::EMPTY;
    }
    let mut known = view.whereabouts(&mut |_| {});
    let in_play = view.tiles() - known.on_table;
    if view.rules().open_hands() || view.round_end().is_some() {
        return in_play - view.dyn_round().hands()[seat];
    }
    let opening = view.opening();
    if opening.standing.leader.is_none() && opening.leader != seat {
        let order = lead_order(view.setup());
        if let Some(best) = order.into_iter().find(|&tile| Some(tile) != opening.starter) {
            known.places[best.index()] -= hand_places(view.setup(), seat);
        }
    }
    // The newer a place, the less is known of it. So suppose that the oldest were played.
    let mut kept = known.taken[seat];
    for laid in view.table().iter().filter(|laid| laid.seat() == Some(seat)) {
        let oldest = (known.places[laid.tile().index()] & kept).first();
        kept -= oldest.map_or(Places::NONE, Places::only);
    }
    in_play.iter().filter(|tile| !known.places[tile.index()].meets(kept)).collect()
}
