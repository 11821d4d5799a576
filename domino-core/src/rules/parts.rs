//! The set, layout, scorer and peg board that a set of rules describes.

use super::{FirstLead, LayoutKind, Matching, RoundEnds, Rules, Starter};
use crate::layouts::{AnyLayout, Brick, ChickenFoot, Cross, Gardens, Line, Spinner, Trains};
use crate::scoring::{
    Bonuses, Goal, PassPoints, PegBoard, PegRules, PointRules, ScoringProfile, Seating,
    StandardScorer,
};
use crate::tiles::TileSet;

impl Rules {
    /// The most rounds of a match whose `rounds` is not set. Some mixes of options can get stuck.
    pub const ROUND_LIMIT: usize = 1000;

    /// The tiles of the set.
    pub const fn tiles(&self) -> TileSet {
        self.whole_set().difference(self.without)
    }

    /// The tiles before `without` takes any out.
    pub(super) const fn whole_set(&self) -> TileSet {
        let set = TileSet::up_to(self.set);
        if self.doubles { set } else { set.difference(TileSet::DOUBLES) }
    }

    /// How many of `tiles` can go into the hands.
    pub(super) const fn dealable(&self, tiles: TileSet) -> usize {
        tiles.len().saturating_sub(!matches!(self.starter, Starter::None) as usize)
    }

    /// The seats and sides.
    #[inline]
    pub const fn seating(&self) -> Seating {
        Seating::new(self.players as u8, self.teams)
    }

    /// How many sides keep a score.
    #[inline]
    pub fn sides(&self) -> usize {
        self.seating().sides()
    }

    /// The scorer that gives the points of these rules.
    pub const fn scorer(&self) -> StandardScorer {
        StandardScorer::new(self.point_rules())
    }

    pub(crate) const fn scoring_profile(&self) -> ScoringProfile {
        ScoringProfile::of(&self.point_rules())
    }

    pub(super) const fn point_rules(&self) -> PointRules {
        PointRules {
            play_points: self.play_points,
            lead_to_leader: self.lead_to_leader,
            five_three_premium: self.five_three_premium,
            dice: self.dice,
            fours: self.fours,
            round_points: self.round_points,
            round_scale: self.round_scale,
            out_point_apart: self.out_point_apart,
            blocked_point: self.blocked_point,
            double_blank: self.double_blank,
            full_end_scores: self.full_end_scores,
            divisors: self.divisors,
            passes: PassPoints {
                first: self.pass_points,
                all: self.all_pass,
                all_goes_to_others: matches!(self.goal, Goal::Low),
                third: self.third_pass,
                opening: self.opening_pass,
            },
            round_winner: self.round_winner,
            tie: self.tie,
            double_blank_when: self.double_blank_when,
            bonuses: Bonuses {
                double: self.double_bonus,
                blank: self.blank_bonus,
                both_ends: self.both_ends_bonus,
                equal_ends: self.equal_ends,
                double_both: self.double_both_bonus,
                key: self.key_bonus,
            },
            round_bonuses: self.round_bonuses,
            tie_carry: self.tie_carry,
            held_double_doubles: self.held_double_doubles,
            double_out_doubles: self.double_out_doubles,
            tiles_can_mismatch: self.tiles_can_mismatch(),
            sides_can_go_out: !matches!(self.round_ends, RoundEnds::FirstStuck),
        }
    }

    const fn tiles_can_mismatch(&self) -> bool {
        match self.matching {
            Matching::Equal => !self.wild.is_empty(),
            Matching::Sum | Matching::Difference => self.match_number > 0 || !self.wild.is_empty(),
            Matching::Matador | Matching::Any => true,
        }
    }

    /// The tiles that must be led if they decide who leads.
    #[inline]
    pub(crate) fn forced_leads(&self) -> TileSet {
        if self.free_lead || self.starter != Starter::None {
            TileSet::EMPTY
        } else if self.first_lead == FirstLead::HighestDouble {
            TileSet::ALL
        } else {
            self.lead_tile.into_iter().collect()
        }
    }

    pub(crate) const fn any_layout(&self) -> AnyLayout {
        match self.layout {
            LayoutKind::Line => {
                let line = match self.matching {
                    Matching::Equal => Line::with_difference(0),
                    Matching::Matador => Line::matador(self.set),
                    Matching::Any => Line::with_difference(0).wild(TileSet::ALL),
                    Matching::Sum => Line::with_sum(self.match_number),
                    Matching::Difference => Line::with_difference(self.match_number),
                };
                AnyLayout::Line(line.wild(self.wild).again_after_double(self.again_after_double))
            }
            LayoutKind::Spinner => {
                AnyLayout::Spinner(Spinner::new(self.spinners).spinner_counts(self.spinner_counts))
            }
            LayoutKind::Brick => AnyLayout::Brick(Brick::new(self.one_way)),
            LayoutKind::Gardens => AnyLayout::Gardens(Gardens),
            LayoutKind::ChickenFoot => AnyLayout::ChickenFoot(ChickenFoot::new(self.opening_toes)),
            LayoutKind::Trains => {
                AnyLayout::Trains(Trains { cover: self.cover, opening_run: self.opening_run })
            }
            LayoutKind::Cross => AnyLayout::Cross(Cross::new(self.opening_toes, self.arms)),
        }
    }

    /// Whether each turn is one tile on an equal number of a line or a spinner, or else a forced draw
    /// or pass, and any tile of a hand may be played.
    #[cfg(feature = "alloc")]
    pub(crate) fn has_plain_turns(&self) -> bool {
        matches!(self.layout, LayoutKind::Line | LayoutKind::Spinner)
            && self.matching == Matching::Equal
            && self.wild.is_empty()
            && !self.again_after_double
            && self.rows == 1
            && self.draw != super::Draw::Free
            && self.round_ends != super::RoundEnds::FirstStuck
    }

    pub(crate) const fn peg_board(&self) -> PegBoard {
        PegBoard::new(PegRules {
            target: self.target,
            exact: self.exact,
            below_zero: self.below_zero,
            corners: self.corners,
            corner_rule: self.corner_rule,
            hops: self.hops,
            goal: self.goal,
            opening_score: self.opening_score,
            finish_round: self.finish_round,
            streak: self.streak,
        })
    }
}
