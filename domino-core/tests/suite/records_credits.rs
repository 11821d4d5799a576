//! The title, author and description of a rules file.

use domino_core::Rules;
use domino_core::records::Credits;
use domino_core::rules::RulesBuilder;

use crate::records_damage::assert_says;

#[test]
fn every_loader_accepts_credits_and_the_rules_are_the_same() {
    let rules = Rules::builder("block").target(70).build().unwrap();
    let toml = "Title = 'Sevens'\nvariant = 'block'\nauthor = 'Bo'\ntarget = 70";
    let json = r#"{"title": "Sevens", "variant": "block", "author": "Bo", "description": null,
        "target": 70}"#;
    for text in [toml, json] {
        assert_eq!(Rules::from_text(text).unwrap(), rules);
        assert_eq!(RulesBuilder::from_text(text).unwrap().build().unwrap(), rules);
        assert_eq!(Rules::credits_in(text).unwrap(), Credits::new("Sevens", "Bo", "").unwrap());
    }
    assert_eq!(Rules::from_toml(toml).unwrap(), rules);
    assert_eq!(Rules::from_json(json).unwrap(), rules);
    assert_eq!(serde_json::from_str::<Rules>(json).unwrap(), rules);
    assert_eq!(Rules::credits_in(&rules.to_toml()).unwrap(), Credits::default());
}

#[test]
fn credits_are_read_as_they_were_written() {
    let rules = Rules::new("froggy").unwrap();
    let longest = "é".repeat(80);
    for text in ["Bo’s “Sevens”", "a \"b\" 'c' \\ # [d] {e}", "none", "42", "接龍 🁟", &longest]
    {
        let credits = Credits::new(text, text, &format!("{text}\n\n{text}")).unwrap();
        assert_eq!(credits.title(), Some(text));
        for file in [rules.to_json_with(&credits), rules.to_toml_with(&credits)] {
            assert_eq!(Rules::credits_in(&file).as_ref(), Ok(&credits), "{file}");
            assert_eq!(Rules::from_text(&file).as_ref(), Ok(&rules));
        }
    }
}

#[test]
fn a_title_is_read_as_people_type_it() {
    for (line, title) in [
        ("title = Bo's game, no. 2", "Bo's game, no. 2"),
        ("title = “Bo’s game”", "Bo's game"),
        ("title = \"Bo’s “game”\"", "Bo’s “game”"),
        ("title = \"Sevens”", "Sevens"),
        ("title = '''\nTwo\nlines\n'''", "Two lines"),
    ] {
        let credits = Rules::credits_in(&format!("variant = “block”\n{line}")).unwrap();
        assert_eq!(credits.title(), Some(title), "{line}");
    }
}

#[test]
fn control_characters_are_made_harmless() {
    let file =
        r#"{"variant": "block", "title": "a\u001b[2J\nb\u202e", "description": "c\r\nd\re\u009b"}"#;
    let credits = Rules::credits_in(file).unwrap();
    assert_eq!(credits.title(), Some("a\u{FFFD}[2J b\u{FFFD}"));
    assert_eq!(credits.description(), Some("c\nd e\u{FFFD}"));
}

#[test]
fn bad_credits_are_refused_with_the_line_and_the_cause() {
    for (lines, parts) in [
        (format!("title = '{}'", "a".repeat(81)), ["line 2", "title needs", "80"]),
        (format!("description = '{}'", "a".repeat(2001)), ["line 2", "description needs", "2000"]),
        ("author = ['Bo']".into(), ["line 2", "author", "text"]),
        ("title = 42".into(), ["line 2", "title", "in quotes"]),
        ("Title = 'a'\ntitle = 'b'".into(), ["line 3", "title", "only once"]),
        ("auther = 'Bo'".into(), ["line 2", "did you mean", "\"author\""]),
        ("scorer = 'os:system'".into(), ["line 2", "no option", "scorer"]),
    ] {
        let error = Rules::from_text(&format!("variant = 'block'\n{lines}")).unwrap_err();
        assert_says(&error.to_string(), &parts);
    }
    assert!(Credits::new("", &"a".repeat(81), "").is_err());
}
