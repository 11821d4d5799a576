//! Turning moves into clues, and clues into the places that each tile can have come from.

use arrayvec::ArrayVec;

use super::Places;
use crate::base::MAX_SEATS;
use crate::moves::Move;
use crate::play::dyn_round::DynRound;
use crate::play::{Seated, Step, View};
use crate::round::{Phase, PublicTurn, RoundStart, Setup, Standing};
use crate::rules::{FirstLead, Starter};
use crate::tiles::{Tile, TileSet};

/// At least one of these tiles was dealt to one of these places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub tiles: TileSet,
    pub places: Places,
}

/// What everyone knows of a round before its first move.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    pub round: &'a dyn DynRound,
    pub standing: &'a Standing,
    pub leader: usize,
    pub starter: Option<Tile>,
}

/// The turn that is due.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub seat: usize,
    /// Whether it has a placement to make, where dice give that away.
    pub can_place: Option<bool>,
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
        let mut known = Self::at_deal(setup, opening.starter);
        let moves = steps.filter_map(|step| match step {
            Step::Move(seat, mv) => Some((seat, Some(mv))),
            _ => None,
        });
        let mut turns = moves.chain(due.map(|due| (due.seat, None)));
        let Opening { round, standing, leader, starter } = opening;
        round.retrace(RoundStart { standing, leader, starter }, &mut turns, &mut |turn| {
            let PublicTurn { seat, mv, .. } = turn;
            match (turn.fitting, mv.and_then(Move::tile)) {
                // Under `rows` a seat can hold a tile that fits and still have to pass.
                _ if setup.rules.rows() > 1 => {}
                (Some(fitting), _) => {
                    let shown_by_dice = due.filter(|_| mv.is_none()).and_then(|due| due.can_place);
                    let can_place = turn.options.reveals_can_place(mv).or(shown_by_dice);
                    known.note_turn(setup, turn, fitting, can_place, holds);
                }
                (None, Some(lead)) if setup.forces_lead(standing) => {
                    let dealt = Places::span(0..setup.dealt());
                    let better = lead_order(setup).into_iter().take_while(|&tile| tile != lead);
                    better.for_each(|tile| known.places[tile.index()] -= dealt);
                }
                (None, _) => {}
            }
            match mv {
                Some(Move::Place(placement)) => known.note_placed(seat, placement.tile()),
                Some(Move::Draw) => known.note_draw(seat),
                _ => {}
            }
        });
        known
    }

    fn at_deal(setup: &Setup, starter: Option<Tile>) -> Self {
        let (dealt, len) = (setup.dealt(), setup.tiles.len());
        let boneyard = Places::span(len - setup.boneyard_len()..len);
        let mut known = Self {
            places: [Places::NONE; Tile::COUNT],
            taken: core::array::from_fn(|seat| hand_places(setup, seat)),
            boneyard,
            on_table: starter.into_iter().collect(),
        };
        let anywhere = Places::span(0..dealt) | boneyard;
        setup.tiles.iter().for_each(|tile| known.places[tile.index()] = anywhere);
        if let Some(tile) = starter.filter(|_| setup.rules.starter() != Starter::None) {
            known.places[tile.index()] = Places::only(dealt);
        }
        known
    }

    fn note_turn(
        &mut self,
        setup: &Setup,
        turn: PublicTurn,
        fitting: TileSet,
        can_place: Option<bool>,
        holds: &mut dyn FnMut(Holding),
    ) {
        if let Some((placer, tiles)) = turn.missed_extra_move {
            self.note_lack(placer, tiles);
        }
        if let Some(Move::Place(_)) = turn.mv {
            return;
        }
        let in_play = setup.tiles - self.on_table;
        if can_place == Some(true) {
            return holds(Holding { tiles: fitting & in_play, places: self.taken[turn.seat] });
        } else if can_place == Some(false) {
            self.note_lack(turn.seat, fitting);
        }
        if let Some(tiles) = turn.unblocking {
            let places = self.taken.iter().fold(Places::NONE, |all, &taken| all | taken);
            holds(Holding { tiles: tiles & in_play, places });
        }
    }

    fn note_lack(&mut self, seat: usize, tiles: TileSet) {
        for tile in (tiles & TileSet::ALL) - self.on_table {
            self.places[tile.index()] -= self.taken[seat];
        }
    }

    fn note_placed(&mut self, seat: usize, tile: Tile) {
        self.places[tile.index()] &= self.taken[seat];
        self.on_table.insert(tile);
    }

    fn note_draw(&mut self, seat: usize) {
        let next = self.boneyard.first().map_or(Places::NONE, Places::only);
        self.boneyard -= next;
        self.taken[seat] |= next;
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

/// The tiles in the order in which they claim the first lead; none if no tile decides it.
pub fn lead_order(setup: &Setup) -> ArrayVec<Tile, { Tile::COUNT }> {
    let mut order = ArrayVec::new();
    let sign = match setup.rules.first_lead() {
        FirstLead::HighestDouble => -1,
        FirstLead::LowestDouble => 1,
        FirstLead::Lot | FirstLead::Seat0 => return order,
    };
    order.extend(setup.tiles);
    order.sort_unstable_by_key(|tile: &Tile| (!tile.is_double(), sign * i32::from(tile.weight())));
    order
}

impl<R: Seated + ?Sized> View<R> {
    pub(super) fn opening(&self) -> Opening<'_> {
        Opening {
            round: self.dyn_round(),
            standing: &self.standing,
            leader: self.deal.leader(),
            starter: self.deal.starter(),
        }
    }

    /// What the moves of this round have shown to everyone.
    pub(super) fn whereabouts(&self, holds: &mut dyn FnMut(Holding)) -> Whereabouts {
        let rolls = self.phase() == Phase::Roll || self.dice().is_some();
        let can_place = self.rules().dice().then_some(rolls);
        let due = self.to_move().map(|seat| Due { seat, can_place });
        Whereabouts::read(self.opening(), self.steps(), due, holds)
    }
}
