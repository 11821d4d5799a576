//! What a player must keep track of under some rules, besides the tiles and the scores.
//! Observations and pictures ask this, and so need not know which option has which effect.

use arrayvec::ArrayVec;

use super::{Setup, Standing};
use crate::base::MAX_SEATS;
use crate::layouts::{Arms, Cover};
use crate::moves::Placement;
use crate::rules::{LeadAfterBlock, NextLead, RoundWinner};
use crate::scoring::{Streak, Tie, TieCarry};
use crate::tiles::TileSet;

/// Which things bear on the play, or on the points, under one set of rules.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bearings {
    /// About what one round without a winner adds to the carry, if ties carry.
    pub usual_carry: Option<usize>,
    pub playoff: bool,
    /// How many of the first rounds have a bonus of their own.
    pub bonus_rounds: usize,
    /// Play goes on after a score has passed the target.
    pub past_target: bool,
    /// `first_lead` applies to some later rounds, and not to others.
    pub first_lead: bool,
    pub passed_lead: bool,
    pub last_placer: bool,
    pub passes_in_a_row: bool,
    pub own_passes: bool,
    pub opening_runs: bool,
    /// Several doubles can be waiting to be covered.
    pub open_doubles: bool,
    /// A number takes nothing but its double, until that is down.
    pub doubles_first: bool,
}

impl Setup {
    pub(crate) fn bearings(&self) -> Bearings {
        let rules = &self.rules;
        let passes_in_a_row = rules.pass_points() + rules.all_pass() + rules.opening_pass() > 0;
        let blocker_matters = rules.round_winner() == RoundWinner::OutOrDuel
            || matches!(rules.tie(), Tie::Blocker | Tie::NotBlocker)
            || rules.lead_after_block() == LeadAfterBlock::Blocker;
        Bearings {
            usual_carry: match rules.tie_carry() {
                TieCarry::None => None,
                TieCarry::PlusOne | TieCarry::Double => Some(1),
                TieCarry::Pips => Some(50),
            },
            playoff: rules.one_all() && rules.streak() == Streak::WipeAll,
            bonus_rounds: rules.round_bonuses().len(),
            past_target: rules.finish_round(),
            first_lead: self.first_lead_can_recur() && rules.next_lead() != NextLead::AsFirst,
            passed_lead: rules.pass_lead(),
            last_placer: blocker_matters || passes_in_a_row,
            passes_in_a_row,
            own_passes: rules.third_pass() > 0,
            opening_runs: rules.opening_run(),
            open_doubles: match rules.cover() {
                Cover::AtOnce => rules.opening_run(),
                Cover::Anywhere => true,
                Cover::Never => false,
            },
            doubles_first: rules.arms() == Arms::DoubleFirst,
        }
    }

    /// Whether `first_lead` chose the leader of a later round, which it does not always do.
    pub(crate) fn first_lead_has_recurred(&self, standing: &Standing) -> bool {
        standing.leader.is_none() && standing.rounds_played > 0 && self.bearings().first_lead
    }

    /// Whether an information key says who made each move. It must where a hidden hand can earn an
    /// extra one, but the keys of the first release's games stay as they were.
    pub(crate) fn keys_name_seats(&self) -> bool {
        let is_later_game = self.rules.opening_run() || !self.rules.variant().is_of_first_release();
        self.has_extra_moves() && is_later_game
    }

    /// The numbers that the rules name as dividing a count that scores.
    pub(crate) fn named_divisors(&self) -> &[i32] {
        self.rules.divisors()
    }

    /// Among trains, those of a round's `placements` whose doubles must still be covered, the oldest
    /// first.
    pub(crate) fn open_doubles(
        &self,
        placements: impl Iterator<Item = Placement>,
        on_table: TileSet,
    ) -> ArrayVec<Placement, { MAX_SEATS + 1 }> {
        let mut open = ArrayVec::<Placement, _>::new();
        for placed in placements.filter(|placed| !placed.is_lead()) {
            open.retain(|double| double.end() != placed.end());
            let followers = (self.tiles - on_table) & TileSet::suit(placed.showing());
            let binds = self.rules.cover() != Cover::Never && !followers.is_empty();
            if placed.tile().is_double() && binds && !open.is_full() {
                open.push(placed);
            }
        }
        open
    }
}
