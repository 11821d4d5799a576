//! The catalogue of variants, and their options.

mod builder;
mod choices;
mod how_to_play;
mod options;
#[cfg(any(feature = "alloc", feature = "serde"))]
mod reader;
#[cfg(feature = "serde")]
pub(crate) mod serde_impls;
mod variant;

pub use builder::RulesBuilder;
pub use choices::{AllPass, Bank, Banker, Bonuses, Contracts, NelloDoubles, Scoring};
pub use domino_core::rules::{ChoiceList, OptionInfo, OptionKind, OptionValue, RulesError};
pub use options::Rules;
#[cfg(any(feature = "alloc", feature = "serde"))]
pub(crate) use reader::RulesReader;
pub(crate) use variant::System;
pub use variant::Variant;
