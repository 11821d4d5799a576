//! Points: the [`Scorer`] trait, the built-in scorer, and the peg board.

mod award;
mod context;
mod options;
mod peg_board;
mod scorer;
mod seating;
mod standard;

pub use award::{Award, AwardReason, Awards};
pub use context::{PlacementContext, RoundContext, RoundEnd};
pub use options::{CornerRule, Fours, Goal, PlayPoints, RoundPoints, RoundScale, ScoreList};
pub(crate) use peg_board::{MAX_CORNERS, MAX_SCORE, PegBoard, Pegged, Pegs};
pub use scorer::Scorer;
pub use seating::Seating;
pub(crate) use standard::PointRules;
pub use standard::StandardScorer;
