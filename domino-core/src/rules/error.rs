//! Why rules were refused.

use core::fmt;

use super::OptionKind;
use super::catalogue::CATALOGUE;
use super::family::Family;
use crate::base::names::is_close;
use crate::base::parse_error::{Excerpt, ParseError};
use crate::tiles::Tile;

/// Rules that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum RulesError {
    #[error("there is no variant {name}: {}", Hint::for_variant(.name, .nearest))]
    UnknownVariant { name: Excerpt, nearest: &'static str },
    #[error("there is no option {name}: {}", Hint::for_option(.name, .nearest))]
    UnknownOption { name: Excerpt, nearest: &'static str },
    #[error("{option} cannot be {given}: it takes {takes}")]
    BadValue { option: &'static str, given: Excerpt, takes: OptionKind },
    #[error("{option}: {error}")]
    BadTiles { option: &'static str, error: ParseError },
    #[error("{option} needs {needs}")]
    Conflict { option: &'static str, needs: &'static str },
    #[error(
        "hand_size {hand_size} for {players} players needs more than the {tiles} tiles that the \
         set can deal: choose a hand_size of at most {}, fewer players or a larger set",
        tiles / players
    )]
    DealTooLarge { hand_size: usize, players: usize, tiles: usize },
    #[error("wild has {tile}, which is not in the set: check set, doubles and without")]
    WildOutsideSet { tile: Tile },
    #[error("corners has {corner}, but every corner must lie below the target, {target}")]
    CornerBeyondTarget { corner: i32, target: i32 },
    #[error(
        "side {side} cannot land on {score}, as {option} demands: with these play_points and \
         round_points it scores in steps of {step}, so choose a multiple of that"
    )]
    Unreachable { option: &'static str, score: i32, side: usize, step: i32 },
    #[error("the set has {tile}, beyond {limit}")]
    SetTooLarge { tile: Tile, limit: &'static str },
    #[error("{option} has {tile}, which is not in the set: check set, doubles and without")]
    TileOutsideSet { option: &'static str, tile: Tile },
}

/// What to try in place of an unknown name: the nearest one only if it is close.
enum Hint {
    Meant(&'static str),
    SeeList(&'static str),
    OtherFamily(Family),
}

impl Hint {
    fn for_variant(typed: &Excerpt, nearest: &'static str) -> Self {
        if let Some(family) = Family::of_variant(typed.as_str()) {
            return Self::OtherFamily(family);
        }
        let variant = CATALOGUE.iter().filter(|variant| variant.name() == nearest);
        let mut names = variant.flat_map(|variant| variant.names()).chain([nearest]);
        if names.any(|name| is_close(typed.as_str(), name)) {
            Self::Meant(nearest)
        } else {
            Self::SeeList("variants")
        }
    }

    fn for_option(typed: &Excerpt, nearest: &'static str) -> Self {
        if is_close(typed.as_str(), nearest) {
            Self::Meant(nearest)
        } else {
            Self::SeeList("options")
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Meant(name) => write!(f, "did you mean \"{name}\"?"),
            Self::SeeList(list) => write!(f, "see the list of {list}"),
            Self::OtherFamily(family) => write!(f, "it is {}", family.directions()),
        }
    }
}
