//! What a server sends: numbered events and a view, as one observer sees them.

use alloc::vec::Vec;

use super::{Game, GameView, HistoryError};
use crate::round::{Event, Observer};

/// An event with its sequence number, which is the same for every observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NumberedEvent {
    /// How many events of the game came before it.
    pub sequence: usize,
    /// The event.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub event: Event,
}

/// Brings one observer up to date. It holds nothing that is hidden from that observer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Update {
    /// The number of the next event: the view shows the game after all events below it.
    pub sequence: usize,
    /// The events that were asked for.
    pub events: Vec<NumberedEvent>,
    /// The game as it stands.
    pub view: GameView,
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Update {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// The view is rebuilt after the reading, whose frames would each hold a copy of it.
        #[derive(serde::Deserialize)]
        #[serde(rename = "Update")]
        struct Fields {
            sequence: usize,
            events: Vec<NumberedEvent>,
            view: alloc::boxed::Box<super::view_data::ViewData>,
        }
        let Fields { sequence, events, view } = Fields::deserialize(deserializer)?;
        let view = view.rebuild(None).map_err(serde::de::Error::custom)?;
        Ok(Self { sequence, events, view: *view })
    }
}

impl Game {
    /// The number that the next event will have. An undo takes it back.
    pub fn sequence(&self) -> usize {
        self.events().len()
    }

    /// The events from number `sequence` on, without the tiles that are hidden from `observer`.
    pub fn events_since(
        &self,
        sequence: usize,
        observer: impl Into<Observer>,
    ) -> Result<Vec<NumberedEvent>, HistoryError> {
        let observer = observer.into();
        let all = self.events();
        self.check_observer(observer)?;
        let events = all.get(sequence..);
        let events = events.ok_or(HistoryError::NoSuchEvent { sequence, events: all.len() })?;
        let number = |(event, sequence): (&Event, _)| NumberedEvent {
            sequence,
            event: event.seen_by(observer),
        };
        Ok(events.iter().zip(sequence..).map(number).collect())
    }

    /// The same events, with the view that they lead to and its sequence number.
    ///
    /// ```
    /// use domino_core::{Game, Rules};
    ///
    /// let mut game = Game::new(&Rules::new("block")?, 1);
    /// let first = game.update_since(0, 1)?;
    /// assert!(first.view.hand(0).is_none());
    /// game.play(game.legal_moves()[0])?;
    /// assert_eq!(game.update_since(first.sequence, 1)?.events[0].event.kind(), "placed");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn update_since(
        &self,
        sequence: usize,
        observer: impl Into<Observer>,
    ) -> Result<Update, HistoryError> {
        let observer = observer.into();
        let events = self.events_since(sequence, observer)?;
        Ok(Update { sequence: self.sequence(), events, view: self.view(observer)? })
    }
}

#[cfg(feature = "files")]
impl Update {
    /// The update as one line of JSON.
    pub fn to_json(&self) -> alloc::string::String {
        super::json::compact(self)
    }
}
