//! What follows from the point options. Validation, the search and the rules in words ask a
//! [`ScoringProfile`], and read no point option themselves.

use super::{Fours, PlayPoints, PointRules, RoundPoints, RoundScale, Scorer};
use crate::layouts::Reads;

/// What can be said of a scorer without running it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoringProfile {
    /// The scorer is a stranger's, so the rest is what may be so, not what is.
    pub is_cautious: bool,
    pub reads: Reads,
    /// Awards depend on the scores.
    pub reads_scores: bool,
    /// The points for a blocked round depend on its last placement.
    pub reads_last_placement: bool,
    /// Points go to the winner of a blocked round.
    pub reads_winner: bool,
    /// `round_scale` applies.
    pub scales_pips: bool,
    /// A lead scores differently when it is turned round.
    pub lead_direction_matters: bool,
    /// `Scorer::placement` does something, if only for the last tile.
    pub scores_placements: bool,
    /// A score can change while the round goes on.
    pub scores_in_play: bool,
    /// The number that divides every gain of the even sides, and of the odd; 0 if there is none.
    pub gain_steps: [i32; 2],
    /// The same for losses.
    pub loss_step: i32,
    /// Only where a round gives nothing but one gain, which the pips left limit.
    pub round_bound: Option<RoundBound>,
}

/// The most that one of two sides can gain from a round: the other's pips, and so much more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoundBound {
    pub counts_own_pips: bool,
    pub extra: i32,
}

impl ScoringProfile {
    const NOTHING_SCORES: Self = Self {
        is_cautious: false,
        reads: Reads::NOTHING,
        reads_scores: false,
        reads_last_placement: false,
        reads_winner: false,
        scales_pips: false,
        lead_direction_matters: false,
        scores_placements: false,
        scores_in_play: false,
        gain_steps: [0; 2],
        loss_step: 0,
        round_bound: None,
    };

    /// The profile of the standard scorer.
    pub fn of(rules: &PointRules) -> Self {
        // No `..`, so that a new option does not compile until it is classified. One that is bound
        // to `_` only moves points between awards, or withholds some.
        let PointRules {
            play_points,
            lead_to_leader: _,
            five_three_premium,
            dice,
            fours,
            round_points,
            round_scale,
            out_point_apart: _,
            blocked_point,
            double_blank,
            full_end_scores: _,
            tiles_can_mismatch,
            sides_can_go_out,
        } = *rules;
        let mut profile = Self::NOTHING_SCORES;

        match round_points {
            RoundPoints::None => {}
            RoundPoints::One | RoundPoints::OneToOpponent => {
                profile.scores_placements = round_points == RoundPoints::One;
                profile.reads_winner = blocked_point;
                profile.note_gain((sides_can_go_out || blocked_point).into());
            }
            RoundPoints::Opponents | RoundPoints::Margin => profile.note_pips(round_scale, false),
            RoundPoints::All => profile.note_pips(round_scale, true),
            RoundPoints::Own => profile.note_gain(gcd(1, double_blank)),
            RoundPoints::Mate => {
                profile.reads_last_placement = true;
                profile.reads_winner = true;
                profile.note_gain(1);
            }
        }

        match play_points {
            PlayPoints::None => {}
            PlayPoints::FivesAndThrees | PlayPoints::FivesPegged | PlayPoints::Misses => {
                profile.note_count([1, 1]);
            }
            PlayPoints::Fives => profile.note_count([5, 5]),
            PlayPoints::Threes => profile.note_count([3, 3]),
            PlayPoints::FiveVersusThree => profile.note_count([5, 3]),
            PlayPoints::Mismatch => profile.note_placement(tiles_can_mismatch.into()),
            PlayPoints::OddEven | PlayPoints::Apples => {
                profile.reads.end_names = play_points == PlayPoints::OddEven;
                profile.lead_direction_matters = true;
                profile.note_placement(1);
            }
        }
        if five_three_premium != 0 {
            profile.note_placement(five_three_premium);
        }
        if dice {
            profile.note_placement(1);
        }
        match fours {
            Fours::None => {}
            Fours::Gift => profile.note_count([4, 4]),
            Fours::Penalty | Fours::PenaltyToOpponent => {
                profile.note_count([0, 0]);
                profile.loss_step = 4;
            }
        }

        profile.round_bound = profile.round_bound.filter(|_| !profile.scores_in_play);
        profile
    }

    /// The profile once `scorer` has replaced the standard one: anything may happen that it does
    /// not itself rule out. The list of legal moves stays that of the rules.
    pub fn replaced_by(self, scorer: &impl Scorer) -> Self {
        Self {
            is_cautious: true,
            reads: scorer.reads(),
            reads_scores: true,
            reads_last_placement: true,
            reads_winner: true,
            scales_pips: false,
            lead_direction_matters: self.lead_direction_matters,
            scores_placements: scorer.scores_placements(),
            scores_in_play: scorer.scores_placements(),
            gain_steps: [1; 2],
            loss_step: 1,
            round_bound: None,
        }
    }

    pub fn can_fall(&self) -> bool {
        self.loss_step != 0
    }

    /// The number that divides every award of `side`; 0 if it gets none.
    pub fn step(&self, side: usize) -> i32 {
        gcd(self.gain_steps[side % 2], self.loss_step)
    }

    /// Any side can gain a multiple of `step`.
    fn note_gain(&mut self, step: i32) {
        self.gain_steps = self.gain_steps.map(|so_far| gcd(so_far, step));
    }

    /// The round's winner gains pips.
    fn note_pips(&mut self, scale: RoundScale, counts_own_pips: bool) {
        let (step, most_rounded_up) = match scale {
            RoundScale::Pips | RoundScale::FivesPegged => (1, 0),
            RoundScale::NearestFive => (5, 2),
        };
        self.reads_winner = true;
        self.scales_pips = true;
        self.note_gain(step);
        self.round_bound = Some(RoundBound { counts_own_pips, extra: most_rounded_up });
    }

    /// A placement can give a multiple of `step`.
    fn note_placement(&mut self, step: i32) {
        self.scores_placements = true;
        self.scores_in_play = true;
        self.note_gain(step);
    }

    /// A placement's count can give the even and the odd sides multiples of these.
    fn note_count(&mut self, steps: [i32; 2]) {
        self.reads.count = true;
        self.note_placement(0);
        self.gain_steps = [0, 1].map(|side| gcd(self.gain_steps[side], steps[side]));
    }
}

pub(super) fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
