//! The conformance cases, played through the run-time game.

use domino_core::rules::RulesBuilder;
use domino_core::{Game, ManualDeal, Rules, Tile};
use serde_json::Value;

const FILES: [(&str, usize); 4] =
    [("examples", 19), ("options", 42), ("regional", 76), ("variants", 30)];

fn list<T>(value: &Value, read: impl Fn(&Value) -> T) -> Vec<T> {
    value.as_array().unwrap().iter().map(read).collect()
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(_) => list(value, text).join(","),
        other => other.to_string(),
    }
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn scores(value: &Value) -> Vec<i32> {
    list(value, |score| score.as_i64().unwrap() as i32)
}

fn tiles(value: &Value) -> Vec<Tile> {
    list(value, |tile| text(tile).parse().unwrap())
}

fn rules(value: &Value) -> Rules {
    let options = value.as_object().unwrap().iter().filter(|(name, _)| *name != "variant");
    let set =
        |builder: RulesBuilder, (name, value): (&String, _)| builder.option(name, &*text(value));
    options.fold(Rules::builder(&text(&value["variant"])), set).build().unwrap()
}

fn deal(game: &mut Game, deal: &Value) {
    let hands = list(&deal["hands"], tiles);
    let boneyard = deal.get("boneyard").map(tiles);
    let mut manual = ManualDeal::new(&hands)
        .starter(deal["starter"].as_str().map(|tile| tile.parse().unwrap()))
        .leader(deal["leader"].as_u64().map(|seat| seat as usize));
    if let Some(boneyard) = &boneyard {
        manual = manual.boneyard(boneyard);
    }
    game.deal(&manual).unwrap();
}

fn run(case: &Value) {
    let mut game =
        Game::builder(rules(&case["rules"])).scores(&scores(&case["scores"])).build().unwrap();
    for (index, step) in case["steps"].as_array().unwrap().iter().enumerate() {
        let place = format!("{}, step {index}", case["name"]);
        if let Some(dealt) = step.get("deal") {
            deal(&mut game, dealt);
        } else if let Some(dice) = step.get("roll") {
            game.roll([0, 1].map(|die| number(&dice[die]) as u8)).expect(&place);
        } else {
            assert_eq!(game.to_move(), Some(number(&step["seat"])), "{place}");
            let mut legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
            let mut expected = list(&step["legal"], text);
            legal.sort();
            expected.sort();
            assert_eq!(legal, expected, "{place}");
            game.play(text(&step["move"]).parse().unwrap()).expect(&place);
            assert_eq!(game.scores(), scores(&step["scores"]), "{place}");
        }
    }
    let winners: Vec<_> = game.outcome().iter().flat_map(|outcome| outcome.winners()).collect();
    assert_eq!(winners, list(&case["winners"], number), "{}", case["name"]);
}

#[test]
fn every_case_passes() {
    for (file, cases) in FILES {
        let path = format!("{}/../tests/cases/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let lines = std::fs::read_to_string(path).unwrap();
        assert_eq!(lines.lines().count(), cases);
        lines.lines().for_each(|line| run(&serde_json::from_str(line).unwrap()));
    }
}
