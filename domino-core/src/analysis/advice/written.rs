//! Advice as text, and as plain data.

use alloc::{string::ToString, vec::Vec};
use core::fmt;

#[cfg(feature = "serde")]
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Advice, AdvisedMove};
use crate::analysis::simulation::Estimate;

impl<M: fmt::Display> fmt::Display for AdvisedMove<M> {
    /// As in `6-6 wins 57.5%, +3.3 points`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} wins {:.1}%, {:+.1} points",
            self.mv,
            100.0 * self.win.value,
            self.points.value
        )
    }
}

impl<M: fmt::Display> fmt::Display for Advice<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.moves.iter().map(|advised| advised.mv.to_string()).collect();
        let width = names.iter().map(|name| name.chars().count()).fold(4, usize::max);
        let margin = |of: Estimate| (of.value - of.low).max(of.high - of.value);
        write!(f, "{:width$}  {:>14}  {:>15}  {:>13}", "move", "win %", "points", "behind")?;
        for (name, AdvisedMove { win, points, behind, .. }) in names.iter().zip(&self.moves) {
            write!(f, "\n{name:width$}")?;
            write!(f, "  {:>6.1} +- {:>4.1}", 100.0 * win.value, 100.0 * margin(*win))?;
            write!(f, "  {:>+7.1} +- {:>4.1}", points.value, margin(*points))?;
            if behind.high > 0.0 {
                write!(f, "  {:>5.1} +- {:>4.1}", 100.0 * behind.value, 100.0 * margin(*behind))?;
            }
        }
        if self.is_too_close_to_call() {
            f.write_str(if self.is_exact() { "\nEqual chances:" } else { "\nToo close to call:" })?;
            for advised in self.moves.iter().filter(|advised| advised.is_close()) {
                write!(f, " {}", advised.mv)?;
            }
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
impl<M: Serialize> Serialize for AdvisedMove<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("AdvisedMove", 5)?;
        fields.serialize_field("move", &self.mv)?;
        fields.serialize_field("win", &self.win)?;
        fields.serialize_field("points", &self.points)?;
        fields.serialize_field("behind", &self.behind)?;
        fields.serialize_field("close", &self.is_close())?;
        fields.end()
    }
}

#[cfg(feature = "serde")]
impl<M: Serialize> Serialize for Advice<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Advice", 5)?;
        fields.serialize_field("moves", &self.moves)?;
        fields.serialize_field("too_close_to_call", &self.is_too_close_to_call())?;
        fields.serialize_field("exact", &self.is_exact())?;
        fields.serialize_field("worlds", &self.worlds)?;
        fields.serialize_field("nodes", &self.nodes)?;
        fields.end()
    }
}
