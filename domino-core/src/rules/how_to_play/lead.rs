//! The sentences for who moves first, which depend on one another and on what is dealt.

use super::choices::Sentence;
use crate::rules::{
    FirstLead, LeadAfterBlock, LeadAfterTie, NextLead, RoundEnds, RoundWinner, Rules, Starter,
};
use crate::scoring::Tie;
use crate::tiles::Tile;

/// Whether `tile` is always in somebody's hand.
fn is_always_dealt(rules: &Rules, tile: Option<Tile>) -> bool {
    let tiles = rules.tiles();
    rules.hand_size * rules.players == tiles.len() && tile.is_some_and(|tile| tiles.contains(tile))
}

/// It follows the sentence for `lead_tile`, if there is one.
pub(super) fn first_lead(rules: &Rules) -> Sentence {
    let top = Tile::new(rules.set, rules.set);
    Some(match rules.first_lead {
        FirstLead::Lot => "A player chosen by lot moves first.",
        FirstLead::Seat0 => "Seat 0 moves first.",
        _ if is_always_dealt(rules, rules.lead_tile) => return None,
        FirstLead::HighestDouble if rules.lead_tile.is_some() => {
            "If nobody has it, the highest double decides, or failing that the heaviest tile."
        }
        FirstLead::LowestDouble if rules.lead_tile.is_some() => {
            "If nobody has it, the lowest double decides, or failing that the lightest tile."
        }
        FirstLead::HighestDouble if is_always_dealt(rules, top) => {
            "Whoever has {set}-{set} moves first."
        }
        FirstLead::LowestDouble if is_always_dealt(rules, Some(Tile::BLANK)) => {
            "Whoever has 0-0 moves first."
        }
        FirstLead::HighestDouble if rules.lead_double => {
            "Whoever has the highest double moves first."
        }
        FirstLead::LowestDouble if rules.lead_double => {
            "Whoever has the lowest double moves first."
        }
        FirstLead::HighestDouble => {
            "Whoever has the highest double, or failing that the heaviest tile, moves first."
        }
        FirstLead::LowestDouble => {
            "Whoever has the lowest double, or failing that the lightest tile, moves first."
        }
    })
}

pub(super) fn free_lead(rules: &Rules) -> Sentence {
    let is_forced = !rules.forced_leads().is_empty();
    Some(match rules.first_lead {
        FirstLead::Lot | FirstLead::Seat0 => return None,
        _ if rules.starter != Starter::None => return None,
        FirstLead::LowestDouble if is_forced && !is_always_dealt(rules, rules.lead_tile) => {
            "Only {lead_tile} has to be led by its holder."
        }
        _ if is_forced => "That tile must be led.",
        _ if rules.lead_double => "That player may lead any double.",
        _ => "That player may lead any tile.",
    })
}

pub(super) fn lead_double(rules: &Rules) -> Sentence {
    let goes_by_tile =
        matches!(rules.first_lead, FirstLead::HighestDouble | FirstLead::LowestDouble);
    let leader_has_one =
        goes_by_tile && (rules.next_lead == NextLead::AsFirst || is_one_round(rules));
    let is_all_dealt = rules.hand_size * rules.players == rules.tiles().len();
    Some(match (leader_has_one, is_all_dealt) {
        _ if !rules.lead_double => return None,
        (true, true) => return None,
        (true, false) => "If nobody has a double, the tiles are dealt again.",
        (false, true) => "Every lead must be a double: a player with none leaves it to the next.",
        (false, false) => {
            "Every lead must be a double: a player with none leaves it to the next, and if nobody \
             has one, the tiles are dealt again."
        }
    })
}

pub(super) fn is_one_round(rules: &Rules) -> bool {
    rules.rounds == Some(1)
}

pub(super) fn next_lead(rules: &Rules) -> Sentence {
    Some(match rules.next_lead {
        _ if is_one_round(rules) => return None,
        NextLead::Rotate => "In later rounds the first move passes to the next seat.",
        NextLead::AsFirst => "Later rounds start in the same way.",
        NextLead::Winner if !rules.teams => "In later rounds the last winner moves first.",
        NextLead::Winner if rules.round_winner == RoundWinner::OutOrDuel => {
            "In later rounds the player who won the last one for their team moves first."
        }
        NextLead::Winner => {
            "In later rounds the last winners move first, through the partner who went out or had \
             the fewest pips left."
        }
    })
}

/// That the duty to lead a certain tile does not outlast the first round.
pub(super) fn later_leads(rules: &Rules) -> Sentence {
    let is_lifted = !rules.forced_leads().is_empty()
        && rules.next_lead != NextLead::AsFirst
        && !is_one_round(rules);
    let sentence =
        if rules.lead_double { "Any double may then be led." } else { "Any tile may then be led." };
    is_lifted.then_some(sentence)
}

pub(super) fn lead_after_block(rules: &Rules) -> Sentence {
    Some(match rules.lead_after_block {
        _ if is_one_round(rules) => return None,
        LeadAfterBlock::Usual => return None,
        LeadAfterBlock::AsFirst => "But after a win by a block, a round starts as the first did.",
        LeadAfterBlock::Blocker => "But after a win by a block, whoever placed last moves first.",
    })
}

pub(super) fn lead_after_tie(rules: &Rules) -> Sentence {
    let breaks_every_tie = rules.tie != Tie::None
        && rules.sides() == 2
        && rules.round_winner != RoundWinner::LightestSide;
    let can_tie = rules.round_ends != RoundEnds::FirstStuck && !breaks_every_tie;
    Some(match rules.lead_after_tie {
        _ if is_one_round(rules) || rules.next_lead != NextLead::Winner => return None,
        LeadAfterTie::Usual if !can_tie => return None,
        LeadAfterTie::Usual => "After a tie, the first move passes to the next seat.",
        LeadAfterTie::AsFirst => "After a tie, a round starts as the first did.",
        LeadAfterTie::Same => "After a tie, the same player moves first again.",
    })
}
