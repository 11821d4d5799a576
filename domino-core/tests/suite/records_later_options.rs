//! Options added after format 1, in every kind of file. Each is covered as soon as it is in the
//! table, and each later variant as soon as it is in the catalogue.

use domino_core::play::MAX_SNAPSHOT_SIZE;
use domino_core::records::{GameView, Update};
use domino_core::rules::{OptionInfo, OptionKind, OptionValue};
use domino_core::{FastRng, Game, Match, Rules, Variant};
use serde_json::Value;

use crate::any_rules::mixed_rules;

const FIRST_OPTIONS: usize = 42;
const FIRST_VARIANTS: usize = 30;

fn later_options() -> &'static [OptionInfo] {
    &OptionInfo::all()[FIRST_OPTIONS..]
}

/// Block sets no later option, and never will.
fn plain(option: &OptionInfo) -> OptionValue<'static> {
    Rules::new("block").unwrap().option(option.name()).unwrap()
}

fn some_values(option: &OptionInfo) -> Vec<String> {
    match option.kind() {
        OptionKind::Bool => vec!["true".into(), "false".into()],
        OptionKind::Number(min, max) | OptionKind::NumberOrNone(min, max) => {
            [min, min + 1, max.min(5), max].map(|number| number.to_string()).into()
        }
        OptionKind::Choice(names) => names.iter().map(ToString::to_string).collect(),
        OptionKind::Tiles => vec!["5-3".into(), "0-0".into()],
        OptionKind::Scores(_) => vec!["10".into(), "10 20".into()],
        OptionKind::TileOrNone => vec!["1-1".into()],
        OptionKind::Numbers(..) => vec!["7 3".into()],
        kind => panic!("give this test some values for {kind}"),
    }
}

fn keys(rules: &Value) -> Vec<&str> {
    let mut keys: Vec<_> = rules.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// The first release refuses a variant or an option that it does not know, by its name or in a
/// snapshot by its place. So it cannot misread a file that states each one in use.
fn check_that_the_first_release_refuses<'a>(
    game: &Game,
    snapshot: &[u8],
    used: impl Iterator<Item = &'a OptionInfo>,
) {
    let variant = game.rules().variant();
    let transcript = game.to_transcript();
    let toml = game.rules().to_toml();
    let [variant_place, option_count] = [snapshot[7], snapshot[8]].map(usize::from);
    assert_eq!(Variant::all()[variant_place], variant);
    // Names are tried in order, so no older variant answers to this one.
    assert_eq!(Variant::find(variant.name()).unwrap(), variant);
    let in_snapshot = &OptionInfo::all()[..option_count];
    let mut last = "hops";
    for name in used.map(OptionInfo::name) {
        assert!(transcript.contains(&format!(" {name}=")), "{transcript}");
        assert!(toml.contains(&format!("\n{name} = ")), "{toml}");
        last = name;
    }
    assert_eq!(in_snapshot.last().unwrap().name(), last);
}

/// Every format gives the rules back, and JSON states just the options that it must.
fn check_every_format(rules: &Rules) {
    let game = Game::new(rules, 1);
    let view = game.view(0).unwrap();
    let update = game.update_since(0, 0).unwrap();
    let mut buffer = [0; MAX_SNAPSHOT_SIZE];
    let snapshot = game.snapshot(&mut buffer).unwrap();
    assert_eq!(&Rules::from_text(&rules.to_json()).unwrap(), rules);
    assert_eq!(&Rules::from_text(&rules.to_toml()).unwrap(), rules);
    assert_eq!(Game::from_text(&game.to_json()).unwrap(), game, "{rules}");
    assert_eq!(Game::from_text(&game.to_transcript()).unwrap(), game, "{rules}");
    assert_eq!(GameView::from_text(&view.to_json()).unwrap(), view, "{rules}");
    assert_eq!(serde_json::from_str::<Update>(&update.to_json()).unwrap(), update, "{rules}");
    assert_eq!(Match::from_snapshot(snapshot).unwrap().rules(), rules);

    let is_used = |option: &&OptionInfo| rules.option(option.name()).unwrap() != plain(option);
    check_that_the_first_release_refuses(&game, snapshot, later_options().iter().filter(is_used));
    let first = &OptionInfo::all()[..FIRST_OPTIONS];
    let stated = first.iter().chain(later_options().iter().filter(is_used));
    let mut expected: Vec<_> = stated.map(OptionInfo::name).chain(["variant"]).collect();
    expected.sort_unstable();
    assert_eq!(keys(&parsed(&game.to_json())["rules"]), expected);
    assert_eq!(keys(&parsed(&view.to_json())["rules"]), expected);
    // Summaries hold their rules in this form.
    assert_eq!(keys(&serde_json::to_value(rules).unwrap()), expected);
}

