//! What follows from the point options. Validation, the search and the rules in words ask a
//! [`ScoringProfile`], and read no point option themselves.

use super::options::RoundWinner;
use super::{
    DoubleBlankWhen, Fours, PassPoints, PlayPoints, PointRules, RoundPoints, RoundScale, Scorer,
    Tie, TieCarry,
};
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
    /// Awards depend on who placed last, or on passes that the position does not otherwise show.
    pub reads_history: bool,
    /// The awards for a tile that does not go out follow from its seat, its placement and the table.
    pub table_decides_awards: bool,
    /// Points come from the count.
    pub scores_count: bool,
    /// A placement can score by more than its count, or by whose it is, or for the other side.
    pub has_special_points: bool,
    /// Points go to the winner of a blocked round.
    pub reads_winner: bool,
    /// The points for a round depend on the tiles that are left.
    pub reads_hands: bool,
    /// `round_scale` applies.
    pub scales_pips: bool,
    /// A lead scores differently when it is turned round.
    pub lead_direction_matters: bool,
    /// `Scorer::placement` does something, if only for the last tile.
    pub scores_placements: bool,
    /// `Scorer::pass` does something.
    pub scores_passes: bool,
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
        reads_history: false,
        table_decides_awards: true,
        scores_count: false,
        has_special_points: false,
        reads_winner: false,
        reads_hands: false,
        scales_pips: false,
        lead_direction_matters: false,
        scores_placements: false,
        scores_passes: false,
        scores_in_play: false,
        gain_steps: [0; 2],
        loss_step: 0,
        round_bound: None,
    };

    /// The profile of the standard scorer.
    pub const fn of(rules: &PointRules) -> Self {
        // No `..`, so that a new option does not compile until it is classified. One that is bound
        // to `_` only moves points between awards, or withholds some.
        let PointRules {
            play_points,
            divisors,
            lead_to_leader: _,
            five_three_premium,
            dice,
            fours,
            passes,
            round_winner,
            tie,
            round_points,
            round_scale,
            out_point_apart: _,
            blocked_point,
            double_blank,
            double_blank_when,
            full_end_scores: _,
            bonuses,
            round_bonuses,
            tie_carry,
            held_double_doubles,
            double_out_doubles,
            tiles_can_mismatch,
            sides_can_go_out,
        } = *rules;
        let mut profile = Self::NOTHING_SCORES;

        profile.note_round_points(round_points, round_scale, sides_can_go_out, blocked_point);
        profile.note_winner(round_winner, tie);
        profile.note_bonus(&bonuses.points());
        profile.note_bonus(round_bonuses.as_slice());
        if !matches!(double_blank_when, DoubleBlankWhen::Own) {
            profile.raise_bound(double_blank);
        }
        if matches!(tie_carry, TieCarry::PlusOne | TieCarry::Pips) {
            profile.note_gain(1);
        }
        if !matches!(tie_carry, TieCarry::None) || held_double_doubles || double_out_doubles {
            profile.round_bound = None;
        }

        profile.note_play_points(play_points, divisors.as_slice(), tiles_can_mismatch);
        profile.note_fours(fours);
        profile.note_passes(passes);
        if five_three_premium != 0 {
            profile.note_placement(five_three_premium);
        }
        if dice {
            profile.table_decides_awards = false;
            profile.note_placement(1);
        }

        profile.has_special_points |=
            five_three_premium != 0 || dice || !matches!(fours, Fours::None);

        if profile.scores_in_play {
            profile.round_bound = None;
        }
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
            reads_history: true,
            table_decides_awards: false,
            scores_count: false,
            has_special_points: true,
            reads_winner: true,
            reads_hands: true,
            scales_pips: false,
            lead_direction_matters: self.lead_direction_matters,
            scores_placements: scorer.scores_placements(),
            scores_passes: scorer.scores_passes(),
            scores_in_play: scorer.scores_placements() || scorer.scores_passes(),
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
    const fn note_gain(&mut self, step: i32) {
        self.note_gains([step; 2]);
    }

    /// The even and the odd sides can gain multiples of these.
    const fn note_gains(&mut self, [even, odd]: [i32; 2]) {
        self.gain_steps = [gcd(self.gain_steps[0], even), gcd(self.gain_steps[1], odd)];
    }

    const fn note_round_points(
        &mut self,
        points: RoundPoints,
        scale: RoundScale,
        sides_can_go_out: bool,
        blocked_point: bool,
    ) {
        let (step, most_rounded_up) = match scale {
            RoundScale::Pips | RoundScale::FivesPegged => (1, 0),
            RoundScale::NearestFive => (5, 2),
            RoundScale::DownToFive => (5, 0),
            RoundScale::UpToFive => (5, 4),
            RoundScale::NearestThree => (3, 1),
        };
        self.reads_hands = match points {
            RoundPoints::None => false,
            RoundPoints::One | RoundPoints::OneToOpponent => blocked_point,
            _ => true,
        };
        match points {
            RoundPoints::None => {}
            RoundPoints::One | RoundPoints::OneToOpponent => {
                self.scores_placements = matches!(points, RoundPoints::One);
                self.reads_winner = blocked_point;
                self.note_gain((sides_can_go_out || blocked_point) as i32);
            }
            RoundPoints::Opponents | RoundPoints::All | RoundPoints::Margin | RoundPoints::Net => {
                let counts_own_pips = matches!(points, RoundPoints::All);
                self.round_bound = Some(RoundBound { counts_own_pips, extra: most_rounded_up });
                self.reads_winner = true;
                self.scales_pips = true;
                self.note_gain(step);
            }
            RoundPoints::Win | RoundPoints::Mate => {
                self.reads_last_placement = matches!(points, RoundPoints::Mate);
                self.reads_winner = true;
                self.note_gain(1);
            }
            RoundPoints::Own => self.note_gain(1),
            RoundPoints::OwnSubtracted => {
                self.scales_pips = true;
                self.loss_step = step;
            }
        }
    }

    const fn note_winner(&mut self, winner: RoundWinner, tie: Tie) {
        let compares_blocker = match winner {
            RoundWinner::OutOrDuel => true,
            RoundWinner::OutOrLightestSide
            | RoundWinner::OutOrLightestPlayer
            | RoundWinner::LightestSide => false,
        };
        let tie_goes_by_blocker = match tie {
            Tie::Blocker | Tie::NotBlocker => true,
            Tie::None | Tie::Leader | Tie::LightestTile => false,
        };
        self.reads_last_placement |= compares_blocker || tie_goes_by_blocker;
    }

    /// The winner's award can gain one of these.
    const fn note_bonus(&mut self, choices: &[i32]) {
        self.note_gain(gcd_of(choices));
        self.raise_bound(largest(choices));
    }

    const fn raise_bound(&mut self, points: i32) {
        if let Some(bound) = &mut self.round_bound {
            bound.extra += points;
        }
    }

    const fn note_play_points(&mut self, points: PlayPoints, divisors: &[i32], can_mismatch: bool) {
        self.has_special_points = !matches!(
            points,
            PlayPoints::None
                | PlayPoints::FivesAndThrees
                | PlayPoints::Fives
                | PlayPoints::FivesPegged
                | PlayPoints::Threes
                | PlayPoints::Multiples
                | PlayPoints::MultiplesPegged
        );
        match points {
            PlayPoints::None => {}
            PlayPoints::FivesAndThrees
            | PlayPoints::FivesPegged
            | PlayPoints::MultiplesPegged
            | PlayPoints::Misses => self.note_count([1, 1]),
            PlayPoints::Fives => self.note_count([5, 5]),
            PlayPoints::Threes => self.note_count([3, 3]),
            PlayPoints::FiveVersusThree => self.note_count([5, 3]),
            PlayPoints::Multiples => self.note_count([gcd_of(divisors); 2]),
            PlayPoints::Mismatch => self.note_placement(can_mismatch as i32),
            PlayPoints::Headers => {
                // A table's key keeps which end tiles are doubles only for the count's sake.
                self.reads.count = true;
                self.note_placement(1);
            }
            PlayPoints::OddEven | PlayPoints::Apples => {
                self.reads.end_names = matches!(points, PlayPoints::OddEven);
                self.lead_direction_matters = true;
                self.note_placement(1);
            }
        }
    }

    const fn note_fours(&mut self, fours: Fours) {
        match fours {
            Fours::None => {}
            Fours::Gift => self.note_count([4, 4]),
            Fours::Penalty | Fours::PenaltyToOpponent => {
                self.note_count([0, 0]);
                self.loss_step = gcd(self.loss_step, 4);
            }
        }
    }

    const fn note_passes(&mut self, passes: PassPoints) {
        let PassPoints { first, all, all_goes_to_others: _, third, opening } = passes;
        let step = gcd_of(&[first, all, third]);
        if step != 0 {
            self.scores_passes = true;
            self.scores_in_play = true;
            self.note_gain(step);
        }
        if opening != 0 {
            self.table_decides_awards = false;
            self.note_placement(opening);
        }
        // The passes since the lead show in whose turn it is, and other runs end with a placement.
        self.reads_history = third != 0;
    }

    /// A placement can give a multiple of `step`.
    const fn note_placement(&mut self, step: i32) {
        self.scores_placements = true;
        self.scores_in_play = true;
        self.note_gain(step);
    }

    /// A placement's count can give the even and the odd sides multiples of these.
    const fn note_count(&mut self, steps: [i32; 2]) {
        self.reads.count = true;
        self.scores_count = true;
        self.note_placement(0);
        self.note_gains(steps);
    }
}

pub(crate) const fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

const fn gcd_of(numbers: &[i32]) -> i32 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => gcd(*first, gcd_of(rest)),
    }
}

/// 0 if there are no points.
const fn largest(points: &[i32]) -> i32 {
    let [first, rest @ ..] = points else { return 0 };
    let of_rest = largest(rest);
    if *first > of_rest { *first } else { of_rest }
}
