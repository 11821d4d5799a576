//! Rules files, and the files of the other family.

use domino_tricks::rules::{Bonuses, Contracts, RulesBuilder};
use domino_tricks::{Game, LoadCause, LoadError, Rules, Variant, View};

use super::{rules, tables};

fn refusal(text: &str) -> String {
    Rules::from_text(text).unwrap_err().to_string()
}

#[test]
fn rules_are_read_back() {
    for rules in tables().into_iter().chain(Variant::all().iter().map(|variant| variant.rules())) {
        assert_eq!(Rules::from_json(&rules.to_json()), Ok(rules));
        assert_eq!(Rules::from_toml(&rules.to_toml()), Ok(rules));
        assert_eq!(serde_json::from_str::<Rules>(&rules.to_json()).unwrap(), rules);
    }
}

#[test]
fn choices_are_read_from_a_list_or_from_text() {
    for value in [r#"["splash", "Nello"]"#, r#""nello, splash""#] {
        let rules = Rules::from_text(&format!(r#"{{"contracts": {value}, "variant": "42"}}"#));
        assert_eq!(rules.unwrap().contracts(), Contracts::NELLO | Contracts::SPLASH);
    }
    for value in ["[]", "'none'"] {
        let rules = Rules::from_toml(&format!("variant = 'tien-gow'\nbonuses = {value}"));
        assert_eq!(rules.unwrap().bonuses(), Bonuses::NONE);
    }
    assert!(refusal("variant = moon\n\nrounds = [2]").starts_with("line 3: rounds cannot be"));
    assert!(refusal("variant = 42\ncontracts = [nelo]").contains(r#"cannot be "nelo""#));
    assert!(refusal("variant = 42\ncontracts = [[]]").contains("nello"));
}

#[test]
fn later_options_override_the_file_and_defaults_follow() {
    let builder = RulesBuilder::from_text("variant = pai-gow\ntitle = 'Friday'").unwrap();
    assert_eq!(builder.players(6).build().unwrap().rounds(), Some(6));
}

#[test]
fn mistakes_are_named() {
    assert!(refusal("variant = moon\ntargit = 5").ends_with(r#"did you mean "target"?"#));
    assert!(refusal("variant = moon\nbank = fixed").starts_with("bank needs another variant"));
    assert!(refusal("target = 5").contains("texas-42"));
    assert!(refusal(r#"{"variant": "moon", "target": 5, "Target": 6}"#).contains("only once"));
    let large = Rules::from_text(&" ".repeat(70_000)).unwrap_err();
    assert!(matches!(large.cause(), LoadCause::TooLarge { .. }));
}

fn assert_sent_to(error: Option<LoadError>, reader: &str) {
    let message = error.expect("a refusal").to_string();
    assert!(message.contains(&format!("so use {reader} ")), "{message}");
}

#[test]
fn the_layout_games_send_a_trick_game_here() {
    use domino_core::records::GameView;

    let game = Game::new(&rules("texas-42"), 1);
    let view = game.view(0).unwrap().to_json();
    let sheet = game.to_scoresheet(0).unwrap();
    for text in [&game.to_json(), &game.to_transcript(), &view, &sheet, "rules moon\nseed 1"] {
        assert_sent_to(domino_core::Game::from_text(text).err(), "domino-tricks");
        assert_sent_to(GameView::from_text(text).err(), "domino-tricks");
    }
    for text in [game.rules().to_json(), game.rules().to_toml()] {
        assert_sent_to(domino_core::Rules::from_text(&text).err(), "domino-tricks");
    }
    for variant in Variant::all() {
        for name in variant.aliases().iter().chain([&variant.name(), &variant.title()]) {
            assert_sent_to(domino_core::Rules::new(name).err().map(Into::into), "domino-tricks");
        }
    }
}

#[test]
fn a_layout_game_is_sent_to_the_core() {
    let game = domino_core::Game::new(&domino_core::Rules::new("muggins").unwrap(), 1);
    let view = game.view(0).unwrap().to_json();
    let sheet = game.to_scoresheet(0).unwrap();
    for text in [game.to_json(), game.to_transcript(), view, sheet] {
        assert_sent_to(Game::from_text(&text).err(), "domino-core");
        assert_sent_to(View::from_text(&text).err(), "domino-core");
    }
    for text in [game.rules().to_json(), game.rules().to_toml()] {
        assert_sent_to(Rules::from_text(&text).err(), "domino-core");
    }
    for variant in domino_core::Variant::all() {
        let game = domino_core::Game::new(&variant.rules(), 1);
        assert_sent_to(Game::from_text(&game.to_transcript()).err(), "domino-core");
    }
}

#[test]
fn a_newer_file_says_that_it_is() {
    let game = Game::new(&rules("moon"), 1);
    for text in [game.to_json(), game.to_transcript(), game.view(0).unwrap().to_json()] {
        let newer = text.replace("domino-tricks/1", "domino-tricks/2").replace("moon", "sun");
        let error = View::from_text(&newer).unwrap_err();
        assert_eq!(*error.cause(), LoadCause::NewerFormat { format: 2 });
    }
}
