//! The two families of games, so that each can send a user of the other to the right place.

use super::catalogue::CATALOGUE;
use crate::base::names::same_name;

/// Every name of a variant of `domino-tricks`, which has a test that none is missing.
const TRICK_GAMES: [&str; 12] = [
    "texas-42",
    "42",
    "forty-two",
    "moon",
    "shoot-the-moon",
    "tien-gow",
    "tin-kau",
    "tian-jiu",
    "天九",
    "pai-gow",
    "pai-jiu",
    "牌九",
];

/// A kind of game, with a crate and file formats of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Tiles are laid on a table.
    Layouts,
    /// Tiles are played as cards.
    Tricks,
}

impl Family {
    /// The family that has a variant of this name.
    pub fn of_variant(name: &str) -> Option<Self> {
        let is_named = |known| same_name(name, known);
        if CATALOGUE.iter().flat_map(|variant| variant.names()).any(is_named) {
            return Some(Self::Layouts);
        }
        TRICK_GAMES.into_iter().any(is_named).then_some(Self::Tricks)
    }

    /// What such a game is, and what reads it.
    pub const fn directions(self) -> &'static str {
        match self {
            Self::Layouts => {
                "a layout game, so use domino-core (domino_engine in Python, DominoEngine in C#, \
                 and the functions without \"tricks\" in C)"
            }
            Self::Tricks => {
                "a trick game, so use domino-tricks (domino_engine.tricks in Python, \
                 DominoEngine.Tricks in C#, and domino_tricks_* in C)"
            }
        }
    }
}
