//! Going through the observations move by move, so that a refusal names the move where it breaks.

use alloc::{format, string::String, string::ToString, vec::Vec};

use super::observations::{Accepted, BoxedMatch, Ending, Observations, copy_of};
use crate::base::short_sort::ShortSort;
use crate::base::{MAX_SEATS, parse_error::Joined};
use crate::moves::Move;
use crate::play::dyn_round::AsDynRound;
use crate::play::inference::Due;
use crate::play::{AnyEngine, Match, Step};
use crate::records::LoadError;
use crate::records::transcript::{Action, Entry};
use crate::round::{DealError, MoveError, Observer, Phase};
use crate::rules::{FirstLead, Rules};
use crate::tiles::{Tile, TileSet};

pub(super) const NO_HANDS_SHOWN: &str =
    "the round has ended, so there is no view without the tiles left in the hands";

/// The steps so far, and one match in which they were taken. Its hidden tiles are a guess, which is
/// replaced whenever it stands in the way.
struct Reconstruction<'a> {
    observations: &'a Observations,
    accepted: Accepted,
    game: BoxedMatch,
    /// The tiles of the observations' `drawn` that no draw has used yet.
    spare: &'a [Tile],
}

impl Observations {
    /// A match of which all this is true. The deal must have been checked.
    pub fn reconstruct(&self) -> Result<BoxedMatch, LoadError> {
        // A seat has an extra move only if it holds a tile for it.
        let follower = self.origin.as_ref().map(|origin| origin.turn).filter(|turn| turn.follows);
        let due = follower.map(|turn| Due { seat: turn.to_move.into(), can_place: None });
        let game = self
            .determinize(&Accepted::default(), due.map_or(Ending::Anything, Ending::Turn))
            .map_err(|error| match error {
                Some(error) => error.into(),
                None if self.origin.is_some() => LoadError::inconsistent(
                    "the unseen tiles cannot fill the hidden hands, given what each seat lacks",
                ),
                None => LoadError::inconsistent(format_args!(
                    "no deal with these tiles makes seat {} the leader",
                    self.leader
                )),
            })?;
        let mut attempt = Reconstruction {
            observations: self,
            accepted: Accepted::default(),
            game,
            spare: &self.drawn,
        };
        for entry in &self.entries {
            let number = attempt.next_move();
            let locate = |error: LoadError| match entry.line {
                0 => error.at_move(number),
                line => error.at_move(number).on_line(line),
            };
            attempt = attempt.after(entry).map_err(locate)?;
        }
        let number = attempt.next_move();
        attempt.finish().map_err(|error| error.at_move(number))
    }
}

