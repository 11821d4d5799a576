//! The worked examples of the rules manual, its readings and recipes, and its lists of games and
//! options.

use std::collections::HashMap;

use domino_core::rules::{OptionInfo, OptionKind};
use domino_core::{Bot, Game, GreedyBot, ManualDeal, Tile, Variant};

use crate::positions::{rules, tiles, try_rules};

const SETUP_WORDS: [&str; 6] = ["rules", "from", "hands", "boneyard", "starter", "leader"];

/// The lines of an example that come before a round's moves.
type Setup<'a> = HashMap<&'a str, &'a str>;

fn page(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The text under a second-level heading.
fn section(path: &str, heading: &str) -> String {
    let text = page(path);
    let found = text.split("\n## ").find(|section| section.lines().next() == Some(heading));
    found.unwrap_or_else(|| panic!("{path} has no section {heading}")).to_owned()
}

/// Its region's page, or its inventor's.
fn page_of(variant: &Variant) -> String {
    let group = if variant.region() == "Invented" { variant.inventor() } else { variant.region() };
    format!("games/{}.md", group.to_lowercase().replace(' ', "-"))
}

fn section_of(variant: &Variant) -> String {
    section(&page_of(variant), variant.title())
}

/// What stands in backticks, outside the blocks of code.
fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split([':', ' ']).map(|number| number.parse().unwrap()).collect()
}

fn hands(setup: &Setup) -> Vec<Vec<Tile>> {
    setup["hands"].split('/').map(tiles).collect()
}

fn new_game(setup: &Setup) -> Game {
    let hands = hands(setup);
    let text = format!("{} players={} hand_size={}", setup["rules"], hands.len(), hands[0].len());
    let mut builder = Game::builder(rules(&text));
    if let Some(from) = setup.get("from") {
        builder = builder.scores(&numbers(from));
    }
    builder.build().unwrap()
}

fn deal(game: &mut Game, setup: &Setup) {
    let listed = |word| tiles(setup.get(word).unwrap_or(&""));
    let hands = hands(setup);
    let boneyard = listed("boneyard");
    let deal = ManualDeal::new(&hands).boneyard_front(&boneyard).starter(listed("starter").pop());
    // Only a lead that goes by lot needs its leader named.
    if game.deal(&deal).is_err() {
        let leader = setup.get("leader").map_or(0, |seat| seat.parse().unwrap());
        game.deal(&deal.leader(leader)).unwrap();
    }
}

fn step(game: &mut Game, word: &str, rest: &str, example: &str) {
    match word {
        "roll" => _ = game.roll(numbers(rest).try_into().unwrap()).expect(example),
        "winners" => {
            let winners: Vec<_> = game.outcome().expect(example).winners().collect();
            assert_eq!(winners, numbers::<usize>(rest), "{example}");
        }
        mv => {
            game.play(mv.parse().unwrap()).expect(example);
            let scores: Vec<i32> = numbers(rest.split(' ').next().unwrap());
            assert_eq!(game.scores(), scores, "{mv} in\n{example}");
        }
    }
}

/// Plays an example, and returns its variant.
fn play(example: &str) -> &'static Variant {
    let mut game = None;
    let mut setup = Setup::new();
    for line in example.lines() {
        let (word, rest) = line.split_once(' ').unwrap();
        if SETUP_WORDS.contains(&word) {
            setup.insert(word, rest.trim());
            continue;
        }
        let game = game.get_or_insert_with(|| new_game(&setup));
        if !setup.is_empty() {
            deal(game, &std::mem::take(&mut setup));
        }
        step(game, word, rest.trim(), example);
    }
    game.expect("an example has a move").rules().variant()
}

#[test]
fn every_game_has_a_section_with_a_true_example() {
    for &variant in Variant::all() {
        let section = section_of(variant);
        let examples: Vec<_> = section.split("```example\n").skip(1).collect();
        assert!(!examples.is_empty(), "{variant}");
        for example in examples {
            assert_eq!(play(example.split("```").next().unwrap()), variant);
        }
    }
}

