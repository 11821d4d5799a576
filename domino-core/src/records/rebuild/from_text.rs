//! A view from a file: its JSON, or a transcript in which some hands are unknown.

use alloc::boxed::Box;

use super::Scoresheet;
use super::reconstruction::NO_HANDS_SHOWN;
use crate::play::AnyEngine;
use crate::records::replay::engine_for;
use crate::records::transcript::{Action, Transcript, WrittenRound};
use crate::records::{Game, GameView, LoadError, text};
use crate::round::Observer;

impl GameView {
    /// Loads a view's JSON or a transcript, whichever `text` is.
    ///
    /// A transcript that gives one hand is that seat's view of its last round, and one that gives
    /// none is a spectator's. One that gives them all, or a saved game, is the view
    /// of the seat to move.
    ///
    /// ```
    /// let view = domino_core::records::GameView::from_text(
    ///     "rules muggins hand_size=3
    ///      hand 0: ?
    ///      hand 1: 6-5 4-4 3-0
    ///      0: 5-5",
    /// )?;
    /// assert_eq!((view.scores(), view.to_move()), (&[10, 0][..], Some(1)));
    /// # Ok::<(), domino_core::records::LoadError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(*load(None, text)?)
    }

    /// The same, for a game with your own set, layout or scorer. The engine must have its rules.
    pub fn from_text_with(engine: impl Into<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        Ok(*load(Some(engine.into()), text)?)
    }
}

fn load(engine: Option<AnyEngine>, text: &str) -> Result<Box<GameView>, LoadError> {
    if text::is_json(text) {
        #[cfg(feature = "files")]
        return load_json(engine, text);
        #[cfg(not(feature = "files"))]
        return Err(text::json_needs_files());
    }
    match partly_known(engine.clone(), text)? {
        Some(view) => Ok(view),
        None => view_to_move(engine, text),
    }
}

/// The view in a transcript, unless that holds a whole game.
#[inline(never)]
fn partly_known(engine: Option<AnyEngine>, text: &str) -> Result<Option<Box<GameView>>, LoadError> {
    let written = Transcript::parse(text)?;
    let from_the_start = written.rounds.first().is_none_or(|round| {
        round.position.is_some() || (round.number.unwrap_or(1) == 1 && round.after.is_none())
    });
    let has_every_hand = |round: &WrittenRound| match &round.position {
        Some(position) => !position.hides_tiles(),
        None => round.known_seats().len() == written.rules.players(),
    };
    let is_whole =
        written.rounds.iter().all(has_every_hand) && from_the_start && written.observer.is_none();
    let Some(last) = written.rounds.last().filter(|_| !is_whole && written.dealer.is_none()) else {
        return Ok(None);
    };
    let engine =
        engine_for(engine, &written.rules, written.custom, written.scorer_name.as_deref())?;
    let needs_every_round =
        written.rounds.iter().any(|round| round.position.is_some() || !round.left.is_empty());
    match Scoresheet::read(Some(engine.clone()), &written) {
        Ok(sheet) if sheet.ends_in_full() => return Ok(Some(last_view(&sheet))),
        Ok(_) if needs_every_round => return Err(LoadError::inconsistent(NO_HANDS_SHOWN)),
        Err(error) if needs_every_round => return Err(error),
        _ => {}
    }
    let mut view = last_round(engine, &written, last).map_err(|error| error.on_line(last.line))?;
    if let Some(end) = written.hosted.early_end {
        view.end_early(end, &mut |_| {})?;
    }
    Ok(Some(view))
}

#[cfg(feature = "files")]
fn load_json(engine: Option<AnyEngine>, json: &str) -> Result<Box<GameView>, LoadError> {
    #[derive(serde::Deserialize)]
    struct Kind {
        /// Only a saved game has these.
        rounds: Option<serde::de::IgnoredAny>,
    }
    match crate::records::json::read::<Kind>(json, "a view")?.rounds {
        Some(_) => view_to_move(engine, json),
        None => super::from_data::load(engine, json),
    }
}

/// The view of the seat to move, in a file that holds a whole game.
#[inline(never)]
fn view_to_move(engine: Option<AnyEngine>, text: &str) -> Result<Box<GameView>, LoadError> {
    #[inline(never)]
    fn view_of(game: &Game) -> Result<Box<GameView>, LoadError> {
        let observer = game.to_move().map_or(Observer::Spectator, Observer::Seat);
        Ok(Box::new(game.view(observer)?))
    }
    Game::load(engine, text).as_ref().map_err(LoadError::clone).and_then(view_of)
}

#[inline(never)]
fn last_view(sheet: &Scoresheet) -> Box<GameView> {
    Box::new(sheet.view())
}

/// For a transcript whose earlier rounds are not written out: only their last scores are read.
#[inline(never)]
fn last_round(
    engine: AnyEngine,
    written: &Transcript,
    round: &WrittenRound,
) -> Result<Box<GameView>, LoadError> {
    let earlier = &written.rounds[..written.rounds.len() - 1];
    let scores = match earlier.last().map(|round| round.entries.last().map(|entry| &entry.action)) {
        None => written.scores.as_ref().map(|(scores, _)| scores),
        Some(Some(Action::Scores(scores))) => Some(scores),
        Some(_) => {
            let error = "end the round before this one with its scores, as in \"scores 15 40\"";
            return Err(LoadError::inconsistent(error));
        }
    };
    let numbered = written
        .rounds
        .iter()
        .rev()
        .zip(0..)
        .find_map(|(round, since)| round.number.map(|number| number.saturating_add(since)));
    let number = numbered.or((!earlier.is_empty()).then_some(written.rounds.len()));
    let seats = round.known_seats();
    let view_of = |observer: Observer| {
        let mut builder = round.builder(&engine, observer).round(number);
        if let Some(scores) = scores {
            builder = builder.scores(scores);
        }
        builder.build_from(round.entries.clone())
    };
    match seats[..] {
        [] => view_of(Observer::Spectator),
        [seat] => view_of(seat.into()),
        _ if written.rules.open_hands() => {
            let view = view_of(Observer::Spectator)?;
            match view.to_move() {
                Some(seat) => view_of(seat.into()),
                None => Ok(view),
            }
        }
        _ => Err(LoadError::inconsistent(
            "give one hand, and \"?\" for the others; or else every hand from the first round on",
        )),
    }
}
