//! Rules files, in JSON and TOML.

use alloc::{format, string::String};

use serde::Deserializer;

use super::{LoadError, json, text, toml_text};
use crate::rules::serde_impls::{Entries, Statement};
use crate::rules::{OptionValue, Rules, RulesBuilder};

/// Every option together takes one kilobyte.
const MAX_RULES_SIZE: usize = 64 << 10;

/// The text with the plain quotes and spaces that a word processor or a web page has replaced.
fn open(text: &str) -> Result<String, LoadError> {
    let plain = |c| match c {
        '“' | '”' | '„' | '‟' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        _ if text::is_odd_space(c) => ' ',
        _ => c,
    };
    Ok(text::open(text, MAX_RULES_SIZE)?.chars().map(plain).collect())
}

fn read_json(json: &str) -> Result<RulesBuilder, LoadError> {
    let json = open(json)?;
    let mut parser = serde_json::Deserializer::from_str(&json);
    let mut entries = Entries::new();
    if let Err(error) = parser.deserialize_map(&mut entries).and_then(|()| parser.end()) {
        let refusal = entries.refusal.map(|refusal| LoadError::from(refusal).on_line(error.line()));
        return Err(refusal.unwrap_or_else(|| json::refusal(&error)));
    }
    Ok(entries.reader.finish()?)
}

fn read_toml(toml: &str) -> Result<RulesBuilder, LoadError> {
    let toml = toml_text::tidy(&open(toml)?)?;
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
    Ok(entries.reader.finish()?)
}

impl RulesBuilder {
    /// Starts from a rules file in JSON or TOML. Options that you set afterwards override the
    /// file's, and those that neither sets follow the variant.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        if text::is_json(text) { read_json(text) } else { read_toml(text) }
    }
}

impl Rules {
    /// Reads a rules file in JSON or TOML: `variant` and any options.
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
        Ok(read_json(json)?.build()?)
    }

    /// Reads a rules file in TOML.
    pub fn from_toml(toml: &str) -> Result<Self, LoadError> {
        Ok(read_toml(toml)?.build()?)
    }

    /// The variant and its options, as JSON. An option that is newer than format 1 is left out
    /// where neither these rules nor their variant use it.
    pub fn to_json(&self) -> String {
        json::indented(&Statement { variant: self.variant(), options: self.stated_in_rules_file() })
    }

    /// The same as TOML, where `"none"` stands for no value.
    pub fn to_toml(&self) -> String {
        let mut toml = format!("variant = \"{}\"\n", self.variant());
        for (name, value) in self.stated_in_rules_file() {
            let value = if value == OptionValue::None { "none".into() } else { value };
            // JSON and TOML write these values alike.
            toml += &format!("{name} = {}\n", json::indented(&value));
        }
        toml
    }
}
