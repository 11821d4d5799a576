//! A position that has been checked against the rules, and the game that starts from it.

use alloc::{boxed::Box, vec, vec::Vec};

use super::statement::Statement;
use crate::base::MAX_SEATS;
use crate::base::random::shuffle_front;
use crate::game::Game;
use crate::play::dyn_round::{AsDynRound, DynRound};
use crate::play::{AnyEngine, Dealer, View};
use crate::records::LoadError;
use crate::records::pegs::{evident_owners, read_pegs};
use crate::round::{Deal, ManualDeal, Origin, Setup, Standing, TurnState};
use crate::scoring::Carry;
use crate::tiles::{Tile, TileSet};

/// How a round starts from a position.
pub(crate) struct Start {
    pub standing: Standing,
    pub leader: usize,
    pub to_move: usize,
    /// The starter of a fresh deal.
    pub starter: Option<Tile>,
    /// None if nothing has happened since the deal. Then the rules of the deal and the lead apply.
    pub origin: Option<Box<Origin>>,
    /// The hands that are given, as the deal has them.
    pub dealt: [Option<Vec<Tile>>; MAX_SEATS],
    /// The tiles that lie in the hidden hands, or in the rest of the boneyard.
    unnamed: TileSet,
}

impl Statement {
    /// What `make` gives for the seat to move. If that is not stated, it is the first from `usual`
    /// on for which the position stands.
    pub fn with_mover<T>(
        &self,
        round: &dyn DynRound,
        usual: usize,
        mut make: impl FnMut(Start) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let mut attempt = |seat| make(self.clone().start(round, seat)?);
        let players = round.setup().rules.players();
        let may_vary = self.to_move.is_none() && self.placements(round.setup()) == 0;
        attempt(self.to_move.unwrap_or(usual)).or_else(|error| {
            let others = (1..players).filter(|_| may_vary).map(|step| (usual + step) % players);
            others.map(attempt).find(Result::is_ok).unwrap_or(Err(error))
        })
    }

    #[inline(never)]
    fn start(mut self, round: &dyn DynRound, to_move: usize) -> Result<Start, LoadError> {
        let setup = round.setup();
        let rules = &setup.rules;
        let mut standing = self.standing(setup)?;
        self.add_starter(setup, &standing)?;
        let unnamed = self.unnamed_tiles(setup)?;
        let table = self.checked_table(round, &standing)?;
        let hands = self.checked_hands(setup, unnamed.len())?;
        let leader = self.leader.unwrap_or(self.usual_leader(setup, to_move));
        let mut origin = Box::new(Origin {
            has_starter: self.placements(setup) < table.len(),
            table,
            held: hands.held,
            places: hands.places,
            lacks: [TileSet::EMPTY; MAX_SEATS],
            turn: self.checked_turn(setup, to_move, &hands.held)?,
        });
        self.note_passes(round, &origin, &hands.dealt)?;
        self.note_lacks(setup, &mut origin, &hands.dealt)?;

        let runs_left = if rules.opening_run() { rules.players() as u8 } else { 0 };
        let is_at_the_deal = self.placements(setup) == 0
            && leader == to_move
            && origin.turn == TurnState { to_move: to_move as u8, runs_left, ..Default::default() }
            && origin.held[..rules.players()]
                .iter()
                .all(|&held| usize::from(held) == rules.hand_size())
            && origin.lacks.iter().all(|lacks| lacks.is_empty());
        let checked = if is_at_the_deal {
            let inherits =
                standing.rounds_played > 0 && setup.can_inherit_lead() && !self.first_lead;
            standing.leader = self.due.or(inherits.then_some(leader)).map(|seat| seat as u8);
            setup.check_standing(&standing, true)
        } else if self.first_lead || self.due.is_some() {
            Err("first-lead and due say how a fresh deal is led, and this is none")
        } else {
            standing.leader = Some(leader as u8);
            setup.check_mid_round(&standing)
        };
        checked.map_err(LoadError::inconsistent)?;
        Ok(Start {
            standing,
            leader,
            to_move,
            starter: origin.table.first().filter(|_| is_at_the_deal).map(|first| first.tile()),
            origin: (!is_at_the_deal).then_some(origin),
            dealt: hands.dealt,
            unnamed,
        })
    }

    /// All of it but the leader.
    fn standing(&self, setup: &Setup) -> Result<Standing, LoadError> {
        let rules = &setup.rules;
        let round = self.round.unwrap_or(self.usual_round(setup));
        let played = round.checked_sub(1);
        let played = played.ok_or_else(|| LoadError::inconsistent("rounds are counted from 1"))?;
        let scores = self.scores.clone().unwrap_or_else(|| vec![0; rules.sides()]);
        let owners =
            self.corner_owners.clone().map_or_else(|| evident_owners(rules, &scores), Ok)?;
        Ok(Standing {
            pegs: read_pegs(rules, &scores, &owners)?,
            carry: Carry { ties: self.ties, is_playoff: self.playoff },
            carried: self.carried,
            rounds_played: played.try_into().unwrap_or(u16::MAX - 1),
            may_pass_lead: self.may_pass,
            ..Standing::default()
        })
    }

