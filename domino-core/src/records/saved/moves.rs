//! The moves of a saved round.

use alloc::vec::Vec;
use core::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::parse_error::ParseError;
use crate::base::serde_text::Text;
use crate::moves::Move;

/// A round's moves up to the first that cannot be read, which replay reports in its place.
#[derive(Default)]
pub struct Moves {
    pub read: Vec<Move>,
    pub unreadable: Option<ParseError>,
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.read.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Moves {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Attempt(attempt)) = items.next_element()? {
            match attempt {
                _ if self.unreadable.is_some() => {}
                Ok(mv) => self.read.push(mv),
                Err(error) => self.unreadable = Some(error),
            }
        }
        Ok(self)
    }
}

/// A string that may be a move.
struct Attempt(Result<Move, ParseError>);

impl<'de> Deserialize<'de> for Attempt {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let attempt = |text: &str| Ok::<_, core::convert::Infallible>(Self(text.parse()));
        deserializer.deserialize_str(Text("move", attempt))
    }
}
