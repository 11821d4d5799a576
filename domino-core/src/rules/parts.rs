//! The set, layout, scorer and peg board that a set of rules describes.

use super::{FirstLead, LayoutKind, Matching, RoundEnds, Rules, Starter};
use crate::layouts::{AnyLayout, Brick, ChickenFoot, Gardens, Line, Spinner, Trains};
use crate::scoring::{PegBoard, PegRules, PointRules, ScoringProfile, Seating, StandardScorer};
use crate::tiles::TileSet;

impl Rules {
    /// The most rounds of a match whose `rounds` is not set. Some mixes of options can get stuck.
    pub const ROUND_LIMIT: usize = 1000;

    /// The tiles of the set.
    pub fn tiles(&self) -> TileSet {
        TileSet::up_to(self.set) - if self.doubles { TileSet::EMPTY } else { TileSet::DOUBLES }
    }

    /// How many of `tiles` can go into the hands.
    pub(super) fn dealable(&self, tiles: TileSet) -> usize {
        tiles.len().saturating_sub(usize::from(self.starter != Starter::None))
    }

    /// The seats and sides.
    #[inline(always)]
    pub fn seating(&self) -> Seating {
        Seating::new(self.players as u8, self.teams)
    }

    /// How many sides keep a score.
    #[inline(always)]
    pub fn sides(&self) -> usize {
        self.seating().sides()
    }

    /// The scorer that gives the points of these rules.
    pub fn scorer(&self) -> StandardScorer {
        StandardScorer::new(self.point_rules())
    }

    pub(crate) fn scoring_profile(&self) -> ScoringProfile {
        ScoringProfile::of(&self.point_rules())
    }

    fn point_rules(&self) -> PointRules {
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
            tiles_can_mismatch: self.matching != Matching::Equal || !self.wild.is_empty(),
            sides_can_go_out: self.round_ends != RoundEnds::FirstStuck,
        }
    }

    /// Whether a round that `first_lead` decides must be led with the deciding tile.
    #[inline]
    pub(crate) fn forces_lead(&self) -> bool {
        self.first_lead == FirstLead::HighestDouble
            && self.starter == Starter::None
            && !self.free_lead
    }

    pub(crate) fn any_layout(&self) -> AnyLayout {
        match self.layout {
            LayoutKind::Line => {
                let line = match self.matching {
                    Matching::Equal => Line::default(),
                    Matching::Matador => Line::matador(self.set),
                    Matching::Any => Line::default().wild(TileSet::ALL),
                };
                AnyLayout::Line(line.wild(self.wild).again_after_double(self.again_after_double))
            }
            LayoutKind::Spinner => AnyLayout::Spinner(Spinner::new(self.spinners)),
            LayoutKind::Brick => AnyLayout::Brick(Brick::new(self.one_way)),
            LayoutKind::Gardens => AnyLayout::Gardens(Gardens),
            LayoutKind::ChickenFoot => AnyLayout::ChickenFoot(ChickenFoot::new(self.opening_toes)),
            LayoutKind::Trains => AnyLayout::Trains(Trains),
        }
    }

    pub(crate) fn peg_board(&self) -> PegBoard {
        PegBoard::new(PegRules {
            target: self.target,
            exact: self.exact,
            below_zero: self.below_zero,
            corners: self.corners,
            corner_rule: self.corner_rule,
            hops: self.hops,
        })
    }
}