#[test]
fn every_other_reading_is_valid_and_changes_its_game() {
    let mut readings = 0;
    for &variant in Variant::all() {
        for options in code_spans(&section_of(variant)).filter(|span| span.contains(" = ")) {
            let text = format!("{variant} {}", options.replace(" = ", "=").replace(',', ""));
            assert_ne!(try_rules(&text).expect(&text), variant.rules(), "{text}");
            readings += 1;
        }
    }
    assert!(readings >= 30, "only {readings} readings were found");
}

#[test]
fn every_recipe_plays_a_whole_match() {
    let section = section("games.md", "Recipes for the book rules");
    let recipes: Vec<_> = code_spans(&section).filter(|span| span.contains('=')).collect();
    assert!(recipes.len() >= 10, "{recipes:?}");
    for recipe in recipes {
        let mut game = Game::new(&try_rules(recipe).expect(recipe), 1);
        while let Some(mv) = game.mover_view().and_then(|view| GreedyBot::new().choose(&view)) {
            game.play(mv).expect(recipe);
        }
        assert!(game.outcome().is_some(), "{recipe}");
    }
}

#[test]
fn the_table_of_games_is_the_catalogue() {
    let text = page("games.md");
    for variant in Variant::all() {
        let link = format!("| [`{variant}`]({}#", page_of(variant));
        let row = text.lines().find(|line| line.starts_with(&link)).expect(&link);
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        assert_eq!(cells[2], variant.aliases().join(", "));
        assert_eq!(cells[3], variant.summary());
    }
    assert_eq!(text.matches("\n| [`").count(), Variant::all().len());
}

#[test]
fn every_option_has_a_row_and_every_value_is_listed() {
    let text = page("options.md");
    let (listing, _) = text.split_once("\n## Refused rules").unwrap();
    for info in OptionInfo::all() {
        let row_start = format!("\n| `{}` |", info.name());
        assert!(listing.contains(&row_start), "{}", info.name());
        if let OptionKind::Choice(values) = info.kind() {
            // An option with many values has a table to itself.
            let rest = &listing[listing.find(&row_start).unwrap()..];
            let table = rest.split("\n\n").next().unwrap();
            for value in values {
                assert!(table.contains(&format!("`{value}`")), "{} = {value}", info.name());
            }
        }
    }
}

#[test]
fn local_names_are_found_in_any_case_and_without_their_accents() {
    for (typed, name) in [
        ("domino dominicano", "dominican"),
        ("DOMINÓ AMAZONENSE", "manaus"),
        ("козел", "kozel"),
        ("КОЗЁЛ", "kozel"),
    ] {
        assert_eq!(Variant::find(typed).unwrap().name(), name);
    }
}

#[test]
fn no_two_games_share_a_name() {
    for &variant in Variant::all() {
        for name in variant.aliases().iter().chain([&variant.name(), &variant.title()]) {
            assert_eq!(Variant::find(name), Ok(variant), "{name}");
        }
    }
}

fn told(text: &str) -> String {
    let rules = rules(text);
    let paragraphs: Vec<_> = rules.how_to_play().map(|(_, words)| words.to_string()).collect();
    paragraphs.join(" ")
}

#[test]
fn how_to_play_tells_what_holds_at_this_table() {
    for (rules, said, unsaid) in [
        ("partnership", "Whoever has 6-6 moves first. That tile must be led.", "heaviest"),
        ("partnership", "next seat. Any tile may then be led.", "The rest"),
        ("brazilian", "or failing that the heaviest tile, moves first.", "6-6"),
        ("kozel", "Whoever has 1-1 moves first. That tile must be led.", "highest double"),
        ("kozel hand_size=5", "If nobody has it, the highest double decides", "boneyard"),
        ("french", "Whoever has 0-0 moves first. That tile must be led.", "lowest double"),
        ("cross", "If nobody has a double, the tiles are dealt again.", "heaviest"),
        ("cyprus", "The last tile of the boneyard is never drawn.", "1 tiles"),
        ("egyptian", "After a tie, the first move passes to the next seat.", "A tie goes"),
        ("colombian", "A tie goes to the side that placed last.", "After a tie"),
        ("gaple", "The match is a single round.", "later rounds"),
        ("all-fives", "A spinner with both sides covered counts nothing.", "bare ends"),
        ("minus-four", "No score falls below 0.", "can fall"),
    ] {
        let told = told(rules);
        assert!(told.contains(said) && !told.contains(unsaid), "{rules}: {told}");
    }
}
