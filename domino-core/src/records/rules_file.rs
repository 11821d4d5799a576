//! Rules files, in JSON and TOML.

use alloc::{format, string::String};

use serde::Deserializer;

use super::{Credits, LoadCause, LoadError, json, text, toml_text};
use crate::rules::serde_impls::{Entries, Statement};
use crate::rules::{OptionValue, Rules, RulesBuilder};

/// Every option together takes one kilobyte.
const MAX_RULES_SIZE: usize = 64 << 10;

/// What a file says.
struct Contents {
    builder: RulesBuilder,
    credits: Credits,
}

impl Contents {
    fn of(entries: Entries) -> Result<Self, LoadError> {
        let [title, author, description] = &entries.credits;
        let credits = Credits::new(title, author, description)?;
        Ok(Self { builder: entries.reader.finish()?, credits })
    }
}

/// The text with the plain spaces that a word processor or a web page has replaced.
fn open(text: &str) -> Result<String, LoadError> {
    Ok(text::open(text, MAX_RULES_SIZE)?.replace(text::is_odd_space, " "))
}

fn straight(c: char) -> char {
    match c {
        '“' | '”' | '„' | '‟' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        _ => c,
    }
}

/// A curly quote in a string belongs to it, as in a title, unless the text cannot be read so.
fn parse_with_any_quotes(
    text: &str,
    parse: fn(&str) -> Result<Contents, LoadError>,
) -> Result<Contents, LoadError> {
    match parse(text) {
        Err(error) if text.contains(|c| straight(c) != c) => {
            let is_syntax = matches!(error.cause(), LoadCause::Syntax(_));
            let straightened: String = text.chars().map(straight).collect();
            parse(&straightened).map_err(|second| if is_syntax { second } else { error })
        }
        parsed => parsed,
    }
}

fn read(text: &str) -> Result<Contents, LoadError> {
    if text::is_json(text) { read_json(text) } else { read_toml(text) }
}

fn read_json(json: &str) -> Result<Contents, LoadError> {
    parse_with_any_quotes(&open(json)?, parse_json)
}

fn read_toml(toml: &str) -> Result<Contents, LoadError> {
    parse_with_any_quotes(&toml_text::outside_strings(&open(toml)?, straight), parse_toml)
}

fn parse_json(json: &str) -> Result<Contents, LoadError> {
    let mut parser = serde_json::Deserializer::from_str(json);
    let mut entries = Entries::new();
    if let Err(error) = parser.deserialize_map(&mut entries).and_then(|()| parser.end()) {
        let refusal = entries.refusal.map(|refusal| LoadError::from(refusal).on_line(error.line()));
        return Err(refusal.unwrap_or_else(|| json::refusal(&error)));
    }
    Contents::of(entries)
}

fn parse_toml(toml: &str) -> Result<Contents, LoadError> {
    let toml = toml_text::tidy(toml)?;
    let mut entries = Entries::new();
    let table = toml::Deserializer::parse(&toml);
    // Text that is not TOML at all may have been meant as JSON.
    let preface = if table.is_ok() { "" } else { "this is neither JSON nor valid TOML: " };
    let read = table.and_then(|table| table.deserialize_map(&mut entries));
    if let Err(error) = read {
        let refusal = entries
            .refusal
            .map_or_else(|| json::printable(&format!("{preface}{}", error.message())), Into::into);
        return Err(match error.span().and_then(|span| toml.as_bytes().get(..span.start)) {
            Some(before) => refusal.on_line(text::line_after(before)),
            None => refusal,
        });
    }
    Contents::of(entries)
}

impl RulesBuilder {
    /// Starts from a rules file in JSON or TOML. Options that you set afterwards override the
    /// file's, and those that neither sets follow the variant.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(read(text)?.builder)
    }
}

impl Rules {
    /// Reads a rules file in JSON or TOML: `variant` and any options. [`Credits::from_text`] reads
    /// its title, author and description.
    ///
    /// ```
    /// let rules = domino_core::Rules::from_text("variant = 'froggy'\nwild = ['5-3']")?;
    /// assert_eq!(rules.to_string(), "froggy wild=5-3");
    /// # Ok::<(), domino_core::records::LoadError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(RulesBuilder::from_text(text)?.build()?)
    }

    /// Reads a rules file in JSON.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        Ok(read_json(json)?.builder.build()?)
    }

    /// Reads a rules file in TOML.
    pub fn from_toml(toml: &str) -> Result<Self, LoadError> {
        Ok(read_toml(toml)?.builder.build()?)
    }

    /// The variant and its options, as JSON. An option that is newer than format 1 is left out
    /// where neither these rules nor their variant use it.
    pub fn to_json(&self) -> String {
        Credits::default().to_json(self)
    }

    /// The same as TOML, where `"none"` stands for no value.
    pub fn to_toml(&self) -> String {
        Credits::default().to_toml(self)
    }
}

impl Credits {
    /// Reads them from a rules file in JSON or TOML.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(read(text)?.credits)
    }

    /// What [`Rules::to_json`] writes, with these credits.
    pub fn to_json(&self, rules: &Rules) -> String {
        json::indented(&Statement { variant: rules.variant(), options: self.and_options(rules) })
    }

    /// What [`Rules::to_toml`] writes, with these credits.
    pub fn to_toml(&self, rules: &Rules) -> String {
        let mut toml = format!("variant = \"{}\"\n", rules.variant());
        for (name, value) in self.and_options(rules) {
            let value = if value == OptionValue::None { "none".into() } else { value };
            // JSON and TOML write these values alike.
            toml += &format!("{name} = {}\n", json::indented(&value));
        }
        toml
    }

    fn and_options<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (&'static str, OptionValue<'a>)> + Clone {
        let credits = self.entries().map(|(key, text)| (key, OptionValue::Text(text)));
        #[allow(clippy::map_identity, reason = "it shortens the lifetime to that of the credits")]
        let options = rules.stated_in_rules_file().map(|option| -> (_, OptionValue<'a>) { option });
        credits.chain(options)
    }
}
