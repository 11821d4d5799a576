//! Loading a game or a view from text of either kind: JSON or a transcript.

use domino_core::Observer;
use domino_core::internal::records::is_json;
use domino_core::records::LoadError;

use super::transcript::Transcript;
use crate::game::Game;
use crate::round::View;

impl Game {
    /// Loads a saved game or a transcript, whichever `text` is.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        if !is_json(text) {
            return Self::from_transcript(text);
        }
        #[cfg(feature = "files")]
        return Self::from_json(text);
        #[cfg(not(feature = "files"))]
        Err(domino_core::internal::records::json_needs_files())
    }

    fn view_to_move(&self) -> View {
        self.mover_view().unwrap_or_else(|| self.seen_by(Observer::Spectator))
    }
}

impl View {
    /// Reads a view in JSON, or the end of a [scoresheet](Game::to_scoresheet). A file that holds a
    /// whole game gives the view of the seat to move, or a spectator's if no move is due.
    ///
    /// ```
    /// let view = domino_tricks::View::from_text(
    ///     "rules texas-42
    ///      hand 1: 6-6 6-5 6-4 6-1 5-5 3-3 2-0
    ///      0: bid:30",
    /// )?;
    /// assert_eq!(view.to_move(), Some(1));
    /// assert!(view.read_move("bid:31").is_ok());
    /// # Ok::<(), domino_tricks::LoadError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        if is_json(text) {
            return view_in_json(text);
        }
        let transcript = Transcript::parse(text)?;
        match transcript.observer()? {
            Some(observer) => transcript.follow(observer),
            None => Ok(transcript.load()?.view_to_move()),
        }
    }
}

#[cfg(feature = "files")]
fn view_in_json(json: &str) -> Result<View, LoadError> {
    use domino_core::internal::records::read_tricks;
    use domino_core::records::MAX_FILE_SIZE;

    #[derive(serde::Deserialize)]
    struct Kind {
        /// Only a saved game has these.
        rounds: Option<serde::de::IgnoredAny>,
    }
    match read_tricks::<Kind>(json, "a view", MAX_FILE_SIZE)?.rounds {
        Some(_) => Ok(Game::from_json(json)?.view_to_move()),
        None => View::from_json(json),
    }
}

#[cfg(not(feature = "files"))]
fn view_in_json(_: &str) -> Result<View, LoadError> {
    Err(domino_core::internal::records::json_needs_files())
}
