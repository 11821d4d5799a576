//! Rules files, in JSON and TOML.

use alloc::{format, string::String};

use serde::{Deserialize, Deserializer};

use super::{Credits, LoadCause, LoadError, json, text, toml_text};
use crate::rules::reader::{ReadRules, RulesReader};
use crate::rules::serde_impls::{Entries, Statement};
use crate::rules::{OptionValue, Rules, RulesBuilder};

/// Every option together takes one kilobyte.
const MAX_RULES_SIZE: usize = 64 << 10;

/// The reader that has taken a file's entries, and the file's credits.
type Contents<R> = (R, Credits);

/// A key and its value.
type Entry<'a> = (&'static str, OptionValue<'a>);

fn contents<R>(entries: Entries<R>) -> Result<Contents<R>, LoadError> {
    let [title, author, description] = &entries.credits;
    Ok((entries.reader, Credits::new(title, author, description)?))
}

/// The one entry that tells whose file it is, wherever it stands among the others.
#[derive(Deserialize)]
struct Named {
    variant: String,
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
fn parse_with_any_quotes<T>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, LoadError>,
) -> Result<T, LoadError> {
    match parse(text) {
        Err(error) if text.contains(|c| straight(c) != c) => {
            let is_syntax = matches!(error.cause(), LoadCause::Syntax(_));
            let straightened: String = text.chars().map(straight).collect();
            parse(&straightened).map_err(|second| if is_syntax { second } else { error })
        }
        parsed => parsed,
    }
}

/// Hands the entries of a file in JSON or TOML to a `new` reader.
pub fn read_text<R: ReadRules + 'static>(
    text: &str,
    new: fn() -> R,
) -> Result<Contents<R>, LoadError> {
    if text::is_json(text) { read_json(text, new) } else { read_toml(text, new) }
}

/// The same for JSON alone.
pub fn read_json<R: ReadRules + 'static>(
    json: &str,
    new: fn() -> R,
) -> Result<Contents<R>, LoadError> {
    parse_with_any_quotes(&open(json)?, |json| parse_json(json, new()))
}

/// The same for TOML alone.
pub fn read_toml<R: ReadRules + 'static>(
    toml: &str,
    new: fn() -> R,
) -> Result<Contents<R>, LoadError> {
    let toml = toml_text::outside_strings(&open(toml)?, straight);
    parse_with_any_quotes(&toml, |toml| parse_toml(toml, new()))
}

fn parse_json<R: ReadRules + 'static>(json: &str, reader: R) -> Result<Contents<R>, LoadError> {
    let mut parser = serde_json::Deserializer::from_str(json);
    let mut entries = Entries::of(reader);
    if let Err(error) = parser.deserialize_map(&mut entries).and_then(|()| parser.end()) {
        if let Ok(Named { variant }) = serde_json::from_str(json) {
            LoadError::check_family(&variant, entries.reader.family())?;
        }
        let refusal = entries.refusal.map(|refusal| LoadError::from(refusal).on_line(error.line()));
        return Err(refusal.unwrap_or_else(|| json::refusal(&error)));
    }
    contents(entries)
}

fn parse_toml<R: ReadRules + 'static>(toml: &str, reader: R) -> Result<Contents<R>, LoadError> {
    let toml = toml_text::tidy(toml)?;
    let mut entries = Entries::of(reader);
    let table = toml::Deserializer::parse(&toml);
    // Text that is not TOML at all may have been meant as JSON.
    let preface = if table.is_ok() { "" } else { "this is neither JSON nor valid TOML: " };
    let read = table.and_then(|table| table.deserialize_map(&mut entries));
    if let Err(error) = read {
        let named = toml::Deserializer::parse(&toml).and_then(Named::deserialize);
        if let Ok(Named { variant }) = named {
            LoadError::check_family(&variant, entries.reader.family())?;
        }
        let refusal = entries
            .refusal
            .map_or_else(|| json::printable(&format!("{preface}{}", error.message())), Into::into);
        return Err(match error.span().and_then(|span| toml.as_bytes().get(..span.start)) {
            Some(before) => refusal.on_line(text::line_after(before)),
            None => refusal,
        });
    }
    contents(entries)
}

/// What a rules file states after its variant.
fn entries<'a>(
    credits: &'a Credits,
    options: impl Iterator<Item = Entry<'static>> + Clone,
) -> impl Iterator<Item = Entry<'a>> + Clone {
    let credits = credits.entries().map(|(key, text)| (key, OptionValue::Text(text)));
    #[allow(clippy::map_identity, reason = "it shortens the lifetime to that of the credits")]
    let options = options.map(|option| -> Entry<'a> { option });
    credits.chain(options)
}

/// A rules file in JSON.
pub fn write_json(
    variant: &'static str,
    credits: &Credits,
    options: impl Iterator<Item = Entry<'static>> + Clone,
) -> String {
    json::indented(&Statement { variant, options: entries(credits, options) })
}

/// The same in TOML.
pub fn write_toml(
    variant: &str,
    credits: &Credits,
    options: impl Iterator<Item = Entry<'static>> + Clone,
) -> String {
    let mut toml = format!("variant = \"{variant}\"\n");
    for (name, value) in entries(credits, options) {
        let value = if value == OptionValue::None { "none".into() } else { value };
        // JSON and TOML write these values alike.
        toml += &format!("{name} = {}\n", json::indented(&value));
    }
    toml
}

impl RulesBuilder {
    /// Starts from a rules file in JSON or TOML. Options that you set afterwards override the
    /// file's, and those that neither sets follow the variant.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(read_text(text, RulesReader::new)?.0.finish()?)
    }
}

impl Rules {
    /// Reads a rules file in JSON or TOML: `variant` and any options. [`credits_in`](Self::credits_in)
    /// reads its title, author and description.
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
        Ok(read_json(json, RulesReader::new)?.0.finish()?.build()?)
    }

    /// Reads a rules file in TOML.
    pub fn from_toml(toml: &str) -> Result<Self, LoadError> {
        Ok(read_toml(toml, RulesReader::new)?.0.finish()?.build()?)
    }

    /// The variant and its options, as JSON. An option that is newer than format 1 is left out
    /// where neither these rules nor their variant use it.
    pub fn to_json(&self) -> String {
        self.to_json_with(&Credits::default())
    }

    /// The same as TOML, where `"none"` stands for no value.
    pub fn to_toml(&self) -> String {
        self.to_toml_with(&Credits::default())
    }

    /// The title, author and description in a rules file in JSON or TOML.
    ///
    /// ```
    /// use domino_core::{Rules, records::Credits};
    ///
    /// let file = Rules::new("block")?.to_toml_with(&Credits::new("Sevens", "Bo", "")?);
    /// assert_eq!(Rules::credits_in(&file)?.title(), Some("Sevens"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn credits_in(text: &str) -> Result<Credits, LoadError> {
        let (reader, credits) = read_text(text, RulesReader::new)?;
        reader.finish()?;
        Ok(credits)
    }

    /// The rules file in JSON, with credits.
    pub fn to_json_with(&self, credits: &Credits) -> String {
        write_json(self.variant().name(), credits, self.stated_in_rules_file())
    }

    /// The same as TOML.
    pub fn to_toml_with(&self, credits: &Credits) -> String {
        write_toml(self.variant().name(), credits, self.stated_in_rules_file())
    }
}
