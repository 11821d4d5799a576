//! The server's side: a message with only what one client does not have yet.

use alloc::{boxed::Box, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::envelope::{Envelope, game_id};
use crate::records::view_data::ViewData;
use crate::records::{Game, HistoryError};
use crate::round::{Event, Observer, Phase};

pub(super) type Delta = Envelope<Event, State>;

/// Within a round, a client works out its view from the events and the turn.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct State {
    /// Left out when a move is due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    /// The whole view, where the client cannot work it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub view: Option<Box<ViewData>>,
    /// The end of the round before, likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Box<ViewData>>,
}

pub(super) fn starts_round(event: &Event) -> bool {
    matches!(event, Event::RoundStarted { .. })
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
        let view = self.view_data(observer)?;
        let seen = |event: &Event| event.seen_by(observer);
        let id = self.id(observer);
        let mut delta = Delta::new(id, observer, revision, &self.revisions, self.events(), seen);
        let new_rounds = delta.events.iter().filter(|event| starts_round(event)).count();
        if new_rounds == 0 && !delta.starts_afresh() && self.early_end().is_none() {
            delta.to_move = view.to_move;
            delta.state.phase = Some(view.phase).filter(|&phase| phase != Phase::Move);
            return Ok(delta.seal(&view));
        }
        let previous = self.previous_round(observer)?;
        delta.state.view = Some(view.clone());
        if new_rounds > 1 || delta.starts_afresh() {
            delta.state.previous.clone_from(&previous);
        }
        Ok(delta.seal(&(view, previous)))
    }

    #[inline(never)]
    fn view_data(&self, observer: Observer) -> Result<Box<ViewData>, HistoryError> {
        Ok(Box::new((&self.view(observer)?).into()))
    }

    #[inline(never)]
    fn previous_round(&self, observer: Observer) -> Result<Option<Box<ViewData>>, HistoryError> {
        if self.rounds().len() < 2 {
            return Ok(None);
        }
        let mut view = self.after_round(self.round() - 1)?.0;
        view.restrict_to(observer);
        Ok(Some(Box::new((&view).into())))
    }

    /// A manual game has only its first deal to go by, and an undo may have replaced that.
    fn id(&self, observer: Observer) -> Option<String> {
        if let Some(dealer) = self.dealer() {
            return Some(game_id(&(self.rules(), dealer)));
        }
        let is_dealing =
            |event: &&Event| starts_round(event) || matches!(event, Event::Dealt { .. });
        let first_deal = self.events().iter().take_while(is_dealing);
        let seen: Vec<_> = first_deal.map(|event| event.seen_by(observer)).collect();
        (!seen.is_empty() && !self.revisions.has_undos()).then(|| game_id(&(self.rules(), seen)))
    }
}
