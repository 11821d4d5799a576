//! What the options for the set, the deal and the lead need.

use super::needs::{Checked, NO_DRAW, TWO_PLAYERS, when};
use crate::rules::{Draw, NextLead, Rules, RulesError, Starter};
use crate::tiles::TileSet;

const DESCENDING: &str = "starter = descending-double";

pub(super) fn check(rules: &Rules) -> Checked {
    let descends = rules.starter == Starter::DescendingDouble;
    when(rules.teams, "teams").needs(matches!(rules.players, 4 | 6 | 8), "players = 4, 6 or 8")?;
    when(rules.rows > 1, "rows above 1")
        .needs(rules.open_hands, "open_hands = true")?
        .needs(rules.draw == Draw::None, NO_DRAW)?
        .needs(
            rules.hand_size.is_multiple_of(rules.rows),
            "a hand_size that is a multiple of rows",
        )?
        .needs(
            !rules.forces_lead(),
            "no forced lead: free_lead, a starter, or a first_lead other than highest-double",
        )?;
    when(rules.exchange, "exchange")
        .needs(rules.players == 2, TWO_PLAYERS)?
        .needs(rules.next_lead == NextLead::Rotate, "next_lead = rotate")?
        .needs(rules.rounds.is_some_and(|rounds| rounds % 2 == 0), "an even number of rounds")?
        .needs(!descends, "a starter other than descending-double")?;
    when(descends, DESCENDING).needs(rules.doubles, "doubles = true")?;
    Ok(())
}

pub(super) fn check_tiles(rules: &Rules, tiles: TileSet) -> Checked {
    let Rules { hand_size, players, .. } = *rules;
    let dealable = rules.dealable(tiles);
    if hand_size * players > dealable {
        return Err(RulesError::DealTooLarge { hand_size, players, tiles: dealable });
    }
    when(rules.starter == Starter::DescendingDouble, DESCENDING)
        .needs(!(tiles & TileSet::DOUBLES).is_empty(), "a set with doubles")?;
    if let Some(tile) = (rules.wild - tiles).iter().next() {
        return Err(RulesError::WildOutsideSet { tile });
    }
    Ok(())
}
