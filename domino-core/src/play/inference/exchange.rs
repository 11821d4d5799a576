//! Carrying clues into a round that repeats the deal with the hands exchanged.

use super::Places;
use super::whereabouts::hand_places;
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
        let (taken, size) = (self.taken(setup), setup.rules.hand_size());
        let (all, hands) = (Places::span(0..setup.tiles.len()), Places::span(0..2 * size));
        self.windows.iter().map(move |&[first, last]| {
            let (first, last) = (usize::from(first), usize::from(last));
            let holder = taken.into_iter().find(|taken| taken.meets(Places::only(first)));
            let then = Places::span(first..last + 1) & holder.unwrap_or(all - taken[0] - taken[1]);
            (then & hands)
                .iter()
                .fold(then - hands, |now, place| now | Places::only((place + size) % (2 * size)))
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

impl<R: Seated + ?Sized> View<R> {
    /// What everyone has learnt from the round that has ended, if the next will repeat it unseen.
    pub(in crate::play) fn public_recall(&self) -> Option<Recall> {
        let rules = self.rules();
        if !rules.exchange() || rules.open_hands() || self.setup().exchanges(&self.standing) {
            return None;
        }
        let (known, hands) = (self.whereabouts(&mut |_| {}), self.dyn_round().hands());
        let mut recall = Recall::new(self.log.drawers());
        for tile in self.tiles() {
            let mut places = known.places[tile.index()];
            if !known.on_table.contains(tile) {
                let holder = (0..2).find(|&seat| hands[seat].contains(tile));
                places &= holder.map_or(known.boneyard, |seat| known.taken[seat]);
            }
            let ends = [places.first(), places.iter().last()];
            recall.windows[tile.index()] = ends.map(|place| place.unwrap_or(0) as u8);
        }
        Some(recall)
    }

    /// Adds to the recall of the referee's view the tiles that `observer` had in the last round.
    pub(in crate::play) fn recall_own_tiles(&mut self, observer: Observer) {
        let (Some(recall), Observer::Seat(seat @ 0..2)) = (&mut self.standing.recall, observer)
        else {
            return;
        };
        let before = self.deal.exchanged();
        for place in recall.taken(self.round.dyn_round().setup())[seat].iter() {
            recall.windows[before.order[place].index()] = [place as u8; 2];
        }
    }
}
