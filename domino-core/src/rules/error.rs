//! Why rules were refused.

use super::OptionKind;
use crate::base::parse_error::{Excerpt, ParseError};
use crate::tiles::Tile;

/// Rules that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum RulesError {
    #[error("there is no variant {name}: did you mean \"{nearest}\"?")]
    UnknownVariant { name: Excerpt, nearest: &'static str },
    #[error("there is no option {name}: did you mean \"{nearest}\"?")]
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
    #[error("wild has {tile}, which is not in the set: check set and doubles")]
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
}
