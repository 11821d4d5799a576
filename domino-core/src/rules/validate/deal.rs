//! What the options for the set, the deal and the lead need.

use super::needs::{Checked, NO_DRAW, NO_STARTER, TWO_PLAYERS, when};
use crate::rules::{
    Draw, FirstLead, LeadAfterBlock, LeadAfterTie, NextLead, Rules, RulesError, Starter,
};
use crate::tiles::{Tile, TileSet};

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
            rules.forced_leads().is_empty(),
            "no forced lead: free_lead, a starter, or a first_lead other than highest-double",
        )?;
    when(rules.exchange, "exchange")
        .needs(rules.players == 2, TWO_PLAYERS)?
        .needs(rules.next_lead == NextLead::Rotate, "next_lead = rotate")?
        .needs(rules.rounds.is_some_and(|rounds| rounds % 2 == 0), "an even number of rounds")?
        .needs(!descends, "a starter other than descending-double")?;
    when(descends, DESCENDING).needs(rules.doubles, "doubles = true")?;
    check_lead(rules)?;
    check_without(rules)
}

fn check_lead(rules: &Rules) -> Checked {
    const WINNER_LEADS: &str = "next_lead = winner";
    let no_starter = rules.starter == Starter::None;
    let winner_leads = rules.next_lead == NextLead::Winner;
    when(rules.lead_tile.is_some(), "lead_tile")
        .needs(
            matches!(rules.first_lead, FirstLead::HighestDouble | FirstLead::LowestDouble),
            "first_lead = highest-double or lowest-double",
        )?
        .needs(no_starter, NO_STARTER)?
        .needs(rules.rows == 1, "rows = 1")?;
    when(rules.lead_double, "lead_double")
        .needs(rules.doubles, "doubles = true")?
        .needs(no_starter, NO_STARTER)?
        .needs(rules.rows == 1, "rows = 1")?
        .needs(!rules.exchange, "exchange = false")?
        .needs(rules.lead_tile.is_none_or(Tile::is_double), "a lead_tile that is a double")?;
    when(rules.lead_after_tie != LeadAfterTie::Usual, "lead_after_tie")
        .needs(winner_leads, WINNER_LEADS)?;
    when(rules.lead_after_block != LeadAfterBlock::Usual, "lead_after_block")
        .needs(winner_leads, WINNER_LEADS)?;
    when(rules.pass_lead, "pass_lead")
        .needs(rules.teams, "teams = true")?
        .needs(winner_leads, WINNER_LEADS)?
        .needs(no_starter, NO_STARTER)?
        .needs(!rules.lead_double, "lead_double = false")?
        .needs(!rules.dice, "dice = false")?;
    Ok(())
}

fn check_without(rules: &Rules) -> Checked {
    if let Some(tile) = (rules.without - rules.whole_set()).iter().next() {
        return Err(RulesError::TileOutsideSet { option: "without", tile });
    }
    let doubles_out = rules.without & TileSet::DOUBLES;
    when(rules.starter == Starter::DescendingDouble, DESCENDING)
        .needs(doubles_out.is_empty(), "every double: take the doubles out of without")?;
    when(rules.lead_double, "lead_double").needs(
        doubles_out.without(Tile::BLANK).is_empty(),
        "every double but 0-0: take the others out of without",
    )?;
    Ok(())
}

pub(super) fn check_tiles(rules: &Rules, tiles: TileSet) -> Checked {
    let Rules { hand_size, players, .. } = *rules;
    let dealable = rules.dealable(tiles);
    if hand_size * players > dealable {
        return Err(RulesError::DealTooLarge { hand_size, players, tiles: dealable });
    }
    let doubles = (tiles & TileSet::DOUBLES).len();
    when(rules.starter == Starter::DescendingDouble, DESCENDING)
        .needs(doubles > 0, "a set with doubles")?;
    when(rules.lead_double, "lead_double").needs(doubles > 0, "a set with doubles")?;
    // So most deals count, and a dealer soon finds one.
    when(rules.redeal_doubles > 0, "redeal_doubles").needs(
        rules.redeal_doubles >= 4 && rules.redeal_doubles * tiles.len() >= 2 * doubles * hand_size,
        "a number from 4 up that is at least twice the doubles in an average hand, or 0",
    )?;
    if let Some(tile) = rules.lead_tile.filter(|&tile| !tiles.contains(tile)) {
        return Err(RulesError::TileOutsideSet { option: "lead_tile", tile });
    }
    if let Some(tile) = (rules.wild - tiles).iter().next() {
        return Err(RulesError::WildOutsideSet { tile });
    }
    Ok(())
}
