//! Rules, which cross as the text of a rules file.

use domino_core::rules::{OptionInfo, OptionValue};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::catalogue::OptionData;
use crate::failure::{Failure, Result};
use crate::family::{Family, either};
use crate::json::to_json;

pub type AnyRules = Family<domino_core::Rules, domino_tricks::Rules>;

pub fn read_rules(file: &str) -> Result<AnyRules> {
    Family::load(file, domino_core::Rules::from_text, domino_tricks::Rules::from_text)
        .map_err(|error| Failure::new("RulesError", error.cause()))
}

#[derive(Serialize)]
struct RulesData<'a> {
    family: &'static str,
    variant: &'static str,
    options: Vec<(&'static str, OptionValue<'static>)>,
    overrides: Vec<(&'static str, OptionValue<'static>)>,
    players: usize,
    sides: usize,
    is_chinese: bool,
    title: Option<&'a str>,
    author: Option<&'a str>,
    description: Option<&'a str>,
    line: String,
    json: String,
    toml: String,
}

#[wasm_bindgen]
pub fn describe_rules(file: &str) -> Result<String> {
    let rules = read_rules(file)?;
    let (credits, json, toml) = match &rules {
        Family::Layout(rules) => {
            let credits = domino_core::Rules::credits_in(file)?;
            (credits.clone(), rules.to_json_with(&credits), rules.to_toml_with(&credits))
        }
        Family::Tricks(rules) => {
            let credits = domino_tricks::Rules::credits_in(file)?;
            (credits.clone(), rules.to_json_with(&credits), rules.to_toml_with(&credits))
        }
    };
    let family = rules.name();
    let is_chinese = matches!(&rules, Family::Tricks(rules) if rules.is_chinese());
    Ok(to_json(&either!(&rules, rules => RulesData {
        family,
        variant: rules.variant().name(),
        options: rules.options().collect(),
        overrides: rules.overrides().collect(),
        players: rules.players(),
        sides: rules.sides(),
        is_chinese,
        title: credits.title(),
        author: credits.author(),
        description: credits.description(),
        line: rules.to_string(),
        json,
        toml,
    })))
}

#[wasm_bindgen]
pub fn how_to_play(file: &str) -> Result<String> {
    let sections: Vec<_> = either!(read_rules(file)?, rules => {
        rules.how_to_play().map(|(heading, words)| (heading, words.to_string())).collect()
    });
    Ok(to_json(&sections))
}

#[wasm_bindgen]
pub fn options_of(file: &str) -> Result<String> {
    let options = match read_rules(file)? {
        Family::Layout(_) => OptionInfo::all(),
        Family::Tricks(rules) => rules.variant().options(),
    };
    Ok(to_json(&options.iter().map(OptionData::from).collect::<Vec<_>>()))
}
