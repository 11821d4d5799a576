//! The table of refused rules.

use super::{Draw, LayoutKind, Matching, NextLead, RoundEnds, Rules, RulesError, Starter};
use crate::scoring::{CornerRule, Fours, Goal, PlayPoints, RoundPoints, RoundScale};
use crate::tiles::TileSet;

impl Rules {
    pub(super) fn validate(&self) -> Result<(), RulesError> {
        self.check_needs()?;
        self.check_tiles(self.tiles())?;
        self.check_scores()
    }

    /// Each row: whether an option is in use, its name, whether it has what it needs, and what that is.
    #[rustfmt::skip]
    fn check_needs(&self) -> Result<(), RulesError> {
        let on = |layout| self.layout == layout;
        let gives = |points| self.play_points == points;
        let (line, two_seats, no_draw) = (on(LayoutKind::Line), self.players == 2, self.draw == Draw::None);
        let (race, rows) = (self.corner_rule != CornerRule::Each, self.rows > 1);
        let stuck = self.round_ends == RoundEnds::FirstStuck;
        let descending = self.starter == Starter::DescendingDouble;
        let counts = (line || on(LayoutKind::Spinner)) && self.matching != Matching::Matador;
        let (needs_line, needs_two) = ("layout = line", "players = 2");
        let needs_count = "a count: layout = line or spinner, and matching other than matador";
        let table = [
            (true, "a match", self.target.is_some() || self.rounds.is_some(), "a target or a number of rounds"),
            (self.teams, "teams", matches!(self.players, 4 | 6 | 8), "players = 4, 6 or 8"),
            (self.exact, "exact", self.target.is_some(), "a target"),
            (!self.corners.is_empty(), "corners", self.target.is_some(), "a target"),
            (race, "a corner_rule that is a race", self.goal == Goal::High, "goal = high"),
            (race, "a corner_rule that is a race", !self.corners.is_empty(), "at least one score in corners"),
            (race, "a corner_rule that is a race", self.round_points != RoundPoints::Own, "round_points other than own"),
            (rows, "rows above 1", self.open_hands, "open_hands = true"),
            (rows, "rows above 1", no_draw, "draw = none"),
            (rows, "rows above 1", self.hand_size.is_multiple_of(self.rows), "a hand_size that is a multiple of rows"),
            (rows, "rows above 1", !self.forces_lead(), "no forced lead: free_lead, a starter, or a first_lead other than highest-double"),
            (self.exchange, "exchange", two_seats, needs_two),
            (self.exchange, "exchange", self.next_lead == NextLead::Rotate, "next_lead = rotate"),
            (self.exchange, "exchange", self.rounds.is_some_and(|rounds| rounds % 2 == 0), "an even number of rounds"),
            (self.exchange, "exchange", !descending, "a starter other than descending-double"),
            (stuck, "round_ends = first-stuck", two_seats, needs_two),
            (stuck, "round_ends = first-stuck", no_draw, "draw = none"),
            (stuck, "round_ends = first-stuck", !self.again_after_double, "again_after_double = false"),
            (self.matching != Matching::Equal, "matching other than equal", line, needs_line),
            (!self.wild.is_empty(), "wild", line, needs_line),
            (self.dice, "dice", line, needs_line),
            (self.five_three_premium != 0, "five_three_premium", line, needs_line),
            (self.again_after_double, "again_after_double", line, needs_line),
            (gives(PlayPoints::Mismatch), "play_points = mismatch", line, needs_line),
            (gives(PlayPoints::OddEven), "play_points = odd-even", line, needs_line),
            (self.play_points.reads_count(), "this play_points", counts, needs_count),
            (self.fours != Fours::None, "fours", counts, needs_count),
            (gives(PlayPoints::OddEven), "play_points = odd-even", two_seats, needs_two),
            (on(LayoutKind::Gardens), "layout = gardens", two_seats, needs_two),
            (gives(PlayPoints::FiveVersusThree), "play_points = five-versus-three", self.sides() == 2, "two sides: players = 2, or teams"),
            (gives(PlayPoints::Apples), "play_points = apples", on(LayoutKind::Gardens), "layout = gardens"),
            (self.one_way, "one_way", on(LayoutKind::Brick), "layout = brick"),
            (on(LayoutKind::Brick), "layout = brick", self.starter != Starter::None, "a starter"),
            (on(LayoutKind::ChickenFoot), "layout = chicken-foot", descending, "starter = descending-double"),
            (on(LayoutKind::Trains), "layout = trains", descending, "starter = descending-double"),
            (descending, "starter = descending-double", self.doubles, "doubles = true"),
            (on(LayoutKind::Trains), "layout = trains", self.round_ends != RoundEnds::SideOut, "round_ends other than side-out"),
            (true, "a match", self.gain_step(0) != 0 || (self.loses_fours() && self.below_zero), "something that scores: play_points or round_points (mismatch also needs matching or wild, and under first-stuck the single point needs blocked_point). A scorer of your own can replace them"),
        ];
        match table.into_iter().find(|&(used, _, satisfied, _)| used && !satisfied) {
            Some((_, option, _, needs)) => Err(RulesError::Conflict { option, needs }),
            None => Ok(()),
        }
    }

