//! The options that give points.

use super::options::RoundWinner;
use super::{
    Divisors, DoubleBlankWhen, Fours, PlayPoints, RoundBonuses, RoundPoints, RoundScale, Tie,
    TieCarry,
};
use crate::tiles::{Tile, TileSet};

/// What the standard scorer applies. `ScoringProfile::of` must classify every field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointRules {
    pub play_points: PlayPoints,
    pub divisors: Divisors,
    pub lead_to_leader: bool,
    pub five_three_premium: i32,
    pub dice: bool,
    pub fours: Fours,
    pub passes: PassPoints,
    pub round_winner: RoundWinner,
    pub tie: Tie,
    pub round_points: RoundPoints,
    pub round_scale: RoundScale,
    pub out_point_apart: bool,
    pub blocked_point: bool,
    pub double_blank: i32,
    pub double_blank_when: DoubleBlankWhen,
    pub full_end_scores: bool,
    pub bonuses: Bonuses,
    pub round_bonuses: RoundBonuses,
    pub tie_carry: TieCarry,
    pub held_double_doubles: bool,
    pub double_out_doubles: bool,
    /// The layout lets different numbers touch.
    pub tiles_can_mismatch: bool,
    /// A round can end by going out.
    pub sides_can_go_out: bool,
}

impl PointRules {
    /// Whether going out can add to the winner's award.
    #[inline]
    pub fn has_bonuses(&self) -> bool {
        Bonuses { equal_ends: false, ..self.bonuses } != Bonuses::default()
            || !self.round_bonuses.is_empty()
    }
}

/// The bonuses for the tile that goes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bonuses {
    pub double: i32,
    pub blank: i32,
    pub both_ends: i32,
    pub equal_ends: bool,
    pub double_both: i32,
    pub key: i32,
}

impl Bonuses {
    /// Those of which only the largest counts.
    #[inline]
    pub const fn points(&self) -> [i32; 5] {
        let Self { double, blank, both_ends, equal_ends: _, double_both, key } = *self;
        [double, blank, both_ends, double_both, key]
    }
}

/// The points for passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PassPoints {
    pub first: i32,
    pub all: i32,
    /// Points are bad, so `all` goes to the sides that passed.
    pub all_goes_to_others: bool,
    pub third: i32,
    pub opening: i32,
}

impl DoubleBlankWhen {
    /// Whether `hand` holds a `0-0` that is worth `double_blank`, where sides score their own pips
    /// or else anywhere.
    #[inline]
    pub(crate) fn counts(self, hand: TileSet, as_own_pips: bool) -> bool {
        match self {
            Self::Own => as_own_pips && hand.contains(Tile::BLANK),
            Self::Always => hand.contains(Tile::BLANK),
            Self::Alone => hand == Tile::BLANK.into(),
        }
    }
}
