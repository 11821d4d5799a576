//! The player's side: applying deltas, to get events and the server's view.

use alloc::{boxed::Box, vec::Vec};

use super::advance::advance;
use super::cursor::{Cursor, MessageError};
use super::delta::{Delta, starts_round};
use crate::play::AnyEngine;
use crate::records::GameView;
use crate::records::view_data::ViewData;
use crate::round::{Event, Phase};
use crate::rules::family::Family;

/// Follows one game as one observer, from the messages of [`Game::delta_since`].
///
/// After each message that it accepts, it has exactly the view that the server had.
///
/// ```
/// use domino_core::{Client, Game, Rules};
///
/// let mut game = Game::new(&Rules::new("muggins")?, 1);
/// let mut client = Client::new();
/// client.apply(&game.delta_since(client.revision(), 0)?)?;
///
/// game.play(game.legal_moves()[0])?;
/// let events = client.apply(&game.delta_since(client.revision(), 0)?)?;
/// assert_eq!(events[0].kind(), "placed");
/// assert_eq!(client.view(), Some(&game.view(0)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Game::delta_since`]: crate::Game::delta_since
#[derive(Clone, Debug, Default)]
pub struct Client {
    engine: Option<AnyEngine>,
    cursor: Cursor,
    view: Option<Box<GameView>>,
    /// The end of the round before the view's.
    previous: Option<Box<GameView>>,
}

impl Client {
    /// A client that has had no message. The first one settles its game and its observer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, for a game with your own set or layout, or to have your own scorer at hand.
    pub fn with_engine(engine: impl Into<AnyEngine>) -> Self {
        Self { engine: Some(engine.into()), ..Self::default() }
    }

    /// The revision of its view, to send with a move or a request for a delta; 0 without a view.
    pub fn revision(&self) -> u64 {
        self.cursor.revision()
    }

    /// The game as the last message left it; none before the first.
    pub fn view(&self) -> Option<&GameView> {
        self.view.as_deref()
    }

    /// The last round that has ended, with its whole table and the hands shown. Animate the tile
    /// that ends a round on this, since [`view`](Self::view) may already have the next deal.
    pub fn finished_view(&self) -> Option<&GameView> {
        self.view().filter(|view| view.round_end().is_some()).or(self.previous.as_deref())
    }

    /// Applies a message, and returns the events that are new: none for a message that is repeated
    /// or overtaken. After an undo the first is [`Event::Undone`]. A refusal changes nothing.
    pub fn apply(&mut self, message: &str) -> Result<Vec<Event>, MessageError> {
        let delta = Delta::read(message, Family::Layouts)?;
        let rules = delta.state.view.as_ref().map(|stated| &stated.rules);
        if self.view().zip(rules).is_some_and(|(view, rules)| view.rules() != rules) {
            return Err(MessageError::OtherGame);
        }
        let Some(news) = self.cursor.news(&delta)? else { return Ok(Vec::new()) };
        match &delta.state.view {
            Some(stated) => self.replace_view(&delta, stated, news.events)?,
            None => self.advance_view(&delta, news.events)?,
        }
        self.cursor.pass(&delta);
        let undone = (news.taken_back > 0).then_some(Event::Undone { events: news.taken_back });
        Ok(undone.into_iter().chain(news.events.iter().copied()).collect())
    }

    fn advance_view(&mut self, delta: &Delta, events: &[Event]) -> Result<(), MessageError> {
        let view =
            self.advanced(events, delta.state.phase.unwrap_or(Phase::Move), delta.to_move)?;
        if !delta.leads_to(&view) {
            return Err(MessageError::Mismatch);
        }
        self.view = Some(view);
        Ok(())
    }

    fn replace_view(
        &mut self,
        delta: &Delta,
        stated: &ViewData,
        events: &[Event],
    ) -> Result<(), MessageError> {
        let view = stated.rebuild(self.engine.clone())?;
        let previous = match (&delta.state.previous, events.iter().position(starts_round)) {
            (Some(previous), _) => Some(previous.rebuild(self.engine.clone())?),
            (None, _)
                if delta.starts_afresh() || self.view().is_none_or(|view| view.round() == 0) =>
            {
                None
            }
            (None, Some(end)) => Some(self.advanced(&events[..end], Phase::Deal, None)?),
            (None, None) => self.previous.clone(),
        };
        if !delta.leads_to(&(&view, &previous)) {
            return Err(MessageError::Mismatch);
        }
        self.view = Some(view);
        self.previous = previous;
        Ok(())
    }

    fn advanced(
        &self,
        events: &[Event],
        phase: Phase,
        to_move: Option<usize>,
    ) -> Result<Box<GameView>, MessageError> {
        let view = self.view().ok_or(MessageError::Mismatch)?;
        advance(view, events, phase, to_move, self.engine.clone()).or(Err(MessageError::Mismatch))
    }
}
