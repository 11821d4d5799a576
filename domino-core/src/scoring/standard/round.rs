//! Points for the end of a round.

use crate::scoring::{AwardReason, Awards, Bonuses, PointRules, RoundContext, RoundPoints};
use crate::tiles::{Tile, TileSet};

#[inline(always)]
pub(super) fn score(rules: &PointRules, round: &RoundContext<'_>, awards: &mut Awards) {
    let pips = round.pips();
    match rules.round_points {
        RoundPoints::None => {}
        RoundPoints::One => {
            let already_joined = round.out_was_told && !rules.out_point_apart;
            if let Some((side, reason)) = single_point(rules, round).filter(|_| !already_joined) {
                awards.give(side, 1, reason);
            }
        }
        RoundPoints::OneToOpponent => {
            if let Some((side, reason)) = single_point(rules, round) {
                awards.give((side + 1) % pips.len(), 1, reason);
            }
        }
        RoundPoints::Own => own_pips(rules, round, awards),
        RoundPoints::OwnSubtracted => {
            for (side, &pips) in pips.iter().enumerate() {
                awards.give(side, -rules.round_scale.apply(pips), AwardReason::OwnPips);
            }
        }
        RoundPoints::Mate => {
            let scores = rules.full_end_scores || round.hands.iter().any(|hand| !hand.is_empty());
            if let Some(winner) = round.winner.filter(|_| scores) {
                let last = i32::from(round.last_tile.map_or(0, Tile::pips));
                awards.give(winner, i32::from(round.tiles_on_table) * last, AwardReason::Mate);
            }
        }
        RoundPoints::Opponents
        | RoundPoints::All
        | RoundPoints::Margin
        | RoundPoints::Net
        | RoundPoints::Win => {
            if let Some(winner) = round.winner {
                winners_award(rules, round, winner, awards);
            }
        }
    }
}

/// The side that earned the single point for the round, and how.
#[inline]
fn single_point(rules: &PointRules, round: &RoundContext<'_>) -> Option<(usize, AwardReason)> {
    match (round.went_out, round.winner) {
        (Some(side), _) => Some((side, AwardReason::GoingOut)),
        (None, Some(side)) if rules.blocked_point => Some((side, AwardReason::Blocked)),
        _ => None,
    }
}

#[inline(always)]
fn own_pips(rules: &PointRules, round: &RoundContext<'_>, awards: &mut Awards) {
    let out_on_a_double = round.went_out.is_some() && round.last_tile.is_some_and(Tile::is_double);
    for side in 0..round.seating.sides() {
        let mut plain = 0;
        let mut for_held_doubles = 0;
        for hand in round.seating.seats(side).map(|seat| round.hands[seat]) {
            let counts_blank = rules.double_blank_when.counts(hand, true);
            let pips = hand.pips() + if counts_blank { rules.double_blank } else { 0 };
            plain += pips;
            if rules.held_double_doubles && !(hand & TileSet::DOUBLES).is_empty() {
                for_held_doubles += pips;
            }
        }
        awards.give(side, plain, AwardReason::OwnPips);
        awards.join(side, for_held_doubles, AwardReason::HeldDouble);
        if rules.double_out_doubles && out_on_a_double {
            awards.join(side, plain + for_held_doubles, AwardReason::DoubleOut);
        }
    }
    awards.peg_together();
}

#[inline(always)]
fn winners_award(rules: &PointRules, round: &RoundContext<'_>, winner: usize, awards: &mut Awards) {
    let raised = |points| round.carry.raise(points, rules.tie_carry);
    if round.carry.is_playoff {
        return awards.give(winner, raised(0), AwardReason::OneAll);
    }
    let pips = round.pips();
    let all: i32 = pips.iter().sum();
    let own = pips[winner];
    let scaled = |pips: i32| (rules.round_scale.apply(pips.max(0)), AwardReason::PipsLeft);
    let (base, reason) = match rules.round_points {
        RoundPoints::Win => (1, AwardReason::RoundWon),
        RoundPoints::All => scaled(all),
        RoundPoints::Net => scaled(all - 2 * own),
        RoundPoints::Margin => scaled(all - own * pips.len() as i32),
        _ => scaled(all - own),
    };
    awards.give(winner, base, reason);

    let mut total = base;
    if round.went_out == Some(winner) && rules.has_bonuses() {
        let (for_tile, reason) = last_tile_bonus(&rules.bonuses, round);
        let for_round = rules.round_bonuses.get(usize::from(round.rounds_played));
        let for_round = for_round.copied().unwrap_or(0);
        awards.join(winner, for_tile, reason);
        awards.join(winner, for_round, AwardReason::RoundBonus);
        total += for_tile + for_round;
    }
    if round.carry.ties > 0 {
        awards.join(winner, raised(total) - total, AwardReason::TieCarry);
    }
}

/// The largest bonus that the tile which went out has earned; of equal ones, the rarest.
#[inline(always)]
fn last_tile_bonus(bonuses: &Bonuses, round: &RoundContext<'_>) -> (i32, AwardReason) {
    let nothing = (0, AwardReason::GoingOut);
    let Some(tile) = round.last_tile else { return nothing };
    let numbers = [tile.high(), tile.low()];
    let fits_both = round.ends_before.is_some_and(|[a, b]| [a.max(b), a.min(b)] == numbers);
    let ends_are_equal = round.ends_before.is_some_and(|[left, right]| left == right);
    let suits = TileSet::suit(tile.high()) | TileSet::suit(tile.low());
    let is_double = tile.is_double();
    let on_both_ends = !is_double && (fits_both || (bonuses.equal_ends && ends_are_equal));
    let is_key = !is_double && fits_both && (suits & round.off_table).is_empty();
    let candidates = [
        (is_double, bonuses.double, AwardReason::DoubleBonus),
        (on_both_ends, bonuses.both_ends, AwardReason::BothEndsBonus),
        (is_double && fits_both, bonuses.double_both, AwardReason::DoubleBothBonus),
        (tile == Tile::BLANK, bonuses.blank, AwardReason::BlankBonus),
        (is_key, bonuses.key, AwardReason::KeyBonus),
    ];
    let earned = candidates.into_iter().filter(|&(applies, ..)| applies);
    let largest = earned.max_by_key(|&(_, points, _)| points);
    largest.map_or(nothing, |(_, points, reason)| (points, reason))
}