#[test]
fn the_first_variants_leave_every_later_option_plain() {
    assert_eq!(OptionInfo::all()[FIRST_OPTIONS - 1].name(), "hops");
    assert_eq!(Variant::all()[FIRST_VARIANTS - 1].name(), "minus-four");
    for variant in &Variant::all()[..FIRST_VARIANTS] {
        for (players, set) in [(2, 6), (3, 9), (4, 6), (4, 9), (6, 12), (8, 12)] {
            let built = Rules::builder(variant.name()).players(players).set(set).build();
            let rules = built.unwrap_or_else(|_| variant.rules());
            for option in later_options() {
                assert_eq!(rules.option(option.name()).unwrap(), plain(option), "{rules}");
            }
        }
    }
}

#[test]
fn every_variant_survives_every_format() {
    for variant in Variant::all() {
        check_every_format(&variant.rules());
    }
}

#[test]
fn a_later_option_in_use_survives_every_format() {
    for option in later_options() {
        let values = some_values(option);
        let tries = Variant::all().iter().flat_map(|variant| {
            let set = |value: &String| {
                let builder = Rules::builder(variant.name()).option(option.name(), value.as_str());
                // Divisors are refused without points that use them.
                let multiples = builder.clone().option("play_points", "multiples");
                builder.build().or_else(|_| multiples.build()).ok()
            };
            values.iter().filter_map(set)
        });
        let mut used = tries.filter(|rules| rules.option(option.name()).unwrap() != plain(option));
        let first = used.next().unwrap_or_else(|| panic!("no variant takes {}", option.name()));
        check_every_format(&first);
    }
}

#[test]
fn a_later_option_that_is_set_back_stays_plain() {
    for variant in &Variant::all()[FIRST_VARIANTS..] {
        let usual = variant.rules();
        for option in later_options() {
            let built = usual.to_builder().option(option.name(), plain(option)).build();
            let Some(rules) = built.ok().filter(|rules| *rules != usual) else { continue };
            check_every_format(&rules);

            let cut_down = rules.to_toml().replace("\ndoubles = true\n", "\n");
            assert_eq!(Rules::from_text(&cut_down).unwrap(), rules);
            // As if it had been saved before the variant took up the option.
            let stated = format!(" {}={}", option.name(), plain(option));
            let older = Game::new(&rules, 1).to_transcript().replace(&stated, "");
            assert_eq!(Game::rules_in(&older).unwrap(), rules);
        }
    }
}

#[test]
fn what_a_person_types_follows_the_variant() {
    for variant in Variant::all() {
        let rules = variant.rules();
        let file = format!("variant = '{variant}'\nplayers = {}", rules.players());
        assert_eq!(Rules::from_text(&file).unwrap(), rules);
        assert_eq!(Game::rules_in(&format!("format 1\nrules {variant}\nend")).unwrap(), rules);
    }
}

#[test]
fn the_line_of_defaults_comes_before_the_rules() {
    assert_eq!(Game::rules_in("defaults plain\nrules draw").unwrap(), Rules::new("draw").unwrap());
    for wrong in ["rules draw\ndefaults plain", "defaults fancy\nrules draw"] {
        assert!(Game::rules_in(wrong).unwrap_err().to_string().contains("defaults"));
    }
}

#[test]
fn mixed_options_are_stated_in_every_format() {
    let mut rng = FastRng::new(2);
    for _ in 0..100 {
        check_every_format(&mixed_rules(&mut rng));
    }
}

#[test]
fn a_later_value_comes_after_those_that_the_first_release_counts() {
    let table = include_str!("../../../tests/formats/1/choices.txt");
    let mut rows = table.lines().skip(1).map(|row| row.split(' ').collect::<Vec<_>>());
    for option in &OptionInfo::all()[..FIRST_OPTIONS] {
        if let OptionKind::Choice(names) = option.kind() {
            let row = rows.next().unwrap();
            assert_eq!(row[0], option.name());
            assert!(names.starts_with(&row[1..]), "{names:?}");
        }
    }
    assert_eq!(rows.next(), None);
}
