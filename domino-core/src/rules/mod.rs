//! The options, their validation, and the catalogue of named variants.

mod builder;
mod catalogue;
mod choice_list;
mod choices;
#[cfg(feature = "serde")]
pub(crate) mod credit;
mod error;
pub(crate) mod family;
mod how_to_play;
pub(crate) mod options;
mod parts;
#[cfg(any(feature = "alloc", feature = "serde"))]
pub(crate) mod reader;
#[cfg(feature = "serde")]
pub(crate) mod serde_impls;
pub(crate) mod stated;
mod validate;
pub(crate) mod value;
mod variant;

pub use builder::RulesBuilder;
pub use choice_list::ChoiceList;
pub use choices::{
    Draw, FirstLead, LayoutKind, LeadAfterBlock, LeadAfterTie, Matching, NextLead, RoundEnds,
    Starter,
};
pub use error::RulesError;
pub use options::Rules;
pub use value::{OptionInfo, OptionKind, OptionValue};
pub use variant::Variant;

pub use crate::scoring::options::RoundWinner;
