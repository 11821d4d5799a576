//! What a seat has shown that it does not hold.

use super::Places;
use super::whereabouts::{hand_places, lead_order};
use crate::play::{Seated, View};
use crate::tiles::TileSet;

impl<R: Seated + ?Sized> View<R> {
    /// The tiles, of those not on the table, that everyone has seen `seat` to lack in this round:
    /// by its passes and draws, by an extra move that it did not get, or by who led. A tile comes
    /// off the list when the seat may have drawn it since.
    ///
    /// The answer is the same for every observer, so it also tells a seat what it has given away.
    /// `analysis::Beliefs` goes further, by counting and by using the observer's own tiles.
    ///
    /// ```
    /// use domino_core::{ManualDeal, Match, Rules, TileSet, Tile};
    ///
    /// let tiles = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Tile>, _>>();
    /// let hands = [tiles("6-6 6-5 6-4 6-3 6-2 6-1 6-0")?, tiles("5-5 5-4 5-3 5-2 5-1 5-0 4-4")?];
    /// let mut game = Match::new(&Rules::new("block")?);
    /// game.deal(&ManualDeal::new(&hands).leader(0), |_| {})?;
    /// game.play("6-6".parse()?, |_| {})?;
    /// game.play("pass".parse()?, |_| {})?;
    /// assert_eq!(game.view(0)?.lacks(1), "6-5 6-4 6-3 6-2 6-1 6-0".parse::<TileSet>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lacks(&self, seat: usize) -> TileSet {
        if !self.is_dealt || seat >= self.rules().players() {
            return TileSet::EMPTY;
        }
        let mut known = self.whereabouts(&mut |_| {});
        let in_play = self.tiles() - known.on_table;
        if self.rules().open_hands() || self.round_end().is_some() {
            return in_play - self.dyn_round().hands()[seat];
        }
        let opening = self.opening();
        if opening.standing.leader.is_none() && opening.leader != seat {
            let order = lead_order(self.setup());
            if let Some(best) = order.into_iter().find(|&tile| Some(tile) != opening.starter) {
                known.places[best.index()] -= hand_places(self.setup(), seat);
            }
        }
        // The newer a place, the less is known of it. So suppose that the oldest were played.
        let mut kept = known.taken[seat];
        for laid in self.table().iter().filter(|laid| laid.seat() == Some(seat)) {
            let oldest = (known.places[laid.tile().index()] & kept).first();
            kept -= oldest.map_or(Places::NONE, Places::only);
        }
        in_play.iter().filter(|tile| !known.places[tile.index()].meets(kept)).collect()
    }
}
