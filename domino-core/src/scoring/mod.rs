//! Points: the [`Scorer`] trait, the built-in scorer, and the peg board.

mod award;
mod context;
mod options;
mod peg_board;
mod point_rules;
mod profile;
mod score_list;
mod scorer;
mod seating;
mod standard;

pub use award::{Award, AwardReason, Awards};
pub use context::{PlacementContext, RoundContext, RoundEnd};
pub use options::{CornerRule, Fours, Goal, PlayPoints, RoundPoints, RoundScale};
pub(crate) use peg_board::{MAX_CORNERS, MAX_SCORE, PegBoard, PegRules, Pegged, Pegs};
pub(crate) use point_rules::PointRules;
#[cfg(feature = "alloc")]
pub(crate) use profile::RoundBound;
pub(crate) use profile::ScoringProfile;
pub use score_list::ScoreList;
pub use scorer::Scorer;
pub use seating::Seating;
pub use standard::StandardScorer;
