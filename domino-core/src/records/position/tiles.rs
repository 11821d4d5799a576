//! Checking where a position's tiles lie: on the table, in the hands and in the boneyard.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::statement::{StatedHand, Statement};
use crate::base::MAX_SEATS;
use crate::moves::Placement;
use crate::play::dyn_round::DynRound;
use crate::records::LoadError;
use crate::round::{DealError, Setup, Standing};
use crate::rules::Draw;
use crate::tiles::{Tile, TileSet};

pub(super) type Table = ArrayVec<Placement, { Tile::COUNT }>;

/// The hands, as an `Origin` and its deal have them.
#[derive(Default)]
pub(super) struct Hands {
    pub dealt: [Option<Vec<Tile>>; MAX_SEATS],
    pub held: [u8; MAX_SEATS],
    pub places: [u8; MAX_SEATS],
}

impl Statement {
    /// Checks that each tile that is named exists and lies in one place, and returns the others.
    pub(super) fn unnamed_tiles(&self, setup: &Setup) -> Result<TileSet, LoadError> {
        let on_table = self.table.iter().map(|placement| ("on the table", placement.tile()));
        let held = self.hands.iter().flat_map(|hand| match hand {
            StatedHand::Shown(tiles) => &tiles[..],
            StatedHand::Hidden(_) => &[],
        });
        let held = held.flatten().map(|&tile| ("in a hand", tile));
        let undrawn = self.boneyard.iter().map(|&tile| ("in the boneyard", tile));
        let mut places = [None; Tile::COUNT];
        let mut unnamed = setup.tiles;
        for (place, tile) in on_table.chain(held).chain(undrawn) {
            if !setup.tiles.contains(tile) {
                return Err(LoadError::inconsistent(format_args!(
                    "{tile} is outside the set: give only the tiles of these rules"
                )));
            }
            if let Some(first) = places[tile.index()].replace(place) {
                return Err(LoadError::inconsistent(format_args!(
                    "{tile} is given twice, {first} and {place}: each tile lies in one place"
                )));
            }
            unnamed.remove(tile);
        }
        Ok(unnamed)
    }

    /// The table, with an end for each tile. No tile may be named twice.
    pub(super) fn checked_table(
        &self,
        round: &dyn DynRound,
        standing: &Standing,
    ) -> Result<Table, LoadError> {
        let setup = round.setup();
        let mut table: Table = self.table.iter().copied().collect();
        round.check_table(&mut table).map_err(|(index, error)| {
            LoadError::inconsistent(format_args!("tile {} of the table: {error}", index + 1))
        })?;
        let Some(first) = table.first_mut() else { return Ok(table) };
        if self.placements(setup) < self.table.len() {
            setup.check_starter(standing, Some(first.tile()))?;
            if table.len() == 1 {
                table[0] = Placement::lead(table[0].tile());
            }
        } else if !setup.possible_leads().contains(first.tile()) {
            return Err(LoadError::inconsistent(format_args!(
                "the table begins with {first}, but under these rules the lead is a double"
            )));
        }
        Ok(table)
    }

    /// `unnamed` is the number of tiles that hidden hands can have.
    pub(super) fn checked_hands(&self, setup: &Setup, unnamed: usize) -> Result<Hands, LoadError> {
        let rules = &setup.rules;
        let players = rules.players();
        if self.hands.len() != players {
            return Err(LoadError::inconsistent(format_args!(
                "the position has {} hands, but there are {players} players: give one for each, as \
                 in \"hands 6-4 5-5 / ?3\"",
                self.hands.len()
            )));
        }
        let mut hands = Hands::default();
        let mut spare = unnamed;
        let mut stand_ins = self.table.iter().rev().take(self.placements(setup));
        for (seat, hand) in self.hands.iter().enumerate() {
            let held = match hand {
                StatedHand::Hidden(size) => {
                    let size = self.hidden_size(setup, seat, *size)?;
                    spare = spare.checked_sub(size).ok_or_else(|| {
                        LoadError::inconsistent(format_args!(
                            "the hidden hands have more than the {unnamed} tiles that are left"
                        ))
                    })?;
                    size
                }
                StatedHand::Shown(places) => {
                    let mut stand_in = || stand_ins.next().map(|placement| placement.tile());
                    let filled = in_rows(setup, seat, places)?.into_iter();
                    let filled = filled.map(|place| place.or_else(&mut stand_in));
                    hands.dealt[seat] = Some(filled.collect::<Option<_>>().ok_or_else(|| {
                        LoadError::inconsistent(
                            "more tiles have left the rows than lie on the table",
                        )
                    })?);
                    places.iter().flatten().count()
                }
            };
            let hand_size = rules.hand_size();
            if rules.draw() == Draw::None && held > hand_size {
                return Err(LoadError::inconsistent(format_args!(
                    "seat {seat} holds {held} tiles, but {hand_size} are dealt and none is drawn"
                )));
            }
            hands.held[seat] = held as u8;
            hands.places[seat] = hands.dealt[seat].as_ref().map_or(held, Vec::len) as u8;
        }
        Ok(hands)
    }

    fn hidden_size(
        &self,
        setup: &Setup,
        seat: usize,
        stated: Option<usize>,
    ) -> Result<usize, LoadError> {
        if setup.rules.open_hands() {
            let error = format_args!("the hands lie open: give the tiles of seat {seat}");
            return Err(LoadError::inconsistent(error));
        }
        let as_dealt = (self.placements(setup) == 0).then_some(setup.rules.hand_size());
        stated.or(as_dealt).ok_or_else(|| {
            LoadError::inconsistent(format_args!("say how many tiles seat {seat} holds, as in ?5"))
        })
    }

    /// Puts the starter on an empty table, if the rules say which it is.
    pub(super) fn add_starter(
        &mut self,
        setup: &Setup,
        standing: &Standing,
    ) -> Result<(), DealError> {
        if self.table.is_empty() {
            self.table.extend(setup.check_starter(standing, None)?.map(Placement::lead));
        }
        Ok(())
    }
}

/// A hand's places. In rows they are as many as were dealt, and a short hand has lost its first.
fn in_rows(
    setup: &Setup,
    seat: usize,
    places: &[Option<Tile>],
) -> Result<Vec<Option<Tile>>, LoadError> {
    let rules = &setup.rules;
    if rules.rows() == 1 {
        let error = "only a hand in rows has gaps: leave out the _";
        return if places.contains(&None) {
            Err(LoadError::inconsistent(error))
        } else {
            Ok(places.into())
        };
    }
    let hand_size = rules.hand_size();
    let given = places.len();
    let gone =
        hand_size.checked_sub(given).ok_or(DealError::HandSize { seat, given, hand_size })?;
    let rows: Vec<_> = core::iter::repeat_n(None, gone).chain(places.iter().copied()).collect();
    let mut pairs = rows.iter().zip(&rows[hand_size / rules.rows()..]);
    match pairs.find_map(|(front, behind)| front.filter(|_| behind.is_none())) {
        Some(front) => Err(LoadError::inconsistent(format_args!(
            "there is a gap behind {front}, but a column is played from the front"
        ))),
        None => Ok(rows),
    }
}
