//! Going through a testimony move by move, so that a refusal names the move where it breaks.

use alloc::{format, string::ToString, vec::Vec};

use super::testimony::{Heard, Testimony, Then};
use crate::base::{MAX_SEATS, parse_error::Joined};
use crate::moves::Move;
use crate::play::dyn_round::AsDynRound;
use crate::play::inference::Due;
use crate::play::{AnyEngine, Match, Step};
use crate::records::transcript::{Action, Entry};
use crate::records::{GameView, LoadError};
use crate::round::{DealError, MoveError, Observer, Phase};
use crate::tiles::{Tile, TileSet};

/// The steps so far, and one match in which they were taken. Its hidden tiles are a guess, which is
/// replaced whenever it stands in the way.
#[derive(Clone)]
struct Hearing<'a> {
    testimony: &'a Testimony,
    heard: Heard,
    game: Match<AnyEngine>,
    /// The tiles of the testimony's `drawn` that no draw has used yet.
    spare: &'a [Tile],
}

impl Testimony {
    /// The view of which all this is true. The deal must have been checked.
    pub fn hear(&self) -> Result<GameView, LoadError> {
        let game = self.stage(&Heard::default(), Then::Anything).map_err(|error| match error {
            Some(error) => error.into(),
            None => LoadError::inconsistent(format_args!(
                "no deal with these tiles makes seat {} the leader",
                self.leader
            )),
        })?;
        let mut hearing =
            Hearing { testimony: self, heard: Heard::default(), game, spare: &self.drawn };
        let mut number = 1;
        for entry in &self.entries {
            let locate = |error: LoadError| match entry.line {
                0 => error.at_move(number),
                line => error.at_move(number).on_line(line),
            };
            hearing = hearing.after(entry).map_err(locate)?;
            number += usize::from(matches!(entry.action, Action::Move(_) | Action::Draw(_)));
        }
        let game = hearing.finish().map_err(|error| error.at_move(number))?;
        Ok(game.view(self.observer)?)
    }
}

