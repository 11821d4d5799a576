//! The server's side: a message with only what one client does not have yet.

use alloc::{boxed::Box, string::String, vec::Vec};

use domino_core::Observer;
use domino_core::internal::records::{Envelope, game_id};
use domino_core::records::HistoryError;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::round::{Event, View};

pub(super) type Delta = Envelope<Event, State>;

/// Empty unless the client starts afresh: otherwise it works out its views from the events.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<Box<View>>,
    /// The end of the round before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Box<View>>,
}

impl Game {
    /// The message that brings a [`Client`](super::Client) at `revision` up to date, as one line of
    /// JSON. It holds nothing that is hidden from `observer`. Any revision will do: for 0, or one
    /// that the game does not know, the message holds all that a client needs.
    pub fn delta_since(
        &self,
        revision: u64,
        observer: impl Into<Observer>,
    ) -> Result<String, HistoryError> {
        let observer = observer.into();
        let view = self.view(observer)?;
        let seen = |event: &Event| event.seen_by(observer);
        let id = self.id(observer);
        let mut delta = Delta::new(id, observer, revision, &self.revisions, self.events(), seen);
        let mut previous = None;
        if delta.starts_afresh() {
            let before = self.after_round(self.round().saturating_sub(1)).ok();
            previous = before.map(|before| Box::new(before.seen_by(observer)));
            delta.state = State { view: Some(Box::new(view)), previous: previous.clone() };
        }
        Ok(delta.seal(&(view, previous)))
    }

    /// A manual game has only its first deal to go by, and an undo may have replaced that.
    fn id(&self, observer: Observer) -> Option<String> {
        if let Some(dealer) = self.dealer() {
            return Some(game_id(&(self.rules, dealer)));
        }
        let is_dealing =
            |event: &&Event| matches!(event, Event::RoundStarted { .. } | Event::Dealt { .. });
        let first_deal = self.events().iter().take_while(is_dealing);
        let seen: Vec<_> = first_deal.map(|event| event.seen_by(observer)).collect();
        (!seen.is_empty() && !self.revisions.has_undos()).then(|| game_id(&(self.rules, seen)))
    }
}
