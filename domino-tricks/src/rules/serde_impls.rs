//! Serde for rules, without an allocator: a map of `variant` and options by name.

use domino_core::internal::{Entries, Statement, Text};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Rules, RulesBuilder, RulesReader, Variant};

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for &'static Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text("variant", Variant::find))
    }
}

impl Serialize for Rules {
    /// The variant, and each of its options.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Statement { variant: self.variant().name(), options: self.options() }.serialize(serializer)
    }
}

fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RulesReader, D::Error> {
    let mut entries = Entries::of(RulesReader::default());
    deserializer.deserialize_map(&mut entries)?;
    Ok(entries.reader)
}

impl<'de> Deserialize<'de> for RulesBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer)?.finish().map_err(Error::custom)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RulesBuilder::deserialize(deserializer)?.build().map_err(Error::custom)
    }
}

/// Reads rules that state every option, so that no change of a default can change their game.
#[cfg(feature = "alloc")]
pub(crate) fn resolved<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    let reader = read(deserializer)?;
    if let Some(option) = reader.missing() {
        let error = format_args!("the rules lack {option}: a game or a view states every option");
        return Err(Error::custom(error));
    }
    reader.finish().and_then(|builder| builder.build()).map_err(Error::custom)
}
