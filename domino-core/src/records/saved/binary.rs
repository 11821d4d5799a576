//! Saved games in binary formats, which may not name their fields and so cannot leave one out.
//!
//! A game that uses no later field has only those of the first release. Any other has them all, and
//! says so in its format number.

use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shape::{SavedGame, resolved_rules};
use crate::rules::Rules;

const WITH_LATER_FIELDS: u64 = 1 << 16;

#[derive(Deserialize)]
#[serde(transparent)]
struct ResolvedRules(#[serde(deserialize_with = "resolved_rules")] Rules);

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| A::Error::custom("the saved game is cut short"))
}

struct Reader;

/// Takes the fields after `format` and `rules`, in order.
macro_rules! fields {
    (first: $($first:ident)+; later: $($later:ident)+) => {
        const FIELDS: &[&str] = &["format", "rules", $(stringify!($first),)+ $(stringify!($later)),+];

        pub(super) fn write<S: Serializer>(saved: &SavedGame, serializer: S) -> Result<S::Ok, S::Error> {
            if $(is_default(&saved.$later))&&+ {
                return saved.serialize(serializer);
            }
            let mut fields = serializer.serialize_struct("SavedGame", FIELDS.len())?;
            fields.serialize_field("format", &(saved.format | WITH_LATER_FIELDS))?;
            fields.serialize_field("rules", &saved.rules)?;
            $(fields.serialize_field(stringify!($first), &saved.$first)?;)+
            $(fields.serialize_field(stringify!($later), &saved.$later)?;)+
            fields.end()
        }

        fn in_order<'de, A: SeqAccess<'de>>(mut fields: A) -> Result<SavedGame, A::Error> {
            let format: u64 = next(&mut fields)?;
            let has_later = format & WITH_LATER_FIELDS != 0;
            Ok(SavedGame {
                format,
                rules: next::<ResolvedRules, _>(&mut fields)?.0,
                $($first: next(&mut fields)?,)+
                $($later: if has_later { next(&mut fields)? } else { Default::default() },)+
            })
        }
    };
}

fields! {
    first: custom key starting_scores rounds move_count phase;
    later: early_end revisions host_data names position
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SavedGame, D::Error> {
    let saved = deserializer.deserialize_struct("SavedGame", FIELDS, Reader)?;
    Ok(SavedGame { format: saved.format & !WITH_LATER_FIELDS, ..saved })
}

impl<'de> Visitor<'de> for Reader {
    type Value = SavedGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<SavedGame, A::Error> {
        in_order(fields)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SavedGame, A::Error> {
        SavedGame::deserialize(MapAccessDeserializer::new(fields))
    }
}
