//! Serde for rules, without an allocator: a map of `variant` and options by name.

use core::fmt;

use arrayvec::ArrayVec;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::credit::CREDITS;
use super::reader::{ReadRules, RulesReader, VARIANT, no_variant, repeated};
use super::{
    ChoiceList, OptionInfo, OptionKind, OptionValue, Rules, RulesBuilder, RulesError, Variant,
};
use crate::base::names::{nearest, same_name};
use crate::base::serde_text::Text;
use crate::scoring::{NumberList, ScoreList};
use crate::tiles::TileSet;

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for &'static Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Text(VARIANT, Variant::find))
    }
}

impl Serialize for OptionValue<'_> {
    /// A binary format gets text, since it may not be able to say which type follows.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => serializer.collect_str(self),
            Self::None => serializer.serialize_none(),
            Self::Bool(on) => on.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Tiles(tiles) => tiles.serialize(serializer),
            Self::Scores(scores) => scores.serialize(serializer),
            Self::Tile(tile) => tile.serialize(serializer),
            Self::Numbers(numbers) => serializer.collect_seq(numbers.iter()),
            Self::Choices(choices) => serializer.collect_seq(choices.iter()),
        }
    }
}

impl Serialize for ScoreList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for ScoreList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let scores = ArrayVec::<i32, { Self::CAPACITY }>::deserialize(deserializer)?;
        Self::new(&scores).ok_or_else(|| de::Error::custom("too many scores"))
    }
}

impl Serialize for Rules {
    /// The variant, every option of format 1, and each later one that is not at its plain default.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = self.options().zip(self.is_stated());
        let options = options.filter_map(|(option, is_stated)| is_stated.then_some(option));
        Statement { variant: self.variant().name(), options }.serialize(serializer)
    }
}

/// A variant and some options, written as one map.
pub struct Statement<I> {
    /// The variant's name.
    pub variant: &'static str,
    /// Each option's name and value.
    pub options: I,
}

impl<'a, I: Iterator<Item = (&'static str, OptionValue<'a>)> + Clone> Serialize for Statement<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1 + self.options.clone().count()))?;
        map.serialize_entry(VARIANT, self.variant)?;
        for (name, value) in self.options.clone() {
            map.serialize_entry(name, &value)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for RulesBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut entries = Entries::new();
        deserializer.deserialize_map(&mut entries)?;
        entries.reader.finish().map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RulesBuilder::deserialize(deserializer)?.build().map_err(de::Error::custom)
    }
}

/// Visits the map. It keeps the typed error, of which serde passes on only the message.
pub struct Entries<R: ?Sized> {
    pub(crate) refusal: Option<RulesError>,
    /// The text of each of `CREDITS`. Without an allocator it is checked and not kept.
    #[cfg(feature = "files")]
    pub(crate) credits: [alloc::string::String; CREDITS.len()],
    has_credit: [bool; CREDITS.len()],
    /// What takes the variant and the options.
    pub reader: R,
}

impl<R> Entries<R> {
    /// A visitor that hands the entries to `reader`.
    pub fn of(reader: R) -> Self {
        Self {
            reader,
            refusal: None,
            #[cfg(feature = "files")]
            credits: Default::default(),
            has_credit: [false; CREDITS.len()],
        }
    }
}

impl Entries<RulesReader> {
    pub(crate) fn new() -> Self {
        Self::of(RulesReader::new())
    }
}

impl Entries<dyn ReadRules> {
    fn key(&mut self, name: &str) -> Result<Entry, RulesError> {
        let keys = CREDITS.map(|credit| credit.key);
        if let Some(place) = keys.iter().position(|key| same_name(name, key)) {
            if core::mem::replace(&mut self.has_credit[place], true) {
                return Err(repeated(keys[place]));
            }
            return Ok(Entry::Credit(place));
        }
        self.reader.key(name).map(Entry::Rule).map_err(|mut error| {
            if let RulesError::UnknownOption { nearest: meant, .. } = &mut error {
                *meant = nearest(name, [*meant].into_iter().chain(keys));
            }
            error
        })
    }

    fn refuse<E: de::Error>(&mut self, error: RulesError) -> E {
        E::custom(self.refusal.insert(error))
    }
}

impl<'de, R: ReadRules + 'static> Visitor<'de> for &mut Entries<R> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("rules: a map of \"variant\" and options")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key_seed(Key(self))? {
            match key {
                Entry::Rule(info) => map.next_value_seed(Value(self, info))?,
                Entry::Credit(place) => map.next_value_seed(CreditText(self, place))?,
            }
        }
        Ok(())
    }
}

