//! A dealer's key as text.

use core::{fmt, str::FromStr};

use super::Dealer;

/// The key in hexadecimal. `Dealer` itself has no `Display`, which keeps keys out of logs.
pub struct HexKey(pub Dealer);

impl fmt::Display for HexKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.key().iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl FromStr for HexKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WRONG: &str = "a dealer's key is 64 hexadecimal digits";
        let mut key = [0; 32];
        let mut digits = text.trim().chars();
        for byte in &mut key {
            let mut digit = || digits.next().and_then(|digit| digit.to_digit(16)).ok_or(WRONG);
            *byte = (digit()? << 4 | digit()?) as u8;
        }
        digits.next().map_or(Ok(Self(Dealer::from_key(key))), |_| Err(WRONG))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Dealer {
    /// The key, which gives away every deal.
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&HexKey(*self))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Dealer {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = crate::base::serde_text::Text("dealer's key", HexKey::from_str);
        deserializer.deserialize_str(key).map(|key| key.0)
    }
}
