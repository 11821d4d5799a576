//! The scorer behind every option that gives points.

use super::{
    AwardReason, Awards, Fours, PlacementContext, PlayPoints, PointRules, RoundContext,
    RoundPoints, Scorer, ScoringProfile,
};
use crate::layouts::Reads;
use crate::moves::End;
use crate::tiles::Tile;

/// Scores as a set of rules says. Get one from `Rules::scorer`; a scorer of your own can call it
/// and then add its own awards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandardScorer {
    rules: PointRules,
    reads: Reads,
    scores_placements: bool,
}

const DICE_FIVE_THREE: i32 = 16;

impl StandardScorer {
    pub(crate) fn new(rules: PointRules) -> Self {
        let ScoringProfile { reads, scores_placements, .. } = ScoringProfile::of(&rules);
        Self { rules, reads, scores_placements }
    }

    /// What `play_points` gives the mover and the opponent, and why.
    #[inline(always)]
    fn play_points(&self, placed: &PlacementContext<'_>) -> (i32, i32, AwardReason) {
        let count = placed.count();
        let multiple_of = |divisor: i32| if count % divisor == 0 { count } else { 0 };
        let own = match self.rules.play_points {
            PlayPoints::None => 0,
            PlayPoints::FivesAndThrees => multiple_of(3) / 3 + multiple_of(5) / 5,
            PlayPoints::Fives => multiple_of(5),
            PlayPoints::Threes => multiple_of(3),
            PlayPoints::FivesPegged => multiple_of(5) / 5,
            PlayPoints::FiveVersusThree if placed.side() == 0 => multiple_of(5),
            PlayPoints::FiveVersusThree => multiple_of(3),
            PlayPoints::Misses => {
                return (0, count - multiple_of(3).max(multiple_of(5)), AwardReason::Miss);
            }
            PlayPoints::Mismatch => {
                let differs = placed.touched.is_some_and(|met| met != placed.placement.touching());
                let pips = i32::from(placed.tile().pips());
                return (0, pips * i32::from(differs), AwardReason::Mismatch);
            }
            PlayPoints::OddEven => {
                let (own, given) = split_halves(
                    placed,
                    |right, number| {
                        let on_movers_left = right == (placed.seat == 1);
                        (self.rules.lead_to_leader && placed.placement.is_lead())
                            || on_movers_left == (number % 2 == 1)
                    },
                    placed.placement.end() == End::RIGHT,
                );
                return (own, given, AwardReason::OddEven);
            }
            PlayPoints::Apples => {
                let free_half_in_garden_1 = placed.placement.end().garden() == Some(0);
                let own_garden = |garden_1, _| garden_1 == (placed.seat == 1);
                let (own, given) = split_halves(placed, own_garden, free_half_in_garden_1);
                return (own, given, AwardReason::Apples);
            }
        };
        (own, 0, AwardReason::Count)
    }

    /// The side that earned the single point for the round, and how.
    #[inline]
    fn single_point(&self, round: &RoundContext<'_>) -> Option<(usize, AwardReason)> {
        match (round.went_out, round.winner) {
            (Some(side), _) => Some((side, AwardReason::GoingOut)),
            (None, Some(side)) if self.rules.blocked_point => Some((side, AwardReason::Blocked)),
            _ => None,
        }
    }
}

/// Shares out the half left showing, or both halves of a lead, between the mover and the opponent.
/// Each half lies in a first or a second place (left or right, garden 0 or 1): `is_movers` is asked
/// with whether it is the second, and `showing_second` says so for a tile that is not the lead.
#[inline]
fn split_halves(
    placed: &PlacementContext<'_>,
    is_movers: impl Fn(bool, u8) -> bool,
    showing_second: bool,
) -> (i32, i32) {
    let (placement, lead) = (placed.placement, placed.placement.is_lead());
    let halves = [(lead || showing_second, placement.showing()), (false, placement.touching())];
    halves[..1 + usize::from(lead)].iter().fold((0, 0), |(own, given), &(second, number)| {
        let points = i32::from(number);
        if is_movers(second, number) { (own + points, given) } else { (own, given + points) }
    })
}

