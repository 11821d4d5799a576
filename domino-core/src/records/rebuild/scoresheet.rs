//! One player's record of a match, in which the other hands are unknown.

use alloc::{string::String, vec::Vec};

use super::sheet_round::SheetRound;
use crate::game::{Game, HistoryError};
use crate::play::AnyEngine;
use crate::records::replay::engine_for;
use crate::records::transcript::Transcript;
use crate::records::{GameView, LoadError};
use crate::round::{Event, Observer};

/// A match as one player wrote it down: a transcript with `?` for the hands that they never saw.
/// Every move is checked, and it gives that player's view at any moment.
///
/// ```
/// let sheet = domino_core::records::Scoresheet::from_text(
///     "rules block hand_size=2
///      hand 0: 6-6 6-1
///      hand 1: ?
///      0: 6-6  1: pass  0: 6-1
///      left 1: 5-4 2-0
///
///      hand 0: 3-3 4-1
///      1: 3-2",
/// )?;
/// assert_eq!(sheet.after_round(1)?.scores(), [11, 0]);
/// assert_eq!(sheet.after_moves(4)?.legal_moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Scoresheet {
    observer: Observer,
    names: Vec<String>,
    /// Never empty.
    rounds: Vec<SheetRound>,
}

impl Scoresheet {
    /// Reads a transcript that gives one seat's hands, or none for a spectator's record. Each round
    /// that has ended needs the tiles `left` in the other hands, or else its `scores`.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Self::read(None, &Transcript::parse(text)?)
    }

    /// The same, for a game with your own set, layout or scorer. The engine must have its rules.
    pub fn from_text_with(engine: impl Into<AnyEngine>, text: &str) -> Result<Self, LoadError> {
        Self::read(Some(engine.into()), &Transcript::parse(text)?)
    }

    pub(super) fn read(engine: Option<AnyEngine>, written: &Transcript) -> Result<Self, LoadError> {
        let engine =
            engine_for(engine, &written.rules, written.custom, written.scorer_name.as_deref())?;
        let observer = observer_of(written)?;
        let mut rounds = Vec::<SheetRound>::new();
        for (index, round) in written.rounds.iter().enumerate() {
            let before = rounds.last();
            let read = SheetRound::read(&engine, observer, written, index, before);
            let number = before.map_or(round.number.unwrap_or(1), |before| before.game.round() + 1);
            rounds.push(read.map_err(|error| error.on_line(round.line).in_round(number))?);
        }
        if let Some(end) = written.hosted.early_end
            && let Some(last) = rounds.last_mut().filter(|last| last.unseen_end.is_none())
        {
            last.game.record_early_end(end)?;
        }
        Ok(Self { observer, names: written.names.clone(), rounds })
    }

    /// Whose record this is.
    pub fn observer(&self) -> Observer {
        self.observer
    }

    /// The players' names by seat; empty if it gives none.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Every event that the observer saw. A round whose hands were not written down has none after
    /// its last move's points.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.rounds.iter().flat_map(SheetRound::events).map(|event| event.seen_by(self.observer))
    }

    /// How many moves it has, draws and passes included.
    pub fn move_count(&self) -> usize {
        self.guesses().map(Game::move_count).sum()
    }

    /// The view where the record ends.
    pub fn view(&self) -> GameView {
        self.rounds[self.rounds.len() - 1].last_view(self.observer)
    }

    /// The view at the end of `round`, counted from 1; for the last, as it stands. Hands that were
    /// not written down stay hidden in it, and it then does not say how the round ended.
    pub fn after_round(&self, round: usize) -> Result<GameView, HistoryError> {
        let first = self.rounds[0].game.round();
        if (1..first).contains(&round) {
            return Err(HistoryError::BeforeTheStart { round, first });
        }
        let found = round.checked_sub(first).and_then(|index| self.rounds.get(index));
        let dealt = first + self.rounds.len() - 1;
        Ok(found.ok_or(HistoryError::NoSuchRound { round, dealt })?.last_view(self.observer))
    }

    /// The view after that many moves, ready for the next.
    pub fn after_moves(&self, moves: usize) -> Result<GameView, HistoryError> {
        let mut left = moves;
        for game in self.guesses() {
            match left.checked_sub(game.move_count()) {
                Some(later) => left = later,
                None => return Ok(game.after_moves(left)?.view(self.observer)?),
            }
        }
        let made = moves - left;
        if left == 0 { Ok(self.view()) } else { Err(HistoryError::NoSuchMove { moves, made }) }
    }

    /// Each round as a game whose hidden tiles are a guess. Only the observer's views of it are true.
    pub(crate) fn guesses(&self) -> impl Iterator<Item = &Game> {
        self.rounds.iter().map(|round| &*round.game)
    }

    /// Whether the last view is one that a game would have given.
    pub(super) fn ends_in_full(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.unseen_end.is_none())
    }
}

fn observer_of(written: &Transcript) -> Result<Observer, LoadError> {
    let no_round = || LoadError::syntax("the transcript has no round");
    let first = written.rounds.first().ok_or_else(no_round)?;
    if let Some(seat) = written.observer.filter(|_| written.rules.open_hands()) {
        return Ok(Observer::Seat(seat));
    }
    match first.known_seats()[..] {
        [] if written.dealer.is_none() => Ok(Observer::Spectator),
        [seat] if written.dealer.is_none() => Ok(Observer::Seat(seat)),
        _ => Err(LoadError::inconsistent(
            "a scoresheet gives one seat's hand, with \"?\" for the others, and no seed or key. \
             With open hands it gives them all, and a line such as \"observer 0\"",
        )),
    }
}

impl core::fmt::Debug for Scoresheet {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Scoresheet").field(&self.view()).finish()
    }
}
