//! One round of a scoresheet, and what it hands on to the next.

use alloc::{boxed::Box, vec::Vec};

use super::observations::{BoxedMatch, Observations, copy_of};
use crate::base::parse_error::Joined;
use crate::game::Game;
use crate::play::dyn_round::AsDynRound;
use crate::play::{AnyEngine, Match};
use crate::records::pegs::read_pegs;
use crate::records::transcript::{Action, Transcript, WrittenRound};
use crate::records::{GameView, LoadError};
use crate::round::{DealError, Event, Observer, Phase, Standing};
use crate::rules::RoundEnds;
use crate::scoring::{Pegs, RoundEnd};
use crate::tiles::TileSet;

#[derive(Clone)]
pub(super) struct SheetRound {
    /// The round, with a guess for the tiles that the observer never saw.
    pub game: Box<Game>,
    /// The pegs after a round that ended without its hands being written down.
    pub unseen_end: Option<Pegs>,
}

impl SheetRound {
    /// Reads the round with this index.
    pub fn read(
        engine: &AnyEngine,
        observer: Observer,
        written: &Transcript,
        index: usize,
        before: Option<&Self>,
    ) -> Result<Self, LoadError> {
        let round = &written.rounds[index];
        let guess = guess(engine, observer, written, round, before)?;
        let stated = round.closing_scores();
        let must_have_ended = index + 1 < written.rounds.len();
        let is_hidden = |seat| {
            !(observer.sees(seat) || guess.rules().open_hands() || guess.hand_size(seat) == 0)
        };
        let is_guesswork = round.left.is_empty() && (0..guess.rules().players()).any(is_hidden);
        let differs = stated.is_some_and(|scores| scores != guess.scores());
        let has_ended = guess.round_end().is_some();
        let claims_an_end = has_ended || must_have_ended || differs;
        let mut unseen_end = None;
        if is_guesswork && claims_an_end && (has_ended || may_be_blocked(&guess, observer)) {
            let error = "the round has ended: give the tiles left, as in \"left 1: 6-4 3-3\", or \
                         its scores, as in \"scores 15 40\"";
            unseen_end = Some(pegs_after(&guess, stated.ok_or(LoadError::inconsistent(error))?)?);
        } else if must_have_ended && !has_ended {
            let error = "moves are missing: the next round begins before this one has ended";
            return Err(LoadError::inconsistent(error));
        } else if differs {
            return Err(LoadError::inconsistent(format_args!(
                "the scores are given as {}, but the moves make them {}",
                Joined(stated.unwrap_or_default(), " "),
                Joined(guess.scores(), " ")
            )));
        }
        let mut game = Game::resume(engine.clone(), guess.standing, guess.0.deal.clone())?;
        game.retake(guess.steps())?;
        Ok(Self { game, unseen_end })
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        let is_known =
            |event: &Event| self.unseen_end.is_none() || !matches!(event, Event::RoundEnded { .. });
        self.game.events().iter().copied().take_while(is_known)
    }

    #[inline(never)]
    pub fn last_view(&self, observer: Observer) -> GameView {
        let mut view = self.game.current.0.clone();
        if let Some(pegs) = self.unseen_end {
            let is_over = self.ends_the_match();
            let progress = view.round.dyn_round_mut().progress_mut();
            progress.pegs = pegs;
            progress.phase = if is_over { Phase::Over } else { Phase::Deal };
            progress.end = None;
            progress.round_winner = None;
        }
        view.restrict_to(observer);
        view
    }

    /// Whether the guess ended as the real round did, in all that carries over.
    fn is_faithful(&self) -> bool {
        let is_out = self.game.round_end().is_some_and(|end| end != RoundEnd::Blocked);
        self.unseen_end.is_none_or(|pegs| is_out && pegs == self.game.progress().pegs)
    }

    fn ends_the_match(&self) -> bool {
        let Some(pegs) = self.unseen_end.filter(|_| !self.is_faithful()) else {
            return self.game.phase() == Phase::Over;
        };
        self.game.progress().is_last_round
            || pegs.race_winner().is_some()
            || self.game.setup().board.target_is_met(&pegs.scores[..self.game.rules().sides()])
    }

