//! Points: the [`Scorer`] trait, the built-in scorer, and the peg board.

mod award;
mod awards;
mod carry;
mod context;
mod number_list;
pub(crate) mod options;
mod peg_board;
mod point_rules;
mod profile;
mod score_list;
mod scorer;
mod seating;
mod standard;

pub use award::{Award, AwardReason};
pub use awards::Awards;
pub(crate) use carry::Carry;
pub use context::{PassContext, PlacementContext, RoundContext, RoundEnd};
pub use number_list::NumberList;
pub(crate) use number_list::{Divisors, Numbers, RoundBonuses};
pub use options::{
    CornerRule, DoubleBlankWhen, Fours, Goal, PlayPoints, RoundPoints, RoundScale, Streak, Tie,
    TieCarry,
};
pub(crate) use peg_board::{MAX_CORNERS, MAX_SCORE, PegBoard, PegRules, Pegged, Pegs};
pub(crate) use point_rules::{Bonuses, PassPoints, PointRules};
#[cfg(feature = "alloc")]
pub(crate) use profile::RoundBound;
pub(crate) use profile::ScoringProfile;
#[cfg(feature = "alloc")]
pub(crate) use profile::gcd;
pub use score_list::ScoreList;
pub use scorer::Scorer;
pub use seating::Seating;
pub use standard::StandardScorer;
