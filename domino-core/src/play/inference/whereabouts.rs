//! The places that each tile can have come from, added up clue by clue.

use super::Places;
use super::clues::{self, Clue, Due, Opening};
use crate::base::MAX_SEATS;
use crate::play::{Seated, Step, View};
use crate::round::{Origin, Setup};
use crate::rules::Starter;
use crate::tiles::{Tile, TileSet};

/// At least one of these tiles was dealt to one of these places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub tiles: TileSet,
    pub places: Places,
}

/// Where each tile can have been dealt.
#[derive(Clone, Debug)]
pub struct Whereabouts {
    pub places: [Places; Tile::COUNT],
    /// The places that each seat was dealt or has drawn.
    pub taken: [Places; MAX_SEATS],
    /// The places that nobody has drawn.
    pub boneyard: Places,
    pub on_table: TileSet,
}

impl Whereabouts {
    /// Reads legal `steps`. What cannot be said of one tile alone goes to `holds`.
    pub fn read(
        opening: Opening<'_>,
        steps: impl Iterator<Item = Step>,
        due: Option<Due>,
        holds: &mut dyn FnMut(Holding),
    ) -> Self {
        let setup = opening.round.setup();
        let mut known = match opening.origin {
            Some(origin) => Self::at_origin(setup, origin),
            None => Self::at_deal(setup, opening.starter),
        };
        let mut note = |clue| known.note(clue, setup.tiles, holds);
        clues::of_opening(opening, &mut note);
        clues::of_round(opening, steps, due, &mut note);
        known
    }

    /// What the moves of a view's round have shown to everyone.
    pub fn of<R: Seated + ?Sized>(view: &View<R>, holds: &mut dyn FnMut(Holding)) -> Self {
        Self::read(Opening::of(view), view.steps(), Due::of(view.setup(), view.progress()), holds)
    }

    fn at_deal(setup: &Setup, starter: Option<Tile>) -> Self {
        let dealt = setup.dealt();
        let len = setup.tiles.len();
        let boneyard = Places::span(len - setup.boneyard_len()..len);
        let mut known = Self {
            places: [Places::NONE; Tile::COUNT],
            taken: core::array::from_fn(|seat| hand_places(setup, seat)),
            boneyard,
            on_table: starter.into_iter().collect(),
        };
        let anywhere = Places::span(0..dealt) | boneyard;
        for tile in setup.tiles.iter() {
            known.places[tile.index()] = anywhere;
        }
        if let Some(tile) = starter.filter(|_| setup.rules.starter() != Starter::None) {
            known.places[tile.index()] = Places::only(dealt);
        }
        known
    }

    fn at_origin(setup: &Setup, origin: &Origin) -> Self {
        let table = origin.table_places();
        let mut known = Self {
            places: [Places::NONE; Tile::COUNT],
            taken: core::array::from_fn(|seat| Places::span(origin.hand_places(seat))),
            boneyard: Places::span(table.end..setup.tiles.len()),
            on_table: origin.on_table(),
        };
        for tile in setup.tiles.iter() {
            known.places[tile.index()] = Places::span(0..table.start) | known.boneyard;
        }
        for (placement, place) in origin.table.iter().zip(table) {
            known.places[placement.tile().index()] = Places::only(place);
        }
        known
    }

    fn note(&mut self, clue: Clue, all: TileSet, holds: &mut dyn FnMut(Holding)) {
        let in_play = all - self.on_table;
        match clue {
            Clue::Lacks { seat, tiles } => {
                for tile in tiles & in_play {
                    self.places[tile.index()] -= self.taken[seat];
                }
            }
            Clue::Holds { seat, tiles } => {
                holds(Holding { tiles: tiles & in_play, places: self.taken[seat] });
            }
            Clue::SomebodyHolds { tiles } => {
                let places = self.taken.iter().fold(Places::NONE, |all, &taken| all | taken);
                holds(Holding { tiles: tiles & in_play, places });
            }
            Clue::Placed { seat, tile } => {
                self.places[tile.index()] &= self.taken[seat];
                self.on_table.insert(tile);
            }
            Clue::Drew { seat } => {
                let next = self.boneyard.first().map_or(Places::NONE, Places::only);
                self.boneyard -= next;
                self.taken[seat] |= next;
            }
        }
    }
}

/// The places of the tiles dealt to `seat`.
pub fn hand_places(setup: &Setup, seat: usize) -> Places {
    let size = setup.rules.hand_size();
    if seat < setup.rules.players() {
        Places::span(seat * size..(seat + 1) * size)
    } else {
        Places::NONE
    }
}