impl Scorer for StandardScorer {
    type State = ();

    #[inline(always)]
    fn placement(&self, _: &mut (), placed: &PlacementContext<'_>, awards: &mut Awards) {
        let (rules, side) = (&self.rules, placed.side());
        let (own, given, reason) = self.play_points(placed);
        awards.give(side, own, reason);
        let shows = |[a, b]: [u8; 2]| [Some([a, b]), Some([b, a])].contains(&placed.two_ends);
        if rules.five_three_premium != 0 && shows([5, 3]) {
            awards.join(side, rules.five_three_premium, AwardReason::Premium);
        }
        if let Some([a, b]) = placed.dice.filter(|&dice| shows(dice)) {
            let points = if shows([5, 3]) { DICE_FIVE_THREE } else { i32::from(a + b) };
            awards.join(side, points, AwardReason::Dice);
        }
        if placed.goes_out && rules.round_points == RoundPoints::One && !rules.out_point_apart {
            awards.join(side, 1, AwardReason::GoingOut);
        }
        if given != 0 {
            awards.give(placed.opponent(), given, reason);
        }
        if rules.fours != Fours::None && placed.count != 0 && placed.count.is_multiple_of(4) {
            let side = if rules.fours == Fours::Penalty { side } else { placed.opponent() };
            awards.give(side, if rules.fours == Fours::Gift { 4 } else { -4 }, AwardReason::Fours);
        }
    }

    #[inline(always)]
    fn scores_placements(&self) -> bool {
        self.scores_placements
    }

    #[inline(always)]
    fn round_end(&self, _: &mut (), round: &RoundContext<'_>, awards: &mut Awards) {
        let (rules, pips) = (&self.rules, round.pips());
        match (rules.round_points, round.winner) {
            (RoundPoints::One, _) => {
                let already_joined = round.went_out.is_some() && !rules.out_point_apart;
                if let Some((side, reason)) = self.single_point(round).filter(|_| !already_joined) {
                    awards.give(side, 1, reason);
                }
            }
            (RoundPoints::OneToOpponent, _) => {
                if let Some((side, reason)) = self.single_point(round) {
                    awards.give((side + 1) % pips.len(), 1, reason);
                }
            }
            (RoundPoints::Own, _) => {
                let holder = round.hands.iter().position(|hand| hand.contains(Tile::BLANK));
                let holder = holder.map(|seat| round.seating.side(seat));
                for (side, &pips) in pips.iter().enumerate() {
                    let blank = if holder == Some(side) { rules.double_blank } else { 0 };
                    awards.give(side, pips + blank, AwardReason::OwnPips);
                }
                awards.peg_together();
            }
            (RoundPoints::Mate, Some(winner)) => {
                if rules.full_end_scores || round.hands.iter().any(|hand| !hand.is_empty()) {
                    let last = i32::from(round.last_tile.map_or(0, Tile::pips));
                    awards.give(winner, i32::from(round.tiles_on_table) * last, AwardReason::Mate);
                }
            }
            (
                kind @ (RoundPoints::Opponents | RoundPoints::All | RoundPoints::Margin),
                Some(winner),
            ) => {
                let (all, own) = (pips.iter().sum::<i32>(), pips[winner]);
                let won = match kind {
                    RoundPoints::All => all,
                    RoundPoints::Opponents => all - own,
                    _ => (all - own * pips.len() as i32).max(0),
                };
                awards.give(winner, rules.round_scale.apply(won), AwardReason::PipsLeft);
            }
            (RoundPoints::None, _) | (_, None) => {}
        }
    }

    #[inline(always)]
    fn reads(&self) -> Reads {
        self.reads
    }
}
