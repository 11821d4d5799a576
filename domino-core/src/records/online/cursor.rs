//! A client's place in a game, and what that makes of a delta that is late, repeated or astray.

use alloc::string::String;

use super::envelope::Envelope;
use crate::records::LoadError;

/// A message that a client refuses. It changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum MessageError {
    #[error("a message was missed: ask the server for the delta since revision {revision}")]
    Gap { revision: u64 },
    #[error("the message is of another game: each game needs a client of its own")]
    OtherGame,
    #[error("the message is for another observer: each needs a client of its own")]
    OtherObserver,
    #[error(
        "the message does not lead to the server's view, so it is damaged or the server has lost \
         moves: start again with a new client"
    )]
    Mismatch,
    #[error("the message cannot be read: {0}")]
    Malformed(#[from] LoadError),
}

impl MessageError {
    /// The kind of refusal, which never changes: `gap`, `other-game`, `other-observer`, `mismatch`
    /// or `malformed`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Gap { .. } => "gap",
            Self::OtherGame => "other-game",
            Self::OtherObserver => "other-observer",
            Self::Mismatch => "mismatch",
            Self::Malformed(_) => "malformed",
        }
    }
}

/// How far a client has followed which game, and as whom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    /// Empty until it is known, as is the observer.
    game: String,
    observer: String,
    revision: u64,
    /// The number of the next event.
    sequence: usize,
}

/// What a delta tells a client that it does not know.
#[derive(Debug)]
pub struct News<'a, E> {
    /// How many of its latest events no longer stand.
    pub taken_back: usize,
    /// The events that follow those that do.
    pub events: &'a [E],
}

impl Cursor {
    /// The revision reached; 0 before any message.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is new in a delta; none if the client is already past it.
    pub fn news<'a, E, S>(
        &self,
        delta: &'a Envelope<E, S>,
    ) -> Result<Option<News<'a, E>>, MessageError> {
        let (game, observer) = delta.address();
        if !self.observer.is_empty() && self.observer != observer {
            return Err(MessageError::OtherObserver);
        }
        if !self.game.is_empty() && !game.is_empty() && self.game != game {
            return Err(MessageError::OtherGame);
        }
        if delta.since > self.revision {
            return Err(MessageError::Gap { revision: self.revision });
        }
        if delta.since < self.revision && delta.revision <= self.revision {
            return Ok(None);
        }
        let overlap = self.sequence.saturating_sub(self.first_event(delta));
        if delta.undone.is_some_and(|undone| self.revision < undone) {
            return Ok(Some(News { taken_back: overlap, events: &delta.events }));
        }
        let events = delta.events.get(overlap..).ok_or(MessageError::Mismatch)?;
        Ok(Some(News { taken_back: 0, events }))
    }

    /// Moves past a delta that has been applied.
    pub fn pass<E, S>(&mut self, delta: &Envelope<E, S>) {
        let (game, observer) = delta.address();
        if !game.is_empty() {
            self.game = game.into();
        }
        self.observer = observer.into();
        self.sequence = self.first_event(delta).saturating_add(delta.events.len());
        self.revision = delta.revision;
    }

    /// Between undos, each event adds one to the revision.
    fn first_event<E, S>(&self, delta: &Envelope<E, S>) -> usize {
        let ahead = self.revision.saturating_sub(delta.since);
        delta.sequence.unwrap_or((self.sequence as u64).saturating_sub(ahead) as usize)
    }
}
