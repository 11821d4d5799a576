//! Rules files, in JSON and TOML.

use alloc::string::String;

use domino_core::internal::records::{read_json, read_text, read_toml, write_json, write_toml};
use domino_core::records::{Credits, LoadError};

use crate::rules::{Rules, RulesBuilder, RulesReader};

impl RulesBuilder {
    /// Starts from a rules file in JSON or TOML. Options that you set afterwards override the
    /// file's, and those that neither sets follow the variant.
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        let (reader, _credits) = read_text(text, RulesReader::default)?;
        Ok(reader.finish()?)
    }
}

impl Rules {
    /// Reads a rules file in JSON or TOML: `variant` and any options.
    ///
    /// ```
    /// let rules = domino_tricks::Rules::from_text("variant = '42'\ncontracts = ['nello']")?;
    /// assert_eq!(rules.to_string(), "texas-42 contracts=nello");
    /// # Ok::<(), domino_tricks::LoadError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, LoadError> {
        Ok(RulesBuilder::from_text(text)?.build()?)
    }

    /// Reads a rules file in JSON.
    pub fn from_json(json: &str) -> Result<Self, LoadError> {
        let (reader, _credits) = read_json(json, RulesReader::default)?;
        Ok(reader.finish()?.build()?)
    }

    /// Reads a rules file in TOML.
    pub fn from_toml(toml: &str) -> Result<Self, LoadError> {
        let (reader, _credits) = read_toml(toml, RulesReader::default)?;
        Ok(reader.finish()?.build()?)
    }

    /// The variant and each of its options, as JSON.
    pub fn to_json(&self) -> String {
        self.to_json_with(&Credits::default())
    }

    /// The same as TOML, where `"none"` stands for no value.
    pub fn to_toml(&self) -> String {
        self.to_toml_with(&Credits::default())
    }

    /// The title, author and description in a rules file in JSON or TOML.
    pub fn credits_in(text: &str) -> Result<Credits, LoadError> {
        let (reader, credits) = read_text(text, RulesReader::default)?;
        reader.finish()?;
        Ok(credits)
    }

    /// The rules file in JSON, with credits.
    pub fn to_json_with(&self, credits: &Credits) -> String {
        write_json(self.variant().name(), credits, self.options())
    }

    /// The same as TOML.
    pub fn to_toml_with(&self, credits: &Credits) -> String {
        write_toml(self.variant().name(), credits, self.options())
    }
}