    /// Adds what the `passes` prove, under rules where a pass can only have been forced.
    fn note_passes(
        &mut self,
        round: &dyn DynRound,
        origin: &Origin,
        dealt: &[Option<Vec<Tile>>],
    ) -> Result<(), LoadError> {
        let setup = round.setup();
        let players = setup.rules.players();
        let passed = if setup.passes_show_lacks() { players.min(self.passes.into()) } else { 0 };
        for back in 1..=passed {
            let seat = (usize::from(origin.turn.to_move) + players - back) % players;
            let fitting = round.fitting(&origin.table, seat);
            if let Some(tile) = dealt[seat].iter().flatten().find(|&&tile| fitting.contains(tile)) {
                let error = format_args!("seat {seat} cannot have passed: it holds {tile}");
                return Err(LoadError::inconsistent(error));
            }
            self.lacks[seat] |= fitting;
        }
        Ok(())
    }

    fn note_lacks(
        &self,
        setup: &Setup,
        origin: &mut Origin,
        dealt: &[Option<Vec<Tile>>],
    ) -> Result<(), LoadError> {
        let in_play = setup.tiles - origin.on_table();
        for (seat, &lacks) in self.lacks.iter().enumerate() {
            let lacks = lacks & in_play;
            if let Some(tile) = dealt[seat].iter().flatten().find(|&&tile| lacks.contains(tile)) {
                let error = format_args!("seat {seat} is said to lack {tile}, but holds it");
                return Err(LoadError::inconsistent(error));
            }
            if origin.held[seat] > 0 && !setup.rules.open_hands() {
                origin.lacks[seat] = lacks;
            }
        }
        Ok(())
    }

    /// The manual game that starts here. `dealer` shuffles what is not stated of the boneyard.
    #[inline(never)]
    pub fn game(&self, engine: &AnyEngine, dealer: Option<Dealer>) -> Result<Box<Game>, LoadError> {
        if self.hides_tiles() {
            let error = "a game needs every hand: a position with ? in it is a view";
            return Err(LoadError::inconsistent(error));
        }
        let round = engine.dyn_round();
        self.with_mover(round, 0, |start| {
            let standing = start.standing;
            let deal = start.deal(round.setup(), &self.boneyard, dealer)?;
            let mut game = Game::resume(engine.clone(), standing, deal)?;
            if let Some(dice) = self.dice {
                game.roll(dice)?;
            }
            self.check_outcome(&game.current.0)?;
            Ok(game)
        })
    }

    /// Checks what shows only once the referee's `view` has been set up.
    pub fn check_outcome(&self, view: &View) -> Result<(), LoadError> {
        let Some(origin) = view.deal.origin() else { return Ok(()) };
        let refuse = |reason: &str| Err(LoadError::inconsistent(reason));
        if view.round_end().is_some() {
            return refuse("the round is blocked here: give a position in which play goes on");
        }
        if self.marked.iter().any(|&seat| !view.is_marked(seat)) {
            return refuse("this layout has no markers: leave out marked");
        }
        let is_stuck = matches!(view.legal_moves()[..], [only] if only.tile().is_none());
        match is_stuck {
            true if self.follow => refuse("follow needs a tile that the seat to move can place"),
            true if origin.table.is_empty() => refuse("the seat to move holds no tile to lead"),
            _ => Ok(()),
        }
    }
}

impl Start {
    /// The deal, if no hand is hidden.
    fn deal(
        self,
        setup: &Setup,
        front: &[Tile],
        dealer: Option<Dealer>,
    ) -> Result<Deal, LoadError> {
        let mut rest: Vec<_> = self.unnamed.iter().collect();
        if let Some(dealer) = dealer.filter(|_| setup.drawable_of(front.len() + rest.len()) > 0) {
            let mut rng = dealer.shuffler(usize::from(self.standing.rounds_played) + 1);
            let len = rest.len();
            shuffle_front(&mut rng, &mut rest, len);
        }
        let boneyard = [front, &rest].concat();
        let hands = self.dealt.map(Option::unwrap_or_default);
        let hands = &hands[..setup.rules.players()];
        let Some(origin) = self.origin else {
            let deal = ManualDeal::new(hands).starter(self.starter).leader(self.leader);
            return Ok(setup.check_deal(&self.standing, &deal.boneyard(&boneyard))?);
        };
        let table = origin.table.iter().take(origin.table_places().len());
        let table: Vec<_> = table.map(|placement| placement.tile()).collect();
        let order = [hands.concat(), table, boneyard].concat();
        let mut deal = Deal::unshuffled(setup).starting_from(Some(origin));
        deal.order[..order.len()].copy_from_slice(&order);
        deal.leader = self.leader as u8;
        Ok(deal)
    }
}
