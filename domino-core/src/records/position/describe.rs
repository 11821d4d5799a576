//! The position of a round as one line: as it stands, or as it began.

use alloc::{format, string::String, vec::Vec};

use super::statement::{StatedHand, Statement};
use crate::game::Game;
use crate::layouts::Laid;
use crate::moves::Placement;
use crate::play::{Seated, Step, View};
use crate::records::pegs::evident_owners;
use crate::round::{Deal, Observer, Setup, Standing, TurnState};
use crate::tiles::{Tile, TileSet};

impl<R: Seated + ?Sized> View<R> {
    /// The position as one line of text, with `?` for the hands that the observer cannot see; none
    /// unless a round is in play. `from_position` reads it.
    ///
    /// ```
    /// use domino_core::{Game, records::GameView};
    ///
    /// let game = Game::from_position("block; table 6-6; hands 6-1 2-2 / 6-5 4-0; to-move 1", 1)?;
    /// let line = game.view(1)?.to_position().unwrap();
    /// assert_eq!(line, "block; table 6-6; hands ?2 / 6-5 4-0; to-move 1");
    /// assert_eq!(GameView::from_position(&line)?, game.view(1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_position(&self) -> Option<String> {
        let to_move = self.to_move()?;
        let has_moved = self.steps().any(|step| matches!(step, Step::Move(..)));
        let mut statement = if has_moved {
            self.present(to_move)
        } else {
            Statement::at_start(self.setup(), &self.standing, &self.deal, |seat| self.watches(seat))
        };
        statement.dice = self.dice();
        if self.setup().has_tiles_to_draw(self.progress()) {
            statement.boneyard = self.boneyard().unwrap_or_default().into();
        }
        Some(format!("{}; {}", self.rules(), statement.shortest_text(self.setup())))
    }

    /// The fields of the position that the round started from, if it had no fresh deal.
    pub(crate) fn origin_in_words(&self) -> Option<String> {
        self.deal.origin()?;
        let sees = |seat| self.watches(seat);
        Some(
            Statement::at_start(self.setup(), &self.standing, &self.deal, sees)
                .shortest_text(self.setup()),
        )
    }

    fn present(&self, to_move: usize) -> Statement {
        let progress = self.progress();
        let seats = 0..self.rules().players();
        let hand = |seat| match self.dealt(seat).zip(self.hand(seat)) {
            Some((dealt, held)) => shown(self.setup(), dealt, held),
            None => hidden(self.hand_size(seat)),
        };
        let standing = Standing { pegs: progress.pegs, ..self.standing };
        let mut statement = Statement {
            table: self.table().iter().map(Laid::placement).collect(),
            hands: seats.clone().map(hand).collect(),
            leader: Some(progress.leader.into()),
            may_pass: progress.may_pass_lead,
            ..Statement::of_standing(self.setup(), &standing)
        };
        statement.set_turn(
            self.setup(),
            &TurnState {
                to_move: to_move as u8,
                marked: seats
                    .clone()
                    .fold(0, |bits, seat| bits | u8::from(self.is_marked(seat)) << seat),
                last_seat: progress.last_seat(),
                passes_in_a_row: progress.passes_in_a_row,
                own_passes: core::array::from_fn(|seat| progress.own_passes(seat) as u8),
                drew_this_turn: progress.drew_this_turn,
                follows: progress.follow.is_some(),
                runs_left: progress.runs_left,
                first_out: progress.first_out,
            },
        );
        for seat in seats.filter(|&seat| !self.rules().open_hands() && self.hand_size(seat) > 0) {
            statement.lacks[seat] = self.lacks(seat);
        }
        statement
    }
}

