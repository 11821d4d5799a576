//! The options that give points.

use super::{Fours, PlayPoints, RoundPoints, RoundScale};

/// What the standard scorer applies. `ScoringProfile::of` must classify every field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointRules {
    pub play_points: PlayPoints,
    pub lead_to_leader: bool,
    pub five_three_premium: i32,
    pub dice: bool,
    pub fours: Fours,
    pub round_points: RoundPoints,
    pub round_scale: RoundScale,
    pub out_point_apart: bool,
    pub blocked_point: bool,
    pub double_blank: i32,
    pub full_end_scores: bool,
    /// The layout lets different numbers touch.
    pub tiles_can_mismatch: bool,
    /// A round can end by going out.
    pub sides_can_go_out: bool,
}
