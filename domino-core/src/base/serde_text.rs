//! Serde for values that travel as their notation.

/// Implements serde for a type through its `Display` and `FromStr`.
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
                deserializer.deserialize_str($crate::base::serde_text::Text($what, str::parse))
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Reads a string with the given parser; the first field names what is expected.
#[cfg(feature = "serde")]
pub(crate) struct Text<T, E>(pub &'static str, pub fn(&str) -> Result<T, E>);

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
