//! The check for a standing that comes from outside, in a snapshot or a view.

use super::{Setup, Standing};
use crate::rules::{NextLead, Rules};
use crate::scoring::{CornerRule, MAX_CORNERS, MAX_SCORE};

impl Setup {
    /// Whether a round could begin from `standing`, and if not, what is wrong with it. Only the
    /// first round can be waiting for its deal, since any other round leaves its table behind.
    #[rustfmt::skip]
    pub(crate) fn check_standing(&self, standing: &Standing, is_dealt: bool) -> Result<(), &'static str> {
        let (rules, pegs) = (&self.rules, &standing.pegs);
        let (scores, spare) = pegs.scores.split_at(rules.sides());
        let first_round = standing.rounds_played == 0;
        let floor = if rules.below_zero() { -MAX_SCORE } else { 0 };
        let ceiling = rules.target().map_or(MAX_SCORE, |target| target - 1);
        let raced = if rules.corner_rule() == CornerRule::Each { &[] } else { rules.corners() };
        let may_own = |corner| !first_round && corner < raced.len();
        let owner_fits = |corner| pegs.owner(corner).is_none_or(|side| may_own(corner) && side < scores.len());
        let binds = |corner| pegs.owner(corner).is_none() && (first_round || rules.corner_rule() == CornerRule::Race);
        let passed = |corner: usize| scores.iter().any(|&score| score >= raced[corner]);
        let inherits_lead = !first_round && rules.next_lead() != NextLead::AsFirst;
        let checks = [
            (usize::from(standing.rounds_played) < rules.rounds().unwrap_or(Rules::ROUND_LIMIT), "the round lies beyond the end of the match"),
            (is_dealt || first_round, "a round after the first has no deal"),
            (spare.iter().all(|&score| score == 0), "there are more scores than sides"),
            (scores.iter().all(|score| (floor..=ceiling).contains(score)), "no round can start from these scores"),
            ((0..MAX_CORNERS).all(owner_fits), "a corner has an owner that it cannot have"),
            (pegs.race_winner().is_none(), "the race was won before the round began"),
            (!(0..raced.len()).any(|corner| binds(corner) && passed(corner)), "a side has passed a corner that nobody holds"),
            (standing.leader.is_some() == inherits_lead, "the leader is not chosen as the rules say"),
            (standing.leader.is_none_or(|seat| usize::from(seat) < rules.players()), "the leader is not a seat"),
            (standing.recall.is_none_or(|recall| self.recalls(standing) && recall.suits(self)), "it recalls a round that cannot have been played"),
            (standing.carried == 0 || (self.custom.scorer && !first_round), "the scorer has a memory that it cannot have"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, wrong)| Err(wrong))
    }
}
