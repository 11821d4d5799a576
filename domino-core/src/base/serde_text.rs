//! Serde for values that travel as their notation.

/// Implements serde for a type through its `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty, $what:literal) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::internal::Text($what, str::parse))
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Reads a string with the given parser; the first field names what is expected.
#[cfg(feature = "serde")]
pub struct Text<T, E>(pub &'static str, pub fn(&str) -> Result<T, E>);

#[cfg(feature = "serde")]
impl<T, E: core::fmt::Display> serde::de::Visitor<'_> for Text<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "the {} as a string", self.0)
    }

    fn visit_str<F: serde::de::Error>(self, text: &str) -> Result<T, F> {
        self.1(text).map_err(F::custom)
    }
}

/// A `u64` that no reader of JSON rounds: a number below 2^53, and its digits as text from there on.
#[cfg(feature = "serde")]
pub(crate) mod wide_number {
    use serde::de::{self, Unexpected, Visitor};
    use serde::{Deserializer, Serializer};

    /// JavaScript's `Number.MAX_SAFE_INTEGER`.
    const LARGEST_EXACT: u64 = (1 << 53) - 1;

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        if *number > LARGEST_EXACT && serializer.is_human_readable() {
            serializer.collect_str(number)
        } else {
            serializer.serialize_u64(*number)
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Digits)
        } else {
            deserializer.deserialize_u64(Digits)
        }
    }

    struct Digits;

    impl Visitor<'_> for Digits {
        type Value = u64;

        fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
            f.write_str("a whole number of up to 64 bits, or its digits as a string")
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<u64, E> {
            Ok(number)
        }

        fn visit_i64<E: de::Error>(self, number: i64) -> Result<u64, E> {
            number.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<u64, E> {
            text.parse().map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
        }
    }
}
