//! What one round hands on to the next.

use super::{Recall, Setup};
use crate::rules::Rules;
use crate::scoring::{Carry, CornerRule, MAX_CORNERS, MAX_SCORE, Pegs, Streak, TieCarry};

/// How a match stands when a round begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Standing {
    pub(crate) pegs: Pegs,
    pub(crate) carry: Carry,
    /// The scorer's memory.
    pub(crate) carried: u64,
    pub(crate) rounds_played: u16,
    /// Who is due to move first; none where `first_lead` decides.
    pub(crate) leader: Option<u8>,
    /// That seat may pass the lead to its partner.
    pub(crate) may_pass_lead: bool,
    /// Only where a deal is about to be repeated with closed hands.
    pub(crate) recall: Option<Recall>,
}

/// On failure, what is wrong.
type Checked = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Setup {
    /// Whether a round could begin from a `standing` that comes from a snapshot or a view.
    pub(crate) fn check_standing(&self, standing: &Standing, is_dealt: bool) -> Checked {
        standing.check_round(self)?;
        // Only the first round can be waiting for its deal: any other leaves its table behind.
        require(is_dealt || standing.is_first_round(), "a round after the first has no deal")?;
        standing.check_scores(self)?;
        standing.check_corners(&self.rules)?;
        standing.check_leader(self)?;
        standing.check_carry(&self.rules)?;
        require(
            standing.recall.is_none_or(|recall| self.recalls(standing) && recall.suits(self)),
            "it recalls a round that cannot have been played",
        )?;
        require(
            standing.carried == 0 || (self.custom.scorer && !standing.is_first_round()),
            "the scorer has a memory that it cannot have",
        )
    }

    /// The same for a position within a round, whose pegs may have moved since the deal.
    #[cfg(feature = "alloc")]
    pub(crate) fn check_mid_round(&self, standing: &Standing) -> Checked {
        let rules = &self.rules;
        standing.check_round(self)?;
        let scores_in_play = self.profile.scores_placements || self.profile.scores_passes;
        let lowest = if rules.below_zero() { -MAX_SCORE } else { 0 };
        let may_pass_target = scores_in_play && self.board.acts_at_round_end();
        require(
            standing.check_scores(self).is_ok()
                || (may_pass_target
                    && standing
                        .pegs
                        .scores
                        .iter()
                        .all(|score| (lowest..=MAX_SCORE).contains(score))),
            "play cannot go on from these scores: they end the match, or lie below its lowest",
        )?;
        Standing { rounds_played: 1, ..*standing }.check_corners(rules)?;
        standing.check_carry(rules)?;
        require(!standing.may_pass_lead || rules.pass_lead(), "the lead cannot be passed here")?;
        require(
            standing.carried == 0 || self.custom.scorer,
            "the scorer has a memory that it cannot have",
        )
    }
}

impl Standing {
    /// The default, which is quicker to copy than to build.
    #[cfg(feature = "alloc")]
    pub(crate) const FIRST: Self = Self {
        pegs: Pegs { scores: [0; crate::base::MAX_SEATS], claims: 0 },
        carry: Carry { ties: 0, is_playoff: false },
        carried: 0,
        rounds_played: 0,
        leader: None,
        may_pass_lead: false,
        recall: None,
    };

    fn check_round(&self, setup: &Setup) -> Checked {
        let rounds = setup.most_rounds();
        require(
            usize::from(self.rounds_played) < rounds,
            "the round lies beyond the end of the match",
        )
    }

    fn is_first_round(&self) -> bool {
        self.rounds_played == 0
    }

    fn check_scores(&self, setup: &Setup) -> Checked {
        let rules = &setup.rules;
        let (scores, spare) = self.pegs.scores.split_at(rules.sides());
        require(spare.iter().all(|&score| score == 0), "there are more scores than sides")?;
        let lowest = if rules.below_zero() { -MAX_SCORE } else { 0 };
        let highest = setup.board.highest_start();
        require(
            scores.iter().all(|score| (lowest..=highest).contains(score))
                && !setup.board.target_is_met(scores),
            "no round can start from these scores",
        )
    }

    fn check_corners(&self, rules: &Rules) -> Checked {
        let raced = if rules.corner_rule() == CornerRule::Each { &[] } else { rules.corners() };
        for corner in 0..MAX_CORNERS {
            let Some(side) = self.pegs.owner(corner) else { continue };
            require(
                !self.is_first_round() && corner < raced.len() && side < rules.sides(),
                "a corner has an owner that it cannot have",
            )?;
        }
        require(self.pegs.race_winner().is_none(), "the race was won before the round began")?;
        let corners_bind = self.is_first_round() || rules.corner_rule() == CornerRule::Race;
        for (index, &corner) in raced.iter().enumerate() {
            let is_passed = self.pegs.scores.iter().any(|&score| score >= corner);
            require(
                !(corners_bind && is_passed) || self.pegs.owner(index).is_some(),
                "a side has passed a corner that nobody holds",
            )?;
        }
        Ok(())
    }

    fn check_leader(&self, setup: &Setup) -> Checked {
        let rules = &setup.rules;
        let is_possible = match self.leader {
            Some(_) => !self.is_first_round() && setup.can_inherit_lead(),
            None => self.is_first_round() || setup.first_lead_can_recur(),
        };
        require(is_possible, "the leader is not chosen as the rules say")?;
        require(
            self.leader.is_none_or(|seat| usize::from(seat) < rules.players()),
            "the leader is not a seat",
        )?;
        require(
            !self.may_pass_lead || (rules.pass_lead() && self.leader.is_some()),
            "the lead cannot be passed here",
        )
    }

    fn check_carry(&self, rules: &Rules) -> Checked {
        let rounds = i32::from(self.rounds_played);
        let most = match rules.tie_carry() {
            TieCarry::None => 0,
            TieCarry::PlusOne | TieCarry::Double => rounds,
            TieCarry::Pips => rounds * (rules.tiles().pips() + rules.double_blank()),
        };
        require((0..=most).contains(&self.carry.ties), "ties cannot have carried that much")?;
        let can_play_off = rules.one_all() && rules.streak() == Streak::WipeAll && rounds > 0;
        require(!self.carry.is_playoff || can_play_off, "this round cannot follow one all")
    }
}
