//! Replaying the layout alone, which needs no hand.

use crate::layouts::{Layout, Turn};
use crate::moves::{Move, Placement};
use crate::play::Round;
use crate::round::Progress;
use crate::scoring::Scorer;
use crate::tiles::{DominoSet, Tile, TileSet};

/// Each seat that was to move, with its move; the last may not have made one yet.
pub type Turns<'a> = &'a mut dyn Iterator<Item = (usize, Option<Move>)>;

/// What the table would take at the start of a turn.
#[derive(Clone, Copy, Debug)]
pub struct Openings {
    /// The tiles that the seat could place on an ordinary turn.
    pub(super) fitting: TileSet,
    /// If the last tile may be followed by the seat that placed it: that seat, and what follows.
    pub(super) follow: Option<(usize, TileSet)>,
    /// The tiles that keep the round from being blocked.
    pub(super) ever: TileSet,
}

impl<S: DominoSet, L: Layout, C: Scorer> Round<S, L, C> {
    pub(in crate::play) fn retrace_layout(
        &self,
        starter: Option<Tile>,
        turns: Turns<'_>,
        visit: &mut dyn FnMut(usize, Option<Move>, Option<Openings>),
    ) {
        let (engine, layout) = (&self.engine, &self.engine.layout);
        let mut table = starter.map(|tile| engine.first_tile(Placement::lead(tile)));
        let mut follow = None;
        for (seat, mv) in turns {
            let openings = table.as_ref().map(|table| Openings {
                fitting: layout.placeable(table, seat),
                follow: follow.take(),
                ever: layout.ever_placeable(table, engine.rules().players()),
            });
            visit(seat, mv, openings);
            match (mv, &mut table) {
                (Some(Move::Place(placement)), Some(table)) => layout.place(table, seat, placement),
                (Some(Move::Place(placement)), None) => table = Some(engine.first_tile(placement)),
                (Some(Move::Pass), Some(table)) => layout.pass(table, seat),
                _ => {}
            }
            if let (Some(Move::Place(placement)), Some(table)) = (mv, &table)
                && layout.turn_after(table, placement) == Turn::MayFollow
            {
                let following = Progress {
                    to_move: seat as u8,
                    follow: Some(placement.end()),
                    last: Some((placement.tile(), seat as u8)),
                    ..self.position.progress
                };
                follow = Some((seat, engine.fitting(&following, table)));
            }
        }
    }
}
