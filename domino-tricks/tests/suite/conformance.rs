//! The conformance cases, played through the run-time game.

use domino_tricks::{Game, Move, Rules, Tile};
use serde_json::{Value, from_value};

fn rules_of(stated: &Value) -> Rules {
    let mut builder = Rules::builder(stated["variant"].as_str().unwrap());
    for (name, value) in stated.as_object().unwrap().iter().filter(|(name, _)| *name != "variant") {
        builder = builder.option(name, &*value.to_string().replace('"', ""));
    }
    builder.build().unwrap()
}

fn play_case(case: &Value) {
    let name = &case["name"];
    let start: Vec<i32> = from_value(case["scores"].clone()).unwrap();
    let mut game = Game::builder(&rules_of(&case["rules"])).scores(&start).build().unwrap();
    for step in case["steps"].as_array().unwrap() {
        if let Some(deal) = step.get("deal") {
            let hands: Vec<Vec<Tile>> = from_value(deal["hands"].clone()).unwrap();
            game.deal(&hands, from_value(deal["leader"].clone()).unwrap()).unwrap();
            continue;
        }
        let mut stated: Vec<String> = from_value(step["legal"].clone()).unwrap();
        let mut legal: Vec<_> = game.legal_moves().iter().map(Move::to_string).collect();
        stated.sort();
        legal.sort();
        assert_eq!(step["seat"], game.to_move().unwrap(), "{name}");
        assert_eq!(legal, stated, "{name}");
        game.play_text(step["move"].as_str().unwrap()).unwrap();
        assert_eq!(step["scores"], Value::from(game.scores()), "{name}");
    }
    let winners: Value = game.outcome().iter().flat_map(|outcome| outcome.winners()).collect();
    assert_eq!(winners, case["winners"], "{name}");
}

#[test]
fn every_case_passes() {
    let cases = include_str!("../../../tests/cases/tricks/tricks.jsonl");
    assert_eq!(cases.lines().count(), 64);
    cases.lines().for_each(|line| play_case(&serde_json::from_str(line).unwrap()));
}
