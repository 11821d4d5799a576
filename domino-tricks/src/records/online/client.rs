//! The player's side: applying deltas, to get events and the server's view.

use alloc::vec::Vec;

use domino_core::internal::Family;
use domino_core::internal::records::Cursor;
use domino_core::records::MessageError;

use super::advance::advance;
use super::delta::Delta;
use crate::round::{Event, View};

/// Follows one game as one observer, from the messages of [`Game::delta_since`].
///
/// After each message that it accepts, it has exactly the view that the server had.
///
/// ```
/// use domino_tricks::{Client, Game, Rules};
///
/// let mut game = Game::new(&Rules::new("texas-42")?, 1);
/// let mut client = Client::new();
/// client.apply(&game.delta_since(client.revision(), 0)?)?;
///
/// game.play_text("bid:30")?;
/// let events = client.apply(&game.delta_since(client.revision(), 0)?)?;
/// assert_eq!(events[0].kind(), "moved");
/// assert_eq!(client.view(), Some(&game.view(0)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Game::delta_since`]: crate::Game::delta_since
#[derive(Clone, Debug, Default)]
pub struct Client {
    cursor: Cursor,
    view: Option<View>,
    /// The end of the round before the view's.
    previous: Option<View>,
}

impl Client {
    /// A client that has had no message. The first one settles its game and its observer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The revision of its view, to send with a move or a request for a delta; 0 without a view.
    pub fn revision(&self) -> u64 {
        self.cursor.revision()
    }

    /// The game as the last message left it; none before the first.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// The last round that has ended, with all its tricks or splits. Animate the move that ends a
    /// round on this, since [`view`](Self::view) may already have the next deal.
    pub fn finished_view(&self) -> Option<&View> {
        self.view().filter(|view| view.round_end().is_some()).or(self.previous.as_ref())
    }

    /// Applies a message, and returns the events that are new: none for a message that is repeated
    /// or overtaken. After an undo the first is [`Event::Undone`]. A refusal changes nothing.
    pub fn apply(&mut self, message: &str) -> Result<Vec<Event>, MessageError> {
        let delta = Delta::read(message, Family::Tricks)?;
        let stated = delta.state.view.as_deref();
        if self.view().zip(stated).is_some_and(|(own, stated)| own.rules != stated.rules) {
            return Err(MessageError::OtherGame);
        }
        let Some(news) = self.cursor.news(&delta)? else { return Ok(Vec::new()) };
        let stated_previous = delta.state.previous.as_deref().copied();
        let (view, previous) = match stated {
            Some(&view) => (view, stated_previous),
            None => {
                let advanced = self.view.and_then(|view| advance(view, news.events));
                let (view, previous) = advanced.ok_or(MessageError::Mismatch)?;
                (view, previous.or(self.previous))
            }
        };
        if !delta.leads_to(&(view, stated_previous)) {
            return Err(MessageError::Mismatch);
        }
        self.view = Some(view);
        self.previous = previous;
        self.cursor.pass(&delta);
        let undone = (news.taken_back > 0).then_some(Event::Undone { events: news.taken_back });
        Ok(undone.into_iter().chain(news.events.iter().copied()).collect())
    }
}
