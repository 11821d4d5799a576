//! Carrying clues into a round that repeats the deal with the hands exchanged.

use super::Places;
use super::whereabouts::{Whereabouts, hand_places};
use crate::play::{Seated, View};
use crate::round::{Deal, Observer, Recall, Setup};

impl Recall {
    /// The places that went to each of the two seats.
    fn taken(&self, setup: &Setup) -> [Places; 2] {
        let mut taken = [0, 1].map(|seat| hand_places(setup, seat));
        for (place, seat) in (setup.tiles.len() - setup.boneyard_len()..).zip(self.drawers()) {
            taken[seat] |= Places::only(place);
        }
        taken
    }

    /// The places of the repeated deal where each tile can be, by tile index.
    pub(crate) fn places(&self, setup: &Setup) -> impl Iterator<Item = Places> {
        let taken = self.taken(setup);
        let size = setup.rules.hand_size();
        let hands = Places::span(0..2 * size);
        let untaken = Places::span(0..setup.tiles.len()) - taken[0] - taken[1];
        self.windows.iter().map(move |window| {
            let [first, last] = window.map(usize::from);
            let holder = taken.into_iter().find(|taken| taken.meets(Places::only(first)));
            let then = Places::span(first..last + 1) & holder.unwrap_or(untaken);
            let mut now = then - hands;
            for place in (then & hands).iter() {
                now |= Places::only((place + size) % (2 * size));
            }
            now
        })
    }

    /// Whether `deal` can be the repeated one.
    pub(crate) fn allows(&self, setup: &Setup, deal: &Deal) -> bool {
        let mut order = deal.order.iter().take(setup.tiles.len()).enumerate();
        order.all(|(place, tile)| {
            self.places(setup).nth(tile.index()).is_some_and(|at| at.meets(Places::only(place)))
        })
    }
}

/// What everyone has learnt from the round that has ended, if the next will repeat it unseen.
pub fn public_recall<R: Seated + ?Sized>(view: &View<R>) -> Option<Recall> {
    let rules = view.rules();
    let is_repeated = rules.exchange() && !view.setup().exchanges(&view.standing);
    if !is_repeated || rules.open_hands() || view.deal.origin().is_some() {
        return None;
    }
    Some(recall_round(view))
}

// It takes 5 KiB of stack, which a round that is not repeated should not pay.
#[inline(never)]
fn recall_round<R: Seated + ?Sized>(view: &View<R>) -> Recall {
    let known = Whereabouts::of(view, &mut |_| {});
    let hands = view.dyn_round().hands();
    let mut recall = Recall::new(view.log.drawers());
    for tile in view.tiles() {
        let mut places = known.places[tile.index()];
        if !known.on_table.contains(tile) {
            let holder = (0..2).find(|&seat| hands[seat].contains(tile));
            places &= holder.map_or(known.boneyard, |seat| known.taken[seat]);
        }
        let ends = [places.first(), places.iter().last()];
        recall.windows[tile.index()] = ends.map(|place| place.unwrap_or(0) as u8);
    }
    recall
}

/// Adds to the recall of the referee's view the tiles that `observer` had in the last round.
pub fn recall_own_tiles<R: Seated + ?Sized>(view: &mut View<R>, observer: Observer) {
    if !view.rules().exchange() {
        return;
    }
    let Observer::Seat(seat @ 0..2) = observer else { return };
    let Some(recall) = &mut view.standing.recall else { return };
    let before = view.deal.exchanged();
    for place in recall.taken(view.round.dyn_round().setup())[seat].iter() {
        recall.windows[before.order[place].index()] = [place as u8; 2];
    }
}
