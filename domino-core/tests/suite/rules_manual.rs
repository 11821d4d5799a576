//! The worked examples of the rules manual, and its lists of games and options.

use std::collections::HashMap;

use domino_core::rules::{OptionInfo, OptionKind};
use domino_core::{Game, ManualDeal, Variant};

use crate::positions::{tiles, try_rules};

const SETUP_WORDS: [&str; 6] = ["rules", "from", "hands", "boneyard", "starter", "leader"];

fn page(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split([':', ' ']).map(|number| number.parse().unwrap()).collect()
}

fn deal(setup: &HashMap<&str, &str>) -> Game {
    let hands: Vec<_> = setup["hands"].split('/').map(tiles).collect();
    let rules = format!("{} players={} hand_size={}", setup["rules"], hands.len(), hands[0].len());
    let builder = Game::builder(try_rules(&rules).unwrap());
    let builder =
        setup.get("from").into_iter().fold(builder, |builder, from| builder.scores(&numbers(from)));
    let (mut game, listed) =
        (builder.build().unwrap(), |word| tiles(setup.get(word).unwrap_or(&"")));
    let boneyard = listed("boneyard");
    let deal = ManualDeal::new(&hands).boneyard_front(&boneyard).starter(listed("starter").pop());
    if game.deal(&deal).is_err() {
        game.deal(&deal.leader(setup.get("leader").map_or(0, |seat| seat.parse().unwrap())))
            .unwrap();
    }
    game
}

/// Plays an example, and returns the name of its variant.
fn play(example: &str) -> &'static str {
    let lines = example
        .lines()
        .map(|line| line.split_once(' ').map(|(word, rest)| (word, rest.trim())).unwrap());
    let (setup, steps): (Vec<_>, Vec<_>) = lines.partition(|(word, _)| SETUP_WORDS.contains(word));
    let mut game = deal(&setup.into_iter().collect());
    for (word, rest) in steps {
        match word {
            "roll" => _ = game.roll(numbers(rest).try_into().unwrap()).expect(example),
            "winners" => assert!(
                game.outcome().expect(example).winners().eq(numbers::<usize>(rest)),
                "{example}"
            ),
            mv => {
                game.play(mv.parse().unwrap()).expect(example);
                assert_eq!(
                    game.scores(),
                    numbers::<i32>(rest.split(' ').next().unwrap()),
                    "{mv} in\n{example}"
                );
            }
        }
    }
    game.rules().variant().name()
}

#[test]
fn every_game_has_a_section_with_a_true_example() {
    for variant in Variant::all() {
        let text = page(&format!("games/{}.md", variant.inventor().to_lowercase()));
        let section =
            text.split("\n## ").find(|section| section.lines().next() == Some(variant.title()));
        let examples = section.unwrap_or_default().split("```example\n").skip(1);
        let played: Vec<_> =
            examples.map(|example| play(example.split("```").next().unwrap())).collect();
        assert!(
            !played.is_empty() && played.iter().all(|&name| name == variant.name()),
            "{variant}"
        );
        assert!(page("games.md").contains(&format!("`{variant}`")));
    }
}

#[test]
fn every_option_and_value_is_listed() {
    let text = page("options.md");
    for info in OptionInfo::all() {
        let values = if let OptionKind::Choice(names) = info.kind() { names } else { &[] };
        for name in values.iter().chain([&info.name()]) {
            assert!(text.contains(&format!("`{name}`")), "{name}");
        }
    }
}