    /// Whether these rules can be played with `tiles`.
    pub(crate) fn check_tiles(&self, tiles: TileSet) -> Result<(), RulesError> {
        let (hand_size, players) = (self.hand_size, self.players);
        if hand_size * players > self.dealable(tiles) {
            return Err(RulesError::DealTooLarge {
                hand_size,
                players,
                tiles: self.dealable(tiles),
            });
        }
        if self.starter == Starter::DescendingDouble && (tiles & TileSet::DOUBLES).is_empty() {
            return Err(RulesError::Conflict {
                option: "starter = descending-double",
                needs: "a set with doubles",
            });
        }
        (self.wild - tiles)
            .iter()
            .next()
            .map_or(Ok(()), |tile| Err(RulesError::WildOutsideSet { tile }))
    }

    pub(super) fn dealable(&self, tiles: TileSet) -> usize {
        tiles.len().saturating_sub(usize::from(self.starter != Starter::None))
    }

    fn check_scores(&self) -> Result<(), RulesError> {
        let Some(target) = self.target else { return Ok(()) };
        if let Some(&corner) = self.corners.iter().find(|&&corner| corner >= target) {
            return Err(RulesError::CornerBeyondTarget { corner, target });
        }
        let corners = self.corners.iter().map(|&corner| ("corners", corner));
        for (option, score) in corners.chain(self.exact.then_some(("an exact target", target))) {
            for side in 0..self.sides() {
                let mut step = gcd(self.gain_step(side), if self.loses_fours() { 4 } else { 0 });
                if self.hops.iter().any(|&hop| hop < score && hop.checked_rem(step) == Some(0)) {
                    step = gcd(step, 10);
                }
                if score.checked_rem(step) != Some(0) {
                    return Err(RulesError::Unreachable { option, score, side, step });
                }
            }
        }
        Ok(())
    }

    fn loses_fours(&self) -> bool {
        matches!(self.fours, Fours::Penalty | Fours::PenaltyToOpponent)
    }

    /// The number that divides all of a side's gains other than hops, or 0 if it has none.
    fn gain_step(&self, side: usize) -> i32 {
        let play = match self.play_points {
            PlayPoints::None => 0,
            PlayPoints::Mismatch if self.matching == Matching::Equal && self.wild.is_empty() => 0,
            PlayPoints::Fives => 5,
            PlayPoints::Threes => 3,
            PlayPoints::FiveVersusThree => [5, 3][side % 2],
            _ => 1,
        };
        let round = match self.round_points {
            RoundPoints::None => 0,
            RoundPoints::One | RoundPoints::OneToOpponent => {
                i32::from(self.round_ends != RoundEnds::FirstStuck || self.blocked_point)
            }
            RoundPoints::Own | RoundPoints::Mate => 1,
            _ if self.round_scale == RoundScale::NearestFive => 5,
            _ => 1,
        };
        let gift = if self.fours == Fours::Gift { 4 } else { 0 };
        [round, gift, self.five_three_premium, self.dice.into()].into_iter().fold(play, gcd)
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