impl Hearing<'_> {
    /// The seats that may be to move, the observer first. Whether a seat moves again can depend on
    /// its hidden tiles, and then any may be.
    fn candidates(&self) -> Vec<usize> {
        let (testimony, rules) = (self.testimony, self.game.rules());
        let may_follow = rules.again_after_double() || self.game.custom_parts().layout;
        match self.heard.steps.last() {
            Some(&Step::Move(seat, Move::Place(_))) if may_follow && !testimony.watches(seat) => {
                let mut seats: Vec<_> = (0..rules.players()).collect();
                seats.sort_by_key(|&seat| testimony.observer != Observer::Seat(seat));
                seats
            }
            _ => [self.game.progress().seat()].into(),
        }
    }

    /// The same steps in a match where the round goes on with this turn, if it can.
    fn with_turn(&self, mut due: Due) -> Option<Self> {
        let suits = |game: &Match<AnyEngine>, due: Due| {
            let rolls = game.phase() == Phase::Roll || game.dice().is_some();
            game.to_move() == Some(due.seat) && due.can_place.is_none_or(|can| can == rolls)
        };
        if suits(&self.game, due) {
            return Some(self.clone());
        }
        if let Some(Step::Roll(_)) = self.heard.steps.last() {
            due.can_place.get_or_insert(true);
        }
        let game = self.testimony.stage(&self.heard, Then::Turn(due)).ok()?;
        suits(&game, due).then(|| Self { game, heard: self.heard.clone(), ..*self })
    }

    /// Each turn that can be due. With dice, a seat is taken to have a placement if it may have.
    fn turns(&self, seats: Vec<usize>) -> impl Iterator<Item = Self> {
        seats.into_iter().filter_map(|seat| {
            let turn = |can_place| self.with_turn(Due { seat, can_place });
            self.game.rules().dice().then(|| turn(Some(true))).flatten().or_else(|| turn(None))
        })
    }

    fn after(&self, entry: &Entry) -> Result<Self, LoadError> {
        let seats = match entry.seat {
            Some(seat) => [self.testimony.check_seat(seat)?].into(),
            None => self.candidates(),
        };
        let (mut accepted, mut refusal) = (Vec::new(), None);
        for mut hearing in self.turns(seats) {
            let seat = hearing.game.progress().seat();
            match hearing.act(seat, &entry.action) {
                Ok(()) if matches!(entry.action, Action::Scores(_)) => return Ok(self.clone()),
                Ok(()) => accepted.push((seat, hearing)),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        if let [(first, _), (second, _), ..] = accepted[..] {
            return Err(LoadError::inconsistent(format_args!(
                "this may be the turn of seat {first} or of seat {second}: put the seat before \
                 it, as in \"{first}: pass\""
            )));
        }
        let Some((_, hearing)) = accepted.pop() else {
            return Err(refusal.unwrap_or_else(|| self.out_of_turn(entry.seat)));
        };
        Ok(hearing)
    }

    fn out_of_turn(&self, stated: Option<usize>) -> LoadError {
        let due = self.turns(self.candidates()).find_map(|hearing| hearing.game.to_move());
        match due.zip(stated) {
            Some((seat, stated)) => LoadError::inconsistent(format_args!(
                "seat {seat} is to move, not seat {stated}: give every move, draws and passes too"
            )),
            None => LoadError::inconsistent("the round has already ended"),
        }
    }

    fn act(&mut self, seat: usize, action: &Action) -> Result<(), LoadError> {
        match *action {
            Action::Roll(_) if self.game.phase() != Phase::Roll => Err(LoadError::inconsistent(
                "no roll is due: dice are rolled once for a seat that has a placement to make",
            )),
            Action::Roll(dice) => {
                self.game.roll(dice, |_| {})?;
                self.heard.steps.push(Step::Roll(dice));
                Ok(())
            }
            Action::Scores(ref scores) if scores == self.game.scores() => Ok(()),
            Action::Scores(ref scores) => Err(LoadError::inconsistent(format_args!(
                "the scores are given as {}, but the moves make them {}",
                Joined(scores, " "),
                Joined(self.game.scores(), " ")
            ))),
            Action::Draw(tile) if self.testimony.watches(seat) => self.draw(seat, Some(tile)),
            Action::Move(Move::Draw) if self.testimony.watches(seat) => self.draw(seat, None),
            Action::Move(mv) if self.testimony.watches(seat) => {
                let mv = self.game.read_move(&mv.to_string())?;
                self.play(seat, mv)
            }
            Action::Move(mv @ Move::Place(placement)) => {
                let mv = self.read_hidden(seat, placement.tile(), mv)?;
                self.play(seat, mv)
            }
            Action::Move(mv) => self.play(seat, mv),
            Action::Draw(_) => self.play(seat, Move::Draw),
        }
    }

    /// The placement that `mv` names, supposing that the seat holds its tile.
    fn read_hidden(&self, seat: usize, tile: Tile, mv: Move) -> Result<Move, LoadError> {
        self.check_unplaced(tile)?;
        if self.game.rules().dice() && self.game.dice().is_none() {
            return Err(MoveError::WrongPhase(Phase::Roll).into());
        }
        let (mut view, mut hands) = (self.game.0.clone(), [TileSet::EMPTY; MAX_SEATS]);
        hands[seat] = tile.into();
        view.round.dyn_round_mut().set_hands(&hands);
        Ok(view.read_move(&mv.to_string())?)
    }

    fn check_unplaced(&self, tile: Tile) -> Result<(), LoadError> {
        if !self.game.tiles().contains(tile) {
            return Err(DealError::OutsideSet { tile }.into());
        }
        if self.game.table().iter().any(|laid| laid.tile() == tile) {
            return Err(LoadError::inconsistent(format_args!("{tile} is already on the table")));
        }
        Ok(())
    }

    fn draw(&mut self, seat: usize, named: Option<Tile>) -> Result<(), LoadError> {
        self.game.check(Move::Draw)?;
        let tile = named.or_else(|| self.spare.split_off_first().copied()).ok_or_else(|| {
            LoadError::inconsistent(format_args!(
                "the tile that seat {seat} drew is not given: write it as in draw=4-2"
            ))
        })?;
        self.check_unplaced(tile)?;
        self.heard.seen_drawn.push((tile, self.game.tiles().len() - self.game.boneyard_size()));
        self.heard.steps.push(Step::Move(seat, Move::Draw));
        self.game = self.testimony.stage(&self.heard, Then::Anything).map_err(|_| {
            LoadError::inconsistent(format_args!("{tile} cannot be drawn: it must be elsewhere"))
        })?;
        Ok(())
    }

    fn play(&mut self, seat: usize, mv: Move) -> Result<(), LoadError> {
        self.heard.steps.push(Step::Move(seat, mv));
        if self.game.play(mv, |_| {}).is_err() {
            self.game = self.testimony.stage(&self.heard, Then::Anything).map_err(|error| {
                self.heard.steps.pop();
                error.map_or_else(|| self.impossible(seat, mv), LoadError::from)
            })?;
        }
        Ok(())
    }

    /// Why no deal lets a seat with a hidden hand make this move.
    fn impossible(&self, seat: usize, mv: Move) -> LoadError {
        let Some(tile) = mv.tile() else {
            let error = format_args!("seat {seat} cannot {mv}: it must hold a tile that fits");
            return LoadError::inconsistent(error);
        };
        let (testimony, players) = (self.testimony, self.game.rules().players());
        let holds = |other| self.game.hand(other).is_some_and(|hand| hand.contains(tile));
        let holder = (0..players).find(|&other| testimony.watches(other) && holds(other));
        let turn = Then::Turn(Due { seat, can_place: None });
        let known = testimony.evidence(&self.heard, turn).known;
        let reason = if let Some(holder) = holder {
            format!("seat {holder} holds that tile")
        } else if self.game.table().is_empty() && testimony.setup().forces_lead(&testimony.standing)
        {
            "the lead must be the highest double dealt, or else the heaviest tile".into()
        } else if !known.places[tile.index()].meets(known.taken[seat]) {
            "it has shown earlier that it lacks that tile".into()
        } else {
            "no deal of the unseen tiles agrees with that and with the moves before it".into()
        };
        LoadError::inconsistent(format_args!("seat {seat} cannot play {tile}: {reason}"))
    }

    /// The match as the testimony leaves it.
    fn finish(self) -> Result<Match<AnyEngine>, LoadError> {
        let testimony = self.testimony;
        if let Some(tile) = self.spare.first() {
            let error = format_args!("{tile} is given as drawn, but no draw is left for it");
            return Err(LoadError::inconsistent(error));
        }
        let mut hidden = (0..self.game.rules().players()).filter(|&seat| !testimony.watches(seat));
        if let Some(left) = &testimony.left {
            let game = testimony.stage(&self.heard, Then::Shown(left)).ok().filter(|game| {
                game.round_end().is_some() && hidden.all(|seat| game.hand(seat) == Some(left[seat]))
            });
            let error = "the round cannot have ended here with these tiles left in the hands";
            return game.ok_or_else(|| LoadError::inconsistent(error));
        }
        let live = match testimony.due {
            Some(due) => self.with_turn(due),
            None => self.turns(self.candidates()).next(),
        };
        match live {
            Some(hearing) => Ok(hearing.game),
            None if testimony.due.is_some() => {
                Err(self.out_of_turn(testimony.due.map(|due| due.seat)))
            }
            None if hidden.all(|seat| self.game.hand_size(seat) == 0) => Ok(self.game),
            None => Err(LoadError::inconsistent(
                "the round has ended, so there is no view without the tiles left in the hands",
            )),
        }
    }
}
