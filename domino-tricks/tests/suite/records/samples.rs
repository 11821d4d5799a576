//! The samples of format 1, which every release must open. They are never changed.

use domino_core::analysis::simulation::Tally;
use domino_tricks::{Client, Game, Refusal, Rules, View};

pub fn sample(name: &str) -> String {
    let path = format!("{}/../tests/formats/tricks-1/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

pub const GAMES: [&str; 4] = ["texas-42", "moon", "tien-gow", "pai-gow"];

#[test]
fn the_rules_files_open() {
    let rules = Rules::from_text(&sample("house-rules.toml")).unwrap();
    assert_eq!(rules.to_string(), "texas-42 all_pass=dealer-bids contracts=nello,plunge");
    assert_eq!(rules.to_json(), sample("rules.json").trim_end());
    assert_eq!(rules.to_toml(), sample("rules.toml"));
    assert_eq!(Rules::from_text(&sample("rules.json")), Ok(rules));
    assert_eq!(Rules::from_text(&sample("rules.toml")), Ok(rules));
}

#[test]
fn the_games_open_and_are_written_the_same() {
    for name in GAMES {
        let json = sample(&format!("{name}.json"));
        let transcript = sample(&format!("{name}.txt"));
        let game = Game::from_text(&json).unwrap();
        assert_eq!(Game::from_text(&transcript).unwrap(), game);
        assert_eq!(game.to_json(), json.trim_end());
        assert_eq!(game.to_transcript(), transcript);
    }
}

#[test]
fn the_typed_transcript_opens() {
    let game = Game::from_text(&sample("typed.txt")).unwrap();
    assert_eq!(game.scores(), [4, 2]);
    assert_eq!(game.names()[3], "Mary Ann");
}

#[test]
fn the_view_the_scoresheet_and_the_deltas_show_their_game() {
    let game = Game::from_text(&sample("tien-gow.json")).unwrap();
    let view = game.view(1).unwrap();
    assert_eq!(View::from_text(&sample("view.json")), Ok(view));
    assert_eq!(View::from_text(&sample("scoresheet.txt")), Ok(view));
    let mut client = Client::new();
    for message in sample("deltas.jsonl").lines() {
        assert!(!client.apply(message).unwrap().is_empty());
    }
    assert_eq!(client.view(), Some(&view));
}

#[test]
fn the_secret_is_that_of_its_game() {
    let game = Game::from_text(&sample("tien-gow.json")).unwrap();
    let written = format!("{}\n{}\n", game.commitment(1).unwrap(), game.secret(1).unwrap());
    assert_eq!(written, sample("secret.txt"));
}

#[test]
fn the_tally_opens_whole() {
    let tally = Tally::from_json(&sample("tally.json")).unwrap();
    assert_eq!(tally.description(), "texas-42");
    assert_eq!(tally.wins(), [10, 0]);
    assert_eq!(tally.to_json(), sample("tally.json").trim_end());
}

#[test]
fn a_refusal_is_written_the_same() {
    let game = Game::new(&Rules::new("texas-42").unwrap(), 1);
    let refusal = Refusal::from(game.read_move("trump:5").unwrap_err());
    assert_eq!(serde_json::to_string(&refusal).unwrap(), sample("refusal.json").trim_end());
}

#[test]
fn the_game_in_a_binary_format_opens_whole() {
    let bytes = include_bytes!("../../../../tests/formats/tricks-1/tien-gow.postcard");
    let game: Game = postcard::from_bytes(bytes).unwrap();
    assert_eq!(game.to_json(), sample("tien-gow.json").trim_end());
}
