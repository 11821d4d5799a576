//! Points for a placement.

use super::pass::opening_pass;
use crate::moves::End;
use crate::scoring::{
    AwardReason, Awards, Fours, PlacementContext, PlayPoints, PointRules, RoundPoints,
};

const DICE_FIVE_THREE: i32 = 16;
const HEADER: i32 = 2;
const HEADER_WITH_DOUBLE: i32 = 3;

#[inline(always)]
pub(super) fn score(rules: &PointRules, placed: &PlacementContext<'_>, awards: &mut Awards) {
    let side = placed.side();
    let first = awards.as_slice().len();
    let Shares { own, given, reason } = play_points(rules, placed);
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
    // It is pegged first, but given last so that a partner's own points do not join it.
    if let Some(award) = opening_pass(&rules.passes, placed) {
        awards.give_before(first, award);
    }
}

/// What `play_points` gives the mover and the opponent, and why.
struct Shares {
    own: i32,
    given: i32,
    reason: AwardReason,
}

#[inline(always)]
fn play_points(rules: &PointRules, placed: &PlacementContext<'_>) -> Shares {
    let count = placed.count();
    let multiple_of = |divisor: i32| if count % divisor == 0 { count } else { 0 };
    let own = match rules.play_points {
        PlayPoints::None => 0,
        PlayPoints::FivesAndThrees => multiple_of(3) / 3 + multiple_of(5) / 5,
        PlayPoints::Fives => multiple_of(5),
        PlayPoints::Threes => multiple_of(3),
        PlayPoints::FivesPegged => multiple_of(5) / 5,
        PlayPoints::FiveVersusThree if placed.side() == 0 => multiple_of(5),
        PlayPoints::FiveVersusThree => multiple_of(3),
        PlayPoints::Multiples => rules.divisors.iter().map(|&d| multiple_of(d)).max().unwrap_or(0),
        PlayPoints::MultiplesPegged => rules.divisors.iter().map(|&d| multiple_of(d) / d).sum(),
        PlayPoints::Headers => {
            return Shares { own: header(placed), given: 0, reason: AwardReason::Headers };
        }
        PlayPoints::Misses => {
            let given = count - multiple_of(3).max(multiple_of(5));
            return Shares { own: 0, given, reason: AwardReason::Miss };
        }
        PlayPoints::Mismatch => {
            let differs = placed.touched.is_some_and(|met| met != placed.placement.touching());
            let given = if differs { placed.tile().pips().into() } else { 0 };
            return Shares { own: 0, given, reason: AwardReason::Mismatch };
        }
        PlayPoints::OddEven => return odd_even(placed, rules.lead_to_leader),
        PlayPoints::Apples => return apples(placed),
    };
    Shares { own, given: 0, reason: AwardReason::Count }
}

#[inline]
fn header(placed: &PlacementContext<'_>) -> i32 {
    match placed.two_ends {
        Some([left, right]) if left != right => 0,
        Some(_) if placed.has_double_at_an_end && !placed.placement.is_lead() => HEADER_WITH_DOUBLE,
        Some(_) => HEADER,
        None => 0,
    }
}

#[inline]
fn odd_even(placed: &PlacementContext<'_>, lead_to_leader: bool) -> Shares {
    let takes_all = lead_to_leader && placed.placement.is_lead();
    let is_movers = |on_right: bool, number: u8| {
        let on_movers_left = on_right == (placed.seat == 1);
        takes_all || on_movers_left == (number % 2 == 1)
    };
    split_halves(placed, placed.placement.end() == End::RIGHT, is_movers, AwardReason::OddEven)
}

#[inline]
fn apples(placed: &PlacementContext<'_>) -> Shares {
    let free_half_in_garden_1 = placed.placement.end().garden() == Some(0);
    let is_movers = |in_garden_1: bool, _| in_garden_1 == (placed.seat == 1);
    split_halves(placed, free_half_in_garden_1, is_movers, AwardReason::Apples)
}

/// Shares out the half left showing, or both halves of a lead, between the mover and the opponent.
/// Each half lies in a first or a second place (left or right, garden 0 or 1): `is_movers` is asked
/// with whether it is the second, and `showing_second` says so for a tile that is not the lead.
#[inline]
fn split_halves(
    placed: &PlacementContext<'_>,
    showing_second: bool,
    is_movers: impl Fn(bool, u8) -> bool,
    reason: AwardReason,
) -> Shares {
    let placement = placed.placement;
    let mut shares = Shares { own: 0, given: 0, reason };
    let mut share = |is_second: bool, number: u8| {
        let total = if is_movers(is_second, number) { &mut shares.own } else { &mut shares.given };
        *total += i32::from(number);
    };
    share(placement.is_lead() || showing_second, placement.showing());
    if placement.is_lead() {
        share(false, placement.touching());
    }
    shares
}