impl Reconstruction<'_> {
    /// The same steps, in this match.
    fn with_game(&self, game: BoxedMatch) -> Self {
        Self { game, accepted: self.accepted.clone(), ..*self }
    }

    /// The number of the move that is due.
    fn next_move(&self) -> usize {
        1 + self.accepted.steps.iter().filter(|step| matches!(step, Step::Move(..))).count()
    }

    /// The seat that made the last step, if that was a placement.
    fn last_placer(&self) -> Option<usize> {
        match self.accepted.steps.last() {
            Some(&Step::Move(seat, Move::Place(_))) => Some(seat),
            _ => None,
        }
    }

    /// The seats that may be to move, the observer first. Whether a seat moves again can depend on
    /// its hidden tiles, and then any may be.
    fn candidates(&self) -> Vec<usize> {
        let observations = self.observations;
        let is_hidden = |seat| !observations.sees_hand(seat);
        if !(self.game.setup().has_extra_moves() && self.last_placer().is_some_and(is_hidden)) {
            return [self.game.progress().seat()].into();
        }
        let mut seats: Vec<_> = (0..self.game.rules().players()).collect();
        seats.sort_short_by_key(|&seat| observations.observer != Observer::Seat(seat));
        seats
    }

    /// The same steps in a match where the round goes on with this turn, if it can.
    fn with_turn(&self, mut due: Due) -> Option<Self> {
        let suits = |game: &Match<AnyEngine>, due: Due| {
            let rolls = game.phase() == Phase::Roll || game.dice().is_some();
            game.to_move() == Some(due.seat) && due.can_place.is_none_or(|can| can == rolls)
        };
        if suits(&self.game, due) {
            return Some(self.with_game(copy_of(&self.game)));
        }
        if let Some(Step::Roll(_)) = self.accepted.steps.last() {
            due.can_place.get_or_insert(true);
        }
        let game = self.observations.determinize(&self.accepted, Ending::Turn(due)).ok()?;
        suits(&game, due).then(|| self.with_game(game))
    }

    /// Each turn that can be due. With dice, a seat is taken to have a placement if it may have.
    fn turns(&self, seats: Vec<usize>) -> impl Iterator<Item = Self> {
        seats.into_iter().filter_map(|seat| {
            let turn = |can_place| self.with_turn(Due { seat, can_place });
            self.game.rules().dice().then(|| turn(Some(true))).flatten().or_else(|| turn(None))
        })
    }

    fn after(&self, entry: &Entry) -> Result<Self, LoadError> {
        let turns: Vec<_> = match entry.seat {
            Some(seat) => self.turn_of(self.observations.check_seat(seat)?).into_iter().collect(),
            None => self.turns(self.candidates()).collect(),
        };
        let mut possible = Vec::new();
        let mut refusal = None;
        for mut attempt in turns {
            let seat = attempt.game.progress().seat();
            match attempt.act(seat, &entry.action) {
                Ok(()) if matches!(entry.action, Action::Scores(_)) => {
                    return Ok(self.with_game(copy_of(&self.game)));
                }
                Ok(()) => possible.push((seat, attempt)),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        if let [(first, _), (second, _), ..] = possible[..] {
            return Err(LoadError::inconsistent(format_args!(
                "this may be the turn of seat {first} or of seat {second}: put the seat before \
                 it, as in \"{first}: pass\""
            )));
        }
        let Some((_, attempt)) = possible.pop() else {
            return Err(refusal.unwrap_or_else(|| self.out_of_turn(entry.seat)));
        };
        Ok(attempt)
    }

    /// The next turn of `seat`, if nothing but passes need come before it. People leave those out.
    fn turn_of(&self, seat: usize) -> Option<Self> {
        let mut passed: Option<Self> = None;
        for _ in 0..=self.game.rules().players() {
            let now = passed.as_ref().unwrap_or(self);
            if let Some(turn) = now.turns([seat].into()).next() {
                return Some(turn);
            }
            passed = Some(now.after_a_pass()?);
        }
        None
    }

    /// A hidden hand is taken to have had no extra move to decline, unless it must have had one.
    fn after_a_pass(&self) -> Option<Self> {
        let mut seats = self.candidates();
        seats.sort_short_by_key(|&seat| Some(seat) == self.last_placer());
        seats.into_iter().find_map(|seat| {
            let can_place = self.game.rules().dice().then_some(false);
            let mut attempt = self.with_turn(Due { seat, can_place })?;
            attempt.act(seat, &Action::Move(Move::Pass)).ok()?;
            Some(attempt)
        })
    }

    fn out_of_turn(&self, stated: Option<usize>) -> LoadError {
        let due = self.turns(self.candidates()).find_map(|attempt| attempt.game.to_move());
        match due.zip(stated) {
            Some((seat, stated)) => LoadError::inconsistent(format_args!(
                "seat {seat} is to move, not seat {stated}: give every placement and every draw"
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
                self.accepted.steps.push(Step::Roll(dice));
                Ok(())
            }
            Action::Scores(ref scores) if scores == self.game.scores() => Ok(()),
            Action::Scores(ref scores) => Err(LoadError::inconsistent(format_args!(
                "the scores are given as {}, but the moves make them {}",
                Joined(scores, " "),
                Joined(self.game.scores(), " ")
            ))),
            Action::Draw(tile) if self.observations.sees_hand(seat) => self.draw(seat, Some(tile)),
            Action::Move(Move::Draw) if self.observations.sees_hand(seat) => self.draw(seat, None),
            Action::Move(mv) if self.observations.sees_hand(seat) => {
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
        let mut hands = [TileSet::EMPTY; MAX_SEATS];
        hands[seat] = tile.into();
        let mut game = copy_of(&self.game);
        let view = &mut game.0;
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
        self.accepted.seen_drawn.push((tile, self.game.tiles().len() - self.game.boneyard_size()));
        self.accepted.steps.push(Step::Move(seat, Move::Draw));
        self.game =
            self.observations.determinize(&self.accepted, Ending::Anything).map_err(|_| {
                LoadError::inconsistent(format_args!(
                    "{tile} cannot be drawn: it must be elsewhere"
                ))
            })?;
        Ok(())
    }

    fn play(&mut self, seat: usize, mv: Move) -> Result<(), LoadError> {
        self.accepted.steps.push(Step::Move(seat, mv));
        if self.game.play(mv, |_| {}).is_err() {
            self.game = self.observations.determinize(&self.accepted, Ending::Anything).map_err(
                |error| {
                    self.accepted.steps.pop();
                    // These would name a tile of a hand that is only a guess.
                    let error = error.filter(|error| {
                        !matches!(error, MoveError::MustPlay { .. } | MoveError::MustLead { .. })
                    });
                    error.map_or_else(|| self.impossible(seat, mv), LoadError::from)
                },
            )?;
        }
        Ok(())
    }

    /// Why no deal lets a seat with a hidden hand make this move.
    #[inline(never)]
    fn impossible(&self, seat: usize, mv: Move) -> LoadError {
        let Some(tile) = mv.tile() else {
            let options = self.game.setup().turn_options(self.game.progress());
            let reason = match (options.allows(mv, true), options.allows(mv, false)) {
                _ if self.game.table().is_empty() => "it must lead a tile".into(),
                (false, true) => "it must hold a tile that fits".into(),
                (true, _) => "it cannot hold a tile that fits".into(),
                (false, false) => format!("it must place a tile or {}", options.when_stuck),
            };
            return LoadError::inconsistent(format_args!("seat {seat} cannot {mv}: {reason}"));
        };
        let observations = self.observations;
        let players = self.game.rules().players();
        let holds = |other| self.game.hand(other).is_some_and(|hand| hand.contains(tile));
        let holder = (0..players).find(|&other| observations.sees_hand(other) && holds(other));
        let turn = Ending::Turn(Due { seat, can_place: None });
        let known = observations.evidence(&self.accepted, turn).known;
        let reason = if let Some(holder) = holder {
            format!("seat {holder} holds that tile")
        } else if self.game.table().is_empty()
            && observations.setup().forces_lead(&observations.standing)
        {
            forced_lead(self.game.rules())
        } else if !known.places[tile.index()].meets(known.taken[seat]) {
            "it has shown earlier that it lacks that tile".into()
        } else {
            "no deal of the unseen tiles agrees with that and with the moves before it".into()
        };
        LoadError::inconsistent(format_args!("seat {seat} cannot play {tile}: {reason}"))
    }

    /// Why the round cannot have ended with these tiles `left` in the hands.
    #[inline(never)]
    fn cannot_be_left(&self, left: &[TileSet; MAX_SEATS]) -> LoadError {
        let known = self.observations.evidence(&self.accepted, Ending::Anything).known;
        let fault = |seat: usize| {
            let given = left[seat].len();
            let held = self.game.hand_size(seat);
            let is_ruled_out = |tile: &Tile| !known.places[tile.index()].meets(known.taken[seat]);
            if given != held {
                return Some(format!(": seat {seat} has {held} left, not {given}"));
            }
            let tile = left[seat].iter().find(is_ruled_out)?;
            Some(format!(": seat {seat} cannot hold {tile}, which it lacked or which is elsewhere"))
        };
        let seats = 0..self.game.rules().players();
        let reason = seats.filter(|&seat| !self.observations.sees_hand(seat)).find_map(fault);
        LoadError::inconsistent(format_args!(
            "the round cannot have ended here with these tiles left in the hands{}",
            reason.unwrap_or_default()
        ))
    }

    /// The match as the observations leave it.
    fn finish(self) -> Result<BoxedMatch, LoadError> {
        let observations = self.observations;
        if let Some(tile) = self.spare.first() {
            let error = format_args!("{tile} is given as drawn, but no draw is left for it");
            return Err(LoadError::inconsistent(error));
        }
        let mut hidden =
            (0..self.game.rules().players()).filter(|&seat| !observations.sees_hand(seat));
        if let Some(left) = &observations.left {
            let game =
                observations.determinize(&self.accepted, Ending::Shown(left)).ok().filter(|game| {
                    (game.round_end().is_some() || observations.may_be_cut)
                        && hidden.all(|seat| game.hand(seat) == Some(left[seat]))
                });
            return game.ok_or_else(|| self.cannot_be_left(left));
        }
        let live = match observations.due {
            Some(due) => self.with_turn(due),
            None => self.turns(self.candidates()).next(),
        };
        match live {
            Some(attempt) => Ok(attempt.game),
            None if observations.due.is_some() => {
                Err(self.out_of_turn(observations.due.map(|due| due.seat)))
            }
            None if observations.may_end_unseen => Ok(self.game),
            None if hidden.all(|seat| self.game.hand_size(seat) == 0) => Ok(self.game),
            None => Err(LoadError::inconsistent(NO_HANDS_SHOWN)),
        }
    }
}

/// The rule for the first tile, where `first_lead` or `lead_tile` forces it.
fn forced_lead(rules: &Rules) -> String {
    let usual = if rules.lead_double() {
        "the highest double dealt"
    } else {
        "the highest double dealt, or else the heaviest tile"
    };
    match (rules.lead_tile(), rules.first_lead()) {
        (Some(tile), FirstLead::HighestDouble) => {
            format!("the lead must be {tile} if that was dealt, and otherwise {usual}")
        }
        (Some(tile), _) => format!("the lead must be {tile} if that was dealt"),
        (None, _) => format!("the lead must be {usual}"),
    }
}