    /// What the next round starts from, as the observer knows it, if this one settles that.
    #[inline(never)]
    fn next_standing(&self, observer: Observer) -> Result<Option<Standing>, LoadError> {
        if !self.is_faithful() {
            return Ok(None);
        }
        let mut standing = self.game.next_standing();
        if self.unseen_end.is_some() {
            // The hands that it would recall are a guess.
            standing.recall = None;
        } else if let Some(deal) = self.game.repeated_deal() {
            let mut next = copy_of(&self.game);
            next.begin(standing, deal, &mut |_| {})?;
            next.0.restrict_to(observer);
            standing = next.standing;
        }
        Ok(Some(standing))
    }
}

/// A match in which the round's moves were made.
fn guess(
    engine: &AnyEngine,
    observer: Observer,
    written: &Transcript,
    round: &WrittenRound,
    before: Option<&SheetRound>,
) -> Result<BoxedMatch, LoadError> {
    let mut entries = round.entries.clone();
    entries.pop_if(|entry| matches!(entry.action, Action::Scores(_)));
    if let Some(position) = &round.position {
        return position.reconstruct(engine, observer, |observations: &mut Observations| {
            observations.entries.extend(entries.iter().cloned());
            observations.drawn = round.boneyard.clone().unwrap_or_default();
            observations.may_end_unseen = true;
            observations.due = round.next;
            round.left.iter().for_each(|&(seat, tiles)| observations.show(seat, tiles));
        });
    }
    let mut builder = round.builder(engine, observer).may_end_unseen();
    let Some(before) = before else {
        if let Some((scores, _)) = &written.scores {
            builder = builder.scores(scores);
        }
        return builder.round(round.number).reconstruct(entries);
    };
    if before.ends_the_match() {
        return Err(DealError::WrongPhase(Phase::Over).into());
    }
    let number = before.game.round() + 1;
    if let Some(stated) = round.number.filter(|&stated| stated != number) {
        let error = format_args!("this is round {number}, but it is numbered {stated}");
        return Err(LoadError::inconsistent(error));
    }
    let pegs = before.unseen_end.unwrap_or(before.game.progress().pegs);
    let rules = engine.rules();
    let owners: Vec<_> = (0..rules.corners().len()).map(|corner| pegs.owner(corner)).collect();
    builder = builder.round(number).scores(&pegs.scores[..rules.sides()]).corner_owners(&owners);
    let inherited = before.next_standing(observer)?.filter(|_| round.after.is_none());
    builder.inheriting(inherited).reconstruct(entries)
}

/// False if a tile that fits is sure to be in some hand, or to be drawn.
#[inline(never)]
fn may_be_blocked(guess: &Match<AnyEngine>, observer: Observer) -> bool {
    let mut fitting = TileSet::EMPTY;
    guess.dyn_round().ends(&mut |open, closed| {
        if closed.is_none() {
            fitting |= open.fit.tiles();
        }
    });
    let Ok(view) = guess.view(observer) else { return false };
    let seen = view.dyn_round().hands();
    if guess.rules().round_ends() == RoundEnds::FirstStuck {
        return (seen[guess.progress().seat()] & fitting).is_empty();
    }
    !guess.table().is_empty()
        && !guess.setup().has_tiles_to_draw(guess.progress())
        && seen.iter().all(|&hand| (hand & fitting).is_empty())
        && (view.unseen() & fitting).len() <= view.boneyard_size()
}

/// The pegs at the stated `scores`. A side that has landed on a free corner holds it.
fn pegs_after(guess: &Match<AnyEngine>, scores: &[i32]) -> Result<Pegs, LoadError> {
    if scores == guess.scores() {
        return Ok(guess.progress().pegs);
    }
    let rules = guess.rules();
    let reached = guess.scores();
    let owner = |(index, corner): (usize, &i32)| {
        let landed = (0..scores.len()).find(|&side| scores[side] == *corner);
        // The guess may have put a side on a corner by the round's own points.
        let is_real = |&side: &usize| reached[side] != *corner || scores.get(side) >= Some(corner);
        let held = guess.progress().pegs.owner(index).filter(is_real);
        held.or(landed.filter(|_| rules.corner_rule() != crate::scoring::CornerRule::Each))
    };
    read_pegs(rules, scores, &rules.corners().iter().enumerate().map(owner).collect::<Vec<_>>())
}