/// What a key stands for.
enum Entry {
    /// An option, or none for the variant.
    Rule(Option<&'static OptionInfo>),
    /// A place in `CREDITS`.
    Credit(usize),
}

struct Key<'a>(&'a mut Entries<dyn ReadRules>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = Entry;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_> {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of an option")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        self.0.key(name).map_err(|error| self.0.refuse(error))
    }
}

/// The text of the credit at this place in `CREDITS`.
struct CreditText<'a>(&'a mut Entries<dyn ReadRules>, usize);

impl<'de> DeserializeSeed<'de> for CreditText<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(self)
        } else {
            deserializer.deserialize_str(self)
        }
    }
}

impl Visitor<'_> for CreditText<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} as text, in quotes", CREDITS[self.1].key)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let Self(entries, place) = self;
        CREDITS[place].check(text).map_err(|error| entries.refuse(error))?;
        #[cfg(feature = "files")]
        entries.credits[place].push_str(text);
        Ok(())
    }
}

/// The value of an option, or of the variant.
struct Value<'a>(&'a mut Entries<dyn ReadRules>, Option<&'static OptionInfo>);

impl Value<'_> {
    fn take<E: de::Error>(self, value: OptionValue<'_>) -> Result<(), E> {
        self.0.reader.value(self.1, value).map_err(|error| self.0.refuse(error))
    }

    fn refuse<E: de::Error>(self, given: impl fmt::Display) -> Result<(), E> {
        let no_variant = no_variant(self.0.reader.family());
        Err(self.0.refuse(self.1.map_or(no_variant, |info| info.refuse(given))))
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(self)
        } else {
            deserializer.deserialize_str(BinaryValue(self))
        }
    }
}

/// A value in a binary format, where the library wrote it as text.
struct BinaryValue<'a>(Value<'a>);

impl Visitor<'_> for BinaryValue<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let Value(entries, key) = self.0;
        entries.reader.saved_value(key, text).map_err(|error| entries.refuse(error))
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Some(info) => write!(f, "{} for {}", info.kind(), info.name()),
            None => f.write_str("the name of a variant"),
        }
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.take(OptionValue::None)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.take(OptionValue::None)
    }

    fn visit_bool<E: de::Error>(self, on: bool) -> Result<(), E> {
        self.take(OptionValue::Bool(on))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.take(OptionValue::Number(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        match i64::try_from(number) {
            Ok(number) => self.visit_i64(number),
            Err(_) => self.refuse(number),
        }
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        match whole(number) {
            Some(whole) => self.visit_i64(whole.into()),
            None => self.refuse(number),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.take(OptionValue::Text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let Some(info) = self.1
            && let OptionKind::Choices(names) = info.kind()
        {
            let mut chosen = 0;
            while let Some(bits) = items.next_element_seed(Choice(self.0, info))? {
                chosen |= bits;
            }
            return self.take(OptionValue::Choices(ChoiceList::new(names, chosen)));
        }
        let list = de::value::SeqAccessDeserializer::new(items);
        match self.1.map(OptionInfo::kind) {
            Some(OptionKind::Tiles) => self.take(OptionValue::Tiles(TileSet::deserialize(list)?)),
            Some(OptionKind::Scores(_) | OptionKind::Numbers(..)) => {
                let items = ArrayVec::<Score, { NumberList::CAPACITY }>::deserialize(list)?;
                let numbers: ArrayVec<_, { NumberList::CAPACITY }> =
                    items.iter().map(|item| item.0).collect();
                self.take(NumberList::new(&numbers).map_or(OptionValue::None, OptionValue::Numbers))
            }
            _ => self.refuse("a list"),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        self.refuse("a table")
    }
}

/// A name in the list of an option that takes several. It gives the name's bit.
struct Choice<'a>(&'a mut Entries<dyn ReadRules>, &'static OptionInfo);

impl<'de> DeserializeSeed<'de> for Choice<'_> {
    type Value = u8;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u8, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Choice<'_> {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}", self.1.kind(), self.1.name())
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<u8, E> {
        match self.1.check(OptionValue::Text(name)) {
            Ok(OptionValue::Choices(list)) => Ok(list.chosen),
            _ => Err(self.0.refuse(self.1.refuse(name))),
        }
    }
}

/// Spreadsheets and data frames write 100 as 100.0.
fn whole(number: f64) -> Option<i32> {
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// A score in a list, which may be written in the same ways as a number alone.
struct Score(i32);

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for Score {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a score, as a whole number")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        whole(number).map(Self).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        text.trim().parse().map(Self).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}