impl Statement {
    /// A round before its first step, without the boneyard.
    pub fn at_start(
        setup: &Setup,
        standing: &Standing,
        deal: &Deal,
        sees: impl Fn(usize) -> bool,
    ) -> Self {
        let hand = |seat| match sees(seat) {
            true => shown(setup, deal.hand(seat), deal.held(seat)),
            false => hidden(deal.hand(seat).len()),
        };
        let mut statement = Self {
            table: deal.starter().map(Placement::lead).into_iter().collect(),
            hands: (0..setup.rules.players()).map(hand).collect(),
            to_move: Some(deal.leader()),
            leader: Some(deal.leader()),
            may_pass: standing.may_pass_lead,
            ..Self::of_standing(setup, standing)
        };
        if let Some(origin) = deal.origin() {
            statement.table = origin.table.to_vec();
            statement.lacks = origin.lacks;
            statement.set_turn(setup, &origin.turn);
        } else {
            let could_inherit = standing.rounds_played > 0 && setup.can_inherit_lead();
            statement.first_lead = could_inherit && standing.leader.is_none();
            statement.due = standing.leader.map(usize::from).filter(|&due| due != deal.leader());
        }
        statement
    }

    fn of_standing(setup: &Setup, standing: &Standing) -> Self {
        let rules = &setup.rules;
        let corners = 0..rules.corners().len();
        Self {
            scores: Some(standing.pegs.scores[..rules.sides()].into()),
            corner_owners: Some(corners.map(|corner| standing.pegs.owner(corner)).collect()),
            round: Some(usize::from(standing.rounds_played) + 1),
            ties: standing.carry.ties,
            playoff: standing.carry.is_playoff,
            carried: standing.carried,
            ..Self::default()
        }
    }

    fn set_turn(&mut self, setup: &Setup, turn: &TurnState) {
        let players = setup.rules.players();
        self.to_move = Some(turn.to_move.into());
        self.marked = (0..players).filter(|seat| turn.marked >> seat & 1 == 1).collect();
        self.last = turn.last_seat.map(usize::from);
        self.passes = turn.passes_in_a_row;
        self.own_passes = turn.own_passes[..players].into();
        self.drew = turn.drew_this_turn;
        self.follow = turn.follows;
        self.runs = Some(turn.runs_left);
        self.out = turn.first_out.map(|(tile, seat)| (seat.into(), tile));
    }

    /// The fields, less those that go without saying.
    pub fn shortest_text(mut self, setup: &Setup) -> String {
        let to_move = self.to_move.unwrap_or_default();
        let evident = evident_owners(&setup.rules, self.scores.as_deref().unwrap_or_default());
        self.corner_owners.take_if(|owners| evident.as_ref() == Ok(owners));
        self.round = self.round.filter(|&round| round != self.usual_round(setup));
        self.leader = self.leader.filter(|&seat| seat != self.usual_leader(setup, to_move));
        self.last = self.last.filter(|&seat| Some(seat) != self.usual_last(setup, to_move));
        self.runs = self.runs.filter(|&runs| runs != self.usual_runs(setup));
        self.scores.take_if(|scores| scores.iter().all(|&score| score == 0));
        if self.own_passes.iter().all(|&passes| passes == 0) {
            self.own_passes.clear();
        }
        let on_table: TileSet = self.table.iter().map(|placement| placement.tile()).collect();
        self.text(setup.tiles - on_table)
    }
}

/// The tiles in the order dealt, and then those that were drawn.
fn shown(setup: &Setup, dealt: &[Tile], held: TileSet) -> StatedHand {
    let drawn = held - dealt.iter().collect();
    let places = dealt.iter().copied().chain(drawn);
    let mut places: Vec<_> = places.map(|tile| held.contains(tile).then_some(tile)).collect();
    places.retain(|place| place.is_some() || setup.rules.rows() > 1);
    StatedHand::Shown(places)
}

fn hidden(size: usize) -> StatedHand {
    if size == 0 { StatedHand::Shown(Vec::new()) } else { StatedHand::Hidden(Some(size)) }
}

impl Game {
    /// The fields of the position that the game starts from, if it does, as `observer` sees it.
    pub(crate) fn start_in_words(&self, observer: Observer) -> Option<String> {
        let (standing, deal) = self.resumed_from()?;
        let sees = |seat| observer.sees(seat) || self.rules().open_hands();
        let mut statement = Statement::at_start(self.setup(), standing, deal, sees);
        if observer == Observer::Referee {
            statement.boneyard = deal.boneyard().into();
        }
        Some(statement.shortest_text(self.setup()))
    }
}
