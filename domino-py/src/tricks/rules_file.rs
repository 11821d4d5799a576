//! The rules files of trick games, with their title, author and description.

use pyo3::prelude::*;

use super::TrickRules;

#[pymethods]
impl TrickRules {
    /// The variant, any credits and the options, as a rules file in JSON.
    fn to_json(&self) -> String {
        self.0.to_json_with(&self.1)
    }

    /// The same in TOML.
    fn to_toml(&self) -> String {
        self.0.to_toml_with(&self.1)
    }
}
