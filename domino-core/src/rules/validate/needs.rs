//! The words in which refusals are written: `when(in_use, "this").needs(holds, "that")?`.

use crate::rules::RulesError;

pub(super) type Checked = Result<(), RulesError>;

pub(super) const LINE: &str = "layout = line";
pub(super) const TWO_PLAYERS: &str = "players = 2";
pub(super) const NO_STARTER: &str = "starter = none";
pub(super) const HIGH: &str = "goal = high";
pub(super) const NO_DRAW: &str = "draw = none";

/// An option or one of its values, and whether the rules use it.
pub(super) struct Usage {
    option: &'static str,
    is_used: bool,
}

pub(super) fn when(is_used: bool, option: &'static str) -> Usage {
    Usage { option, is_used }
}

impl Usage {
    pub(super) fn needs(self, holds: bool, needs: &'static str) -> Result<Self, RulesError> {
        if self.is_used && !holds {
            return Err(RulesError::Conflict { option: self.option, needs });
        }
        Ok(self)
    }
}
